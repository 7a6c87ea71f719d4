//! The streams of `tests/bytes`, read and then built again.

use std::fs;

use savegate_core::Component;
use savegate_save::{Builder, Cell, Compression, Kind, NewColumn, Save};

use crate::codecs::{Pair, registry};
use crate::support::{files, rows, stream_of};

/// Each file's name, bytes and rows.
pub(crate) fn streams() -> impl Iterator<Item = (String, Vec<u8>, Vec<String>)> {
    files("bytes", ".txt", 15).into_iter().map(|path| {
        let (mut bytes, mut rows) = (Vec::new(), Vec::new());
        for line in fs::read_to_string(&path).unwrap().lines() {
            let line = line.split('#').next().unwrap();
            if let Some(row) = line.strip_prefix("> ") {
                rows.push(row.to_owned());
            } else if line.starts_with('"') {
                bytes.extend(line.trim_matches('"').bytes());
            } else {
                bytes.extend(
                    line.split_whitespace()
                        .map(|it| u8::from_str_radix(it, 16).unwrap()),
                );
            }
        }
        (path.display().to_string(), bytes, rows)
    })
}

#[test]
fn each_is_sound_and_has_its_rows() {
    let mut kinds = Vec::new();
    for (name, bytes, expected) in streams() {
        let save = Save::from_bytes(bytes).unwrap();
        assert_eq!(rows(&save, &registry(), "Pair"), expected, "{name}");
        let report = save.verify(&registry());
        assert!(
            report.is_sound() && report.warnings.is_empty(),
            "{name}: {report:#?}"
        );
        let systems: Vec<u64> = save.inventory().systems.iter().map(|it| it.bytes).collect();
        assert_eq!(
            systems,
            if name.contains("header-") {
                &[1, 2][..]
            } else {
                &[]
            }
        );
        kinds.extend(save.types()[0].kind());
    }
    assert!(Kind::ALL.iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn the_builder_writes_the_same_bytes() {
    for (name, bytes, _) in streams() {
        let (save, registry) = (Save::from_bytes(bytes.clone()).unwrap(), registry());
        let mut cells = vec![Cell::Disabled; save.entity_count() as usize];
        for row in save.rows(&registry, "Pair").unwrap() {
            let row = row.unwrap();
            cells[usize::try_from(row.entity.number()).unwrap()] = row.cell;
        }
        let (codec, kind) = (Pair::declaration(), save.types()[0].kind().unwrap());
        let mut builder = Builder::new(save.header().clone());
        let column = NewColumn::cells(&codec, kind, &cells);
        builder
            .add_archetype(save.entity_count(), &[column])
            .unwrap();
        for (system, payload) in save.systems().iter().zip([&[1][..], &[2, 2]]) {
            builder.add_system(system.name().full(), payload).unwrap();
        }

        let built = stream_of(&builder);
        // How zstd frames the same bytes is its own affair.
        let compared = match save.header().compression() {
            Compression::Raw => bytes.len().max(built.len()),
            _ => 4 + usize::from(bytes[0]),
        };
        assert_eq!(built[..compared], bytes[..compared], "{name}");
        let built = Save::from_bytes(built).unwrap();
        assert_eq!(
            rows(&built, &registry, "Pair"),
            rows(&save, &registry, "Pair")
        );
    }
}

#[test]
fn each_is_refused_when_cut_anywhere() {
    for (name, bytes, _) in streams() {
        for length in 0..bytes.len() {
            let save = Save::from_bytes(&bytes[..length]);
            let is_refused = save.map_or(true, |save| {
                save.check_integrity().is_err() && !save.verify(&registry()).is_sound()
            });
            assert!(is_refused, "{name} cut to {length} bytes");
        }
    }
}
