//! The width and range of the game's enums, which a mod's source does not show.

use crate::number::Prim;

/// An enum of the game's assembly. Its members' names are not known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameEnum {
    pub prim: Prim,
    pub is_flags: bool,
    pub smallest: i128,
    pub largest: i128,
}

/// Each enum of build 1.4.2f1, under its full name.
pub(crate) fn game_enums() -> impl Iterator<Item = (String, GameEnum)> {
    include_str!("game-enums.tsv")
        .lines()
        .skip(1)
        .filter_map(|row| {
            let mut cells = row.split('\t');
            let name = cells.next()?.replace('+', ".");
            let game_enum = GameEnum {
                prim: Prim::from_keyword(cells.next()?)?,
                is_flags: cells.next()? == "1",
                smallest: cells.next()?.parse().ok()?,
                largest: cells.next()?.parse().ok()?,
            };
            Some((name, game_enum))
        })
}
