//! Any shuffle of any number of records, at every level of vector instructions that the processor
//! has, equals a model that goes a byte at a time.

use arbitrary::Unstructured;
use savegate_core::__private::{Shuffle, Source, levels};
use savegate_core::properties::Violation;

use crate::Stop;

/// More than the widest record of the game, and than four of the widest vectors.
const MOST_BYTES: usize = 300;

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let input_size = size(entropy)?;
    let sources = sources(input_size, entropy)?;
    let mut required = Vec::new();
    for _ in 0..entropy.int_in_range(0..=input_size.min(6))? {
        required.push((entropy.choose_index(input_size)?, entropy.arbitrary()?));
    }
    required.sort_unstable();
    required.dedup_by_key(|(offset, _)| *offset);

    let count = entropy.int_in_range(0..=4096 / input_size.max(sources.len()).max(4))?;
    let mut input: Vec<u8> = (1..=251).cycle().take(count * input_size).collect();
    for record in input.chunks_mut(input_size.max(1)) {
        for &(offset, value) in &required {
            record[offset] = value;
        }
    }
    // One flipped bit, which matters only if its byte is required.
    let mut holds_required = true;
    if !input.is_empty() && entropy.arbitrary()? {
        let record = entropy.choose_index(count)?;
        let offset = match entropy.choose(&required) {
            Ok((offset, _)) if entropy.arbitrary()? => *offset,
            _ => entropy.choose_index(input_size)?,
        };
        input[record * input_size + offset] ^= 1 << entropy.int_in_range(0..=7)?;
        holds_required = required.iter().all(|(it, _)| *it != offset);
    }

    // What is held already moves the output's alignment, and shows a store that strays backwards.
    let held = vec![0xee; entropy.int_in_range(0..=64)?];
    let mut expected = held.clone();
    for record in 0..count {
        expected.extend(sources.iter().map(|source| match *source {
            Source::Input(offset) => input[record * input_size + offset],
            Source::Constant(byte) => byte,
        }));
    }
    // Neither buffer has room to spare, so a sanitizer sees any access beyond it.
    let input = input.into_boxed_slice();
    let shuffle = Shuffle::new(input_size, sources).requiring(required);
    for (name, level) in levels() {
        // A byte that is not written keeps the opposite of its right value.
        let mut output: Vec<u8> = expected.iter().map(|byte| !byte).collect();
        output.clear();
        output.extend(&held);
        let holds = shuffle.append(level, &input, count, &mut output);
        Violation::unless_equal(name, &(holds_required, &expected), &(holds, &output))?;
    }
    Ok(())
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
