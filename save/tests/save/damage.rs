//! Files that are damaged, or are no saves at all.

use savegate_core::Registry;
use savegate_core::components::PrefabRef;
use savegate_save::{Builder, Compression, Error, ErrorKind, Header, Kind, NewColumn, Save};

use crate::support::{buffers, current, only, package_of, rows, sample, stream_of, verify};

#[track_caller]
fn says(error: &Error, kind: ErrorKind, text: &str) {
    assert!(
        error.kind() == kind && error.to_string().contains(text),
        "{:?}: {error}",
        error.kind()
    );
}

#[test]
fn what_cannot_be_opened_is_named() {
    use ErrorKind::{Limit, Malformed, NotASave, Truncated, Unsupported};
    let with_format = |format| {
        let mut stream = sample("bare.SaveGameData");
        stream[17] = format;
        stream
    };
    for (bytes, kind, text) in [
        (sample("current.cok")[..900].into(), Truncated, "cut short"),
        (sample("damaged/no-stream.cok"), NotASave, "asset package"),
        (sample("damaged/negative-count.cok"), Malformed, "negative"),
        (sample("damaged/type-index.cok"), Malformed, "type index 25"),
        (sample("damaged/huge-count.cok"), Limit, "entities"),
        (with_format(1), Unsupported, "LZ4"),
        (with_format(9), Unsupported, "format 9"),
        (Vec::new(), NotASave, "empty"),
        (vec![0; 4096], NotASave, "zeros"),
        (b"CRAP\x01\0".into(), NotASave, "first Cities: Skylines"),
        (b"0123456789abcdef0123456789abcdef".into(), NotASave, ".cid"),
        (b"\x1f\x8b\x08\0\0\0\0\0".into(), NotASave, "gzip"),
        (b"<!DOCTYPE html>".into(), NotASave, "neither"),
    ] {
        says(&Save::from_bytes(bytes).unwrap_err(), kind, text);
    }
}

#[test]
fn the_rest_is_checked_after_a_bad_buffer() {
    for (name, kind, text) in [
        ("zstd-flip", ErrorKind::Malformed, "does not decompress"),
        ("huge-plain", ErrorKind::Limit, "2147483647 bytes"),
    ] {
        let report = verify(sample(&format!("damaged/{name}.cok")));
        says(only(&report.faults), kind, text);
        assert_eq!(
            (report.faults[0].archetype(), report.unread_buffers),
            (Some(1), 1)
        );
        assert!(report.checked_bytes > 5000);
    }
}

#[test]
fn a_short_column_spoils_only_its_own_rows() {
    let save = Save::from_bytes(sample("damaged/short-column.cok")).unwrap();
    let registry = Registry::built_in();
    says(
        only(&save.verify(&registry).faults),
        ErrorKind::Mismatch,
        "Hearse",
    );
    assert!(save.inventory().faults.is_empty());
    assert!(save.components::<PrefabRef>().all(|item| item.is_ok()));
    let hearses: Vec<_> = save.rows(&registry, "Hearse").unwrap().collect();
    assert!(hearses[0].is_err() && hearses.len() > 1 && hearses[1..].iter().all(Result::is_ok));
}

#[test]
fn no_flipped_bit_in_a_package_changes_its_records_unnoticed() {
    let mut builder = Builder::new(current());
    let column = NewColumn::opaque("Game.Vehicles.Hearse", Kind::COMPONENT, &[1; 32]);
    builder.add_archetype(2, &[column]).unwrap();
    let (package, registry) = (package_of(&builder), Registry::built_in());
    let expected = rows(
        &Save::from_bytes(package.clone()).unwrap(),
        &registry,
        "Hearse",
    );
    let mut noticed = 0;
    for offset in 0..package.len() {
        let mut damaged = package.clone();
        damaged[offset] ^= 1 << (offset % 8);
        match Save::from_bytes(damaged) {
            Ok(save) if save.verify(&registry).is_sound() => {
                assert_eq!(rows(&save, &registry, "Hearse"), expected, "at {offset}");
            }
            Err(error) if error.kind() == ErrorKind::Io => panic!("at {offset}: {error}"),
            _ => noticed += 1,
        }
    }
    // The others are in times, attributes and the like, which nothing protects.
    assert!(
        noticed > package.len() * 9 / 10,
        "{noticed} of {}",
        package.len()
    );
}

#[test]
fn a_cut_stream_is_read_as_far_as_it_goes() {
    let stream = sample("bare.SaveGameData");
    let cut = &stream[..buffers(&stream)[3 + 12].start + 9];
    let report = verify(cut);
    says(only(&report.faults), ErrorKind::Truncated, "archetype 12");
    assert_eq!(report.unread_buffers, 2 + 4);
    assert_eq!(
        rows(
            &Save::from_bytes(cut).unwrap(),
            &Registry::built_in(),
            "Hearse"
        )
        .len(),
        11
    );
}

/// A stream of one archetype with one unknown component, whose buffer is replaced.
fn with_buffer(declared: usize, packed: &[u8]) -> Vec<u8> {
    let mut builder = Builder::new(Header::untagged(current().stamp(), Compression::Zstd));
    builder
        .add_archetype(1, &[NewColumn::opaque("T", Kind::COMPONENT, &[0])])
        .unwrap();
    let mut stream = stream_of(&builder);
    stream.truncate(buffers(&stream)[3].start);
    for size in [declared, packed.len()] {
        stream.extend(u32::try_from(size).unwrap().to_le_bytes());
    }
    [&stream, packed].concat()
}

#[test]
fn a_buffer_must_hold_what_it_declares() {
    let pack = |plain: &[u8]| zstd::bulk::compress(plain, 3).unwrap();
    let frame = pack(&[1, 0, 0, 0, 7]);
    assert!(verify(with_buffer(5, &frame)).is_sound());
    for (declared, packed, text) in [
        (1 << 30, frame.clone(), "but holds 5"),
        (4, frame.clone(), "but holds more"),
        (5, Vec::new(), "but holds 0"),
        (5, frame[..frame.len() - 1].to_vec(), "frame is cut short"),
        (
            5,
            [&frame[..], b"more junk"].concat(),
            "does not decompress",
        ),
        (0, Vec::new(), "ends before its block"),
        (5, pack(&[2, 0, 0, 0, 7]), "declares 2 bytes"),
        (5, pack(&[255, 255, 255, 255, 7]), "declares -1 bytes"),
    ] {
        says(
            only(&verify(with_buffer(declared, &packed)).faults),
            ErrorKind::Malformed,
            text,
        );
    }
}

#[test]
fn a_small_buffer_may_declare_a_large_window() {
    // A frame with a window of 2^28 bytes, and one raw block.
    let frame = [
        0x28,
        0xb5,
        0x2f,
        0xfd,
        0,
        18 << 3,
        5 << 3 | 1,
        0,
        0,
        1,
        0,
        0,
        0,
        7,
    ];
    assert!(verify(with_buffer(5, &frame)).is_sound());
}

#[test]
fn bytes_that_the_game_ignores_are_a_warning() {
    // This frame does not state its size.
    let packed = zstd::encode_all(&[1, 0, 0, 0, 7, 9, 9][..], 3).unwrap();
    let report = verify([with_buffer(7, &packed), vec![0; 3]].concat());
    assert!(report.is_sound());
    says(
        &report.warnings[0],
        ErrorKind::Irregular,
        "3 bytes after the last buffer",
    );
    says(
        &report.warnings[1],
        ErrorKind::Irregular,
        "2 bytes after the last block",
    );
}
