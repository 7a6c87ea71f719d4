//! Every property under quickcheck, from a fixed seed, and on the committed corpus.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use arbitrary::Unstructured;
use quickcheck::{Arbitrary, Gen, QuickCheck, TestResult, Testable};
use savegate_core::properties::Violation;
use savegate_core::{Context, Value};
use savegate_fuzz::draw::{CHANGES, Journey, REGISTRY};
use savegate_fuzz::{Property, Stop, check, properties};

/// The cases for a property: fewer where each builds a save or parses a program.
fn cases(name: &str) -> u64 {
    match name {
        "migration" => 20_000,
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
        let bytes: Vec<u8> = (0..=255).collect();
        let lengths: Vec<usize> = (16..generator.size()).collect();
        let length = *generator.choose(&lengths).unwrap();
        Self(
            (0..length)
                .map(|_| *generator.choose(&bytes).unwrap())
                .collect(),
        )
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
fn migration_reaches_every_component_between_every_two_eras() {
    let era = |context: &Context| CHANGES.partition_point(|change| *change <= context.version());
    let mut generator = generator();
    let cells: BTreeSet<_> = (0..cases("migration"))
        .map(|_| {
            Unstructured::new(&Entropy::arbitrary(&mut generator).0)
                .arbitrary::<Journey>()
                .unwrap()
        })
        .filter(|journey| !journey.records.is_empty())
        .map(|journey| {
            (
                journey.codec.type_name().full(),
                era(&journey.from),
                era(&journey.to),
            )
        })
        .collect();
    assert_eq!(CHANGES.len() + 1, 13);
    assert_eq!(cells.len(), REGISTRY.iter().len() * 13 * 13);
}

#[test]
fn a_failure_shrinks_to_one_record_with_only_the_value_that_matters() {
    let no_site_is_fast = Checked(|entropy| {
        let Journey { records, .. } = entropy.arbitrary()?;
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
