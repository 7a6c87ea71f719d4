//! The game's systems, checked and read like any type.

use savegate_core::{Build, Registry};
use savegate_save::generate::{self, Maps};
use savegate_save::{Builder, ErrorKind, Header, Reason, Report, Save};

use crate::support::{current, only, rows, stream_of};

fn words(words: &[i32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// A save of three entities and one system.
fn with_system(header: Header, name: &str, block: &[u8]) -> Save {
    let mut builder = Builder::new(header);
    builder.add_archetype(3, &[]).unwrap();
    builder.add_system(&format!("{name}, Game"), block).unwrap();
    Save::from_bytes(stream_of(&builder)).unwrap()
}

fn verify(name: &str, block: &[u8]) -> Report {
    with_system(current(), name, block).verify(&Registry::built_in())
}

#[test]
fn each_system_is_one_row_and_is_at_fault_with_a_byte_more_or_less() {
    let (registry, mut stream) = (Registry::built_in(), Vec::new());
    let city = generate::city_with(10, Maps::Small).unwrap();
    city.write_stream(&mut stream).unwrap();
    let save = Save::from_bytes(stream).unwrap();
    assert_eq!(save.systems().len(), 72);
    for system in save.systems() {
        let name = system.name().full();
        assert_eq!(rows(&save, &registry, name).len(), 1);
        let mut blocks = save.raw_blocks(&registry, name).unwrap();
        let block = blocks.next().unwrap().unwrap().bytes;
        let shorter = block.split_last().map(|(_, start)| start.to_vec());
        for wrong in shorter.into_iter().chain([[&block[..], &[0]].concat()]) {
            let report = verify(name, &wrong);
            assert_eq!(only(&report.faults).type_name(), Some(system.name()));
        }
    }
}

#[test]
fn a_resized_map_is_a_warning_under_any_of_its_systems_names() {
    // It is longer than one chunk of the buffer.
    let cells = [words(&[-262_144, 524_288]), vec![0; 524_288]].concat();
    let report = verify("Game.Simulation.AirPollutionSystem", &cells);
    assert!(report.is_sound() && report.is_complete());
    assert_eq!(only(&report.warnings).kind(), ErrorKind::Resized);
    assert!(verify("Colossal.Terrain.SnowSystem", &words(&[1, 1, 0])).is_complete());
}

#[test]
fn references_are_checked_and_an_entity_has_one_name() {
    let names = |first, second| verify("Game.UI.NameSystem", &words(&[2, first, 0, second, 0]));
    assert!(names(1, 2).warnings.is_empty() && names(-1, -1).is_sound());
    assert_eq!(
        only(&names(1, 3).warnings).kind(),
        ErrorKind::DanglingReference
    );
    assert!(
        only(&names(1, 1).faults)
            .to_string()
            .ends_with("entity 1 has two names")
    );
}

#[test]
fn a_system_that_a_later_build_has_changed_is_not_checked() {
    let later = Header::of(*Build::ALL.last().unwrap());
    let save = with_system(later, "Game.Simulation.SimulationSystem", &[0; 8]);
    let report = save.verify(&Registry::built_in());
    assert!(report.is_sound());
    assert_eq!(only(&report.unchecked).reason, Reason::NewerLayout);
}

#[test]
fn damage_to_a_systems_buffer_is_one_fault_of_that_buffer() {
    let mut builder = Builder::new(current());
    let snow = [words(&[100, 100]), vec![7; 40_000]].concat();
    builder
        .add_system("Game.Simulation.SnowSystem, Game", &snow)
        .unwrap();
    let mut stream = stream_of(&builder);
    let frame = crate::support::buffers(&stream)[3].start + 8;
    stream[frame..].fill(0xff);
    let report = Save::from_bytes(stream)
        .unwrap()
        .verify(&Registry::built_in());
    assert_eq!(
        (only(&report.faults).kind(), report.unread_buffers),
        (ErrorKind::Malformed, 1)
    );
}
