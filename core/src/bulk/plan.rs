//! Covering a few output records with as few vector shuffles as possible.

use super::Source;

/// The bytes of one load, which is as far as a shuffle reaches on every processor.
pub(super) const BLOCK: usize = 16;

/// The bytes of one store: two blocks, each shuffled by itself.
pub(super) const LANES: usize = 2 * BLOCK;

/// The most steps whose tables the kernel can keep in registers.
const UNROLLED_STEPS: usize = 4;

/// Two loads, a shuffle and a store.
#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    pub(super) load_at: [usize; 2],
    pub(super) store_at: usize,
    /// For each output lane, the lane of its block that it takes.
    pub(super) picks: [u8; LANES],
    /// All ones where the pick is wanted, and zero where the constant is.
    pub(super) kept: [u8; LANES],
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
        (2..=UNROLLED_STEPS * LANES)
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
    /// The step that gives the longest run of `sources`, and that run's length.
    fn covering(store_at: usize, sources: &[Source]) -> (Self, usize) {
        let sources = &sources[..sources.len().min(LANES)];
        let mut step = Self {
            load_at: [0; 2],
            store_at,
            picks: [0; LANES],
            kept: [0; LANES],
            constants: [0; LANES],
        };
        let mut loads = [None; 2];
        for (lane, source) in sources.iter().enumerate() {
            match *source {
                Source::Constant(byte) => step.constants[lane] = byte,
                Source::Input(offset) => {
                    let load_at = *loads[lane / BLOCK].get_or_insert(offset);
                    let mut picks = (0..).zip(load_at..load_at + BLOCK);
                    let Some((pick, _)) = picks.find(|(_, at)| *at == offset) else {
                        return (step, lane);
                    };
                    step.load_at[lane / BLOCK] = load_at;
                    step.picks[lane] = pick;
                    step.kept[lane] = u8::MAX;
                }
            }
        }
        (step, sources.len())
    }
}
