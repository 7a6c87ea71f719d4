//! The order of strings in the game's runtime, which is that of a dictionary and not of the code.

use std::cmp::Ordering;

/// The characters whose place is known, in order. A capital has the place of its small letter.
const ALPHABET: &[u8] = br##" !"#$%&()*,./:;?@[\]^_`{|}~+<=>0123456789abcdefghijklmnopqrstuvwxyz"##;

/// A total order, and whether it is sure to be Mono's for these two, in English.
pub(super) fn compare(a: &[u16], b: &[u16]) -> (Ordering, bool) {
    let place = |&unit: &u16| {
        let letter = u8::try_from(unit).ok().map(|it| it.to_ascii_lowercase());
        let known = ALPHABET.iter().position(|&it| Some(it) == letter);
        known.ok_or(unit)
    };
    let [x, y] = [a, b].map(|text| text.iter().map(place));
    let alike = x.clone().zip(y.clone()).take_while(|(x, y)| x == y).count();
    let mut deciding = x.clone().take(alike + 1).chain(y.clone().take(alike + 1));
    // Between strings that differ only in case, a small letter comes first.
    let order = x.cmp(y).then_with(|| b.cmp(a));
    (order, a == b || deciding.all(|place| place.is_ok()))
}
