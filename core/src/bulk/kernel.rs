//! Writing records straight into a vector's spare capacity.
//!
//! This is the workspace's only `unsafe`. A record with padding has no safe view as bytes, and
//! zeroing the output first would cost as much as the whole decode. Loads, shuffles and stores
//! are all safe, bounds-checked code; what must be argued is that every byte gets written.

use std::convert::Infallible;
use std::mem::MaybeUninit;
use std::ops::Range;
use std::slice;
use std::sync::OnceLock;

use bytemuck::AnyBitPattern;
use fearless_simd::Level;

use super::plan::{Form, Group, Job};
use super::{Source, vectors};

/// Fewer bytes of output than this do not repay setting up vectors.
const FEWEST_BYTES: usize = 256;

/// Lets `fill` write up to `capacity` bytes onto the end of `output`, and keeps the whole items
/// among them if it succeeds.
#[inline]
pub(crate) fn append_with<T: AnyBitPattern, R, E>(
    output: &mut Vec<T>,
    capacity: usize,
    fill: impl FnOnce(&mut Spare<'_>) -> Result<R, E>,
) -> Result<R, E> {
    let room = capacity / size_of::<T>();
    output.reserve(room);
    let items = &mut output.spare_capacity_mut()[..room];
    // SAFETY: these are the bytes of `items`, which is borrowed for as long as they are, and
    // `MaybeUninit<u8>` asks nothing of their alignment or contents.
    let bytes = unsafe { slice::from_raw_parts_mut(items.as_mut_ptr().cast(), size_of_val(items)) };
    let mut spare = Spare { bytes, filled: 0 };
    let outcome = fill(&mut spare)?;
    let added = spare.filled / size_of::<T>();
    // SAFETY: these items lie in the capacity that was reserved above, a `Spare` counts only bytes
    // that it has written, and any bytes are a valid `T: AnyBitPattern`.
    unsafe { output.set_len(output.len() + added) };
    Ok(outcome)
}

/// The room at the end of a vector, which is filled from its start.
#[derive(Debug)]
pub(crate) struct Spare<'a> {
    bytes: &'a mut [MaybeUninit<u8>],
    /// All the bytes before this offset have been written.
    filled: usize,
}

#[cfg_attr(not(feature = "components"), allow(dead_code))]
impl Spare<'_> {
    /// How many bytes have been written.
    pub(crate) fn filled(&self) -> usize {
        self.filled
    }

    /// Gives `write` each item with `N` zeros to write it over, until the items or the room run out.
    #[inline]
    pub(crate) fn extend<I, const N: usize>(
        &mut self,
        items: impl Iterator<Item = I>,
        mut write: impl FnMut(I, &mut [u8; N]),
    ) {
        let (slots, _) = self.bytes[self.filled..].as_chunks_mut::<N>();
        let mut count = 0;
        for (slot, item) in slots.iter_mut().zip(items) {
            let mut array = [0; N];
            write(item, &mut array);
            slot.write_copy_of_slice(&array);
            count += 1;
        }
        self.filled += count * N;
    }

    /// Gives `write` each item with `N` zeros to write it over, and keeps as many as it returns.
    ///
    /// # Panics
    ///
    /// If the room runs out.
    #[inline]
    pub(crate) fn extend_varying<I, const N: usize>(
        &mut self,
        items: impl Iterator<Item = I>,
        mut write: impl FnMut(I, &mut [u8; N]) -> usize,
    ) {
        let (bytes, mut filled) = (&mut *self.bytes, self.filled);
        for item in items {
            let zeros = bytes[filled..][..N].write_copy_of_slice(&[0; N]);
            filled += write(item, zeros.try_into().expect("there are N zeros")).min(N);
        }
        self.filled = filled;
    }
}

/// Turns records of one byte layout into records of another.
#[derive(Debug, Clone)]
pub struct Shuffle {
    input_size: usize,
    /// One for each byte of an output record.
    sources: Vec<Source>,
    /// The same without vectors: a record of the constants, and where each run of the input goes.
    constants: Vec<u8>,
    runs: Vec<(Range<usize>, usize)>,
    /// Offsets in an input record, and the values that they should hold.
    required: Vec<(usize, u8)>,
    /// One for each width of vector. Each is planned when it is first used.
    groups: [OnceLock<Group>; 3],
}

impl Shuffle {
    /// `sources` has one item for each byte of an output record.
    pub fn new(input_size: usize, sources: Vec<Source>) -> Self {
        let mut constants = vec![0; sources.len()];
        let mut runs: Vec<(Range<usize>, usize)> = Vec::new();
        for (at, source) in sources.iter().enumerate() {
            match (*source, runs.last_mut()) {
                (Source::Constant(byte), _) => constants[at] = byte,
                (Source::Input(offset), Some((run, to)))
                    if run.end == offset && *to + run.len() == at =>
                {
                    run.end += 1;
                }
                (Source::Input(offset), _) => runs.push((offset..offset + 1, at)),
            }
        }
        Self {
            input_size,
            sources,
            constants,
            runs,
            required: Vec::new(),
            groups: Default::default(),
        }
    }

    /// Also checks, on the way, that these offsets of each input record hold these values.
    #[must_use]
    pub fn requiring(self, required: Vec<(usize, u8)>) -> Self {
        Self {
            required,
            groups: Default::default(),
            ..self
        }
    }

    /// Shuffles the `count` records of `input` onto the end of `output`, whose items are whole
    /// output records or single bytes. Returns whether every record holds the required values.
    ///
    /// # Panics
    ///
    /// If the input is not that many records, or the items do not divide an output record.
    pub fn append<T: AnyBitPattern>(
        &self,
        level: Level,
        input: &[u8],
        count: usize,
        output: &mut Vec<T>,
    ) -> bool {
        assert!(self.sources.len().is_multiple_of(size_of::<T>()));
        let capacity = count.saturating_mul(self.sources.len());
        let Ok(holds_required) = append_with(output, capacity, |spare| {
            Ok::<_, Infallible>(self.extend(level, input, count, spare))
        });
        holds_required
    }

    /// The same, into room that is already there.
    pub(crate) fn extend(
        &self,
        level: Level,
        input: &[u8],
        count: usize,
        spare: &mut Spare<'_>,
    ) -> bool {
        assert_eq!(Some(input.len()), count.checked_mul(self.input_size));
        let output = &mut spare.bytes[spare.filled..][..count.saturating_mul(self.sources.len())];
        if output.is_empty() {
            return self.holds_required(input);
        }
        let holds_required = self.fill(level, input, output);
        spare.filled += output.len();
        holds_required
    }

    /// The shuffle that does this one and then `next`, and requires what `next` does of its input.
    pub(crate) fn then(&self, next: &Self) -> Self {
        let sources = next.sources.iter().map(|source| match *source {
            Source::Input(offset) => self.sources[offset],
            constant @ Source::Constant(_) => constant,
        });
        let required = next.required.iter().map(|&(offset, value)| {
            let Source::Input(offset) = self.sources[offset] else {
                unreachable!("only a byte of a field is required to hold a value");
            };
            (offset, value)
        });
        Self::new(self.input_size, sources.collect()).requiring(required.collect())
    }

    /// Where each byte of an output record comes from.
    pub(crate) fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// Writes every byte of `output`, which holds as many records as `input`.
    fn fill(&self, level: Level, input: &[u8], output: &mut [MaybeUninit<u8>]) -> bool {
        if self.sources.len() == self.input_size && self.runs == [(0..self.input_size, 0)] {
            output.write_copy_of_slice(input);
        } else if output.len() < FEWEST_BYTES || input.is_empty() {
            self.fill_by_runs(input, output);
        } else {
            return self.fill_by_vectors(level, input, output);
        }
        self.holds_required(input)
    }

    fn holds_required(&self, input: &[u8]) -> bool {
        (self.required.iter()).all(|&(offset, value)| {
            (input.iter().skip(offset).step_by(self.input_size)).all(|byte| *byte == value)
        })
    }

    fn fill_by_runs(&self, input: &[u8], output: &mut [MaybeUninit<u8>]) {
        for (index, record) in output.chunks_exact_mut(self.sources.len()).enumerate() {
            let record = record.write_copy_of_slice(&self.constants);
            let input = &input[index * self.input_size..][..self.input_size];
            for (run, to) in &self.runs {
                record[*to..][..run.len()].copy_from_slice(&input[run.clone()]);
            }
        }
    }

    fn fill_by_vectors(&self, level: Level, input: &[u8], output: &mut [MaybeUninit<u8>]) -> bool {
        let (group, size) = (self.group(level), self.sources.len());
        let reach = group.reach(group.form, &group.steps);
        let (mut done, mut holds_required) = (0, true);

        // A store that straddles two cache lines costs twice. If a group is whole vectors, then from
        // an aligned start none does, so the rest starts within the first group.
        let is_aligned = |bytes: usize| bytes.is_multiple_of(group.form.store_size());
        let aligned = (0..group.records).find(|it| is_aligned(output.as_ptr().addr() + it * size));
        if let Some(aligned @ 1..) = aligned.filter(|_| is_aligned(group.advance.output))
            && let Some(first) = output.get_mut(..reach.output)
        {
            let groups;
            (groups, holds_required) = vectors::fill(level, group, input, first);
            done = groups.min(1) * aligned;
        }

        let (from, to) = (&input[done * self.input_size..], &mut output[done * size..]);
        let (groups, holds) = vectors::fill(level, group, from, to);
        done += groups * group.records;

        // The last few records are too near the end for whole vectors, so they go by way of buffers.
        let (input, output) = (&input[done * self.input_size..], &mut output[done * size..]);
        if output.is_empty() {
            return holds_required && holds;
        }
        let padded = input.repeat(1 + reach.input.div_ceil(input.len()));
        let mut filled = vec![MaybeUninit::uninit(); output.len() + reach.output];
        let (groups, rest_holds) = vectors::fill(level, group, &padded, &mut filled);
        assert!(
            groups * group.advance.output >= output.len(),
            "the buffers are too short"
        );
        output.copy_from_slice(&filled[..output.len()]);
        holds_required && holds && rest_holds
    }

    fn group(&self, level: Level) -> &Group {
        let forms = vectors::forms(level);
        let slot = match forms {
            [.., Form::Wide] => 0,
            [.., Form::Repeated] => 1,
            _ => 2,
        };
        self.groups[slot].get_or_init(|| {
            let job = Job {
                input_size: self.input_size,
                sources: &self.sources,
                required: &self.required,
            };
            let group = Group::best(forms, job);
            // `extend` is sound only if the stores leave no gap, so that is not left to `plan`.
            let stored = group.steps.iter().try_fold(0, |stored, step| {
                (step.store_at <= stored).then_some(step.store_at + group.form.store_size())
            });
            let size = group.records * self.sources.len();
            assert!(
                stored >= Some(size) && group.advance.output == size,
                "the steps leave a gap"
            );
            group
        })
    }
}
