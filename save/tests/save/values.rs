//! Values that the game would trip over, and damage that no later layout explains.

use savegate_core::wire::Writer;
use savegate_core::{Build, Entity, Registry, filter};
use savegate_save::{Builder, ErrorKind, Header, Kind, NewColumn, Save};

use crate::support::{current, only, stream_of, with_column};

fn filtered(words: &[u32], stride: usize) -> Vec<u8> {
    let plain: Vec<u8> = words.iter().flat_map(|it| it.to_le_bytes()).collect();
    let mut bytes = plain.clone();
    if stride > 0 {
        filter::apply(&plain, stride, &mut bytes).unwrap();
    }
    bytes
}

#[test]
fn any_lane_of_a_position_that_is_not_finite_is_found() {
    for (name, stride, size, lanes) in [
        ("Game.Objects.Transform", 0, 7, 7),
        ("Game.Net.Node", 28, 7, 3),
        ("Game.Net.Curve", 12, 12, 12),
    ] {
        let kind = if stride > 0 {
            Kind::COMPONENT.filtered()
        } else {
            Kind::COMPONENT
        };
        for lane in 0..size {
            for value in [f32::NAN, f32::NEG_INFINITY, f32::MAX] {
                let mut words: Vec<u32> = (0..5 * size).map(|it| 0x4321_0fed + 977 * it).collect();
                words[(3 * size + lane) as usize] = value.to_bits();
                let save = with_column(current(), name, kind, 5, &filtered(&words, stride));
                let report = save.verify(&Registry::built_in());
                let found = report.warnings.iter().map(|it| (it.kind(), it.entity()));
                let is_lost = stride == 0 && lane < 3;
                let expected = (lane < lanes && (is_lost || !value.is_finite()))
                    .then_some((ErrorKind::SuspectValue, Some(Entity::new(13))));
                assert!(found.eq(expected), "{name}, lane {lane}: {report:#?}");
            }
        }
    }
}

#[test]
fn null_prefabs_and_indices_outside_the_table_are_counted() {
    let mut table = Writer::new();
    table.write([2, 1]);
    for _ in 0..6 {
        table.write_string(&"x".into()).unwrap();
    }
    let references = filtered(&[0, u32::MAX, 1, u32::MAX, 2], 4);
    let indices = filtered(&[1, -1, 0, -2, 2].map(i32::cast_unsigned), 0);
    let mut builder = Builder::new(current());
    let columns = [
        NewColumn::opaque(
            "Game.Prefabs.PrefabRef",
            Kind::COMPONENT.filtered(),
            &references,
        ),
        NewColumn::opaque("Game.Prefabs.PrefabData", Kind::COMPONENT, &indices),
    ];
    builder.add_archetype(5, &columns).unwrap();
    builder
        .add_system("Game.Prefabs.PrefabSystem, Game", table.as_bytes())
        .unwrap();
    let report = Save::from_bytes(stream_of(&builder))
        .unwrap()
        .verify(&Registry::built_in());
    let found = report
        .warnings
        .iter()
        .map(|it| (it.field().unwrap(), it.entity().unwrap().number()));
    assert_eq!(found.collect::<Vec<_>>(), [("m_Prefab", 1), ("m_Index", 3)]);
    assert!(
        report
            .warnings
            .iter()
            .all(|it| it.to_string().ends_with("1 more like it"))
    );
}

#[test]
fn a_later_build_excuses_only_what_some_layout_could_explain() {
    let cases: [(Kind, &[u8], bool); 13] = [
        (Kind::COMPONENT, &[], false),
        (Kind::COMPONENT, &[0], false),
        (Kind::COMPONENT, &[0; 7], false),
        (Kind::COMPONENT, &[0; 8], true),
        (Kind::COMPONENT.enableable(), &[], false),
        (Kind::COMPONENT.enableable(), &[0, 5], false),
        (Kind::TAG.enableable(), &[1, 1], false),
        (Kind::BUFFER, &[0; 7], false),
        (Kind::BUFFER, &[0; 9], false),
        (Kind::BUFFER, &[255; 12], false),
        (Kind::BUFFER, &[1, 0, 0, 0, 9, 0, 0, 0, 0], true),
        (Kind::SHARED, &[2, 0, 0, 0], false),
        (Kind::SHARED, &[9, 2, 0, 0, 0], true),
    ];
    let (name, registry) = ("Game.Vehicles.Hearse, Game", Registry::built_in());
    for (kind, payload, is_excused) in cases {
        let save = with_column(
            Header::of(*Build::ALL.last().unwrap()),
            name,
            kind,
            2,
            payload,
        );
        assert_eq!(
            save.verify(&registry).is_sound(),
            is_excused,
            "{kind} {payload:?}"
        );
        let error = save
            .rows(&registry, name)
            .unwrap()
            .find_map(Result::err)
            .unwrap();
        assert_eq!(error.kind() == ErrorKind::NewerBuild, is_excused, "{error}");
    }
}

#[test]
fn a_column_that_is_far_too_long_is_judged_by_its_start() {
    let zeros = vec![0; 3 << 20];
    for (name, kind, expected) in [
        ("Game.Vehicles.Hearse", Kind::COMPONENT, 16),
        ("Game.Creatures.Creature", Kind::COMPONENT, 4),
        ("Game.Economy.Resources", Kind::BUFFER, 4),
        ("Game.Areas.Node", Kind::BUFFER.filtered(), 4),
    ] {
        let report = with_column(current(), name, kind, 1, &zeros).verify(&Registry::built_in());
        let text = format!("expected {expected} bytes, found {}", zeros.len());
        assert!(
            only(&report.faults).to_string().ends_with(&text),
            "{report:#?}"
        );
    }
}

#[test]
fn a_transform_that_the_game_resets_is_a_warning_and_its_row_is_counted() {
    let lanes = [
        [1.0, 2.0, 3.0, 0.0, 0.0, 0.0, 1.0],
        [2.5e5, 2.0, 3.0, 0.0, 0.0, 0.0, 1.0],
        [1.0, 2.0, 3.0, 0.0, -0.0, 0.0, 0.0],
    ];
    let words: Vec<u32> = lanes.into_iter().flatten().map(f32::to_bits).collect();
    let (name, registry) = ("Game.Objects.Transform", Registry::built_in());
    let save = with_column(current(), name, Kind::COMPONENT, 3, &filtered(&words, 0));
    let warnings = save.verify(&registry).warnings;
    let found = warnings
        .iter()
        .map(|it| (it.field().unwrap(), it.entity().unwrap().number()));
    assert!(found.eq([("m_Position", 11), ("m_Rotation", 12)]));
    let mut rows = save.rows(&registry, name).unwrap();
    assert_eq!((rows.by_ref().count(), rows.repaired()), (3, 2));
}
