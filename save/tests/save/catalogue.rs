//! The game's own types in a save, the odd ones above all.

use savegate_core::wire::Float3;
use savegate_core::{Build, Entity, Registry, filter};
use savegate_save::{Builder, Cell, ErrorKind, Header, Kind, NewColumn, Save};

use crate::support::{rows, samples};

/// A save with one column, of two entities.
fn save(build: &str, name: &str, kind: Kind, payload: &[u8]) -> Save {
    let version = build.parse().unwrap();
    let stamp = savegate_core::Stamp::new(version, 0);
    let untagged = Header::untagged(stamp, savegate_save::Compression::Raw);
    let mut builder = Builder::new(Build::at_or_before(version).map_or(untagged, Header::of));
    let name = format!("Game.{name}, Game");
    builder
        .add_archetype(2, &[NewColumn::opaque(&name, kind, payload)])
        .unwrap();
    let mut stream = Vec::new();
    builder.write_stream(&mut stream).unwrap();
    Save::from_bytes(stream).unwrap()
}

fn words(words: &[i32]) -> Vec<u8> {
    words.iter().flat_map(|it| it.to_le_bytes()).collect()
}

#[test]
fn a_reference_dangles_in_a_path_node_and_in_a_record_of_varying_size() {
    let mut lanes = Vec::new();
    filter::apply(
        &words(&[0, 9, 1, 9, -1, 9, 0, 9, 2, 9, 0, 9]),
        24,
        &mut lanes,
    )
    .unwrap();
    let creatures = words(&[0, 1.5f32.to_bits().cast_signed(), 7, 0, 0, 0]);
    for (name, kind, payload, field) in [
        (
            "Net.Lane",
            Kind::COMPONENT.filtered(),
            lanes,
            "m_MiddleNode.owner",
        ),
        (
            "Creatures.Creature",
            Kind::COMPONENT,
            creatures,
            "m_QueueEntity",
        ),
    ] {
        let report = save("current", name, kind, &payload).verify(&Registry::built_in());
        let [warning] = &report.warnings[..] else {
            panic!("{report:#?}");
        };
        assert_eq!(warning.kind(), ErrorKind::DanglingReference);
        assert!(
            warning
                .to_string()
                .contains(&format!("entity 1, field {field}:")),
            "{warning}"
        );
    }
}

#[test]
fn the_files_kind_decides_and_a_record_may_have_no_bytes() {
    let registry = Registry::built_in();
    for (build, name, kind, payload, second_row) in [
        (
            "1.3.3f1",
            "Routes.VehicleModel",
            Kind::COMPONENT,
            words(&[0, -1, 1, -1]),
            r#"{"entity":1,"m_PrimaryPrefab":1,"m_SecondaryPrefab":null}"#,
        ),
        (
            "1.2.3f1",
            "Buildings.CargoTransportStation",
            Kind::TAG,
            Vec::new(),
            r#"{"entity":1}"#,
        ),
        (
            "0",
            "Citizens.HasSchoolSeeker",
            Kind::COMPONENT,
            Vec::new(),
            r#"{"entity":1,"m_Seeker":null}"#,
        ),
        (
            "1.1.11f1",
            "Effects.EffectOwner",
            Kind::TAG,
            Vec::new(),
            r#"{"entity":1}"#,
        ),
    ] {
        let save = save(build, name, kind, &payload);
        let report = save.verify(&registry);
        assert!(
            report.is_sound() && report.unchecked.is_empty(),
            "{report:#?}"
        );
        let name = name
            .rsplit('.')
            .next()
            .unwrap()
            .replace("EffectOwner", "EnabledEffect");
        assert_eq!(rows(&save, &registry, &name)[1], second_row);
    }
}

#[test]
fn a_later_build_is_checked_where_its_layout_is_known_and_excused_where_it_is_not() {
    let trips = |size: usize| [words(&[1]), vec![0; size], words(&[0])].concat();
    let verify = |build, size| {
        save(build, "Citizens.TripNeeded", Kind::BUFFER, &trips(size)).verify(&Registry::built_in())
    };
    assert_eq!(verify("1.6.0f1", 11).checked_types, 1);
    let changed = verify("1.6.0f1", 13);
    assert!(changed.is_sound() && changed.unchecked.len() == 1);
    assert!(!verify("current", 11).is_sound());
}

#[test]
fn a_save_is_read_as_the_game_loads_it_or_as_stored() {
    let positions = |save: &Save| -> Vec<Float3> {
        let (_, batch) = save.batches("Transform").unwrap().next().unwrap().unwrap();
        batch.field("m_Position").unwrap().collect()
    };
    let lanes = [
        [1.0, 2.0, 3.0, 0.0, 0.0, 0.0, 1.0],
        [2e5, 2.0, 3.0, 0.0, 0.0, 0.0, 1.0f32],
    ];
    let payload = lanes.as_flattened().iter().flat_map(|it| it.to_le_bytes());
    let save = save(
        "current",
        "Objects.Transform",
        Kind::COMPONENT,
        &payload.collect::<Vec<_>>(),
    );
    assert_eq!(positions(&save), [[1.0, 2.0, 3.0], [0.0; 3]]);
    assert_eq!(
        positions(&save.as_stored()),
        [[1.0, 2.0, 3.0], [2e5, 2.0, 3.0]]
    );
}

#[test]
fn batches_agree_with_rows_for_components_buffers_and_shared_runs() {
    let registry = Registry::built_in();
    for (path, _) in samples() {
        let save = Save::open(path).unwrap();
        for name in ["Hearse", "Game.Net.Node", "Game.Zones.Cell", "UpdateFrame"] {
            let mut expected: Vec<(Entity, _)> = Vec::new();
            for row in save.rows(&registry, name).unwrap().map(Result::unwrap) {
                match row.cell {
                    Cell::Record(record) => expected.push((row.entity, record)),
                    Cell::Items(items) => {
                        expected.extend(items.into_iter().map(|it| (row.entity, it)));
                    }
                    _ => unreachable!(),
                }
            }
            let mut actual = Vec::new();
            for (entities, batch) in save.batches(name).unwrap().map(Result::unwrap) {
                assert_eq!(entities.len(), batch.len());
                actual.extend(entities.into_iter().zip(batch.records()));
            }
            assert!(!expected.is_empty() && actual == expected, "{name}");
        }
    }
}
