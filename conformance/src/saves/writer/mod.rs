//! A [`Blueprint`] as bytes, written from the description of the format in `docs/save-format.md`.
//!
//! This is the oracle for readers of saves, `savegate-save` among them, so it shares no code with
//! that crate, and is written to be checked by eye.

mod column;
mod package;
mod wire;

use savegate_core::Build;

pub(super) use column::column;
pub(super) use package::{package, zip};
pub(super) use wire::{Put, filter};

use super::blueprint::{Archetype, Blueprint, Header};
use super::stored::{TAG, assembly_of};
use super::systems::System;
use crate::error::Error;

const RAW: u8 = 0;
const ZSTD: u8 = 2;

/// The whole file. Its steps are apart so that damage can be done between them.
pub(super) fn file(save: &Blueprint) -> Result<Vec<u8>, Error> {
    let frames = frames(save, &buffers(save)?)?;
    Ok(package(save, frames.concat()))
}

/// Every buffer after the header, before compression.
pub(super) fn buffers(save: &Blueprint) -> Result<Vec<Vec<u8>>, Error> {
    let mut buffers = vec![type_table(save), system_table(save), archetype_table(save)];
    for archetype in &save.archetypes {
        buffers.push(archetype_buffer(save, archetype)?);
    }
    let systems: Vec<Vec<u8>> = save.systems.iter().map(system_buffer).collect();
    if save.header == Header::VersionOnly {
        buffers.push(systems.concat());
    } else {
        buffers.extend(systems);
    }
    Ok(buffers)
}

/// The header and then each buffer, with the sizes in front of each.
pub(super) fn frames(save: &Blueprint, buffers: &[Vec<u8>]) -> Result<Vec<Vec<u8>>, Error> {
    let mut frames = vec![frame(&header(save), RAW)?];
    for buffer in buffers {
        frames.push(frame(buffer, buffer_format(save))?);
    }
    Ok(frames)
}

fn frame(buffer: &[u8], format: u8) -> Result<Vec<u8>, Error> {
    let mut frame = Vec::new();
    frame.put_i32(buffer.len());
    if format == RAW {
        frame.put(buffer);
    } else if buffer.is_empty() {
        frame.put_i32(0);
    } else {
        frame.put_block(&zstd::bulk::compress(buffer, 3).map_err(Error::new)?);
    }
    Ok(frame)
}

fn buffer_format(save: &Blueprint) -> u8 {
    match save.header {
        Header::Tagged | Header::Untagged => ZSTD,
        Header::TaggedRaw | Header::VersionOnly => RAW,
    }
}

fn header(save: &Blueprint) -> Vec<u8> {
    let version = save.context.version();
    let extra = Build::at_or_before(version).map_or(0, |build| build.stamp().extra());
    let mut header = vec![1]; // the form of the stamp
    header.put(&version.packed().to_le_bytes());
    header.put(&extra.to_le_bytes());
    if save.header == Header::VersionOnly {
        return header;
    }
    header.push(buffer_format(save));
    if save.header == Header::Untagged {
        return header;
    }
    header.put_u16(save.context.tags().len());
    for tag in save.context.tags() {
        header.put_string(tag);
    }
    header
}

fn type_table(save: &Blueprint) -> Vec<u8> {
    table(save, &save.types, |stored, entry| {
        entry.push(stored.kind);
        entry.put_string(&qualified(stored.name));
    })
}

fn system_table(save: &Blueprint) -> Vec<u8> {
    table(save, &save.systems, |system, entry| {
        entry.put_string(&qualified(system.name()));
    })
}

fn archetype_table(save: &Blueprint) -> Vec<u8> {
    table(save, &save.archetypes, |archetype, entry| {
        entry.put_i32(archetype.entities);
        entry.put_i32(archetype.types.len());
        for index in save.type_indices(archetype) {
            entry.put_i32(index);
        }
    })
}

/// A count, and a block for each item.
fn table<T>(save: &Blueprint, items: &[T], write: impl Fn(&T, &mut Vec<u8>)) -> Vec<u8> {
    let mut table = Vec::new();
    table.put_i32(items.len());
    for item in items {
        let mut entry = Vec::new();
        write(item, &mut entry);
        entry.put(&vec![0xee; save.spare_bytes]);
        table.put_block(&entry);
    }
    table
}

fn qualified(name: &str) -> String {
    let assembly = assembly_of(name);
    if name.is_ascii() {
        format!("{name}, {assembly}, Version=0.0.0.0, Culture=neutral, PublicKeyToken=null")
    } else {
        // A reader that counts bytes loses the end of a name, so that end must matter.
        format!("{name}, {assembly}")
    }
}

fn archetype_buffer(save: &Blueprint, archetype: &Archetype) -> Result<Vec<u8>, Error> {
    let mut buffer = Vec::new();
    for &stored in &archetype.types {
        // A plain tag has no block at all.
        if stored.kind != TAG {
            buffer.put_block(&column(save, archetype, stored)?);
        }
    }
    Ok(buffer)
}

fn system_buffer(system: &System) -> Vec<u8> {
    let mut buffer = Vec::new();
    buffer.put_block(&system.payload());
    buffer
}

/// The bytes are the worked examples of the format's description.
#[test]
fn it_writes_the_worked_examples() {
    use super::stored::{HEARSE, SITE, STATIC};

    let save = Blueprint {
        header: Header::Untagged,
        context: savegate_core::Context::at(Build::ALL[1].version()),
        ..Blueprint::new(&[(2, &[HEARSE, STATIC, SITE])])
    };
    assert_eq!(hex::encode(header(&save)), "01f744491601332004cd7a290302");
    assert_eq!(
        hex::encode(archetype_table(&save)),
        "01000000140000000200000003000000000000000100000002000000"
    );
}
