//! The ratios as a picture.

use std::error::Error;
use std::fs;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use plotters::coord::Shift;
use plotters::prelude::*;
use savegate_benches::RECORD_COUNTS;

use crate::Outcome;
use crate::ratios::{Row, write_table};

/// Draw the output of `ratios --format json`, and print it as a table
#[derive(Debug, Args)]
pub(crate) struct Chart {
    /// The JSON
    ratios: PathBuf,

    /// The SVG file to write
    picture: PathBuf,
}

type Series = (&'static str, fn(&Row) -> f64, RGBColor);

/// Ours comes last, so that it is drawn on top.
const SERIES: [Series; 4] = [
    ("binrw", |row| row.binrw_ns, RGBColor(190, 190, 190)),
    ("cursor", |row| row.cursor_ns, RGBColor(110, 110, 110)),
    ("zerocopy", |row| row.zerocopy_ns, RGBColor(230, 159, 0)),
    ("savegate", |row| row.ours_ns, RGBColor(0, 114, 178)),
];

impl Chart {
    pub(crate) fn run(&self) -> Outcome {
        let json = fs::read(&self.ratios)
            .map_err(|error| format!("cannot read {}: {error}", self.ratios.display()))?;
        let rows: Vec<Row> = serde_json::from_slice(&json)?;

        let picture = SVGBackend::new(&self.picture, (960, 440)).into_drawing_area();
        picture.fill(&WHITE)?;
        let panels = picture.split_evenly((1, RECORD_COUNTS.len()));
        for (panel, records) in panels.iter().zip(RECORD_COUNTS) {
            let rows = rows.iter().rev().filter(|row| row.records == records);
            draw(panel, records, &rows.collect::<Vec<_>>())?;
        }
        picture.present()?;
        write_table(&rows, &mut io::stdout())?;
        Ok(ExitCode::SUCCESS)
    }
}

fn draw(
    panel: &DrawingArea<SVGBackend<'_>, Shift>,
    records: usize,
    rows: &[&Row],
) -> Result<(), Box<dyn Error>> {
    let last = (rows.len().checked_sub(1)).ok_or(format!("no row has {records} records"))?;
    let ticks = vec![0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0];
    let mut chart = ChartBuilder::on(panel)
        .caption(format!("{records} records"), ("sans-serif", 18))
        .margin(12)
        .x_label_area_size(40)
        .y_label_area_size(140)
        .build_cartesian_2d(
            (0.2..80.0).log_scale().with_key_points(ticks),
            (0..last).into_segmented(),
        )?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .x_max_light_lines(0)
        .label_style(("sans-serif", 14))
        .x_desc("time as a multiple of memcpy's")
        .x_label_formatter(&ToString::to_string)
        .y_labels(rows.len())
        .y_label_formatter(&|position| match position {
            SegmentValue::CenterOf(index) => rows[*index].layout.clone(),
            _ => String::new(),
        })
        .draw()?;
    for (name, time, colour) in SERIES {
        let dots = rows.iter().enumerate().map(|(index, row)| {
            let at = (time(row) / row.memcpy_ns, SegmentValue::CenterOf(index));
            Circle::new(at, 4, colour.filled())
        });
        let series = chart.draw_series(dots)?.label(name);
        series.legend(move |(x, y)| Circle::new((x + 12, y), 4, colour.filled()));
    }
    if Some(&records) == RECORD_COUNTS.last() {
        chart
            .configure_series_labels()
            .label_font(("sans-serif", 14))
            .background_style(WHITE)
            .position(SeriesLabelPosition::UpperRight)
            .draw()?;
    }
    Ok(())
}
