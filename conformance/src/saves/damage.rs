//! The saves of the corpus that must be refused.

use super::Layer::{self, Columns, Filter, Framing, Lengths, Mask, Runs, Tables};
use super::blueprint::{Blueprint, Header, Package, Type};
use super::corpus::{CORNERS, DISTRICTS, FRAME, VICTIM, plain};
use super::file::SaveFile;
use super::writer::{block, zip};
use crate::Error;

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
}

#[rustfmt::skip]
pub(super) fn files() -> Result<Vec<SaveFile>, Error> {
    use Damage::{Buffer, File, Frames, Payload, Table};
    let of = |of: Type| Blueprint::new(&[(11, &[of])]);
    let bare = Blueprint { package: Package::Bare, ..plain() };
    let raw = Blueprint { header: Header::TaggedRaw, ..plain() };
    let all = [
        ("not-a-save", Layer::Package, "The file is text.", plain(), File(|it| *it = b"<!DOCTYPE html><p>Not found".into())),
        ("asset-package", Layer::Package, "The package has no entity stream.", plain(), File(|it| *it = zip(vec![("Bench.Prefab".into(), b"{}".into())]))),
        ("cut-package", Layer::Package, "The file ends inside the header.", plain(), File(|it| it.truncate(it.len() / 3))),
        ("checksum", Layer::Package, "A value has changed, which only the entry's CRC-32 shows.", raw, File(|it| change_last_value(it))),
        ("buffer-format", Layer::Header, "The buffer format is 7.", plain(), Frames(|it| it[0][17] = 7)),
        ("cut-stream", Framing, "The stream ends inside its last buffer.", bare, File(|it| it.truncate(it.len() - 9))),
        ("zstd-frame", Framing, "The frame has no magic number.", plain(), Frames(|it| it[4][8] ^= 1)),
        ("plain-size", Framing, "The buffer holds less than it declares.", plain(), Frames(|it| it[4][0] += 4)),
        ("negative-count", Tables, "An archetype has -1 entities.", plain(), Table(|it| it[8..12].fill(0xff))),
        ("type-index", Tables, "An archetype has the type -1.", plain(), Table(|it| it[16..20].fill(0xff))),
        ("block-length", Columns, "A block is longer than its buffer.", plain(), Buffer(|it| it[0] += 16)),
        ("short-column", Columns, "The column lacks a whole record.", plain(), Payload(|it| it.truncate(it.len() - 16))),
        ("long-column", Columns, "The column has a byte too many.", plain(), Payload(|it| it.push(0))),
        ("mask-bit", Mask, "A bit of the mask is wrong, so the records do not match it.", of(VICTIM), Payload(|it| it[0] ^= 1)),
        ("negative-length", Lengths, "A buffer's length is -1.", emptied(of(DISTRICTS)), Payload(|it| it[..4].fill(0xff))),
        ("short-runs", Runs, "The runs cover too few entities.", of(FRAME), Payload(|it| it.truncate(it.len() - 8))),
        ("filtered-elements", Filter, "There is an element more than the lengths add up to.", of(CORNERS), Payload(|it| it.extend([0; 16]))),
    ];
    let file = |(name, layer, about, blueprint, damage): (&str, _, _, _, Damage)| {
        let bytes = damage.done_to(&blueprint)?;
        // A reader need not look at the columns to give the tables.
        let spoils_tables = match damage {
            Table(_) => true,
            File(_) | Frames(_) => layer != Framing && name != "checksum",
            Buffer(_) | Payload(_) => false,
        };
        let name = format!("damaged-{name}");
        SaveFile::refused(&name, layer, about, &blueprint, bytes, spoils_tables)
    };
    all.into_iter().map(file).collect()
}

fn emptied(mut blueprint: Blueprint) -> Blueprint {
    blueprint.archetypes[0].seed = None;
    blueprint
}

/// The stream's last record comes just before the last of the entries' own headers.
fn change_last_value(package: &mut [u8]) {
    if let Some(end) = package.windows(4).rposition(|it| it == b"PK\x03\x04") {
        package[end - 4] ^= 1;
    }
}

impl Damage {
    fn done_to(&self, blueprint: &Blueprint) -> Result<Vec<u8>, Error> {
        let mut buffers = blueprint.buffers()?;
        match self {
            Self::Table(damage) => damage(&mut buffers.plain[2]),
            Self::Buffer(damage) => damage(&mut buffers.plain[3]),
            Self::Payload(damage) => {
                let mut payload = buffers.plain[3].split_off(4);
                damage(&mut payload);
                buffers.plain[3] = block(&payload);
            }
            Self::File(_) | Self::Frames(_) => {}
        }
        let mut frames = buffers.frames()?;
        if let Self::Frames(damage) = self {
            damage(&mut frames);
        }
        let mut file = blueprint.package(frames.concat());
        if let Self::File(damage) = self {
            damage(&mut file);
        }
        Ok(file)
    }
}
