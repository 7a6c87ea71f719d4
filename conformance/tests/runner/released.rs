//! What users stored with the first release.

use std::path::Path;

use savegate_conformance::{KnownFailures, Run, Status, Suite};
use savegate_core::{Registry, Value};

use crate::{embedded, misreading, without_default_speed};

#[test]
fn its_vectors_pass_with_none_for_later_types() {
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
fn its_known_failures_excuse_the_same_fault_in_later_vectors_and_no_other() {
    let known = KnownFailures::open(Path::new("tests/released/0.1.0/known-failures.txt")).unwrap();
    let run = Run::new(embedded()).random(2000, 0).known_failures(&known);
    assert!(
        run.against(&mut without_default_speed())
            .unwrap()
            .is_success()
    );

    let mut other_fault = misreading(|_, field, value| {
        if field == "m_PathElementTime" {
            *value = Value::F32(0.5);
        }
    });
    let report = run.types(["Hearse"]).against(&mut other_fault).unwrap();
    assert_eq!(report.count(Status::Known), 0);
}
