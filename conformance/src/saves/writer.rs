//! A [`Blueprint`] as bytes, written from the description of the format in `docs/save-format.md`.
//!
//! It shares nothing with `savegate-save`, which is among the readers that it tests.

use savegate_core::{Build, gates};

use super::blueprint::{
    BUFFER, Blueprint, Cell, ENABLEABLE, FILTERED, Header, Package, SHARED, TAG, Type,
    UNKNOWN_SIZE, assembly_of,
};
use crate::Error;

/// A save's buffers before compression, where damage can still be done to one alone.
#[derive(Debug)]
pub(super) struct Buffers {
    pub(super) header: Vec<u8>,
    /// The three tables, the archetypes, and the systems.
    pub(super) plain: Vec<Vec<u8>>,
    /// The size of all the blocks of each type.
    pub(super) type_sizes: Vec<usize>,
    is_compressed: bool,
}

impl Blueprint {
    pub(super) fn buffers(&self) -> Result<Buffers, Error> {
        let mut plain = self.tables().to_vec();
        let mut type_sizes = vec![0; self.types.len()];
        for archetype in &self.archetypes {
            let mut buffer = Vec::new();
            for &index in archetype
                .types
                .iter()
                .filter(|it| self.types[**it].kind != TAG)
            {
                let of = self.types[index];
                let payload = column(of.kind, self.stride(of), &self.cells(archetype, of)?);
                type_sizes[index] += payload.len();
                buffer.extend(block(&payload));
            }
            plain.push(buffer);
        }
        let systems = self.systems.iter().map(|(_, size)| {
            let mut random = fastrand::Rng::with_seed(*size as u64);
            block(&(0..*size).map(|_| random.u8(..4)).collect::<Vec<_>>())
        });
        match self.header {
            Header::VersionOnly => plain.push(systems.flatten().collect()),
            _ => plain.extend(systems),
        }
        let is_compressed = matches!(self.header, Header::Tagged | Header::Untagged);
        Ok(Buffers {
            header: self.header_bytes(is_compressed),
            plain,
            type_sizes,
            is_compressed,
        })
    }

    fn header_bytes(&self, is_compressed: bool) -> Vec<u8> {
        let version = self.context.version();
        let extra = Build::at_or_before(version).map_or(0, |build| build.stamp().extra());
        let mut bytes = [
            &[1][..],
            &version.packed().to_le_bytes(),
            &extra.to_le_bytes(),
        ]
        .concat();
        if self.header != Header::VersionOnly {
            bytes.push(if is_compressed { 2 } else { 0 });
        }
        if matches!(self.header, Header::Tagged | Header::TaggedRaw) {
            bytes.extend(&int(self.context.tags().len())[..2]);
            bytes.extend(self.context.tags().flat_map(string));
        }
        bytes
    }

    fn tables(&self) -> [Vec<u8>; 3] {
        let qualified = |name: &str| {
            // A reader that counts bytes loses the end of a name, so that end must matter.
            let rest = ", Version=0.0.0.0, Culture=neutral, PublicKeyToken=null";
            let rest = if name.is_ascii() { rest } else { "" };
            string(&format!("{name}, {}{rest}", assembly_of(name)))
        };
        let types = (self.types.iter()).map(|it| [vec![it.kind], qualified(it.name)].concat());
        let systems = self.systems.iter().map(|(name, _)| qualified(name));
        let archetypes = self.archetypes.iter().map(|it| {
            let numbers = [it.entities, it.types.len()].into_iter();
            numbers.chain(it.types.clone()).flat_map(int).collect()
        });
        let entries: [Vec<Vec<u8>>; 3] = [types.collect(), systems.collect(), archetypes.collect()];
        entries.map(|entries| {
            let spare = vec![0xee; self.spare_bytes];
            let blocks = entries
                .iter()
                .flat_map(|it| block(&[&it[..], &spare].concat()));
            int(entries.len()).into_iter().chain(blocks).collect()
        })
    }

    fn stride(&self, of: Type) -> usize {
        match of.name {
            "Game.Prefabs.PrefabRef" => 4,
            "Game.Zones.Cell" if self.context.version() < gates::zoneHeightLimit.version() => 4,
            "Game.Zones.Cell" => 6,
            "Game.Net.Curve" => 12,
            "Game.Areas.Node" => 16,
            "Game.Net.Lane" => 24,
            "Game.Net.Node" => 28,
            _ => UNKNOWN_SIZE,
        }
    }

    /// The file around an entity stream.
    pub(super) fn package(&self, stream: Vec<u8>) -> Vec<u8> {
        let (asset, key) = match self.package {
            Package::Bare => return stream,
            Package::Map => ("Map", "displayName"),
            Package::Save | Package::Crowded => ("SaveGame", "cityName"),
        };
        let stem = self.city.replace('.', "%2E");
        let metadata = format!("\u{feff}{:#}\r\n", serde_json::json!({ key: self.city }));
        let mut assets = vec![
            (format!("{stem}.{asset}Metadata"), metadata.into_bytes()),
            (format!("{stem}.{asset}Data"), stream),
        ];
        if self.package == Package::Crowded {
            assets.reverse();
            assets.insert(0, ("SaveGameData Preview.Texture".into(), vec![0x55; 3000]));
            assets.insert(1, ("Climate.Prefab".into(), b"{}".into()));
        }
        zip(assets)
    }
}

impl Buffers {
    /// The header and each buffer, framed.
    pub(super) fn frames(&self) -> Result<Vec<Vec<u8>>, Error> {
        let mut frames = vec![block(&self.header)];
        for plain in &self.plain {
            frames.push(match (self.is_compressed, plain.is_empty()) {
                (false, _) => block(plain),
                (true, true) => vec![0; 8],
                (true, false) => {
                    let packed = zstd::bulk::compress(plain, 3).map_err(Error::new)?;
                    [&int(plain.len())[..], &block(&packed)].concat()
                }
            });
        }
        Ok(frames)
    }
}

fn column(kind: u8, stride: usize, cells: &[Cell]) -> Vec<u8> {
    let mut mask = Vec::new();
    if kind & ENABLEABLE != 0 {
        let byte = |cells: &[Cell]| {
            cells
                .iter()
                .rfold(0, |it, cell| it << 1 | u8::from(cell.is_some()))
        };
        mask.extend(cells.chunks(8).map(byte));
    }
    let (mut lengths, mut records) = (Vec::new(), Vec::new());
    for run in cells.chunk_by(|a, b| kind == SHARED && a == b) {
        let Some(items) = &run[0] else { continue };
        match kind & (BUFFER | FILTERED) {
            BUFFER => records.extend(int(items.len())),
            bits if bits & BUFFER != 0 => lengths.extend(int(items.len())),
            _ => {}
        }
        records.extend(items.iter().flat_map(|item| &item.bytes));
        if kind == SHARED {
            records.extend(int(run.len()));
        }
    }
    if kind & FILTERED != 0 {
        (lengths, records) = (filtered(&lengths, 4), filtered(&records, stride));
    }
    [mask, lengths, records].concat()
}

fn filtered(bytes: &[u8], stride: usize) -> Vec<u8> {
    let transposed = (0..stride).flat_map(|plane| bytes.iter().skip(plane).step_by(stride));
    let difference =
        |last: &mut u8, byte: &u8| Some(byte.wrapping_sub(std::mem::replace(last, *byte)));
    transposed.scan(0, difference).collect()
}

/// The low four bytes, which is all that a save this small needs.
pub(super) fn int(number: usize) -> [u8; 4] {
    let bytes = number.to_le_bytes();
    [bytes[0], bytes[1], bytes[2], bytes[3]]
}

pub(super) fn block(payload: &[u8]) -> Vec<u8> {
    [&int(payload.len()), payload].concat()
}

/// A count of UTF-16 code units, then each unit alone in the UTF-8 bit pattern.
fn string(text: &str) -> Vec<u8> {
    let mut bytes = int(text.encode_utf16().count()).to_vec();
    for unit in text.encode_utf16() {
        let bits = |lead: u8, shift: u8| lead | (unit >> shift).to_le_bytes()[0] & 0x3f;
        match unit {
            ..0x80 => bytes.push(unit.to_le_bytes()[0]),
            0x80..0x800 => bytes.extend([bits(0xc0, 6), bits(0x80, 0)]),
            _ => bytes.extend([bits(0xe0, 12), bits(0x80, 6), bits(0x80, 0)]),
        }
    }
    bytes
}

/// Each asset and then its id, stored as the game stores them.
pub(super) fn zip(assets: Vec<(String, Vec<u8>)>) -> Vec<u8> {
    // Version 1.0, names in UTF-8, no compression, and midnight on 1 January 1980.
    const SETTINGS: &[u8] = &[10, 0, 0, 8, 0, 0, 0, 0, 0x21, 0];
    let count = int(2 * assets.len());
    let entries = (1..).zip(assets).flat_map(|(id, (name, bytes)): (u32, _)| {
        let id = format!("{:024x}{id:08x}", crc32fast::hash(&bytes));
        [(name.clone(), bytes), (name + ".cid", id.into_bytes())]
    });
    let (mut file, mut directory) = (Vec::new(), Vec::new());
    for (name, bytes) in entries {
        let (checksum, size) = (crc32fast::hash(&bytes).to_le_bytes(), int(bytes.len()));
        let common = [SETTINGS, &checksum, &size, &size, &int(name.len())].concat();
        let (offset, name) = (int(file.len()), name.as_bytes());
        directory.extend([&b"PK\x01\x02\x33\0"[..], &common, &[0; 10], &offset, name].concat());
        file.extend([&b"PK\x03\x04"[..], &common, name, &bytes].concat());
    }
    let (size, offset) = (int(directory.len()), int(file.len()));
    let end = [
        &b"PK\x05\x06\0\0\0\0"[..],
        &count[..2],
        &count[..2],
        &size,
        &offset,
        &[0; 2],
    ];
    [file, directory, end.concat()].concat()
}

#[cfg(test)]
mod tests {
    use savegate_core::Context;

    use super::*;
    use crate::saves::blueprint::COMPONENT;

    /// The bytes are the worked examples of the format's description.
    #[test]
    fn it_writes_the_worked_examples() {
        let rows = hex::decode("05000000060000002c010000").unwrap();
        assert_eq!(hex::encode(filtered(&rows, 4)), "050126d40001ff0000000000");
        assert_eq!(hex::encode(string("é🏙")), "03000000c3a9eda0bcedbf99");

        let types = [("A.A", COMPONENT), ("A.B", TAG), ("A.C", COMPONENT)];
        let blueprint = Blueprint {
            header: Header::Untagged,
            context: Context::at(Build::ALL[1].version()),
            ..Blueprint::new(&[(2, &types.map(|(name, kind)| Type { name, kind }))])
        };
        let buffers = blueprint.buffers().unwrap();
        assert_eq!(
            hex::encode(&buffers.frames().unwrap()[0]),
            "0e00000001f744491601332004cd7a290302"
        );
        assert_eq!(
            hex::encode(&buffers.plain[2]),
            "01000000140000000200000003000000000000000100000002000000"
        );
    }
}
