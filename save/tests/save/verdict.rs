//! A save that the game will not load has a fault, and one cause gives one finding.

use std::io::{Cursor, Read, Seek, Write};

use savegate_core::wire::{Reader, Writer};
use savegate_core::{Build, Codec, Context, Loss, Record, RecordCodec, Registry, Schema, TypeName};
use savegate_save::{Builder, Error, ErrorKind, Header, Kind, NewColumn, Save};
use zip::CompressionMethod::{Deflated, Stored};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::codecs::Shaped;
use crate::package::{entries, zipped};
use crate::support::{current, only, package_of, rows, sample, stream_of, verify, warnings};

const HEARSE: &str = "Game.Vehicles.Hearse, Game";

/// A save with an archetype for each column: its type, kind, entities and payload.
pub(crate) fn city(header: Header, columns: &[(&str, Kind, u32, &[u8])]) -> Builder {
    let mut builder = Builder::new(header);
    for (name, kind, entities, payload) in columns {
        let column = NewColumn::opaque(name, *kind, payload);
        builder.add_archetype(*entities, &[column]).unwrap();
    }
    builder
}

fn hearses(bytes: usize) -> Builder {
    city(current(), &[(HEARSE, Kind::COMPONENT, 2, &vec![0; bytes])])
}

fn repaired(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut file, mut copy) = (tempfile::tempfile().unwrap(), Vec::new());
    Save::from_bytes(bytes)?.repair(&Registry::built_in(), &file)?;
    file.rewind().unwrap();
    file.read_to_end(&mut copy).unwrap();
    Ok(copy)
}

#[test]
fn only_a_compressed_entry_that_the_game_needs_is_a_fault() {
    let mut all = entries(package_of(&hearses(32)));
    all.push(("notes.txt".into(), vec![b'a'; 99]));
    for compressed in 0..all.len() {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (index, (name, bytes)) in all.iter().enumerate() {
            let method = if index == compressed {
                Deflated
            } else {
                Stored
            };
            let options = SimpleFileOptions::default().compression_method(method);
            writer.start_file(name, options).unwrap();
            writer.write_all(bytes).unwrap();
        }
        let report = verify(writer.finish().unwrap().into_inner());
        assert_eq!(report.is_repairable(), compressed < 4);
        let findings = [report.faults, report.warnings].concat();
        assert_eq!(only(&findings).kind(), ErrorKind::Compressed);
    }
}

#[test]
fn a_second_stream_is_checked_too_and_the_listed_one_is_the_main_one() {
    for (map, save, fault) in [(32, 31, "Game.Vehicles"), (31, 32, "entry Old.MapData, ")] {
        let mut all = entries(package_of(&hearses(save)));
        all.insert(0, ("Old.MapData".into(), stream_of(&hearses(map))));
        let report = verify(zipped(&all, Stored));
        assert!(only(&report.faults).to_string().starts_with(fault));
        assert_eq!(report.checked_bytes, 63);
    }
}

#[test]
fn zeros_at_the_end_are_one_fault_that_names_no_type() {
    for file in [sample("current.cok"), sample("bare.SaveGameData")] {
        for start in (file.len() / 4..file.len() - 1500).step_by(401) {
            let mut damaged = file.clone();
            damaged[start..].fill(0);
            let fault = Save::from_bytes(damaged).map_or_else(
                |fault| fault,
                |save| only(&save.verify(&Registry::built_in()).faults).clone(),
            );
            let is_right = fault.to_string().contains("only zeros from byte");
            assert!(is_right && fault.type_name().is_none(), "{start}: {fault}");
        }
    }
}

#[test]
fn a_failed_checksum_explains_the_damage_beneath_it() {
    let mut package = sample("current.cok");
    let middle = package.len() / 2;
    package[middle..][..600].fill(0x55);
    let report = verify(package);
    assert_eq!(only(&report.faults).kind(), ErrorKind::Checksum);
    assert!(!report.consequences.is_empty() && !report.is_repairable());
}

#[test]
fn an_empty_package_is_an_empty_save() {
    let error = Save::from_bytes(zipped(&[] as &[(&str, _)], Stored)).unwrap_err();
    assert!(error.to_string().starts_with("the save is empty"));
}

#[test]
fn a_cut_zip64_package_is_read_up_to_the_cut() {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries(package_of(&hearses(32))) {
        let options = SimpleFileOptions::default().compression_method(Stored);
        writer.start_file(name, options.large_file(true)).unwrap();
        writer.write_all(&bytes).unwrap();
    }
    let package = writer.finish().unwrap().into_inner();
    let save = Save::from_bytes(&package[..package.len() - 30]).unwrap();
    assert_eq!(rows(&save, &Registry::built_in(), "Hearse").len(), 2);
}

#[test]
fn a_later_build_must_give_a_type_one_size_everywhere() {
    let later = |sizes: &[usize]| {
        let payloads: Vec<Vec<u8>> = sizes.iter().map(|size| vec![0; *size]).collect();
        let columns = payloads
            .iter()
            .map(|bytes| (HEARSE, Kind::COMPONENT, 4, &bytes[..]));
        let header = Header::of(*Build::ALL.last().unwrap());
        verify(stream_of(&city(header, &columns.collect::<Vec<_>>())))
    };
    for sizes in [&[63][..], &[64, 48], &[80, 80, 48]] {
        let report = later(sizes);
        assert_eq!(only(&report.faults).kind(), ErrorKind::Mismatch);
        assert!(report.unchecked.is_empty() && report.warnings.len() == 1);
    }
    let report = later(&[80, 80]);
    assert!(report.is_sound() && !report.is_complete());
    assert_eq!(only(&report.unchecked).record_size, Some(20));
    assert!(
        report.warnings[1]
            .to_string()
            .contains("to 20 bytes a record")
    );
}

#[test]
fn a_mods_record_size_is_found_in_each_kind_of_column_or_is_said_to_be_uneven() {
    let cases: [(Kind, &[u8]); 5] = [
        (Kind::COMPONENT, &[7; 6]),
        (Kind::COMPONENT.enableable(), &[0b10, 7, 7, 7]),
        (Kind::BUFFER, &[2, 0, 0, 0, 7, 7, 7, 7, 7, 7, 0, 0, 0, 0]),
        (
            Kind::BUFFER.filtered(),
            &[1, 0, 255, 0, 0, 0, 0, 0, 7, 7, 7, 7, 7, 7],
        ),
        (
            Kind::SHARED,
            &[7, 7, 255, 1, 0, 0, 0, 7, 7, 255, 1, 0, 0, 0],
        ),
    ];
    for (kind, payload) in cases {
        let report = verify(stream_of(&city(current(), &[("M, M", kind, 2, payload)])));
        assert_eq!(only(&report.unchecked).record_size, Some(3), "{kind}");
        assert!(report.warnings.is_empty());
    }
    for (second, text) in [
        (&[0; 5][..], "not a whole"),
        (&[0; 4], "but 2 in archetype 1"),
    ] {
        let columns = [&[0; 6][..], second].map(|bytes| ("M, M", Kind::COMPONENT, 2, bytes));
        let report = verify(stream_of(&city(current(), &columns)));
        assert!(report.is_sound() && only(&report.warnings).to_string().contains(text));
    }
}

#[test]
fn a_kind_that_the_game_would_drop_is_a_warning() {
    for (name, kind, payload, effect) in [
        (HEARSE, Kind::TAG, &[][..], "load zeros"),
        (HEARSE, Kind::BUFFER, &[0; 4], "drop"),
        ("Game.Objects.Static, Game", Kind::COMPONENT, &[1], "drop"),
    ] {
        let report = verify(stream_of(&city(current(), &[(name, kind, 1, payload)])));
        let warning = only(&report.warnings);
        assert!(warning.kind() == ErrorKind::Dropped && warning.to_string().contains(effect));
    }
}

#[test]
fn repair_gives_back_the_package_or_refuses() {
    let sound = package_of(&hearses(32));
    let directory = sound
        .windows(4)
        .position(|word| word == b"PK\x01\x02")
        .unwrap();
    assert_eq!(
        repaired(&zipped(&entries(sound.clone()), Deflated)).unwrap(),
        sound
    );
    for length in (directory - 200..sound.len()).rev() {
        let copy = repaired(&sound[..length]).ok();
        assert_eq!(
            copy.as_ref(),
            (length >= directory).then_some(&sound),
            "{length}"
        );
    }
    let short = zipped(&entries(package_of(&hearses(31))), Deflated);
    assert_eq!(repaired(&short).unwrap_err().kind(), ErrorKind::Mismatch);
    assert_eq!(
        repaired(&sound).unwrap_err().kind(),
        ErrorKind::InvalidValue
    );
    assert!(warnings(&verify(sound)).is_empty());
}

#[test]
fn a_small_file_cannot_make_a_reader_hold_much() {
    let (registry, count) = (Registry::built_in(), 600_000u32);
    let payload = [&count.to_le_bytes()[..], &vec![0; 4 * count as usize]].concat();
    let long = city(
        current(),
        &[("Game.Areas.ServiceDistrict", Kind::BUFFER, 1, &payload)],
    );
    let save = Save::from_bytes(stream_of(&long)).unwrap();
    let row = save
        .rows(&registry, "ServiceDistrict")
        .unwrap()
        .next()
        .unwrap();
    assert_eq!(row.unwrap_err().kind(), ErrorKind::Limit);

    let zeros = vec![0; 160 << 20];
    let wide = city(current(), &[(HEARSE, Kind::COMPONENT, 10 << 20, &zeros)]);
    assert_eq!(
        only(&verify(stream_of(&wide)).faults).kind(),
        ErrorKind::Limit
    );

    let prefabs = city(
        current(),
        &[("Game.Prefabs.PrefabData", Kind::SHARED, 1 << 26, &[0; 8])],
    );
    let faults = Save::from_bytes(stream_of(&prefabs))
        .unwrap()
        .names()
        .take_faults();
    assert_eq!(only(&faults).kind(), ErrorKind::Limit);
}

#[test]
fn a_name_means_one_type_of_one_assembly() {
    let mut builder = city(
        current(),
        &[
            ("Shared.Thing, ModA", Kind::COMPONENT, 1, b"A"),
            ("Shared.Thing, ModB", Kind::COMPONENT, 1, b"B"),
            ("MyMod.Hearse, MyMod", Kind::COMPONENT, 1, b"H"),
        ],
    );
    builder
        .add_archetype(0, &[NewColumn::opaque(HEARSE, Kind::COMPONENT, &[])])
        .unwrap();
    let (save, registry) = (
        Save::from_bytes(stream_of(&builder)).unwrap(),
        Registry::built_in(),
    );
    let raw = |name| -> Result<Vec<u8>, ErrorKind> {
        let blocks = save
            .raw_blocks(&registry, name)
            .map_err(|error| error.kind())?;
        Ok(blocks.flat_map(|block| block.unwrap().bytes).collect())
    };
    assert_eq!(raw("Shared.Thing, modb"), Ok(b"B".into()));
    assert_eq!(raw("Shared.Thing"), Err(ErrorKind::AmbiguousType));
    assert_eq!(raw("Hearse"), Ok(b"H".into()));
    assert_eq!(raw("Game.Vehicles.Hearse"), Ok(Vec::new()));
    assert_eq!(
        save.rows(&registry, "Hearse").unwrap_err().kind(),
        ErrorKind::UnknownLayout
    );
}

/// A type whose reader always passes its limit.
struct Endless(Shaped);

impl Codec for Endless {
    fn type_name(&self) -> &TypeName {
        self.0.type_name()
    }

    fn schema(&self) -> &Schema {
        self.0.schema()
    }

    fn at(&self, _: &Context) -> Box<dyn RecordCodec + '_> {
        Box::new(self)
    }
}

impl RecordCodec for &Endless {
    fn read(&mut self, _: &mut Reader<'_>) -> Result<Record, savegate_core::Error> {
        Err(savegate_core::Error::new(
            savegate_core::ErrorKind::OverLimit,
            "too many steps",
        ))
    }

    fn write(&mut self, _: &Record, _: Loss, _: &mut Writer) -> Result<(), savegate_core::Error> {
        unreachable!()
    }
}

#[test]
fn rows_give_up_on_an_endless_reader_once() {
    let mut registry = Registry::default();
    registry.insert(Endless(Shaped::new("Gate", [])));
    let builder = city(current(), &[("Gate", Kind::COMPONENT, 1, &[1][..]); 3]);
    let save = Save::from_bytes(stream_of(&builder)).unwrap();
    let mut rows = save.rows(&registry, "Gate").unwrap();
    assert_eq!((rows.by_ref().count(), rows.is_given_up()), (1, true));
}
