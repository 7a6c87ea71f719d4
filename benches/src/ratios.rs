//! Our time beside memcpy's and the peers'.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use savegate_benches::timer::medians;
use savegate_benches::{Case, Contender, Direction, Outcome, RECORD_COUNTS};
use serde::{Deserialize, Serialize};

use crate::level::Level;

/// Time every contender on every layout that has peers, in turns, and print the medians
#[derive(Debug, Args)]
pub(crate) struct Ratios {
    /// A Markdown table of ratios, or the nanoseconds as JSON
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// The work to time
    #[arg(long, value_enum, default_value_t = Direction::Decode)]
    direction: Direction,

    #[command(flatten)]
    level: Level,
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
    pub(crate) batch_ns: f64,
    pub(crate) memcpy_ns: f64,
    pub(crate) floor_ns: f64,
    pub(crate) binrw_ns: f64,
    pub(crate) zerocopy_ns: f64,
    pub(crate) cursor_ns: f64,
    pub(crate) direction: String,
    pub(crate) level: String,
}

impl Row {
    pub(crate) fn best_peer(&self) -> f64 {
        self.zerocopy_ns.min(self.cursor_ns).min(self.binrw_ns)
    }
}

impl Ratios {
    pub(crate) fn run(&self) -> Outcome {
        let level = self.level.force()?;
        let mut rows = Vec::new();
        for records in RECORD_COUNTS {
            for case in Case::with_peers() {
                let (mut workload, rounds) =
                    (case.workload(records)?, (2_000_000 / records).max(11));
                let seconds = medians(rounds, Contender::WITH_PEERS, |&mut contender| {
                    workload.run(self.direction, contender)
                })?;
                let [
                    ours_ns,
                    batch_ns,
                    memcpy_ns,
                    floor_ns,
                    binrw_ns,
                    zerocopy_ns,
                    cursor_ns,
                ] = seconds.map(|seconds| (seconds * 1e9).round());
                rows.push(Row {
                    layout: case.to_string(),
                    records,
                    ours_ns,
                    batch_ns,
                    memcpy_ns,
                    floor_ns,
                    binrw_ns,
                    zerocopy_ns,
                    cursor_ns,
                    direction: self.direction.to_string(),
                    level: level.to_owned(),
                });
            }
        }
        match self.format {
            Format::Text => write_table(&rows, &mut io::stdout())?,
            Format::Json => writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&rows)?)?,
        }
        Ok(())
    }
}

fn write_table(rows: &[Row], output: &mut impl Write) -> io::Result<()> {
    writeln!(
        output,
        "Times as multiples of the floor's; \"to best\" is ours over the fastest peer's.\n"
    )?;
    writeln!(
        output,
        "| Layout               | Records | Floor, µs |  Ours | Batch | memcpy | zerocopy | Cursor |  binrw | To best |"
    )?;
    writeln!(
        output,
        "| -------------------- | ------: | --------: | ----: | ----: | -----: | -------: | -----: | -----: | ------: |"
    )?;
    for row in rows {
        let [ours, batch, memcpy, zerocopy, cursor, binrw] = [
            row.ours_ns,
            row.batch_ns,
            row.memcpy_ns,
            row.zerocopy_ns,
            row.cursor_ns,
            row.binrw_ns,
        ]
        .map(|time| time / row.floor_ns);
        writeln!(
            output,
            "| {:20} | {:7} | {:9.1} | {ours:5.2} | {batch:5.2} | {memcpy:6.2} | {zerocopy:8.2} | {cursor:6.2} | {binrw:6.2} | {:7.2} |",
            row.layout,
            row.records,
            row.floor_ns / 1e3,
            row.ours_ns / row.best_peer(),
        )?;
    }
    Ok(())
}
