use arbitrary::{Arbitrary, Unstructured};
use savegate_core::__private::{Shuffle, Source, levels};
use savegate_core::properties::Violation;

use crate::Property;

/// More than the widest record of the game, and than four of the widest vectors.
const MOST_BYTES: usize = 300;

/// Any shuffle of any number of records, at every level of vector instructions that the processor
/// has, equals a model that goes a byte at a time.
#[derive(Debug)]
pub struct Kernel {
    input_size: usize,
    sources: Vec<Source>,
    /// The offsets in a record at which the shuffle requires a byte, and those bytes.
    required: Vec<(usize, u8)>,
    count: usize,
    /// An offset in the input, and a bit to flip there. That matters only if its byte is required.
    flipped: Option<(usize, u8)>,
    /// How many bytes the output holds already. They move its alignment, and show a stray store.
    held: usize,
}

impl Arbitrary<'_> for Kernel {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        let input_size = size(entropy)?;
        let sources = sources(input_size, entropy)?;
        let mut required = Vec::new();
        for _ in 0..entropy.int_in_range(0..=input_size.min(6))? {
            required.push((entropy.choose_index(input_size)?, entropy.arbitrary()?));
        }
        required.sort_unstable();
        required.dedup_by_key(|(offset, _)| *offset);

        let count = entropy.int_in_range(0..=4096 / input_size.max(sources.len()).max(4))?;
        let mut flipped = None;
        if count * input_size > 0 && entropy.arbitrary()? {
            let record = entropy.choose_index(count)?;
            let offset = match entropy.choose(&required) {
                Ok((offset, _)) if entropy.arbitrary()? => *offset,
                _ => entropy.choose_index(input_size)?,
            };
            flipped = Some((record * input_size + offset, entropy.int_in_range(0..=7)?));
        }
        Ok(Self {
            input_size,
            sources,
            required,
            count,
            flipped,
            held: entropy.int_in_range(0..=64)?,
        })
    }
}

impl Property for Kernel {
    fn check(&self) -> Result<(), Violation> {
        let (input, held) = (self.input(), vec![0xee; self.held]);
        let (mut expected, mut holds_required) = (held.clone(), true);
        for index in 0..self.count {
            let record = &input[index * self.input_size..];
            expected.extend(self.sources.iter().map(|source| match *source {
                Source::Input(offset) => record[offset],
                Source::Constant(byte) => byte,
            }));
            holds_required &= (self.required.iter()).all(|&(offset, byte)| record[offset] == byte);
        }

        let shuffle = Shuffle::new(self.input_size, self.sources.clone());
        let shuffle = shuffle.requiring(self.required.clone());
        for (name, level) in levels() {
            // A byte that is not written keeps the opposite of its right value.
            let mut output: Vec<u8> = expected.iter().map(|byte| !byte).collect();
            output.clear();
            output.extend(&held);
            let holds = shuffle.append(level, &input, self.count, &mut output);
            Violation::unless_equal(name, &(holds_required, &expected), &(holds, &output))?;
        }
        Ok(())
    }
}

impl Kernel {
    /// It has no room to spare, nor has the output, so a sanitizer sees any access beyond them.
    fn input(&self) -> Box<[u8]> {
        let mut input: Box<[u8]> = (1..=251)
            .cycle()
            .take(self.count * self.input_size)
            .collect();
        for record in input.chunks_mut(self.input_size.max(1)) {
            for &(offset, byte) in &self.required {
                record[offset] = byte;
            }
        }
        if let Some((offset, bit)) = self.flipped {
            input[offset] ^= 1 << bit;
        }
        input
    }
}

fn size(entropy: &mut Unstructured<'_>) -> arbitrary::Result<usize> {
    let most = *entropy.choose(&[16, 16, 64, MOST_BYTES])?;
    entropy.int_in_range(0..=most)
}

/// Runs of the input and of constants, as a layout has them, and in any order.
fn sources(input_size: usize, entropy: &mut Unstructured<'_>) -> arbitrary::Result<Vec<Source>> {
    let (wanted, mut sources, mut next) = (size(entropy)?, Vec::new(), 0);
    while sources.len() < wanted {
        let length = *entropy.choose(&[4, 1, 2, 12, 48])?;
        match entropy.int_in_range(0..=3u8)? {
            _ if input_size == 0 => sources.push(Source::Constant(entropy.arbitrary()?)),
            0 => sources.extend(vec![Source::Constant(entropy.arbitrary()?); length]),
            1 => next = entropy.choose_index(input_size)?,
            _ => {
                sources.extend((next..next + length).map(|it| Source::Input(it % input_size)));
                next += length;
            }
        }
    }
    sources.truncate(wanted);
    Ok(sources)
}
