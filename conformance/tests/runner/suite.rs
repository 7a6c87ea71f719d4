use std::collections::HashSet;
use std::fs;

use savegate_conformance::{Answer, Implementation, Report, Run, Status, Suite};
use savegate_core::{Component, Context, Loss, Registry, Value, component, gates, json, tags};
use serde_json::json;
use serde_json::value::RawValue;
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
        .unconfirmed(true)
        .against(&mut &Registry::built_in())
        .unwrap()
}

/// One file of the embedded suite, with a change to its JSON.
fn edited(name: &str, edit: impl FnOnce(&mut serde_json::Value)) -> Result<Suite, String> {
    let folder = tempdir().unwrap();
    let mut file = serde_json::from_slice(&fs::read(format!("vectors/{name}")).unwrap()).unwrap();
    edit(&mut file);
    fs::write(folder.path().join(name), file.to_string()).unwrap();
    Suite::open(&Registry::built_in(), folder.path()).map_err(|error| error.to_string())
}

fn gaps_without(is_removed: impl Fn(i64) -> bool) -> Vec<String> {
    let suite = edited("hearse.json", |file| {
        let vectors = file["vectors"].as_array_mut().unwrap();
        vectors.retain(|vector| !is_removed(vector["version"].as_str().unwrap().parse().unwrap()));
    });
    let report = run(&suite.unwrap());
    assert_eq!(report.is_success(), report.gaps.is_empty());
    report.gaps.iter().map(ToString::to_string).collect()
}

#[test]
fn the_codec_passes_every_vector_and_every_type_has_one_in_each_of_its_eras() {
    let report = run(embedded());
    report.assert_success();
    assert_eq!(report.count(Status::Passed), report.cases.len());
    let registry = Registry::built_in();
    let (systems, types): (Vec<_>, Vec<_>) = (report.types.iter()).partition(|result| {
        (registry.systems()).any(|system| system.type_name().full() == result.type_name)
    });
    assert_eq!((types.len(), systems.len()), (registry.iter().len(), 72));
    assert!((types.iter()).all(|result| result.eras > 0 && result.eras_tested == result.eras));
    assert!(systems.iter().all(|result| result.eras_tested > 0));

    let vectors: HashSet<&str> = (report.cases.iter())
        .map(|case| case.name.rsplit_once('/').unwrap().0)
        .collect();
    let from_game = vectors
        .iter()
        .filter(|name| name.contains("/game-logic-"))
        .count();
    let guide = include_str!("../../../docs/vectors.md").replace(',', "");
    for (source, count) in [
        ("The game's logic", from_game),
        ("Worked out", vectors.len() - from_game),
    ] {
        let row = format!("| {source} | {count} |");
        assert!(guide.contains(&row), "docs/vectors.md should say {row}");
    }
}

#[test]
fn a_lossy_upgrade_gives_the_bytes_that_the_game_writes_and_only_if_allowed() {
    #[derive(serde::Deserialize)]
    struct File {
        r#type: String,
        vectors: Vec<Vector>,
    }
    #[derive(serde::Deserialize)]
    struct Vector {
        records: Option<Vec<Box<RawValue>>>,
        upgraded_lossily: Option<Vec<(String, String)>>,
    }
    let (registry, context, mut count) = (Registry::built_in(), Context::current(), 0);
    for path in fs::read_dir("vectors")
        .unwrap()
        .map(|it| it.unwrap().path())
    {
        let Ok(file) = serde_json::from_slice::<File>(&fs::read(path).unwrap()) else {
            continue;
        };
        let codec = registry.find(&file.r#type).unwrap();
        for (records, bytes) in file
            .vectors
            .into_iter()
            .filter_map(|it| it.records.zip(it.upgraded_lossily))
        {
            let records = [json::parse_record(codec.schema(), records[0].get()).unwrap()];
            let expected: String = bytes.into_iter().map(|(_, hex)| hex).collect();
            assert_eq!(
                hex::encode(codec.encode(&records, &context, Loss::Allow).unwrap()),
                expected
            );
            assert!(codec.encode(&records, &context, Loss::Refuse).is_err());
            count += 1;
        }
    }
    assert_eq!(count, 31);
}

#[test]
fn an_unpinned_side_of_a_tag_fails_the_gate() {
    let suite = edited("profitability.json", |file| {
        let vectors = file["vectors"].as_array_mut().unwrap();
        vectors.retain(|vector| !vector["tags"].to_string().contains("CompanyAndCargoFix"));
    });
    let gaps: Vec<String> = run(&suite.unwrap())
        .gaps
        .iter()
        .map(ToString::to_string)
        .collect();
    assert_eq!(
        gaps,
        [
            "Game.Companies.Profitability has no vector for its 5-byte layout (with CompanyAndCargoFix)"
        ]
    );
}

#[test]
fn an_exported_folder_must_keep_pinning_every_type() {
    let folder = exported();
    fs::remove_file(folder.path().join("areas-node.json")).unwrap();
    let report = run(&Suite::open(&Registry::built_in(), folder.path()).unwrap());
    assert!(
        !report.gaps.is_empty()
            && report
                .gaps
                .iter()
                .all(|it| it.type_name == "Game.Areas.Node")
    );
}

#[test]
fn where_the_game_repairs_a_value_either_answer_passes_and_a_third_does_not() {
    let mut unrepaired = altered(|request, answer| {
        if matches!(answer, Answer::Refusal(_)) {
            return answer;
        }
        let mut request = request.clone();
        request.context = request.context.as_stored();
        (&Registry::built_in()).answer(&request).unwrap()
    });
    let run = Run::new(embedded())
        .types(["Household", "Transform", "PollutionData"])
        .random(500, 1);
    assert!(run.against(&mut unrepaired).unwrap().is_success());

    let mut clamping_to_one = misreading(|_, field, value| {
        if field == "m_Resources" && *value == Value::Int(0) {
            *value = Value::Int(1);
        }
    });
    assert!(
        run.against(&mut clamping_to_one)
            .unwrap()
            .count(Status::Failed)
            > 0
    );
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

component! {
    struct Newcomer as "Test.Newcomer" {
        pub size as "m_Size": u8,
        pub speed as "m_Speed": f32 [since gates::economyFix, before gates::constructionSpeed],
        pub load as "m_Load": u16 [with tags::FishResource],
    }
}

#[test]
fn a_type_of_ones_own_needs_no_embedded_vector_and_is_listed_as_not_tested() {
    let mut registry = Registry::built_in();
    registry.insert(Newcomer::declaration());
    let suite = Suite::embedded(&registry).unwrap();
    let report = Run::new(&suite).against(&mut &registry).unwrap();
    report.assert_success();
    let untested = report.types.iter().filter(|result| !result.is_tested);
    assert!(
        untested
            .map(|result| &result.type_name)
            .eq(["Test.Newcomer"])
    );
}

#[test]
fn a_draft_of_vectors_leaves_no_gap_once_it_is_kept() {
    let (folder, mut registry) = (tempdir().unwrap(), Registry::default());
    registry.insert(Newcomer::declaration());
    let paths = Suite::draft(&registry).unwrap().export(&folder).unwrap();
    let draft = fs::read_to_string(&paths[0]).unwrap();
    assert!(paths[0].ends_with("newcomer.json") && draft.contains(r#""generated": true,"#));

    fs::write(&paths[0], draft.replace(r#""generated": true,"#, "")).unwrap();
    let suite = Suite::open(&registry, &folder).unwrap();
    let report = Run::new(&suite).against(&mut &registry).unwrap();
    report.assert_success();
    assert_eq!(report.types[0].eras_tested, 6);
}

#[test]
fn a_damaged_vector_file_is_an_error_that_names_the_file_and_the_cause() {
    for (pointer, value, cause) in [
        (
            "/format",
            json!(3),
            "its format is 3, and this release reads 1 to 2",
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
        let error = edited("hearse.json", |file| {
            *file.pointer_mut(pointer).unwrap() = value;
        })
        .unwrap_err();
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
    let folder = tempdir().unwrap();
    let suite = Suite::open(&Registry::built_in(), "vectors/node.json").unwrap();
    suite.export(&folder).unwrap();
    suite.export(&folder).unwrap();

    let path = folder.path().join("node.json");
    fs::write(&path, "mine").unwrap();
    let error = suite.export(&folder).unwrap_err();
    assert!(error.to_string().contains("node.json"));
    assert_eq!(fs::read_to_string(path).unwrap(), "mine");
}

#[test]
fn a_filter_selects_by_name_and_must_match() {
    let (suite, registry) = (embedded(), Registry::built_in());
    let run = |filter| Run::new(suite).filter([filter]).against(&mut &registry);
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
    let lax = Run::new(suite)
        .random(2000, 1)
        .against(&mut quieting)
        .unwrap();
    let strict = Run::new(suite).strict(true).against(&mut quieting).unwrap();
    assert!(lax.is_success() && !strict.is_success());
    assert_eq!(lax.count(Status::Advisory), strict.count(Status::Failed));
}
