use std::fs;

use savegate_conformance::{Error, Implementation, KnownFailures, Report, Run, Status};
use savegate_core::Registry;

use crate::{embedded, without_default_speed};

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
        KnownFailures::of(&first).to_string(),
        2,
        &mut without_default_speed(),
    );
    assert!(second.is_success());
    assert_eq!(second.count(Status::Known), first.count(Status::Failed));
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
