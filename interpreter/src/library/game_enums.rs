//! The game's enums, which a mod's source does not show.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use savegate_core::catalogue::outline::{self, Outline};

use super::game_types::keyword_of;
use crate::number::Prim;

/// An enum of the game's assembly.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameEnum {
    pub prim: Prim,
    pub is_flags: bool,
    pub smallest: i128,
    pub largest: i128,
    /// The name and the bits of each member. Only the enums that the game saves have any.
    pub members: &'static [(&'static str, u64)],
}

impl GameEnum {
    pub fn name_of(&self, bits: u64) -> Option<&'static str> {
        let found = self.members.iter().find(|(_, value)| *value == bits);
        found.map(|(name, _)| *name)
    }
}

/// Each enum of build 1.4.2f1, under its full name.
pub(crate) fn game_enums() -> &'static [(String, GameEnum)] {
    static ALL: LazyLock<Vec<(String, GameEnum)>> = LazyLock::new(|| {
        let others = include_str!("game-enums.tsv").lines().skip(1);
        let mut all: Vec<_> = outline::all().filter_map(saved).collect();
        let known: FxHashSet<_> = all.iter().map(|(name, _)| name.clone()).collect();
        all.extend((others.filter_map(unsaved)).filter(|(name, _)| !known.contains(name)));
        let dotted = |(name, game_enum): (String, _)| (name.replace('+', "."), game_enum);
        all.into_iter().map(dotted).collect()
    });
    &ALL
}

fn saved(outline: Outline) -> Option<(String, GameEnum)> {
    let keyword = Some(outline.keyword()).filter(|it| matches!(*it, "enum" | "flags"))?;
    let prim = Prim::from_keyword(keyword_of(outline.width()?))?;
    let members: Vec<_> = outline
        .members()
        .map(|(name, it)| (name, prim.of_int(it)))
        .collect();
    let values = members.iter().map(|(_, bits)| prim.int(*bits));
    let game_enum = GameEnum {
        prim,
        is_flags: keyword == "flags",
        smallest: values.clone().min()?,
        largest: values.max()?,
        members: members.leak(),
    };
    let (namespace, name) = outline.name();
    Some((format!("Game.{namespace}.{name}"), game_enum))
}

/// A row of the table of those that the catalogue lacks, since no type of the game saves them.
fn unsaved(row: &str) -> Option<(String, GameEnum)> {
    let mut cells = row.split('\t');
    let name = cells.next()?.to_owned();
    let game_enum = GameEnum {
        prim: Prim::from_keyword(cells.next()?)?,
        is_flags: cells.next()? == "1",
        smallest: cells.next()?.parse().ok()?,
        largest: cells.next()?.parse().ok()?,
        members: &[],
    };
    Some((name, game_enum))
}
