//! Every property under quickcheck, from a fixed seed, and on the committed seeds.

mod quick;

use std::collections::BTreeSet;
use std::fs;
use std::panic;
use std::path::Path;

use quick::Quick;
use quickcheck::{Gen, QuickCheck, Testable};
use savegate_core::properties::Violation;
use savegate_core::{Era, Value, Version, catalogue};
use savegate_fuzz::subject::{REGISTRY, SUBJECTS};
use savegate_fuzz::{
    AnyBytes, Bytes, Json, Kernel, Keyed, Property, RoundTrip, Strings, Systems, VersionText,
};
use savegate_reference::block::SYSTEMS;

fn quickcheck(cases: u64, size: usize, property: impl Testable) {
    let generator = Gen::from_size_and_seed(size, 1);
    let mut runner = QuickCheck::new().rng(generator).max_tests(cases);
    runner = runner.tests(cases).min_tests_passed(cases);
    runner.quickcheck(property);
}

/// For a property whose cases are drawn from a fuzzer's input, which quickcheck makes and shrinks.
#[expect(clippy::needless_pass_by_value, reason = "quickcheck passes it so")]
fn holds_on_input<P: Property>(input: Vec<u8>) -> Result<(), Violation> {
    let case = P::from_input(&input)?;
    (case.check()).map_err(|violation| Violation::new(format!("{violation}\n{case:#?}")))
}

/// Checks a target's seeds, and returns each one's file name and case.
fn seeds<P: Property>(target: &str) -> Vec<(String, P)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds");
    let check = |path: &Path| {
        let case = P::from_input(&fs::read(path).unwrap()).unwrap();
        assert_eq!(case.check(), Ok(()), "{}", path.display());
        (path.file_name().unwrap().display().to_string(), case)
    };
    let files = fs::read_dir(folder.join(target)).unwrap();
    files.map(|file| check(&file.unwrap().path())).collect()
}

#[test]
fn round_trip() {
    let holds: fn(Quick) -> _ = |quick| quick.0.check();
    quickcheck(5000, 100, holds);
}

#[test]
fn any_bytes() {
    quickcheck(2000, 200, holds_on_input::<AnyBytes> as fn(_) -> _);
}

#[test]
fn systems() {
    quickcheck(400, 600, holds_on_input::<Systems> as fn(_) -> _);
}

#[test]
fn the_reference_has_every_system_and_the_property_holds_on_each() {
    let names: Vec<&str> = SYSTEMS.iter().map(|system| system.name).collect();
    let entries = catalogue::systems().iter();
    assert!(entries.map(|entry| entry.name().full()).eq(names.clone()));
    let mut random = fastrand::Rng::with_seed(1);
    for name in names.into_iter().flat_map(|name| [name; 4]) {
        let mut input = crc32fast::hash(name.as_bytes()).to_le_bytes().to_vec();
        input.extend((0..600).map(|_| random.u8(..)));
        let case = Systems::from_input(&input).unwrap();
        assert!(format!("{case:?}").contains(&format!("type: {name},")));
        assert_eq!(case.check(), Ok(()));
    }
}

#[test]
fn json() {
    quickcheck(3000, 600, holds_on_input::<Json> as fn(_) -> _);
}

#[test]
fn kernel() {
    quickcheck(1000, 600, holds_on_input::<Kernel> as fn(_) -> _);
}

#[test]
fn strings() {
    let holds: fn(Vec<u16>, String, Vec<u8>) -> _ = |units, text, bytes| {
        let (units, bytes) = (units.into(), Bytes(bytes));
        Strings { units, text, bytes }.check()
    };
    quickcheck(3000, 20, holds);
}

#[test]
fn version_text() {
    let holds: fn(i64, i32, Vec<u8>) -> _ = |packed, extra, bytes| {
        let case = VersionText {
            version: Version::from_packed(packed),
            extra,
            bytes: Bytes(bytes),
        };
        case.check()
    };
    quickcheck(3000, 40, holds);
}

#[cfg(feature = "save")]
#[test]
fn saves() {
    use savegate_fuzz::{SaveBytes, SaveMutation};
    assert!(!seeds::<SaveBytes>("save_bytes").is_empty());
    quickcheck(200, 600, holds_on_input::<SaveBytes> as fn(_) -> _);
    quickcheck(200, 900, holds_on_input::<SaveMutation> as fn(_) -> _);
}

#[cfg(feature = "csharp")]
#[test]
fn csharp_source() {
    use savegate_fuzz::CsharpSource;
    assert!(!seeds::<CsharpSource>("csharp_source").is_empty());
    quickcheck(200, 600, holds_on_input::<CsharpSource> as fn(_) -> _);
}

#[test]
fn a_seed_is_a_case_of_the_type_that_it_is_named_after() {
    for (name, seed) in seeds::<RoundTrip>("round_trip") {
        assert_eq!(seed.case.type_name, name);
    }
    for (name, seed) in seeds::<AnyBytes>("any_bytes") {
        assert!(format!("{seed:?}").contains(&format!("type: {name},")));
    }
}

#[test]
fn the_mutator_reaches_every_era_of_every_type_and_the_property_holds_there() {
    let mut unreached = BTreeSet::new();
    for subject in &*SUBJECTS {
        let eras = subject.codec.history().into_iter();
        unreached.extend(eras.map(|era| (subject.reference.name.clone(), era.to_string())));
    }
    let mut data = [0; 4096];
    for seed in 0..100_000 {
        let size = RoundTrip::mutate(&mut data, 0, 4096, seed, |_, size, _| size);
        let drawn = RoundTrip::from_input(&data[..size]).unwrap();
        let eras = drawn.subject.codec.history();
        let era = eras.iter().find(|era| era.includes(&drawn.case.from));
        if unreached.remove(&(drawn.case.type_name.clone(), era.unwrap().to_string())) {
            assert_eq!(drawn.check(), Ok(()), "{drawn:#?}");
        }
        if unreached.is_empty() {
            return;
        }
    }
    panic!("never reached: {unreached:?}");
}

#[test]
fn quickcheck_shrinks_a_failure_to_one_record_with_only_the_value_that_matters() {
    let no_site_is_fast: fn(Quick) -> bool = |Quick(RoundTrip { case, .. })| {
        let speeds = case.records.iter().map(|record| record.get("m_Speed"));
        let is_fast = |speed| matches!(speed, Some(&Value::Int(100..)));
        !(case.type_name.ends_with(".UnderConstruction") && speeds.into_iter().any(is_fast))
    };
    let failure = panic::catch_unwind(|| quickcheck(10_000, 100, no_site_is_fast)).unwrap_err();
    let message = failure.downcast_ref::<String>().unwrap();
    let least = r#"records: [{"m_NewPrefab":null,"m_Progress":0,"m_Speed":100}], bytes: """#;
    assert!(message.contains(least), "{message}");
    assert!(message.contains("tags []"), "{message}");
}

#[test]
fn a_case_shows_its_type_its_contexts_its_values_and_a_command() {
    let key = crc32fast::hash(b"Game.Objects.UnderConstruction").to_le_bytes();
    // No copies, the two eras, and then a version and a set of tags for each.
    let choices = [0, 1, 2, 2, 1, 3, 0, 0, 0, 0, 0, 0, 0];
    let drawn = RoundTrip::from_input(&[&key[..], &choices].concat()).unwrap();
    let (from, to) = (drawn.case.from.version(), drawn.case.to.version());
    assert_eq!(
        from.next(),
        savegate_core::gates::constructionSpeed.version()
    );
    let tags = "ShortLaneOptimization,HomelessAndWorkerFix";
    let text = format!("{drawn:?}");
    for part in [
        format!(
            "from: {from} = {}, tags [{}]",
            from.packed(),
            tags.replace(',', ", ")
        ),
        format!("to: {to} = {}, tags []", to.packed()),
        r#"records: [{"m_NewPrefab":null,"m_Progress":0,"m_Speed":0}]"#.to_owned(),
        format!(
            "savegate decode Game.Objects.UnderConstruction --at={} --tags={tags} --hex=ffffffff00",
            from.packed()
        ),
    ] {
        assert!(text.contains(&part), "{part} is not in {text}");
    }
}

#[test]
fn the_reference_has_every_type_but_prefab_id_and_no_two_share_a_key() {
    let names = REGISTRY.iter().map(|codec| codec.type_name().full());
    let (known, unknown): (Vec<&str>, Vec<&str>) =
        names.partition(|name| savegate_reference::find(name).is_some());
    // It has that one only as a part of systems.
    assert_eq!(unknown, ["Game.Prefabs.PrefabID"]);
    for name in known {
        let key = crc32fast::hash(name.as_bytes()).to_le_bytes();
        assert_eq!(RoundTrip::from_input(&key).unwrap().case.type_name, name);
    }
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
