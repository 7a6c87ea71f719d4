//! Decoding every layout of the catalogue.

use clap::Args;
use savegate_benches::timer::{median_and_worst, medians};
use savegate_benches::{Case, Class, Contender, Direction, Outcome, RECORD_COUNTS};

use crate::level::Level;

/// Time a `Batch` on every layout that a build has written, and print the median and the worst
#[derive(Debug, Args)]
pub(crate) struct Catalogue {
    #[command(flatten)]
    level: Level,
}

impl Catalogue {
    pub(crate) fn run(&self) -> Outcome {
        self.level.force()?;
        let cases = Case::whole_catalogue();
        println!("| Layouts | Count | Records | To the floor | To memcpy | Worst |");
        println!("| --- | --: | --: | --: | --: | --- |");
        for records in RECORD_COUNTS {
            for class in Class::ALL {
                let figures = (cases.iter().filter(|case| case.class() == class))
                    .map(|case| Figure::measure(case, records))
                    .collect::<Outcome<Vec<_>>>()?;
                print_row(class, records, &figures);
            }
        }
        Ok(())
    }
}

struct Figure {
    layout: String,
    to_floor: f64,
    to_memcpy: f64,
}

impl Figure {
    fn measure(case: &Case, records: usize) -> Outcome<Self> {
        let (mut workload, rounds) = (case.workload(records)?, (500_000 / records).max(3));
        let [batch, memcpy, floor] = medians(rounds, Contender::UNTYPED, |&mut contender| {
            workload.run(Direction::Decode, contender)
        })?;
        Ok(Self {
            layout: case.to_string(),
            to_floor: batch / floor,
            to_memcpy: batch / memcpy,
        })
    }
}

fn print_row(class: Class, records: usize, figures: &[Figure]) {
    let summary = |ratio: fn(&Figure) -> f64| {
        let [median, worst] = median_and_worst(figures.iter().map(ratio));
        format!("{median:.2} ({worst:.2})")
    };
    let worst = figures
        .iter()
        .max_by(|a, b| a.to_floor.total_cmp(&b.to_floor));
    println!(
        "| {class:?} | {} | {records} | {} | {} | {} |",
        figures.len(),
        summary(|figure| figure.to_floor),
        summary(|figure| figure.to_memcpy),
        worst.map_or("", |figure| &figure.layout),
    );
}
