//! Covering a few output records with as few vector shuffles as possible.

use std::collections::BTreeMap;

use super::Source;

/// The bytes of the widest vector.
const MOST_LANES: usize = 64;

/// The bytes of the narrowest.
const BLOCK: usize = 16;

/// The most steps whose tables the kernel can keep in registers.
const UNROLLED_STEPS: usize = 4;

/// A pick that is out of range. AVX2's shuffle and the precise swizzle give zero for it.
const NO_PICK: u8 = 0x80;

/// The form of a step. Short of AVX-512, it costs more for a byte to leave its block of 16.
///
/// A load or a store that is mostly scratch costs as much as any, and more often straddles two
/// cache lines, so some of these are for records that grow, and some for those that shrink.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// Loads 64 bytes, any of which can go anywhere.
    Wide,
    /// The same, and stores half as many.
    Halved,
    /// The same, and loads half as many.
    Doubled,
    /// Loads two blocks that follow each other.
    Adjacent,
    /// The same, and any byte can go anywhere.
    Crossing,
    /// Loads two blocks from anywhere.
    Split,
    /// Loads one block, as both.
    Repeated,
}

impl Form {
    /// The bytes of one load.
    pub(super) const fn load_size(self) -> usize {
        match self {
            Self::Wide | Self::Halved => MOST_LANES,
            Self::Doubled | Self::Adjacent | Self::Crossing => 2 * BLOCK,
            Self::Split | Self::Repeated => BLOCK,
        }
    }

    /// The bytes of the store.
    pub(super) const fn store_size(self) -> usize {
        match self {
            Self::Wide | Self::Doubled => MOST_LANES,
            _ => 2 * BLOCK,
        }
    }

    /// How many bytes a lane can pick from.
    const fn choice(self) -> usize {
        match self {
            Self::Adjacent => BLOCK,
            _ => self.load_size(),
        }
    }

    /// What a step takes, roughly.
    const fn cost(self) -> usize {
        match self {
            Self::Halved | Self::Doubled => 3,
            Self::Wide | Self::Adjacent | Self::Repeated => 4,
            Self::Crossing | Self::Split => 5,
        }
    }
}

/// A load, a shuffle and a store.
#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    /// A form with only one load has its offset twice.
    pub(super) load_at: [usize; 2],
    pub(super) store_at: usize,
    /// For each output lane, the lane of its block that it takes.
    pub(super) picks: [u8; MOST_LANES],
    /// All ones where the pick is wanted, and zero where the constant is.
    pub(super) kept: [u8; MOST_LANES],
    pub(super) constants: [u8; MOST_LANES],
    /// All ones in the loaded lanes that are required to hold a value, and those values.
    pub(super) checked: [u8; MOST_LANES],
    pub(super) required: [u8; MOST_LANES],
}

/// The steps that turn `records` input records into as many output records.
///
/// The first step stores at 0, each next one at most a vector further on, and the last reaches the
/// group's end. Lanes past a step's share are scratch, which the next store overwrites.
#[derive(Debug, Clone)]
pub(super) struct Group {
    pub(super) form: Form,
    pub(super) records: usize,
    pub(super) advance: Extent,
    pub(super) steps: Vec<Step>,
    pub(super) has_checks: bool,
}

/// A number of bytes on each side of a shuffle.
#[derive(Debug, Clone, Copy)]
pub(super) struct Extent {
    pub(super) input: usize,
    pub(super) output: usize,
}

/// What is to be done with one record.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) input_size: usize,
    pub(super) sources: &'a [Source],
    /// Offsets in the input, and the values that they should hold.
    pub(super) required: &'a [(usize, u8)],
}

impl Group {
    /// The group that costs least for a record. At equal cost a larger group wins, since it spends
    /// less on the loop, and so does a later form.
    pub(super) fn best(forms: &[Form], job: Job<'_>) -> Self {
        let groups = forms.iter().flat_map(|&form| {
            (1..=UNROLLED_STEPS * form.store_size())
                .map(move |records| Self::of(form, records, job))
                .take_while(|group| group.records == 1 || group.steps.len() <= UNROLLED_STEPS)
        });
        let cheapest = groups.reduce(|best, group| {
            let is_no_worse = group.cost() * best.records <= best.cost() * group.records;
            if is_no_worse { group } else { best }
        });
        cheapest.expect("there is a form, and a group of one record")
    }

    /// What a pass of the loop takes, roughly. Only three or four steps are unrolled.
    fn cost(&self) -> usize {
        let is_unrolled = (UNROLLED_STEPS - 1..=UNROLLED_STEPS).contains(&self.steps.len());
        self.steps.len() * self.form.cost() * if is_unrolled { 1 } else { 2 }
    }

    fn of(form: Form, records: usize, job: Job<'_>) -> Self {
        let starts = (0..records).map(|record| record * job.input_size);
        let sources: Vec<Source> = (starts.clone())
            .flat_map(|start| {
                job.sources.iter().map(move |source| match *source {
                    Source::Input(offset) => Source::Input(start + offset),
                    constant @ Source::Constant(_) => constant,
                })
            })
            .collect();
        let mut unchecked: BTreeMap<usize, u8> = starts
            .flat_map(|start| job.required.iter().map(move |(at, it)| (start + at, *it)))
            .collect();

        // Once the output is covered, further steps only check, and store scratch past its end.
        let (mut steps, mut store_at) = (Vec::new(), 0);
        while store_at < sources.len() || !unchecked.is_empty() {
            let (step, covered) =
                Step::covering(form, store_at, &sources[store_at..], &mut unchecked);
            steps.push(step);
            store_at += covered;
        }
        Self {
            form,
            records,
            advance: Extent {
                input: records * job.input_size,
                output: sources.len(),
            },
            steps,
            has_checks: !job.required.is_empty(),
        }
    }

    /// How far the group's loads and stores go, given its own form and steps.
    #[inline]
    pub(super) fn reach(&self, form: Form, steps: &[Step]) -> Extent {
        steps.iter().fold(self.advance, |reach, step| Extent {
            input: (reach.input).max(step.load_at[0].max(step.load_at[1]) + form.load_size()),
            output: reach.output.max(step.store_at + form.store_size()),
        })
    }
}

impl Step {
    /// The step that gives the longest run of `sources`, and that run's length. It takes on those
    /// of the `unchecked` bytes that its loads can hold too.
    fn covering(
        form: Form,
        store_at: usize,
        sources: &[Source],
        unchecked: &mut BTreeMap<usize, u8>,
    ) -> (Self, usize) {
        // Which load serves a lane, and the last place at which it can start and hold this offset.
        let latest_start = |lane: usize, offset: usize| match form {
            Form::Adjacent => Some((0, offset.checked_sub(lane / BLOCK * BLOCK)?)),
            Form::Split => Some((lane / BLOCK, offset)),
            _ => Some((0, offset)),
        };
        let mut starts = [(0, usize::MAX); 2];
        // A byte that is left unchecked behind this step would need a step of its own.
        if let (Some(&wanted), Some(&Source::Input(first))) =
            (unchecked.keys().next(), sources.first())
            && (wanted..wanted + form.choice()).contains(&first)
        {
            starts[0].1 = wanted;
        }
        let mut covered = 0;
        for (lane, source) in sources.iter().enumerate().take(form.store_size()) {
            if let Source::Input(offset) = *source {
                let Some((index, start)) = latest_start(lane, offset) else {
                    break;
                };
                let earliest = starts[index].0.max(start.saturating_sub(form.choice() - 1));
                let latest = starts[index].1.min(start);
                if earliest > latest {
                    break;
                }
                starts[index] = (earliest, latest);
            }
            covered += 1;
        }

        let mut step = Self {
            load_at: [0; 2],
            store_at,
            picks: [NO_PICK; MOST_LANES],
            kept: [0; MOST_LANES],
            constants: [0; MOST_LANES],
            checked: [0; MOST_LANES],
            required: [0; MOST_LANES],
        };
        for (index, (earliest, latest)) in starts
            .into_iter()
            .take(1 + usize::from(form == Form::Split))
            .enumerate()
        {
            let wanted = unchecked.keys().next().copied();
            let start = wanted
                .or((latest < usize::MAX).then_some(latest))
                .unwrap_or(0)
                .clamp(earliest, latest);
            step.load_at[index..].fill(start);
            for (offset, value) in
                unchecked.extract_if(start..start + form.load_size(), |_, _| true)
            {
                let lane = index * form.load_size() + offset - start;
                (step.checked[lane], step.required[lane]) = (u8::MAX, value);
            }
        }
        for (lane, source) in sources[..covered].iter().enumerate() {
            match *source {
                Source::Constant(byte) => step.constants[lane] = byte,
                Source::Input(offset) => {
                    let (index, start) = latest_start(lane, offset).unwrap_or_default();
                    step.picks[lane] = (start - step.load_at[index]).to_le_bytes()[0];
                    step.kept[lane] = u8::MAX;
                }
            }
        }
        (step, covered)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A slower plan gives the same bytes, so only this notices one.
    #[test]
    fn the_cheapest_form_and_group_are_chosen() {
        let plan = |forms: &[Form], input_size, kept, added| {
            let constants = vec![Source::Constant(0); added];
            let sources: Vec<_> = (0..kept).map(Source::Input).chain(constants).collect();
            let required: Vec<_> = (kept..input_size).map(|offset| (offset, 0)).collect();
            let job = Job {
                input_size,
                sources: &sources,
                required: &required,
            };
            let group = Group::best(forms, job);
            (group.form, group.records, group.steps.len())
        };
        let avx512 = [Form::Halved, Form::Doubled, Form::Wide];
        let avx2 = [Form::Crossing, Form::Split, Form::Adjacent, Form::Repeated];
        assert_eq!(
            [
                plan(&avx512, 4, 4, 4),
                plan(&avx512, 6, 6, 2),
                plan(&avx512, 12, 4, 0),
                plan(&avx2, 4, 4, 4),
                plan(&avx2, 6, 6, 2),
                plan(&avx2, 12, 4, 0),
                plan(&avx2, 28, 24, 0),
            ],
            [
                (Form::Doubled, 32, 4),
                (Form::Wide, 32, 4),
                (Form::Halved, 16, 3),
                (Form::Repeated, 16, 4),
                (Form::Adjacent, 14, 4),
                (Form::Crossing, 8, 3),
                (Form::Adjacent, 4, 4)
            ]
        );
    }
}
