//! Driving the save crate's generator of cities from a fuzzer's bytes.

use arbitrary::Unstructured;
use savegate_core::{Codec, Record, generate};
use savegate_save::Error;
use savegate_save::generate::{Entropy, Varied, varied};

use super::codecs::{NOTE, WITH_LAYOUTS};
use crate::subject::Subject;

const NEVER_RUNS_OUT: &str = "an input that has run out gives zeros";

/// A city of a few types, which are in the order of their names. The inner error is a fault.
pub(super) fn draw(entropy: &mut Unstructured<'_>) -> arbitrary::Result<Result<Varied, Error>> {
    let mut names = vec![NOTE];
    for _ in 0..5 {
        names.push(&entropy.arbitrary::<&Subject>()?.reference.name);
    }
    let is_drawn = |codec: &&dyn Codec| names.contains(&codec.type_name().full());
    let codecs: Vec<&dyn Codec> = WITH_LAYOUTS.iter().filter(is_drawn).collect();
    Ok(varied(entropy.arbitrary()?, &codecs, &mut Choices(entropy)))
}

struct Choices<'a, 'b>(&'a mut Unstructured<'b>);

impl Entropy for Choices<'_, '_> {
    fn below(&mut self, count: usize) -> usize {
        self.0.choose_index(count).expect(NEVER_RUNS_OUT)
    }

    fn record(&mut self, codec: &dyn Codec) -> Record {
        generate::record(codec.schema(), self.0).expect(NEVER_RUNS_OUT)
    }
}
