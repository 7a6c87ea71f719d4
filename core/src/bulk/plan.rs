//! Covering a few output records with as few vector shuffles as possible.

use super::Source;

/// The bytes in a vector.
pub(super) const LANES: usize = 16;

/// The most steps whose tables the kernel can keep in registers.
pub(super) const UNROLLED_STEPS: usize = 4;

/// One load, shuffle and store.
#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    pub(super) load_at: usize,
    pub(super) store_at: usize,
    /// For each output lane, the input lane that it takes; any lane out of range gives 0.
    pub(super) picks: [u8; LANES],
    /// What is added to each output lane.
    pub(super) constants: [u8; LANES],
}

/// The steps that turn `records` input records into as many output records.
///
/// The first step stores at 0, each next one at most [`LANES`] further on, and the last reaches
/// the group's end. Lanes past a step's share are scratch, which the next store overwrites.
#[derive(Debug, Clone)]
pub(super) struct Group {
    pub(super) records: usize,
    pub(super) steps: Vec<Step>,
}

impl Group {
    /// The group with the fewest steps a record, among those that can be unrolled if any can.
    pub(super) fn best(input_size: usize, sources: &[Source]) -> Self {
        (2..=LANES)
            .map(|records| Self::of(records, input_size, sources))
            .take_while(|group| group.steps.len() <= UNROLLED_STEPS)
            .fold(Self::of(1, input_size, sources), |best, group| {
                // At equal cost the larger group wins: it spends less on the loop itself.
                let is_no_worse =
                    group.steps.len() * best.records <= best.steps.len() * group.records;
                if is_no_worse { group } else { best }
            })
    }

    fn of(records: usize, input_size: usize, sources: &[Source]) -> Self {
        let sources: Vec<Source> = (0..records)
            .flat_map(|record| {
                sources.iter().map(move |source| match *source {
                    Source::Input(offset) => Source::Input(record * input_size + offset),
                    constant @ Source::Constant(_) => constant,
                })
            })
            .collect();
        let mut steps = Vec::new();
        let mut store_at = 0;
        while store_at < sources.len() {
            let (step, covered) = Step::covering(store_at, &sources[store_at..]);
            steps.push(step);
            store_at += covered;
        }
        Self { records, steps }
    }
}

impl Step {
    /// The step that gives the longest run of `sources` from one load, and that run's length.
    fn covering(store_at: usize, sources: &[Source]) -> (Self, usize) {
        let sources = &sources[..sources.len().min(LANES)];
        let first_input = sources.iter().find_map(|source| match *source {
            Source::Input(offset) => Some(offset),
            Source::Constant(_) => None,
        });
        let load_at = first_input.unwrap_or(0);
        let mut step = Self {
            load_at,
            store_at,
            picks: [u8::MAX; LANES],
            constants: [0; LANES],
        };
        for (lane, source) in sources.iter().enumerate() {
            match *source {
                Source::Constant(byte) => step.constants[lane] = byte,
                Source::Input(offset) => match (0..)
                    .zip(load_at..load_at + LANES)
                    .find(|(_, at)| *at == offset)
                {
                    Some((pick, _)) => step.picks[lane] = pick,
                    None => return (step, lane),
                },
            }
        }
        (step, sources.len())
    }
}
