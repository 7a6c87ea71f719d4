use savegate_conformance::{Generated, Implementation, Operation, Report, Run, Status, Suite};
use savegate_core::{Context, Registry, Value, Version, gates};

use crate::{altered, embedded, misreading, offering, without_default_speed};

fn run(seed: u64, implementation: &mut dyn Implementation) -> Report {
    let run = Run::new(embedded()).random(2000, seed);
    run.against(implementation).unwrap()
}

fn generated(seed: u64, implementation: &mut dyn Implementation) -> Generated {
    run(seed, implementation).generated.unwrap()
}

#[test]
fn a_seed_decides_the_cases() {
    let requests = |seed| {
        let mut asked = Vec::new();
        let mut listener = altered(|request, answer| {
            asked.push(request.to_string());
            answer
        });
        assert_eq!(
            generated(seed, &mut listener).tally.count(Status::Passed),
            2000
        );
        drop(listener);
        asked
    };
    assert!(requests(1) == requests(1));
    assert!(requests(1) != requests(2));
}

#[test]
fn one_fault_is_one_finding_with_its_field_and_its_exact_versions() {
    let generated = generated(1, &mut without_default_speed());
    let [finding] = &generated.findings[..] else {
        panic!("{:#?}", generated.findings);
    };
    assert!(finding.cases > 20);
    assert_eq!(finding.cases, generated.tally.count(Status::Failed));
    assert_eq!(finding.sites[0].fields, ["m_Speed"]);

    let versions: Vec<_> = finding.sites[0]
        .versions
        .iter()
        .map(|range| (range.first, range.last))
        .collect();
    assert_eq!(
        versions,
        [(Version::ZERO, gates::constructionSpeed.version().previous())]
    );
}

#[test]
fn a_finding_is_shrunk_to_one_record_with_only_the_field_at_fault_set() {
    let masking = misreading(|_, field, value| {
        if let ("m_State", Value::Int(bits)) = (field, value) {
            *bits &= 63;
        }
    });
    let report = run(1, &mut offering(&[".Hearse"], masking));
    let found = report.cases.iter().find(|case| case.origin.is_generated());
    let Operation::Decode(bytes) = &found.unwrap().request.operation else {
        panic!("only decoding is at fault");
    };
    assert!(matches!(bytes.len(), 12 | 16));
    assert!(
        bytes[..4] != [0; 4] && bytes[4..].iter().all(|byte| *byte == 0),
        "{bytes:x?}"
    );
}

#[test]
fn a_saved_finding_fails_the_faulty_code_and_passes_the_codec() {
    let (folder, registry) = (tempfile::tempdir().unwrap(), Registry::built_in());
    run(1, &mut without_default_speed())
        .save_findings(folder.path())
        .unwrap();

    let saved = Suite::open(&registry, folder.path()).unwrap();
    let faulty = Run::new(&saved)
        .against(&mut without_default_speed())
        .unwrap();
    assert_eq!(faulty.count(Status::Failed), 1);
    assert!(
        Run::new(&saved)
            .against(&mut &registry)
            .unwrap()
            .is_success()
    );
}

#[test]
fn a_tag_taken_for_a_version_is_found() {
    let by_version = altered(|request, _| {
        let mut request = request.clone();
        request.context = Context::at(request.context.version());
        (&Registry::built_in()).answer(&request).unwrap()
    });
    let generated = generated(1, &mut offering(&[".Profitability"], by_version));
    assert_eq!(
        generated.findings[0].sites[0].name,
        "profitability/random/wrong-size"
    );
}

#[test]
fn no_case_is_older_than_asked_for_or_of_a_later_build() {
    let since: Version = "1.1.11f1".parse().unwrap();
    let mut listener = altered(|request, answer| {
        assert!((since..=Version::CURRENT).contains(&request.context.version()));
        assert!(
            !request.context.has_tag("TripPriority") && !request.type_name.ends_with("MeshColor")
        );
        answer
    });
    let run = Run::new(embedded()).since(since).random(2000, 1);
    assert!(run.against(&mut listener).unwrap().is_success());
}
