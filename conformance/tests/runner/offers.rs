use std::collections::HashMap;

use savegate_conformance::{
    Answer, Implementation, Operation, Report, Request, Run, Status, Untested,
};
use savegate_core::Version;

use crate::{altered, embedded, offering};

fn run(implementation: &mut dyn Implementation) -> Report {
    Run::new(embedded())
        .random(200, 1)
        .against(implementation)
        .unwrap()
}

fn answering(is_offered: impl Fn(&Request) -> bool) -> impl Implementation {
    altered(move |request, answer| {
        if is_offered(request) {
            answer
        } else {
            Answer::Skip("no".into())
        }
    })
}

#[test]
fn a_skipped_type_is_asked_for_once_and_takes_no_generated_case() {
    let mut asked: HashMap<String, usize> = HashMap::new();
    let mut partial = offering(&[".Net.Node"], altered(|_, answer| answer));
    let report = run(&mut altered(|request, _| {
        *asked.entry(request.type_name.clone()).or_default() += 1;
        partial.answer(request).unwrap()
    }));
    assert!(report.is_success());
    assert!(asked.remove("Game.Net.Node") > Some(200));
    assert_eq!(asked["Game.UI.NameSystem"], 1);
    // Some systems are too large to have a vector at the current version.
    asked.retain(|name, _| !name.ends_with("System"));
    assert!(asked.len() > 490 && asked.values().all(|count| *count == 1));
    assert_eq!(report.generated.unwrap().tally.count(Status::Passed), 200);
    let tested = report.types.iter().filter(|result| result.eras_tested > 0);
    assert_eq!(
        tested.map(|result| &result.type_name).collect::<Vec<_>>(),
        ["Game.Net.Node"]
    );
}

#[test]
fn a_run_of_nothing_but_skips_fails() {
    let report = run(&mut answering(|_| false));
    assert!(!report.is_success());
    assert_eq!(report.count(Status::Skipped), report.cases.len());
}

#[test]
fn a_skip_of_an_operation_or_a_version_does_not_decline_the_type() {
    let launch: Version = "1.0.12f1".parse().unwrap();
    let offers: [&dyn Fn(&Request) -> bool; 4] = [
        &|request| matches!(request.operation, Operation::Decode(_)),
        &|request| matches!(request.operation, Operation::Encode(_)),
        &|request| request.context.version() >= launch,
        &|request| request.context.version() < launch,
    ];
    for is_offered in offers {
        let run = Run::new(embedded()).types(["UnderConstruction", "Citizen"]);
        let report = run.against(&mut answering(is_offered)).unwrap();
        assert!(report.is_success() && report.types.iter().all(|result| result.eras_tested > 0));
    }
}

#[test]
fn a_type_that_is_asked_for_by_name_must_be_tested() {
    let mut without_curve = answering(|request| request.type_name != "Game.Net.Curve");
    let run = Run::new(embedded()).types(["Node", "Curve"]).random(20, 1);
    let report = run.against(&mut without_curve).unwrap();
    assert!(!report.is_success());
    assert_eq!(report.untested, [Untested::Type("Game.Net.Curve".into())]);
}

#[test]
fn a_decoder_that_skips_all_invalid_input_fails() {
    let mut refusing_nothing = altered(|_, answer| match answer {
        Answer::Refusal(_) => Answer::Skip("exception".into()),
        answer => answer,
    });
    let run = Run::new(embedded()).types(["Hearse"]);
    let report = run.against(&mut refusing_nothing).unwrap();
    assert!(!report.is_success() && report.count(Status::Failed) == 0);
    assert_eq!(report.untested, [Untested::Refusals("decode")]);
    assert_eq!(report.invalid_inputs.count(Status::Skipped), 9);
}
