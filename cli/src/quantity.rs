//! Counts and sizes for people.

use indicatif::{HumanBytes, HumanCount};

/// "1 type", "2,048 types".
pub(crate) fn count(number: impl TryInto<u64>, one: &str, many: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let noun = if number == 1 { one } else { many };
    format!("{} {noun}", HumanCount(number))
}

/// "512 B", "1.50 MiB".
pub(crate) fn size(bytes: u64) -> String {
    HumanBytes(bytes).to_string()
}

/// `part` as a percentage of `whole`.
pub(crate) fn share(part: u64, whole: u64) -> String {
    match (part * 1000 + whole / 2).checked_div(whole).unwrap_or(0) {
        0 if part > 0 => "<0.1%".to_owned(),
        1000 if part < whole => ">99.9%".to_owned(),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}
