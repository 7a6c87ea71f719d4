//! Running a shuffle straight into a vector's spare capacity.
//!
//! This is the workspace's only `unsafe`. A record with padding has no safe view as bytes, and
//! zeroing the output first would cost as much as the whole decode. Loads, shuffles and stores
//! are all safe, bounds-checked code; what must be argued is that every byte gets written.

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
        assert_eq!(Some(input.len()), count.checked_mul(self.input_size));
        let byte_count = count
            .checked_mul(self.sources.len())
            .expect("capacity overflow");
        if byte_count == 0 {
            return self.holds_required(input);
        }
        assert!(self.sources.len().is_multiple_of(size_of::<T>()));
        let item_count = byte_count / size_of::<T>();
        output.reserve(item_count);
        let spare = &mut output.spare_capacity_mut()[..item_count];
        // SAFETY: these are the bytes of `spare`, which is borrowed for as long as they are, and
        // `MaybeUninit<u8>` asks nothing of their alignment or contents.
        let bytes =
            unsafe { slice::from_raw_parts_mut(spare.as_mut_ptr().cast(), size_of_val(spare)) };
        let holds_required = self.fill(level, input, bytes);
        // SAFETY: the capacity was reserved above, `fill` wrote every byte of the new items, and
        // any bytes are a valid `T: AnyBitPattern`.
        unsafe { output.set_len(output.len() + item_count) };
        holds_required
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
            // `append` is sound only if the stores leave no gap, so that is not left to `plan`.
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
