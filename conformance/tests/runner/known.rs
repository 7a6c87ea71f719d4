use std::fs;

use savegate_conformance::{
    Answer, Error, Implementation, KnownFailures, Operation, Report, Run, Status,
};
use savegate_core::Registry;

use crate::{altered, embedded, without_default_speed};

fn open(contents: impl AsRef<[u8]>) -> Result<KnownFailures, Error> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, contents).unwrap();
    KnownFailures::open(file.path())
}

fn run(list: impl AsRef<[u8]>, seed: u64, implementation: &mut dyn Implementation) -> Report {
    let (suite, known) = (embedded(), open(list).unwrap());
    let run = Run::new(suite).random(300, seed).known_failures(&known);
    run.against(implementation).unwrap()
}

fn stale(report: &Report) -> Vec<(usize, &str)> {
    report
        .stale
        .iter()
        .map(|entry| (entry.line, entry.reason))
        .collect()
}

#[test]
fn the_list_of_a_runs_failures_excuses_them_at_any_seed() {
    let first = run("", 1, &mut without_default_speed());
    assert!(!first.is_success());

    let second = run(
        KnownFailures::of(&first.cases).to_string(),
        2,
        &mut without_default_speed(),
    );
    assert!(second.is_success());
    assert_eq!(second.count(Status::Known), first.count(Status::Failed));
}

#[test]
fn a_list_excuses_exactly_the_cases_that_it_names() {
    let run = Run::new(embedded()).types(["Hearse"]);
    let accepting = |answer| match answer {
        Answer::Refusal(_) => Answer::Records(Vec::new()),
        answer => answer,
    };
    let first = run
        .against(&mut altered(|_, answer| accepting(answer)))
        .unwrap();
    let known = KnownFailures::of(&first.cases);

    let is_from_game = |name: &str| name.contains("/game-logic-") && name.ends_with("/decode");
    let victims: Vec<&Operation> = (first.cases.iter())
        .filter(|case| is_from_game(&case.name))
        .map(|case| &case.request.operation)
        .collect();
    let mut with_new_fault = altered(|request, answer| {
        if victims.contains(&&request.operation) {
            return Answer::Records(Vec::new());
        }
        accepting(answer)
    });
    let second = run
        .known_failures(&known)
        .against(&mut with_new_fault)
        .unwrap();
    assert!(!second.is_success());
    assert_eq!(second.count(Status::Known), first.count(Status::Failed));
    assert_eq!(
        (second.count(Status::Known), second.count(Status::Failed)),
        (9, 8)
    );
}

#[test]
fn a_finding_that_a_seed_misses_is_not_stale_while_its_type_still_fails() {
    let list = "under-construction/*/decode\nunder-construction/random/wrong-value";
    let known = open(list).unwrap();
    let mut missed = 0;
    for seed in 0..4 {
        let run = Run::new(embedded()).random(1, seed).known_failures(&known);
        let report = run.against(&mut without_default_speed()).unwrap();
        report.assert_success();
        missed += usize::from(report.generated.unwrap().findings.is_empty());
    }
    assert!(missed > 0);
}

#[test]
fn an_entry_that_passes_or_matches_nothing_fails_the_run() {
    let list = "hearse/version-zero/decode\n\n# a comment\nzeppelin/*\nnode/random/wrong-value\n";
    let report = run(list, 1, &mut &Registry::built_in());
    assert_eq!(
        stale(&report),
        [
            (1, "now passes"),
            (4, "matches nothing"),
            (5, "matches nothing")
        ]
    );
    assert!(!report.is_success());
}

#[test]
fn an_entry_for_cases_that_a_run_leaves_out_is_not_stale() {
    let (suite, known) = (
        embedded(),
        open("hearse/*\nnode/random/wrong-value").unwrap(),
    );
    let run = Run::new(suite).filter(["curve"]).known_failures(&known);
    assert!(
        run.against(&mut &Registry::built_in())
            .unwrap()
            .is_success()
    );
}

#[test]
fn a_list_of_format_1_opens_as_windows_saves_it() {
    let text = "\u{feff}# savegate known failures, format 1\r\nunder-construction/*  # why\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(run(text, 1, &mut without_default_speed()).is_success());
    assert!(run(utf16, 1, &mut without_default_speed()).is_success());
}

#[test]
fn a_list_of_a_later_format_is_refused() {
    let error = open("# savegate known failures, format 2\n").unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("its format is 2, and this release reads 1")
    );
}
