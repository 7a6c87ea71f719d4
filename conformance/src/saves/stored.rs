//! The types that the saves are made of.

use savegate_core::catalogue::{self, Entry};

use crate::layer::Layer;

// The bits of a type's kind.
pub(super) const TAG: u8 = 1;
pub(super) const COMPONENT: u8 = 2;
pub(super) const BUFFER: u8 = 4;
pub(super) const SHARED: u8 = 8;
pub(super) const ENABLEABLE: u8 = 16;
pub(super) const FILTERED: u8 = 32;

/// The size of a record, and the stride, of each type that is not the game's.
pub(super) const MOD_RECORD_SIZE: usize = 3;

/// An entry of a save's table of types.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Type {
    /// The full name, as stored.
    pub(super) name: &'static str,
    pub(super) kind: u8,
}

// The game's types, with the kinds that the game gives them.
pub(super) const HEARSE: Type = Type::new("Game.Vehicles.Hearse", COMPONENT);
pub(super) const SITE: Type = Type::new("Game.Objects.UnderConstruction", COMPONENT);
pub(super) const STATIC: Type = Type::new("Game.Objects.Static", TAG);
pub(super) const LOCKED: Type = Type::new("Game.Prefabs.Locked", TAG | ENABLEABLE);
pub(super) const VICTIM: Type = Type::new("Game.Citizens.CrimeVictim", COMPONENT | ENABLEABLE);
pub(super) const DISTRICTS: Type = Type::new("Game.Areas.ServiceDistrict", BUFFER);
pub(super) const FRAME: Type = Type::new("Game.Simulation.UpdateFrame", SHARED);
pub(super) const PREFAB: Type = Type::new("Game.Prefabs.PrefabRef", COMPONENT | FILTERED);
pub(super) const CURVE: Type = Type::new("Game.Net.Curve", COMPONENT | FILTERED);
pub(super) const LANE: Type = Type::new("Game.Net.Lane", COMPONENT | FILTERED);
pub(super) const NODE: Type = Type::new("Game.Net.Node", COMPONENT | FILTERED);
pub(super) const CORNERS: Type = Type::new("Game.Areas.Node", BUFFER | FILTERED);
pub(super) const CELLS: Type = Type::new("Game.Zones.Cell", BUFFER | FILTERED);

/// Those that need the least of a reader come first.
pub(super) const GAME_TYPES: [Type; 13] = [
    HEARSE, SITE, STATIC, LOCKED, VICTIM, DISTRICTS, FRAME, PREFAB, CURVE, LANE, NODE, CORNERS,
    CELLS,
];

/// An invented mod's type of each kind.
pub(super) const MOD_TYPES: [Type; 11] = [
    Type::new("Acme.Mark", TAG),
    Type::new("Acme.Switch", TAG | ENABLEABLE),
    Type::new("Acme.Meter", COMPONENT),
    Type::new("Acme.Signs+Note", COMPONENT | ENABLEABLE),
    Type::new("Acme.Bay", COMPONENT | FILTERED),
    Type::new("Acme.Gate", COMPONENT | ENABLEABLE | FILTERED),
    Type::new("Acme.Stop", BUFFER),
    Type::new("Acme.Ticket", BUFFER | ENABLEABLE),
    Type::new("Acme.Tile", BUFFER | FILTERED),
    Type::new("Acme.Dot", BUFFER | ENABLEABLE | FILTERED),
    Type::new("Acme.Zone", SHARED),
];

/// Its name has characters of two and three bytes, and a surrogate pair.
pub(super) const NOT_ASCII: Type = Type::new("Żółć.東京🏙", COMPONENT);

impl Type {
    pub(super) const fn new(name: &'static str, kind: u8) -> Self {
        Self { name, kind }
    }

    /// Whether its kind has this bit.
    pub(super) fn is(self, bit: u8) -> bool {
        self.kind & bit != 0
    }

    /// The game's type that has, or formerly had, this name.
    pub(super) fn entry(self) -> Option<&'static Entry> {
        let had_name = |entry: &&Entry| {
            let former = entry.name().former();
            former.iter().any(|name| name.full() == self.name)
        };
        catalogue::entry(self.name).or_else(|| catalogue::entries().iter().find(had_name))
    }

    /// What a reader needs for it beyond what every column needs, the most particular first.
    pub(super) fn layers(self) -> Vec<Layer> {
        let mut layers = Vec::from_iter((!self.name.is_ascii()).then_some(Layer::Strings));
        // Only the game's types are asked for their rows; a mod's columns are passed over.
        if self.entry().is_some() {
            let by_bit = [
                (FILTERED, Layer::Filter),
                (SHARED, Layer::Runs),
                (BUFFER, Layer::Lengths),
                (ENABLEABLE, Layer::Mask),
            ];
            for (bit, layer) in by_bit {
                layers.extend(self.is(bit).then_some(layer));
            }
        }
        layers
    }
}

/// The assembly of a type or system, which here is the first part of its name.
pub(super) fn assembly_of(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}
