//! Every property under quickcheck, from a fixed seed, and on the committed corpus.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use arbitrary::Unstructured;
use quickcheck::{Arbitrary, Gen, QuickCheck, TestResult, Testable};
use savegate_core::properties::Violation;
use savegate_core::{Context, Era, Value};
use savegate_fuzz::draw::{self, Migration};
use savegate_fuzz::subject::{REGISTRY, SUBJECTS, Subject};
use savegate_fuzz::{Property, Stop, check, properties};

/// The cases for a property: fewer where each builds a save or parses a program.
fn cases(name: &str) -> u64 {
    match name {
        "migration" | "round_trip" | "reference" => 10_000,
        "kernel" => 1_000,
        _ if name.starts_with("save") || name.starts_with("csharp") => 200,
        _ => 3_000,
    }
}

fn generator() -> Gen {
    Gen::from_size_and_seed(600, 1)
}

/// A fuzzer's input. Zeros and missing bytes draw the plainest case, so it shrinks to those.
#[derive(Debug, Clone)]
struct Entropy(Vec<u8>);

impl Arbitrary for Entropy {
    fn arbitrary(generator: &mut Gen) -> Self {
        // Not `u8::arbitrary`, which favours 0, 1 and 255 and would starve most choices.
        let seed = (0..4).fold(0, |seed, _| {
            u64::rotate_left(seed, 13) ^ u64::arbitrary(generator)
        });
        let mut random = fastrand::Rng::with_seed(seed);
        let mut bytes = vec![0; random.usize(16..generator.size())];
        random.fill(&mut bytes);
        Self(bytes)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(self.0.shrink().map(Self))
    }
}

/// A property as quickcheck wants it. Its own shrinking serves only plain functions.
struct Checked(Property);

impl Checked {
    fn smallest_failure(&self, entropy: Entropy) -> Option<(Entropy, Violation)> {
        let failure = |entropy: Entropy| {
            check(self.0, &entropy.0)
                .err()
                .map(|violation| (entropy, violation))
        };
        std::iter::successors(failure(entropy), |(entropy, _)| {
            entropy.shrink().find_map(failure)
        })
        .last()
    }
}

impl Testable for Checked {
    fn result(&self, generator: &mut Gen) -> TestResult {
        let entropy = Entropy::arbitrary(generator);
        match check(self.0, &entropy.0) {
            Ok(true) => TestResult::passed(),
            Ok(false) => TestResult::discard(),
            Err(_) => TestResult::error(format!("{:?}", self.smallest_failure(entropy).unwrap())),
        }
    }
}

#[test]
fn every_property_holds() {
    for &(name, property) in properties::ALL {
        let passed = QuickCheck::new()
            .rng(generator())
            .tests(cases(name))
            .max_tests(2 * cases(name))
            .quicktest(Checked(property));
        assert!(
            matches!(passed, Ok(count) if count == cases(name)),
            "{name}: {passed:?}"
        );
    }
}

#[test]
fn migration_holds_on_every_type_between_every_two_of_its_eras() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut unreached = BTreeSet::new();
    for subject in &*SUBJECTS {
        let eras = 0..subject.eras.len();
        let pairs = eras
            .clone()
            .flat_map(|from| eras.clone().map(move |to| (from, to)));
        unreached.extend(pairs.map(|pair| (&subject.reference.name, pair)));
    }
    assert_eq!((SUBJECTS.len(), unreached.len()), (494, 2220));

    for _ in 0..100_000 {
        let mut bytes = [0; 300];
        random.fill(&mut bytes);
        let case: Migration = Unstructured::new(&bytes).arbitrary().unwrap();
        let era = |at| {
            (case.subject.eras.iter())
                .position(|(era, _)| era.includes(at))
                .unwrap()
        };
        let cell = (
            &case.subject.reference.name,
            (era(&case.from), era(&case.to)),
        );
        if !case.records.is_empty() && unreached.remove(&cell) {
            assert_eq!(
                check(properties::migration::run, &bytes),
                Ok(true),
                "{case:?}"
            );
        }
        if unreached.is_empty() {
            return;
        }
    }
    panic!("never reached: {unreached:?}");
}

#[test]
fn the_codec_has_the_482_types_and_the_750_layouts_that_the_reference_lists() {
    let (mut types, mut layouts) = (0, 0);
    for reference in &*savegate_reference::TYPES {
        let codec = REGISTRY.find(&reference.name).unwrap();
        let is_known = |era: &Era| era.is_written() && !era.context().has_tag("TripPriority");
        let mut eras: Vec<Era> = codec.history().into_iter().filter(is_known).collect();
        eras.sort_by_key(|era| era.context().tags().len());
        eras.dedup_by(|a, b| a.layout().slots() == b.layout().slots());
        let sizes = eras
            .iter()
            .map(|era| codec.layout(&era.context()).map(|it| it.size()));
        assert_eq!(
            sizes.collect::<Vec<_>>(),
            reference.sizes,
            "{}",
            reference.name
        );
        if ["component", "buffer", "shared"].contains(&reference.kind.as_str()) {
            (types, layouts) = (types + 1, layouts + eras.len());
        }
    }
    assert_eq!((types, layouts), (482, 750));
}

#[test]
fn a_failure_shrinks_to_one_record_with_only_the_value_that_matters() {
    let no_site_is_fast = Checked(|entropy| {
        let is_site = |it: &&Subject| it.reference.name.ends_with(".UnderConstruction");
        let records = draw::records(
            SUBJECTS.iter().find(is_site).unwrap(),
            &Context::current(),
            entropy,
        )?;
        if records
            .iter()
            .any(|record| matches!(record.get("m_Speed"), Some(Value::Int(100..))))
        {
            return Err(Stop::Violated(Violation::new(format!("{records:?}"))));
        }
        Ok(())
    });
    let mut generator = generator();
    let (_, violation) = (0..1000)
        .find_map(|_| no_site_is_fast.smallest_failure(Entropy::arbitrary(&mut generator)))
        .unwrap();
    assert_eq!(
        violation.to_string(),
        r#"[{"m_NewPrefab":null,"m_Progress":0,"m_Speed":100}]"#
    );
}

#[test]
fn every_property_has_a_target_and_holds_on_its_seeds() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(
        fs::read_dir(root.join("fuzz_targets")).unwrap().count(),
        properties::ALL.len()
    );
    for &(name, property) in properties::ALL {
        let seeds: Vec<_> = fs::read_dir(root.join("seeds").join(name))
            .unwrap()
            .map(|seed| seed.unwrap().path())
            .collect();
        assert!(!seeds.is_empty(), "{name} has no seeds");
        for seed in seeds {
            assert_eq!(
                check(property, &fs::read(&seed).unwrap()),
                Ok(true),
                "{}",
                seed.display()
            );
        }
    }
}
