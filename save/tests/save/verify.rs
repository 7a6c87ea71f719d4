//! What is said of a column that is wrong, or that cannot be checked.

use savegate_core::{Build, Entity, Registry, Shape};
use savegate_save::{Builder, Compression, ErrorKind, Header, Kind, NewColumn, Reason, Save};

use crate::codecs::{Shaped, registry};
use crate::support::{current, only, rows, stream_of, with_column};

const HEARSE: &str = "Game.Vehicles.Hearse, Game";
const TICKET: &str = "Acme.Parking.Ticket, Acme";

fn words<const N: usize>(words: [i32; N]) -> Vec<u8> {
    words.map(i32::to_le_bytes).concat()
}

fn newer() -> Header {
    Header::of(*Build::ALL.last().unwrap())
}

#[test]
fn a_mismatch_names_the_sizes_and_the_layout_that_would_fit() {
    let save = with_column(current(), HEARSE, Kind::COMPONENT, 4, &[0; 48]);
    let report = save.verify(&registry());
    assert_eq!(
        only(&report.faults).to_string(),
        "Game.Vehicles.Hearse, assembly Game, archetype 1, entity 13: expected 64 bytes, found 48 \
         (4 records of 16 bytes, not 12): field m_State, byte 48: the input ends after 0 of the 4 \
         bytes needed here; it would fit the 12-byte layout (before reverseServiceRequests2)"
    );
    let exported: Vec<_> = save.rows(&registry(), "Hearse").unwrap().collect();
    assert!(
        only(&exported).is_err(),
        "no row comes from a column of the wrong size"
    );
}

#[test]
fn every_kind_must_be_consumed_exactly() {
    let sound: [(Kind, &[u8]); 10] = [
        (Kind::TAG.enableable(), &[1]),
        (Kind::COMPONENT, &[1, 2]),
        (Kind::COMPONENT.enableable(), &[1, 1, 2]),
        (Kind::COMPONENT.filtered(), &[1, 2]),
        (Kind::COMPONENT.enableable().filtered(), &[1, 1, 2]),
        (Kind::BUFFER, &[1, 0, 0, 0, 1, 2]),
        (Kind::BUFFER.enableable(), &[1, 1, 0, 0, 0, 1, 2]),
        (Kind::BUFFER.filtered(), &[1, 255, 0, 0, 1, 2]),
        (
            Kind::BUFFER.enableable().filtered(),
            &[1, 1, 255, 0, 0, 1, 2],
        ),
        (Kind::SHARED, &[1, 2, 1, 0, 0, 0]),
    ];
    for (kind, payload) in sound {
        let verify = |payload| with_column(current(), "Pair", kind, 1, payload).verify(&registry());
        assert!(verify(payload).is_sound(), "{kind}");
        let longer = [payload, &[0]].concat();
        for wrong in [&payload[..payload.len() - 1], &longer] {
            let fault = only(&verify(wrong).faults).clone();
            let sizes = fault.expected_size().zip(fault.actual_size());
            assert_eq!(
                sizes,
                Some((payload.len() as u64, wrong.len() as u64)),
                "{kind}: {fault}"
            );
        }
    }
}

#[test]
fn a_record_of_varying_size_fails_with_its_entity_field_and_codec_error() {
    let mut registry = Registry::default();
    registry.insert(Shaped::new(
        "Notes.Note",
        [("m_Owner", Shape::Entity), ("m_Text", Shape::String)],
    ));
    let payload = words([0, 2, -1, 0, -1, -7]);
    let report =
        with_column(current(), "Notes.Note, Notes", Kind::BUFFER, 2, &payload).verify(&registry);
    let fault = only(&report.faults);
    assert_eq!(
        (fault.archetype(), fault.entity()),
        (Some(1), Some(Entity::new(11)))
    );
    assert_eq!(fault.field(), Some("items[1].m_Text"));
    assert!(fault.to_string().ends_with("the length -7 is negative"));
}

#[test]
fn a_false_length_is_refused_before_anything_is_read() {
    for (kind, payload) in [
        (Kind::BUFFER, words([i32::MAX, 0])),
        (Kind::BUFFER, words([-1, 0])),
        (Kind::BUFFER.filtered(), vec![0xff, 0, 0, 0x80]),
        (Kind::BUFFER.filtered(), vec![0xff, 0, 0, 0]),
        (Kind::SHARED, [&[1, 2][..], &words([-1])].concat()),
    ] {
        let report = with_column(current(), "Pair", kind, 1, &payload).verify(&registry());
        assert_eq!(
            only(&report.faults).entity(),
            Some(Entity::new(10)),
            "{kind}"
        );
    }
}

#[test]
fn shared_runs_that_the_game_tolerates_are_a_warning() {
    let payload = [&[9, 9][..], &words([0]), &[1, 2], &words([50])].concat();
    let save = with_column(current(), "Pair", Kind::SHARED, 2, &payload);
    let report = save.verify(&registry());
    assert!(report.is_sound());
    assert_eq!(only(&report.warnings).kind(), ErrorKind::Irregular);
    let expected = [10, 11].map(|entity| format!(r#"{{"entity":{entity},"m_A":1,"m_B":2}}"#));
    assert_eq!(rows(&save, &registry(), "Pair"), expected);
}

#[test]
fn dangling_references_are_one_warning_with_or_without_a_layout() {
    let mut slow = Registry::default();
    slow.insert(Shaped::new("Zed.Signs.Stop", [("m_Lane", Shape::Entity)]));
    // Of 15 entities, 10 and 12 to 14 are enabled.
    let payload = [&[0b11101][..], &words([14, 15, -1, -2])].concat();
    let save = with_column(
        current(),
        "Zed.Signs.Stop",
        Kind::COMPONENT.enableable(),
        5,
        &payload,
    );
    for registry in [registry(), slow] {
        let report = save.verify(&registry);
        assert!(report.is_sound());
        assert_eq!(
            only(&report.warnings).to_string(),
            "Zed.Signs.Stop, archetype 1, entity 12, field m_Lane: refers to entity 15, but the \
             save has 15 entities, so the game reads it as null; the column has 1 more like it"
        );
    }
}

#[test]
fn a_dangling_reference_is_found_beneath_the_filter() {
    let (name, kind) = ("Game.Prefabs.PrefabRef, Game", Kind::COMPONENT.filtered());
    let payload = [0x02, 0xfd, 0x02, 0xfe, 0x01, 0xff, 0x01, 0xff];
    let report = with_column(current(), name, kind, 2, &payload).verify(&registry());
    assert!(
        report.warnings[0]
            .to_string()
            .contains("refers to entity 258")
    );
}

#[test]
fn in_a_newer_build_only_the_games_own_layouts_may_have_changed() {
    let unknown_tag = Header::tagged(current().stamp(), Compression::Zstd, ["FlyingCars"]);
    for header in [newer(), unknown_tag] {
        let report =
            with_column(header.clone(), HEARSE, Kind::COMPONENT, 2, &[0; 40]).verify(&registry());
        assert!(report.is_sound());
        assert_eq!(only(&report.unchecked).reason, Reason::NewerLayout);
        assert!(
            report.warnings[1]
                .to_string()
                .contains("not checked: the layout may have changed")
        );

        let report = with_column(header, TICKET, Kind::COMPONENT, 2, &[0; 40]).verify(&registry());
        assert_eq!(only(&report.faults).kind(), ErrorKind::Mismatch);
    }
}

#[test]
fn what_is_unknown_is_counted_and_is_no_fault() {
    for (name, kind, reason) in [
        ("Some.Mod, Mod", Kind::COMPONENT, Reason::UnknownType),
        (HEARSE, Kind::from_bits(66), Reason::UnknownStorage),
        (HEARSE, Kind::COMPONENT.filtered(), Reason::UnknownStorage),
    ] {
        let report = with_column(current(), name, kind, 1, &[0; 16]).verify(&registry());
        assert!(report.is_sound());
        assert_eq!(
            (only(&report.unchecked).reason, report.unchecked_bytes()),
            (reason, 16)
        );
        assert_eq!((report.checked_types, report.checked_bytes), (0, 0));
    }
}

#[test]
fn an_unknown_type_must_still_suit_its_kind() {
    for (kind, length) in [
        (Kind::COMPONENT, 0),
        (Kind::BUFFER, 35),
        (Kind::COMPONENT.enableable(), 1),
    ] {
        let report =
            with_column(current(), "Some.Mod", kind, 9, &vec![0; length]).verify(&registry());
        assert_eq!(only(&report.faults).kind(), ErrorKind::Mismatch, "{kind}");
    }
}

#[test]
fn all_faults_are_listed_in_the_order_of_the_file() {
    let mut builder = Builder::new(current());
    for size in 17..60 {
        let payload = vec![0; size];
        let columns =
            [HEARSE, TICKET].map(|name| NewColumn::opaque(name, Kind::COMPONENT, &payload));
        builder.add_archetype(1, &columns).unwrap();
    }
    builder
        .add_system("Game.Simulation.SimulationSystem, Game", &[0; 3])
        .unwrap();
    let report = Save::from_bytes(stream_of(&builder))
        .unwrap()
        .verify(&registry());
    let places = report
        .faults
        .iter()
        .map(|it| (it.archetype(), it.type_name().unwrap().short()));
    let expected = (0..43).flat_map(|index| [(Some(index), "Hearse"), (Some(index), "Ticket")]);
    assert!(places.eq(expected.chain([(None, "SimulationSystem")])));
    let system = report.faults.last().unwrap();
    assert_eq!(
        (system.entity(), system.field()),
        (None, Some("frameIndex"))
    );
}

#[test]
fn findings_beyond_the_limit_are_counted() {
    let names: Vec<String> = (0..250).map(|index| format!("T{index}")).collect();
    let columns: Vec<_> = names
        .iter()
        .map(|name| NewColumn::opaque(name, Kind::COMPONENT, &[]))
        .collect();
    let mut builder = Builder::new(current());
    for _ in 0..201 {
        builder.add_archetype(1, &columns).unwrap();
    }
    let report = Save::from_bytes(stream_of(&builder))
        .unwrap()
        .verify(&registry());
    assert_eq!((report.faults.len(), report.omitted), (50_000, 250));
    assert_eq!(report.faults.last().unwrap().archetype(), Some(199));
}
