use std::collections::HashSet;
use std::fs;

use savegate_conformance::{Answer, Report, Run, Status, Suite};
use savegate_core::{Component, Registry, Value, component};
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::{altered, embedded, misreading};

fn exported() -> TempDir {
    let folder = tempdir().unwrap();
    embedded().export(folder.path()).unwrap();
    folder
}

fn run(suite: &Suite) -> Report {
    Run::new(suite)
        .strict(true)
        .against(&mut &Registry::built_in())
        .unwrap()
}

/// The embedded suite, with a change to the JSON of `hearse.json`.
fn edited(edit: impl FnOnce(&mut serde_json::Value)) -> Result<Suite, String> {
    let folder = exported();
    let path = folder.path().join("hearse.json");
    let mut file = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    edit(&mut file);
    fs::write(&path, file.to_string()).unwrap();
    Suite::open(&Registry::built_in(), folder.path()).map_err(|error| error.to_string())
}

fn gaps_without(is_removed: impl Fn(i64) -> bool) -> Vec<String> {
    let suite = edited(|file| {
        let vectors = file["vectors"].as_array_mut().unwrap();
        vectors.retain(|vector| !is_removed(vector["version"].as_str().unwrap().parse().unwrap()));
    });
    let report = run(&suite.unwrap());
    assert_eq!(report.is_success(), report.gaps.is_empty());
    report.gaps.iter().map(ToString::to_string).collect()
}

#[test]
fn the_codec_passes_every_vector_and_every_gated_type_has_one_in_every_era() {
    let suite = embedded();
    let report = run(&suite);
    assert!(report.is_success());
    assert_eq!(report.count(Status::Passed), report.cases.len());

    let gates = suite.gates();
    let era = |version| gates.partition_point(|gate| gate.version() <= version);
    let cells: HashSet<_> = (report.cases.iter())
        .map(|case| (case.type_name.as_str(), era(case.version)))
        .collect();
    assert_eq!(gates.len(), 12);
    for codec in Registry::built_in()
        .iter()
        .filter(|codec| codec.history().len() > 1)
    {
        let name = codec.type_name().full();
        assert!((0..=12).all(|era| cells.contains(&(name, era))), "{name}");
    }
}

#[test]
fn an_unpinned_side_of_a_gate_or_layout_fails_the_gate() {
    const GATE: i64 = 288232584095687964;
    assert_eq!(
        gaps_without(|version| version == GATE - 1),
        [
            "Game.Vehicles.Hearse has no vector just below reverseServiceRequests2 (version 288232584095687963)"
        ]
    );
    assert_eq!(
        gaps_without(|version| version >= GATE),
        [
            "Game.Vehicles.Hearse has no vector for its 16-byte layout (since reverseServiceRequests2)",
            "Game.Vehicles.Hearse has no vector at reverseServiceRequests2 (version 288232584095687964)",
        ]
    );
}

#[test]
fn a_new_component_cannot_land_unpinned() {
    component! {
        struct Newcomer as "Test.Newcomer" {
            pub size as "m_Size": u8,
        }
    }
    let mut registry = Registry::built_in();
    registry.insert(Newcomer::declaration());
    let report = run(&Suite::embedded(&registry).unwrap());
    assert!(!report.is_success());
    assert_eq!(report.gaps[0].type_name, "Test.Newcomer");
}

#[test]
fn a_damaged_vector_file_is_an_error_that_names_the_file_and_the_cause() {
    for (pointer, value, cause) in [
        (
            "/format",
            json!(2),
            "its format is 2, and this release reads 1",
        ),
        ("/type", json!("Hears"), "no type is named"),
        ("/vectors", json!(7), "not a vector file"),
        (
            "/vectors/0/version",
            json!("current"),
            "must be a packed value",
        ),
        (
            "/vectors/0/bytes/0/1",
            json!("xyz"),
            "the bytes of m_State are not hex",
        ),
        (
            "/vectors/0/records",
            json!(null),
            "either `records` or `error`",
        ),
        (
            "/vectors/0/records/0/m_State",
            json!(-1),
            "field m_State: -1 is out of range",
        ),
        (
            "/vectors/1/name",
            json!("version-zero"),
            "another vector has this name",
        ),
        ("/upgrade_to", json!(null), "needs the file's `upgrade_to`"),
    ] {
        let error = edited(|file| *file.pointer_mut(pointer).unwrap() = value).unwrap_err();
        assert!(
            error.contains("hearse.json") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn an_empty_or_missing_folder_is_an_error() {
    let (folder, registry) = (tempdir().unwrap(), Registry::built_in());
    let refusal = |path| Suite::open(&registry, path).unwrap_err().to_string();
    let missing = folder.path().join("missing");
    assert!(refusal(folder.path()).ends_with("it holds no vectors"));
    assert!(refusal(&missing).starts_with("cannot read"));
}

#[test]
fn exporting_replaces_nothing_that_differs() {
    let folder = exported();
    embedded().export(folder.path()).unwrap();

    let path = folder.path().join("node.json");
    fs::write(&path, "mine").unwrap();
    let error = embedded().export(folder.path()).unwrap_err();
    assert!(error.to_string().contains("node.json"));
    assert_eq!(fs::read_to_string(path).unwrap(), "mine");
}

#[test]
fn a_filter_selects_by_name_and_must_match() {
    let (suite, registry) = (embedded(), Registry::built_in());
    let run = |filter| Run::new(&suite).filter([filter]).against(&mut &registry);
    let report = run("HEARSE/version-*/decode").unwrap();
    let names: Vec<_> = report.cases.iter().map(|case| &case.name).collect();
    assert_eq!(names, ["hearse/version-zero/decode"]);
    assert!(
        run("zeppelin")
            .unwrap_err()
            .to_string()
            .starts_with("no vector matches")
    );
}

#[test]
fn quieting_a_signalling_nan_fails_only_a_strict_run() {
    fn quiet(value: &mut Value) {
        match value {
            Value::F32(nan) if nan.is_nan() => *nan = f32::from_bits(nan.to_bits() | 1 << 22),
            Value::List(items) => items.iter_mut().for_each(quiet),
            _ => {}
        }
    }
    let (suite, mut quieting) = (embedded(), misreading(|_, _, value| quiet(value)));
    let lax = Run::new(&suite)
        .random(2000, 1)
        .against(&mut quieting)
        .unwrap();
    let strict = Run::new(&suite)
        .strict(true)
        .against(&mut quieting)
        .unwrap();
    assert!(lax.is_success() && !strict.is_success());
    assert_eq!(lax.count(Status::Advisory), strict.count(Status::Failed));
}

#[test]
fn skips_are_counted_and_a_run_of_nothing_else_fails() {
    let suite = embedded();
    let run = |offered: &str| {
        let mut partial = altered(|request, answer| {
            if request.type_name == offered {
                answer
            } else {
                Answer::Skip("not yet".into())
            }
        });
        Run::new(&suite).against(&mut partial).unwrap()
    };
    let (some, none) = (run("Game.Net.Node"), run(""));
    assert!(some.is_success() && some.count(Status::Skipped) > 0);
    assert!(!none.is_success());
    assert_eq!(none.count(Status::Skipped), none.cases.len());
}
