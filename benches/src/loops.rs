//! Our time beside that of loops written by hand.

use clap::Args;
use savegate_benches::timer::medians;
use savegate_benches::{Case, Contender, Direction, Outcome, RECORD_COUNTS};

use crate::level::Level;

const ROUNDS: usize = 201;

/// Time structs and batches beside a loop written by hand, on the common layouts that are no shuffle
#[derive(Debug, Args)]
pub(crate) struct Loops {
    #[command(flatten)]
    level: Level,
}

impl Loops {
    pub(crate) fn run(&self) -> Outcome {
        self.level.force()?;
        let records = RECORD_COUNTS[0];
        let per_record = 1e9 / f64::from(u32::try_from(records)?);
        println!("| Work | Layout | Floor, ns | Loop, ns | Struct to loop | `Batch` to loop |");
        println!("| --- | --- | --: | --: | --: | --: |");
        for direction in Direction::ALL {
            for case in Case::with_loops() {
                let mut workload = case.workload(records)?;
                let [ours, batch, _, floor, by_hand] =
                    medians(ROUNDS, Contender::WITH_LOOP, |&mut contender| {
                        workload.run(direction, contender)
                    })?;
                println!(
                    "| {direction} | {case} | {:.2} | {:.2} | {:.2} | {:.2} |",
                    floor * per_record,
                    by_hand * per_record,
                    ours / by_hand,
                    batch / by_hand,
                );
            }
        }
        Ok(())
    }
}
