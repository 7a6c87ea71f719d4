//! What users stored with each release. `cli/tests/released.rs` runs the later ones' vectors.

use std::path::Path;

use savegate_conformance::{KnownFailures, Run, Status, Suite};
use savegate_core::Registry;

use crate::{embedded, without_default_speed};

#[test]
fn the_first_vectors_pass_with_none_for_later_types() {
    let registry = Registry::built_in();
    let suite = Suite::open(&registry, Path::new("tests/released/0.1.0/vectors")).unwrap();
    let report = Run::new(&suite)
        .strict(true)
        .against(&mut &registry)
        .unwrap();
    assert!(report.is_success());
    assert_eq!(report.count(Status::Passed), 114);
}

#[test]
fn the_first_known_failures_excuse_what_they_name_and_no_later_vector() {
    let known = KnownFailures::open(Path::new("tests/released/0.1.0/known-failures.txt")).unwrap();
    let run = Run::new(embedded()).random(2000, 0).known_failures(&known);
    let report = run.against(&mut without_default_speed()).unwrap();
    assert_eq!(report.count(Status::Known), 17);
    assert_eq!(report.stale, []);

    let failed: Vec<_> = (report.cases.iter())
        .filter(|case| case.status == Status::Failed)
        .collect();
    assert!(!failed.is_empty() && failed.iter().all(|case| case.name.contains("/game-logic-")));
}

#[test]
fn known_failures_that_name_every_case_pass() {
    let known = KnownFailures::open(Path::new("tests/released/0.2.0/known-failures.txt")).unwrap();
    let run = Run::new(embedded()).random(2000, 0).known_failures(&known);
    let report = run.against(&mut without_default_speed()).unwrap();
    assert_eq!(report.count(Status::Known), 24);
    assert_eq!((report.count(Status::Failed), report.stale), (0, vec![]));
}
