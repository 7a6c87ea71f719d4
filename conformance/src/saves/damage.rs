//! The saves of the corpus that must be refused.

use serde_json::json;
use serde_json::value::to_raw_value;

use super::blueprint::{Blueprint, Header, Package};
use super::corpus::plain;
use super::description::{DescribedSave, Description};
use super::stored::{CORNERS, DISTRICTS, FRAME, Type, VICTIM};
use super::systems::System;
use super::writer::{self, Put, zip};
use crate::error::Error;
use crate::layer::Layer::{self, Columns, Filter, Framing, Lengths, Mask, Runs, Tables};

// Where these are among the buffers after the header, in a save of one archetype.
const ARCHETYPE_TABLE: usize = 2;
const ARCHETYPE: usize = 3;
const FIRST_SYSTEM: usize = 4;

/// Where in the writing of a save of one column the damage is done.
enum Damage {
    File(fn(&mut Vec<u8>)),
    /// To the header, the three tables and the archetype, each with its sizes.
    Frames(fn(&mut [Vec<u8>])),
    /// To the archetype table, before compression.
    Table(fn(&mut [u8])),
    /// To the archetype's buffer, before compression.
    Buffer(fn(&mut Vec<u8>)),
    Payload(fn(&mut Vec<u8>)),
    /// To the buffer of its one system, before compression.
    SystemBuffer(fn(&mut [u8])),
}

#[rustfmt::skip]
pub(super) fn saves() -> Result<Vec<DescribedSave>, Error> {
    use Damage::{Buffer, File, Frames, Payload, SystemBuffer, Table};
    let of = |stored: Type| Blueprint::new(&[(11, &[stored])]);
    let bare = Blueprint { package: Package::Bare, ..plain() };
    let raw = Blueprint { header: Header::TaggedRaw, ..plain() };
    let named = Blueprint { systems: vec![System::Names(["Elm", "Oak", "Ash"])], ..plain() };
    let all = [
        ("not-a-save", Layer::Package, "The file is text.", plain(), File(|file| *file = b"<!DOCTYPE html><p>Not found".into())),
        ("asset-package", Layer::Package, "The package has no entity stream.", plain(), File(|file| *file = zip(&[("Bench.Prefab".into(), b"{}".into())]))),
        ("cut-package", Layer::Package, "The file ends inside the header.", plain(), File(|file| file.truncate(file.len() / 3))),
        ("checksum", Layer::Package, "A value has changed, which only the entry's CRC-32 shows.", raw, File(|file| change_last_value(file))),
        ("buffer-format", Layer::Header, "The buffer format is 7.", plain(), Frames(|frames| frames[0][17] = 7)),
        ("cut-stream", Framing, "The stream ends inside its last buffer.", bare, File(|file| file.truncate(file.len() - 9))),
        ("zstd-frame", Framing, "The frame has no magic number.", plain(), Frames(|frames| frames[4][8] ^= 1)),
        ("plain-size", Framing, "The buffer holds less than it declares.", plain(), Frames(|frames| frames[4][0] += 4)),
        ("negative-count", Tables, "An archetype has -1 entities.", plain(), Table(|table| table[8..12].fill(0xff))),
        ("type-index", Tables, "An archetype has the type -1.", plain(), Table(|table| table[16..20].fill(0xff))),
        ("block-length", Columns, "A block is longer than its buffer.", plain(), Buffer(|buffer| buffer[0] += 16)),
        ("short-column", Columns, "The column lacks a whole record.", plain(), Payload(|column| column.truncate(column.len() - 16))),
        ("long-column", Columns, "The column has a byte too many.", plain(), Payload(|column| column.push(0))),
        ("mask-bit", Mask, "A bit of the mask is wrong, so the records do not match it.", of(VICTIM), Payload(|column| column[0] ^= 1)),
        ("negative-length", Lengths, "A buffer's length is -1.", emptied(of(DISTRICTS)), Payload(|column| column[..4].fill(0xff))),
        ("short-runs", Runs, "The runs cover too few entities.", of(FRAME), Payload(|column| column.truncate(column.len() - 8))),
        ("filtered-elements", Filter, "There is an element more than the lengths add up to.", of(CORNERS), Payload(|column| column.extend([0; 16]))),
        ("system-count", Layer::Systems, "There is a name fewer than the count says.", named.clone(), SystemBuffer(|buffer| buffer[4] += 1)),
        ("system-left-over", Layer::Systems, "There is a name more than the count says.", named, SystemBuffer(|buffer| buffer[4] -= 1)),
    ];
    let mut saves = Vec::new();
    for (name, layer, about, save, damage) in all {
        // A reader need not look at the columns to give the tables.
        let spoils_tables = match damage {
            Table(_) => true,
            File(_) | Frames(_) => layer != Framing && name != "checksum",
            Buffer(_) | Payload(_) | SystemBuffer(_) => false,
        };
        let (name, refusal) = (format!("damaged-{name}"), json!({ "error": about }));
        let mut description = Description::new(&name, layer, about, &save);
        let subject = save.systems.first().map_or(save.types[0].name, System::name);
        description.rows.insert(subject.to_owned(), to_raw_value(&refusal).map_err(Error::new)?);
        description.tables = spoils_tables.then_some(refusal);
        saves.push(DescribedSave::new(&name, description, damage.done_to(&save)?)?);
    }
    Ok(saves)
}

fn emptied(mut blueprint: Blueprint) -> Blueprint {
    blueprint.archetypes[0].seed = None;
    blueprint
}

/// The stream's last record comes just before the last of the entries' own headers.
fn change_last_value(package: &mut [u8]) {
    if let Some(end) = package.windows(4).rposition(|bytes| bytes == b"PK\x03\x04") {
        package[end - 4] ^= 1;
    }
}

impl Damage {
    fn done_to(&self, save: &Blueprint) -> Result<Vec<u8>, Error> {
        let mut buffers = writer::buffers(save)?;
        match self {
            Self::Table(damage) => damage(&mut buffers[ARCHETYPE_TABLE]),
            Self::Buffer(damage) => damage(&mut buffers[ARCHETYPE]),
            Self::Payload(damage) => {
                let mut payload = buffers[ARCHETYPE].split_off(4);
                damage(&mut payload);
                buffers[ARCHETYPE].clear();
                buffers[ARCHETYPE].put_block(&payload);
            }
            Self::SystemBuffer(damage) => damage(&mut buffers[FIRST_SYSTEM]),
            Self::File(_) | Self::Frames(_) => {}
        }
        let mut frames = writer::frames(save, &buffers)?;
        if let Self::Frames(damage) = self {
            damage(&mut frames);
        }
        let mut file = writer::package(save, frames.concat());
        if let Self::File(damage) = self {
            damage(&mut file);
        }
        Ok(file)
    }
}
