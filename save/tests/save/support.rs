//! Finding, making and taking apart saves.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use savegate_core::{Build, Registry, Version};
use savegate_save::{
    Builder, Contents, Error, ErrorKind, Header, Kind, Metadata, NewColumn, Report, Save,
};

use crate::codecs::registry;

pub(crate) fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(name)
}

pub(crate) fn sample(name: &str) -> Vec<u8> {
    fs::read(path("saves").join(name)).unwrap()
}

/// The files in a folder of `tests` whose names end so, of which there must be `count`.
pub(crate) fn files(folder: &str, ending: &str, count: usize) -> Vec<PathBuf> {
    let entries = fs::read_dir(path(folder)).unwrap();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.to_str().unwrap().ends_with(ending));
    assert_eq!(files.len(), count);
    files
}

/// Each sound sample's path, and what it must hold.
pub(crate) fn samples() -> impl Iterator<Item = (PathBuf, serde_json::Value)> {
    files("saves", ".expect.json", 7).into_iter().map(|file| {
        let expected = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        (file.with_extension("").with_extension(""), expected)
    })
}

pub(crate) fn current() -> Header {
    Header::of(Build::at_or_before(Version::CURRENT).unwrap())
}

pub(crate) fn stream_of(builder: &Builder) -> Vec<u8> {
    let mut bytes = Vec::new();
    builder.write_stream(&mut bytes).unwrap();
    bytes
}

pub(crate) fn package_of(builder: &Builder) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let metadata = Metadata::new(Contents::Save, "Test");
    builder.write_package(&metadata, &mut bytes).unwrap();
    bytes.into_inner()
}

/// A save whose archetype 0 has ten entities, and whose archetype 1 has only this column.
pub(crate) fn with_column(
    header: Header,
    name: &str,
    kind: Kind,
    entities: u32,
    payload: &[u8],
) -> Save {
    let mut builder = Builder::new(header);
    builder.add_archetype(10, &[]).unwrap();
    let column = NewColumn::opaque(name, kind, payload);
    builder.add_archetype(entities, &[column]).unwrap();
    Save::from_bytes(stream_of(&builder)).unwrap()
}

pub(crate) fn verify(bytes: impl Into<Vec<u8>>) -> Report {
    Save::from_bytes(bytes).unwrap().verify(&registry())
}

pub(crate) fn rows(save: &Save, registry: &Registry, name: &str) -> Vec<String> {
    let rows = save.rows(registry, name).unwrap();
    rows.map(|row| row.unwrap().to_string()).collect()
}

/// The warnings, but for those of what every sample has: null prefabs, and notes of any length.
pub(crate) fn warnings(report: &Report) -> Vec<Error> {
    let is_usual =
        |it: &&Error| it.field() == Some("m_Prefab") || it.kind() == ErrorKind::RecordSize;
    report
        .warnings
        .iter()
        .filter(|it| !is_usual(it))
        .cloned()
        .collect()
}

#[track_caller]
pub(crate) fn only<T: std::fmt::Debug>(items: &[T]) -> &T {
    assert_eq!(items.len(), 1, "{items:#?}");
    &items[0]
}

/// The buffers after a zstd stream's header, each with its two sizes.
pub(crate) fn buffers(stream: &[u8]) -> Vec<std::ops::Range<usize>> {
    let size_at = |at: usize| u32::from_le_bytes(*stream[at..].first_chunk().unwrap()) as usize;
    let (mut ranges, mut at) = (Vec::new(), 4 + size_at(0));
    while at < stream.len() {
        ranges.push(at..at + 8 + size_at(at + 4));
        at += 8 + size_at(at + 4);
    }
    ranges
}
