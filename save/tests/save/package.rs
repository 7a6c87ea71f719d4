//! Packages as other tools leave them.

use std::io::{Cursor, Read, Write};

use savegate_core::Registry;
use savegate_save::{ErrorKind, Rewrite, Save};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::support::{only, rows, sample, verify, warnings};

pub(crate) fn entries(package: Vec<u8>) -> Vec<(String, Vec<u8>)> {
    let mut archive = ZipArchive::new(Cursor::new(package)).unwrap();
    let read = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    };
    (0..4).map(read).collect()
}

pub(crate) fn zipped(entries: &[(impl AsRef<str>, Vec<u8>)], method: CompressionMethod) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        let options = SimpleFileOptions::default().compression_method(method);
        writer.start_file(name.as_ref(), options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn a_rezipped_save_is_a_fault_and_is_still_read_and_rewritten_as_stored() {
    let original = entries(sample("current.cok"));
    let save = Save::from_bytes(zipped(&original, CompressionMethod::Deflated)).unwrap();
    let report = save.verify(&Registry::built_in());
    assert!(
        only(&report.faults)
            .to_string()
            .contains("the game will not load it")
    );
    assert_eq!(rows(&save, &Registry::built_in(), "Hearse").len(), 35);

    let mut copy = Cursor::new(Vec::new());
    Rewrite::new(&save).write(&mut copy).unwrap();
    assert!(warnings(&verify(copy.get_ref().clone())).is_empty());
    assert_eq!(entries(copy.into_inner()), original);
}

#[test]
fn entries_are_found_by_extension_and_a_lack_of_metadata_is_a_fault() {
    let package = [
        ("__MACOSX/._Old%2E Town.cds", vec![0, 5, 22, 7]),
        ("folder/Old%2E Town.CDS", sample("bare.SaveGameData")),
    ];
    let save = Save::from_bytes(zipped(&package, CompressionMethod::Stored)).unwrap();
    assert_eq!(save.metadata().unwrap().name, "Old. Town");
    let report = save.verify(&Registry::built_in());
    assert!(
        only(&report.faults)
            .to_string()
            .contains("no .SaveGameMetadata")
    );
    assert!(only(save.warnings()).to_string().contains("no .cid"));
}

#[test]
fn odd_metadata_is_read_as_far_as_the_game_reads_it() {
    for (json, mods, faults) in [
        (
            r#"{"cityName":7,"modsEnabled":["A",null,"B"]}"#,
            &["A", "B"][..],
            0,
        ),
        (r#"{"modsEnabled":null}"#, &[], 0),
        (
            r#"{"money":NaN,"xp":[-Infinity],"modsEnabled":["\"NaN"]}"#,
            &["\"NaN"],
            0,
        ),
        ("[]", &[], 1),
        ("{not json", &[], 1),
    ] {
        let mut package = entries(sample("current.cok"));
        package[0].1 = json.into();
        let save = Save::from_bytes(zipped(&package, CompressionMethod::Stored)).unwrap();
        assert_eq!(save.metadata().unwrap().mods, mods);
        assert_eq!(save.verify(&Registry::built_in()).faults.len(), faults);
    }
}

#[test]
fn the_older_key_for_content_is_read_too() {
    let mut package = entries(sample("current.cok"));
    package[0].1 = r#"{"contentPrerequisite":"Harbours"}"#.into();
    let save = Save::from_bytes(zipped(&package, CompressionMethod::Stored)).unwrap();
    assert_eq!(save.metadata().unwrap().content_prerequisites, ["Harbours"]);
}

#[test]
fn every_entry_must_match_its_checksum() {
    let package = sample("current.cok");
    let find = |text: &[u8]| {
        package
            .windows(text.len())
            .position(|it| it == text)
            .unwrap()
    };
    let in_header = find(b"FishResource") + 20;
    for (offset, entry) in [
        (find(b"1000000"), "SaveGameMetadata"),
        (in_header, "SaveGameData"),
    ] {
        let mut damaged = package.clone();
        damaged[offset] ^= 2;
        let fault = only(&verify(damaged).faults).clone();
        assert!(
            fault.kind() == ErrorKind::Checksum && fault.to_string().contains(entry),
            "{fault}"
        );
    }
}

#[test]
fn two_entries_with_one_id_are_a_warning() {
    let mut package = entries(sample("current.cok"));
    package[3].1 = package[1].1.clone();
    let report = verify(zipped(&package, CompressionMethod::Stored));
    assert_eq!(only(&warnings(&report)).kind(), ErrorKind::DuplicateId);
}

#[test]
fn a_rezipped_save_that_is_cut_short_is_read_too() {
    let package = zipped(&entries(sample("current.cok")), CompressionMethod::Deflated);
    for lost in [22, 1000] {
        let save = Save::from_bytes(&package[..package.len() - lost]).unwrap();
        let registry = Registry::built_in();
        let faults = save.verify(&registry).faults;
        let kinds = faults.iter().map(savegate_save::Error::kind);
        assert!(kinds.eq([ErrorKind::Compressed, ErrorKind::Truncated]));
        assert!(save.rows(&registry, "Hearse").unwrap().flatten().count() >= 11);
    }
}

#[test]
fn a_zipped_package_says_to_extract_it() {
    let outer = zipped(
        &[("City.cok", sample("current.cok"))],
        CompressionMethod::Stored,
    );
    let error = Save::from_bytes(outer).unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("around City.cok; extract that first")
    );
}

#[test]
fn an_entry_that_claims_to_inflate_without_measure_is_refused() {
    let mut package = zipped(
        &[("A.SaveGameData", vec![0; 1000])],
        CompressionMethod::Deflated,
    );
    let record = package
        .windows(4)
        .position(|it| it == b"PK\x01\x02")
        .unwrap();
    package[record + 24..][..4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    assert_eq!(
        Save::from_bytes(package).unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn an_unknown_method_is_no_damage_and_comes_with_advice() {
    let mut package = zipped(
        &[("A.SaveGameData", vec![0; 99])],
        CompressionMethod::Deflated,
    );
    let record = package
        .windows(4)
        .position(|it| it == b"PK\x01\x02")
        .unwrap();
    (package[8], package[record + 10]) = (9, 9);
    let error = Save::from_bytes(package).unwrap_err();
    assert!(
        error.kind() == ErrorKind::Unsupported && error.to_string().contains("store"),
        "{error}"
    );
}
