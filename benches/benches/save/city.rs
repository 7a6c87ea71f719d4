//! A generated city with the shape of a real one of 340,000 people.

use std::io::BufWriter;

use fastrand::Rng;
use savegate_core::{Build, Version};
use savegate_save::{Builder, Contents, Header, Metadata};
use tempfile::NamedTempFile;

use crate::Outcome;

pub(crate) const ENTITIES: u32 = 2_600_000;
const ARCHETYPES: u32 = 1700;
const SYSTEMS: usize = 72;
/// The terrain and the water, which are as large in any city.
pub(crate) const MAP_SYSTEMS: usize = 2;
pub(crate) const MAP_BYTES: usize = 64 << 20;

/// Adds the archetype of this rank in size, with so many entities.
type AddArchetype = fn(&mut Builder, u32, u32, &mut Rng) -> Outcome;

pub(crate) struct City {
    pub(crate) scale: u32,
    pub(crate) file: NamedTempFile,
}

impl City {
    pub(crate) fn generate(scale: u32, add_archetype: AddArchetype) -> Outcome<Self> {
        let build = Build::at_or_before(Version::CURRENT).ok_or("no build is known")?;
        let mut builder = Builder::new(Header::of(build));
        let mut rng = Rng::with_seed(1);

        // A few archetypes have most of the entities.
        let weight = |rank: u32| u64::from(u32::MAX / (rank + 4));
        let total: u64 = (0..ARCHETYPES).map(weight).sum();
        let mut ranks: Vec<u32> = (0..ARCHETYPES).collect();
        rng.shuffle(&mut ranks);
        for rank in ranks {
            let count = (u64::from(ENTITIES * scale) * weight(rank)).div_ceil(total);
            add_archetype(&mut builder, rank, count.try_into()?, &mut rng)?;
        }
        for index in 0..SYSTEMS {
            let size = if index < MAP_SYSTEMS {
                MAP_BYTES
            } else {
                rng.usize(..200_000)
            };
            let name = format!("Game.Generated.System{index}, Game");
            builder.add_system(&name, &records(size / 8, 8, &mut rng))?;
        }

        let file = NamedTempFile::new()?;
        let metadata = Metadata::new(Contents::Save, "Generated");
        builder.write_package(&metadata, BufWriter::new(file.as_file()))?;
        file.as_file().sync_all()?;
        Ok(Self { scale, file })
    }
}

/// Words that repeat the record before, or are zero, or differ from it in their low bytes.
pub(crate) fn records(count: usize, size: usize, rng: &mut Rng) -> Vec<u8> {
    let mut record: Vec<u32> = (0..size / 4).map(|_| rng.u32(..) >> 12).collect();
    let mut bytes = Vec::with_capacity(count * size);
    for _ in 0..count {
        for word in &mut record {
            let value = match rng.u8(..10) {
                0..2 => 0,
                2..5 => *word,
                _ => {
                    *word ^= rng.u32(..0x1000);
                    *word
                }
            };
            bytes.extend(value.to_le_bytes());
        }
    }
    bytes
}
