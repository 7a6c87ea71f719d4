//! What a person means by a type's name.

use std::slice;

use super::TypeName;
use crate::error::{Error, ErrorKind};
use crate::suggest::did_you_mean;

/// Something that can be found by its type's name.
pub(crate) trait Named {
    fn name(&self) -> &TypeName;

    /// Whether it keeps a short name that another type has too.
    fn has_precedence(&self) -> bool;
}

/// The one of `candidates` with this full, short or former name, in any letter case.
pub(crate) fn find_named<'a, T: Named>(
    wanted: &TypeName,
    candidates: &(impl Iterator<Item = &'a T> + Clone),
) -> Result<&'a T, Error> {
    let is_wanted = |name: &str| name.eq_ignore_ascii_case(wanted.full());
    // The least rank wins: precedence counts first, and then a current name beats a former.
    let ranked = |candidate: &'a T| {
        let is_current = spellings(slice::from_ref(candidate.name())).any(is_wanted);
        (is_current || spellings(candidate.name().former()).any(is_wanted))
            .then(|| ((!candidate.has_precedence(), !is_current), candidate))
    };
    let mut matches: Vec<_> = candidates.clone().filter_map(ranked).collect();
    matches.sort_by_key(|(rank, candidate)| (*rank, candidate.name().full()));
    match matches.chunk_by(|a, b| a.0 == b.0).next() {
        Some([(_, only)]) => Ok(only),
        Some(tied) => {
            let names: Vec<&str> = tied.iter().map(|(_, tie)| tie.name().full()).collect();
            let names = names.join(" or ");
            let cause = format!("{:?} could be {names}; give the full name", wanted.full());
            Err(Error::new(ErrorKind::AmbiguousType, cause))
        }
        None => {
            let names = || candidates.clone().map(T::name);
            let known = names().flat_map(|name| spellings(slice::from_ref(name)));
            let mut hint = did_you_mean(wanted.full(), known);
            if hint.is_empty() {
                hint = did_you_mean(wanted.short(), names().map(TypeName::short));
            }
            let cause = format!("no type is named {:?}{hint}", wanted.full());
            Err(Error::new(ErrorKind::UnknownType, cause))
        }
    }
}

fn spellings(names: &[TypeName]) -> impl Iterator<Item = &str> {
    names.iter().flat_map(|name| [name.full(), name.short()])
}
