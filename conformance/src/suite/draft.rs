//! Drafts of vectors, for a developer to check and keep.

use fastrand::Rng;
use heck::ToKebabCase;
use savegate_core::{Codec, Context, Era, Loss};

use super::file;
use crate::case::{Case, Expected, Place};
use crate::error::Error;
use crate::implementation::Operation;
use crate::ordinary;

/// How many entities a draft's references may point at.
const ENTITIES: usize = 1000;

/// A vector file with one record at both ends of each of the type's eras, which pins each side of
/// every gate and tag. Its right answers are the codec's own, so it is marked as generated.
pub(super) fn file(codec: &dyn Codec) -> Result<String, Error> {
    let mut places: Vec<(String, Context)> = codec.history().iter().flat_map(ends).collect();
    if places.is_empty() {
        places.push(("current".to_owned(), Context::current()));
    }
    let mut cases = Vec::new();
    for (about, context) in places {
        // The same values everywhere, so that the vectors differ only as the layouts do.
        let record = ordinary::record(codec.schema_at(&context), ENTITIES, &mut Rng::with_seed(0));
        let mut bytes = codec.encode(&[record], &context, Loss::Allow)?;
        let expected = if bytes.is_empty() {
            bytes.push(0);
            Expected::Refusal(Place::default())
        } else {
            Expected::records(codec.decode(&bytes, &context)?, None)
        };
        let case = Case::new(codec, &context, Operation::Decode(bytes), expected);
        cases.push((about.to_kebab_case(), about, case));
    }
    let vectors = (cases.iter()).map(|(name, about, case)| (&**name, &**about, case));
    file::write_generated(codec, vectors)
}

/// The era's first version and, if that is another, its last.
fn ends(era: &Era) -> Vec<(String, Context)> {
    let first = era.context();
    let last = (era.before()).map(|end| first.clone().with_version(end.version().previous()));
    let last = last.filter(|last| *last != first);
    let mut ends = vec![(era.to_string(), first)];
    ends.extend(last.map(|last| (format!("{era}, at its end"), last)));
    ends
}
