//! The five components, written in C#, against the vectors.

use savegate_conformance::{Run, Status, Suite};
use savegate_core::{Codec, Registry};
use savegate_csharp::Project;

fn interpreted() -> Registry {
    let source = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/game/components"
    );
    let mut registry = Registry::default();
    for codec in Project::open(source).unwrap().codecs() {
        registry.insert(codec);
    }
    assert_eq!(registry.iter().len(), 5);
    registry
}

#[test]
fn they_pass_every_vector_in_both_directions_and_name_the_right_places() {
    let (registry, suite) = (
        interpreted(),
        Suite::embedded(&Registry::built_in()).unwrap(),
    );
    let report = Run::new(&suite)
        .strict(true)
        .random(2000, 1)
        .against(&mut &registry)
        .unwrap();
    let (ours, others): (Vec<_>, Vec<_>) = report
        .cases
        .iter()
        .partition(|case| registry.find(&case.request.type_name).is_ok());
    let failed: Vec<_> = ours
        .iter()
        .filter(|case| case.status != Status::Passed)
        .collect();
    assert!(
        failed.is_empty(),
        "{} failed, the first: {:#?}",
        failed.len(),
        failed[0]
    );
    assert!(
        ours.len() > 400
            && others.iter().all(|case| case.status == Status::Skipped)
            && report.is_success(),
        "{:#?}",
        report.generated
    );
}

#[test]
fn their_fields_and_layouts_are_those_that_are_declared() {
    let built_in = Registry::built_in();
    for codec in interpreted().iter() {
        let declared: &dyn Codec = built_in.find(codec.type_name().full()).unwrap();
        assert_eq!(codec.type_name(), declared.type_name());
        assert_eq!(codec.schema(), declared.schema());
        assert_eq!(codec.history(), declared.history());
        for era in declared.history() {
            assert_eq!(codec.layout(&era.context()).as_ref(), Some(era.layout()));
        }
    }
}
