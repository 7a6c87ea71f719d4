//! Drawing generated saves.

use fastrand::Rng;
use savegate_core::{Build, Context, Version};

use super::blueprint::{Blueprint, Header, Package};
use super::stored::{GAME_TYPES, MOD_TYPES, NOT_ASCII, Type};
use super::systems::SYSTEMS;

/// Saves that a build of the game could have written, with some mod installed.
///
/// Packages, builds and types are dealt like cards, so that the first dozen saves of any seed have
/// them all, and so find the same faults.
pub(super) struct Dealer {
    random: Rng,
    packages: Deck<Package>,
    versions: Deck<Version>,
    types: Deck<Type>,
}

impl Dealer {
    pub(super) fn new(seed: u64, since: Version) -> Self {
        let builds = Build::ALL.iter().map(|build| build.version());
        let older = builds.filter(|version| (since..Version::CURRENT).contains(version));
        Self {
            random: Rng::with_seed(seed),
            packages: Deck::new([Package::Save, Package::Save, Package::Map, Package::Crowded]),
            versions: Deck::new(older.chain([Version::CURRENT])),
            types: Deck::new([&GAME_TYPES[..], &MOD_TYPES, &[NOT_ASCII]].concat()),
        }
    }

    pub(super) fn deal(&mut self) -> Blueprint {
        let random = &mut self.random;
        let mut types = Vec::new();
        for _ in 0..random.usize(3..7) {
            let stored = self.types.deal(random);
            if !types.contains(&stored) {
                types.push(stored);
            }
        }
        let mut save = Blueprint::new(&vec![(0, &types[..]); random.usize(1..5)]);
        for (index, archetype) in save.archetypes.iter_mut().enumerate() {
            archetype.entities = random.usize(1..34);
            archetype.seed = Some(random.u64(..));
            random.shuffle(&mut archetype.types);
            // The first has values of every type.
            if index > 0 {
                archetype.seed.take_if(|_| random.u8(..6) == 0);
                archetype.types.retain(|_| random.u8(..4) > 0);
            }
        }
        save.package = self.packages.deal(random);
        save.context = Context::at(self.versions.deal(random));
        if save.context.tags().len() == 0 {
            save.header = Header::Untagged;
        }
        save.systems = SYSTEMS.into_iter().filter(|_| random.bool()).collect();
        save
    }
}

/// Gives each of its cards once, in any order, before it gives any again.
struct Deck<T> {
    cards: Vec<T>,
    dealt: usize,
}

impl<T: Copy> Deck<T> {
    fn new(cards: impl IntoIterator<Item = T>) -> Self {
        let cards = cards.into_iter().collect();
        Self { cards, dealt: 0 }
    }

    fn deal(&mut self, random: &mut Rng) -> T {
        let index = self.dealt % self.cards.len();
        if index == 0 {
            random.shuffle(&mut self.cards);
        }
        self.dealt += 1;
        self.cards[index]
    }
}
