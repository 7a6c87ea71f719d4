//! Our time beside memcpy's and the peers'.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use clap::{Args, ValueEnum};
use savegate_benches::{Contender, Direction, RECORD_COUNTS, Workload, layouts};
use serde::{Deserialize, Serialize};

use crate::Outcome;

/// Time every contender on every layout, in turns, and print the medians
#[derive(Debug, Args)]
pub(crate) struct Ratios {
    /// A Markdown table of ratios, or the nanoseconds as JSON
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// The work to time
    #[arg(long, value_enum, default_value_t = Direction::Decode)]
    direction: Direction,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

/// Median times for one layout and record count.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Row {
    pub(crate) layout: String,
    pub(crate) records: usize,
    pub(crate) ours_ns: f64,
    pub(crate) memcpy_ns: f64,
    pub(crate) binrw_ns: f64,
    pub(crate) zerocopy_ns: f64,
    pub(crate) cursor_ns: f64,
}

impl Ratios {
    pub(crate) fn run(&self) -> Outcome {
        if cfg!(debug_assertions) {
            return Err("a debug build's times mean nothing; add --release".into());
        }
        let mut rows = Vec::new();
        for records in RECORD_COUNTS {
            for (layout, prepare) in layouts() {
                let [ours_ns, memcpy_ns, binrw_ns, zerocopy_ns, cursor_ns] =
                    medians(&mut *prepare(records), self.direction, records);
                rows.push(Row {
                    layout,
                    records,
                    ours_ns,
                    memcpy_ns,
                    binrw_ns,
                    zerocopy_ns,
                    cursor_ns,
                });
            }
        }
        match self.format {
            Format::Text => write_table(&rows, &mut io::stdout())?,
            Format::Json => writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&rows)?)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Takes the contenders in turns, so that a slow spell of the machine falls on all alike.
fn medians(workload: &mut dyn Workload, direction: Direction, records: usize) -> [f64; 5] {
    let rounds = (4_000_000 / records).max(31);
    let mut samples = Contender::ALL.map(|_| Vec::with_capacity(rounds));
    for _ in 0..rounds {
        for (contender, samples) in Contender::ALL.into_iter().zip(&mut samples) {
            // Once unmeasured, so that each finds the caches as it leaves them.
            workload.run(direction, contender);
            let start = Instant::now();
            workload.run(direction, contender);
            samples.push(start.elapsed());
        }
    }
    samples
        .map(|mut samples| (samples.select_nth_unstable(rounds / 2).1.as_secs_f64() * 1e9).round())
}

pub(crate) fn write_table(rows: &[Row], output: &mut impl Write) -> io::Result<()> {
    writeln!(
        output,
        "Times as multiples of memcpy's; \"to best\" is ours over the fastest peer's.\n"
    )?;
    writeln!(
        output,
        "| Layout               | Records | memcpy, µs |  Ours | zerocopy | Cursor |  binrw | To best |"
    )?;
    writeln!(
        output,
        "| -------------------- | ------: | ---------: | ----: | -------: | -----: | -----: | ------: |"
    )?;
    for row in rows {
        let [ours, zerocopy, cursor, binrw] =
            [row.ours_ns, row.zerocopy_ns, row.cursor_ns, row.binrw_ns]
                .map(|time| time / row.memcpy_ns);
        writeln!(
            output,
            "| {:20} | {:7} | {:10.1} | {ours:5.2} | {zerocopy:8.2} | {cursor:6.2} | {binrw:6.2} | {:7.2} |",
            row.layout,
            row.records,
            row.memcpy_ns / 1e3,
            ours / zerocopy.min(cursor).min(binrw),
        )?;
    }
    Ok(())
}
