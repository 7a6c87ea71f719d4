//! Whole saves, read with the types' C#.

use std::fs;

use savegate_core::{Build, Codec, Entity, Registry, Version};
use savegate_save::{Builder, ErrorKind, Header, Kind, NewColumn, Reason, Report, Save};

use crate::support::{bytes, component, fixtures, registry};

#[test]
fn every_type_of_every_sample_has_the_expected_rows() {
    let registry = registry(&fixtures(&[
        "samples",
        "game/components",
        "game/decompiled",
    ]));
    let mut compared = 0;
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../save/tests/saves")).unwrap()
    {
        let path = entry.unwrap().path();
        let Some(save) = path.to_str().unwrap().strip_suffix(".expect.json") else {
            continue;
        };
        let expected: serde_json::Value =
            serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        let save = Save::open(save).unwrap();
        for (name, expected) in expected["rows"].as_object().unwrap() {
            let rows = save.rows(&registry, name).unwrap();
            let rows: serde_json::Value = rows
                .map(|row| {
                    row.unwrap()
                        .to_string()
                        .parse::<serde_json::Value>()
                        .unwrap()
                })
                .collect();
            assert_eq!(rows, *expected, "{name} in {}", path.display());
            compared += 1;
        }
        let report = save.verify(&registry);
        assert!(report.is_sound(), "{:#?}", report.faults);
        // Only the mod's system has no source.
        assert_eq!(report.unchecked.len(), 1, "{:#?}", report.unchecked);
    }
    assert_eq!(compared, 7 * 21);
}

/// Two plain entities, then three that have `payload` as their column of `name`.
fn verify(codec: impl Codec + 'static, name: &str, kind: Kind, payload: &str) -> Report {
    let mut builder = Builder::new(Header::of(Build::at_or_before(Version::CURRENT).unwrap()));
    builder.add_archetype(2, &[]).unwrap();
    builder
        .add_archetype(3, &[NewColumn::opaque(name, kind, &bytes(payload))])
        .unwrap();
    let (mut stream, mut registry) = (Vec::new(), Registry::default());
    builder.write_stream(&mut stream).unwrap();
    registry.insert(codec);
    Save::from_bytes(stream).unwrap().verify(&registry)
}

#[test]
fn a_failing_record_has_its_archetype_entity_field_and_line() {
    let codec = || {
        component(
            "byte a;",
            "",
            "r.Read(out byte v);\nif (v > 1) throw new Exception();\nr.Read(out a);",
        )
    };
    for (kind, payload, entity, field, line) in [
        (Kind::COMPONENT, "0107 0207 0107", 3, "v", 4),
        (Kind::COMPONENT.enableable(), "05 0107 01", 4, "a", 5),
        (
            Kind::BUFFER,
            "00000000 02000000 0107 0907 00000000",
            3,
            "items[1].v",
            4,
        ),
    ] {
        let report = verify(codec(), "T, Mod", kind, payload);
        let [fault] = &report.faults[..] else {
            panic!("{report:#?}")
        };
        assert_eq!(
            (
                fault.archetype(),
                fault.entity(),
                fault.field(),
                fault.source_line().unwrap().line()
            ),
            (Some(1), Some(Entity::new(entity)), Some(field), line)
        );
    }
}

#[test]
fn a_reader_that_leaves_bytes_is_named_with_the_sizes() {
    let report = verify(
        component("byte a;", "", "r.Read(out a);"),
        "T, Mod",
        Kind::COMPONENT,
        "0100 0200 0300",
    );
    assert_eq!(
        report.faults[0].to_string(),
        "T, assembly Mod, archetype 1: expected 3 bytes, found 6 (3 records of 1 bytes, not 2) (T.cs:2)"
    );
}

#[test]
fn a_reader_that_cannot_be_followed_is_not_checked() {
    let report = verify(
        component("", "", "Elsewhere.Load(r);"),
        "T, Mod",
        Kind::COMPONENT,
        "010203",
    );
    assert!(report.is_sound() && report.checked_types == 0);
    assert_eq!(report.unchecked[0].reason, Reason::Undecodable);
    assert!(
        report.unchecked[0]
            .detail
            .as_ref()
            .unwrap()
            .ends_with("(T.cs:3)")
    );
}

#[test]
fn a_namesake_in_another_assembly_is_not_taken_for_the_type() {
    let meter = fixtures(&["samples"])
        .codecs()
        .into_iter()
        .find(|it| it.type_name().short() == "Meter");
    let report = verify(
        meter.unwrap(),
        "Acme.Parking.Meter, Fork",
        Kind::COMPONENT,
        "010203",
    );
    assert!(report.is_sound() && report.checked_types == 0);
    assert_eq!(report.warnings[0].kind(), ErrorKind::UnknownType);
}
