//! Running a shuffle straight into a vector's spare capacity.
//!
//! This is the workspace's only `unsafe`. A record with padding has no safe view as bytes, and
//! zeroing the output first would cost as much as the whole decode. Loads, shuffles and stores
//! are all safe, bounds-checked code; what must be argued is that every byte gets written.

use std::mem::MaybeUninit;
use std::slice;
use std::sync::OnceLock;

use bytemuck::AnyBitPattern;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32};

use super::Source;
use super::plan::{BLOCK, Group, LANES, Step};

/// Turns records of one byte layout into records of another.
#[derive(Debug, Clone)]
pub(crate) struct Shuffle {
    input_size: usize,
    /// One for each byte of an output record.
    sources: Vec<Source>,
    is_copy: bool,
    /// Planned when there are first enough records to repay it.
    group: OnceLock<Group>,
}

impl Shuffle {
    pub(crate) fn new(input_size: usize, sources: Vec<Source>) -> Self {
        let is_copy = sources
            .iter()
            .copied()
            .eq((0..input_size).map(Source::Input));
        Self {
            input_size,
            sources,
            is_copy,
            group: OnceLock::new(),
        }
    }

    fn group(&self) -> &Group {
        self.group.get_or_init(|| {
            let group = Group::best(self.input_size, &self.sources);
            // `append` is sound only if the stores leave no gap, so that is not left to `plan`.
            let stored = group.steps.iter().try_fold(0, |stored, step| {
                (step.store_at <= stored).then_some(step.store_at + LANES)
            });
            assert!(
                stored >= Some(group.records * self.sources.len()),
                "the steps leave a gap"
            );
            group
        })
    }

    /// Shuffles the `count` records of `input` onto the end of `output`, whose items are whole
    /// output records or single bytes.
    pub(crate) fn append<T: AnyBitPattern>(&self, input: &[u8], count: usize, output: &mut Vec<T>) {
        assert_eq!(Some(input.len()), count.checked_mul(self.input_size));
        let byte_count = count
            .checked_mul(self.sources.len())
            .expect("capacity overflow");
        if byte_count == 0 {
            return;
        }
        assert!(self.sources.len().is_multiple_of(size_of::<T>()));
        let item_count = byte_count / size_of::<T>();
        output.reserve(item_count);
        let spare = &mut output.spare_capacity_mut()[..item_count];
        // SAFETY: these are the bytes of `spare`, which is borrowed for as long as they are, and
        // `MaybeUninit<u8>` asks nothing of their alignment or contents.
        let bytes =
            unsafe { slice::from_raw_parts_mut(spare.as_mut_ptr().cast(), size_of_val(spare)) };
        self.fill(input, bytes);
        // SAFETY: the capacity was reserved above, `fill` wrote every byte of the new items, and
        // any bytes are a valid `T: AnyBitPattern`.
        unsafe { output.set_len(output.len() + item_count) };
    }

    /// Writes every byte of `output`, which holds as many records as `input`.
    fn fill(&self, input: &[u8], output: &mut [MaybeUninit<u8>]) {
        if self.is_copy {
            output.write_copy_of_slice(input);
            return;
        }
        // Streams decode a record at a time, which is too little to set up vectors for.
        if output.len() <= self.sources.len() || input.is_empty() {
            return self.fill_bytewise(input, output);
        }
        let group = self.group();
        let advance = Extent {
            input: group.records * self.input_size,
            output: group.records * self.sources.len(),
        };
        // A store that straddles two cache lines costs twice, so start where fewest will.
        let head = (0..group.records)
            .map(|records| (records, records * self.sources.len()))
            .find(|(_, bytes)| (output.as_ptr().addr() + bytes).is_multiple_of(LANES))
            .filter(|(_, bytes)| *bytes <= output.len())
            .map_or(0, |(records, _)| records);
        let (head_input, input) = input.split_at(head * self.input_size);
        let (head_output, output) = output.split_at_mut(head * self.sources.len());
        self.fill_bytewise(head_input, head_output);

        // Arrays unroll the loop, and constant offsets leave it enough registers.
        let is_dense = group
            .steps
            .iter()
            .enumerate()
            .all(|(index, step)| step.store_at == index * LANES);
        let groups = dispatch!(Level::new(), simd => match group.steps[..] {
            [a, b, c] if is_dense => run(simd, dense([a, b, c]), advance, input, output),
            [a, b, c, d] if is_dense => run(simd, dense([a, b, c, d]), advance, input, output),
            [a, b, c] => run(simd, [a, b, c], advance, input, output),
            [a, b, c, d] => run(simd, [a, b, c, d], advance, input, output),
            ref steps => run(simd, steps, advance, input, output),
        });

        // The last few records are too near the end for whole vectors.
        self.fill_bytewise(
            &input[groups * advance.input..],
            &mut output[groups * advance.output..],
        );
    }

    fn fill_bytewise(&self, input: &[u8], output: &mut [MaybeUninit<u8>]) {
        for (index, record) in output.chunks_exact_mut(self.sources.len()).enumerate() {
            for (byte, source) in record.iter_mut().zip(&self.sources) {
                byte.write(match *source {
                    Source::Input(offset) => input[index * self.input_size + offset],
                    Source::Constant(constant) => constant,
                });
            }
        }
    }
}

/// The same steps, with what is known of their stores spelt out for the compiler.
fn dense<const N: usize>(steps: [Step; N]) -> [Step; N] {
    std::array::from_fn(|index| Step {
        store_at: index * LANES,
        ..steps[index]
    })
}

/// A number of bytes on each side of a shuffle.
#[derive(Clone, Copy)]
struct Extent {
    input: usize,
    output: usize,
}

/// Fills whole groups from the start while their vectors stay in bounds, and returns how many.
#[expect(
    clippy::inline_always,
    reason = "only inlined code gets the dispatched target features"
)]
#[inline(always)]
fn run<S: Simd>(
    simd: S,
    steps: impl AsRef<[Step]>,
    advance: Extent,
    mut input: &[u8],
    mut output: &mut [MaybeUninit<u8>],
) -> usize {
    let steps = steps.as_ref();
    let reach = steps.iter().fold(advance, |reach, step| Extent {
        input: reach
            .input
            .max(step.load_at[0].max(step.load_at[1]) + BLOCK),
        output: reach.output.max(step.store_at + LANES),
    });
    let mut groups = 0;
    while let (Some(from), Some(to)) = (input.get(..reach.input), output.get_mut(..reach.output)) {
        for step in steps {
            let low = u8x16::from_slice(simd, &from[step.load_at[0]..][..BLOCK]);
            let high = u8x16::from_slice(simd, &from[step.load_at[1]..][..BLOCK]);
            let picks = u8x32::from_slice(simd, &step.picks);
            let picked = low.combine(high).swizzle_dyn_within_blocks(picks);
            let stored = picked & u8x32::from_slice(simd, &step.kept)
                | u8x32::from_slice(simd, &step.constants);
            to[step.store_at..][..LANES].write_copy_of_slice(stored.as_slice());
        }
        input = &input[advance.input..];
        output = &mut output[advance.output..];
        groups += 1;
    }
    groups
}
