//! The ratios as a picture and a summary.

use std::fs;
use std::path::PathBuf;

use clap::Args;
use plotters::coord::Shift;
use plotters::prelude::*;
use savegate_benches::Outcome;
use savegate_benches::timer::median_and_worst;

use crate::ratios::Row;

type Time = fn(&Row) -> f64;

/// Draw the output of `ratios --format json`, and print a summary
#[derive(Debug, Args)]
pub(crate) struct Chart {
    /// The JSON, of one run or of several directions and levels
    #[arg(required = true)]
    ratios: Vec<PathBuf>,

    /// The SVG file to write
    #[arg(required = true)]
    picture: PathBuf,
}

const OURS: RGBColor = RGBColor(0, 114, 178);
const PEER: RGBColor = RGBColor(230, 159, 0);
const TICKS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

impl Chart {
    pub(crate) fn run(&self) -> Outcome {
        let mut rows: Vec<Row> = Vec::new();
        for path in &self.ratios {
            let json = fs::read(path)
                .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
            rows.extend(serde_json::from_slice::<Vec<Row>>(&json)?);
        }
        rows.sort_by_key(|row| (row.direction.clone(), row.records));
        let panels: Vec<&[Row]> = (rows
            .chunk_by(|a, b| (&a.direction, a.records) == (&b.direction, b.records)))
        .collect();
        if panels.is_empty() {
            return Err("there are no rows".into());
        }

        let lines = panels.len().div_ceil(2);
        let size = (960, 420 * u32::try_from(lines)?);
        let picture = SVGBackend::new(&self.picture, size).into_drawing_area();
        picture.fill(&WHITE)?;
        // The second panel has the most room for a legend.
        let areas = picture.split_evenly((lines, 2));
        for (index, (area, rows)) in areas.iter().zip(&panels).enumerate() {
            draw(area, rows, index == 1 || panels.len() == 1)?;
        }
        picture.present()?;

        println!("| Work | Records | Level | To the floor | To memcpy | To the fastest peer |");
        println!("| --- | --: | --- | --: | --: | --: |");
        for rows in rows.chunk_by(|a, b| {
            (&a.direction, a.records, &a.level) == (&b.direction, b.records, &b.level)
        }) {
            let yardsticks: [Time; 3] = [|row| row.floor_ns, |row| row.memcpy_ns, Row::best_peer];
            let [floor, memcpy, peer] = yardsticks.map(|yardstick| {
                let [median, worst] =
                    median_and_worst(rows.iter().map(|row| row.ours_ns / yardstick(row)));
                format!("{median:.2} ({worst:.2})")
            });
            let Row {
                direction,
                records,
                level,
                ..
            } = &rows[0];
            println!("| {direction} | {records} | {level} | {floor} | {memcpy} | {peer} |");
        }
        Ok(())
    }
}

/// A line for each layout, with filled dots for the first level and rings for the others.
fn draw(area: &DrawingArea<SVGBackend<'_>, Shift>, rows: &[Row], has_legend: bool) -> Outcome {
    let levels: Vec<&[Row]> = rows.chunk_by(|a, b| a.level == b.level).collect();
    let layouts: Vec<&str> = levels[0]
        .iter()
        .rev()
        .map(|row| row.layout.as_str())
        .collect();
    let caption = format!("{} {} records", rows[0].direction, rows[0].records);
    let mut chart = ChartBuilder::on(area)
        .caption(caption, ("sans-serif", 18))
        .margin(12)
        .x_label_area_size(40)
        .y_label_area_size(140)
        .build_cartesian_2d(
            (0.4..24.0).log_scale().with_key_points(TICKS.to_vec()),
            (0..layouts.len() - 1).into_segmented(),
        )?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .x_max_light_lines(0)
        .label_style(("sans-serif", 14))
        .x_desc("time as a multiple of the floor's")
        .x_label_formatter(&ToString::to_string)
        .y_labels(layouts.len())
        .y_label_formatter(&|position| match position {
            SegmentValue::CenterOf(index) => layouts[*index].to_owned(),
            _ => String::new(),
        })
        .draw()?;
    let series: [(_, Time, _); 2] = [
        ("fastest peer", Row::best_peer, PEER),
        ("savegate", |row| row.ours_ns, OURS),
    ];
    for (name, time, colour) in series {
        for (index, rows) in levels.iter().enumerate() {
            let style = if index == 0 {
                colour.filled()
            } else {
                colour.stroke_width(2)
            };
            let dots = rows.iter().filter_map(|row| {
                let line = layouts.iter().position(|layout| *layout == row.layout)?;
                Some(Circle::new(
                    (time(row) / row.floor_ns, SegmentValue::CenterOf(line)),
                    4,
                    style,
                ))
            });
            let drawn = chart
                .draw_series(dots)?
                .label(format!("{name} {}", rows[0].level));
            drawn.legend(move |(x, y)| Circle::new((x + 12, y), 4, style));
        }
    }
    if has_legend {
        chart
            .configure_series_labels()
            .background_style(WHITE)
            .border_style(BLACK)
            .label_font(("sans-serif", 13))
            .position(SeriesLabelPosition::UpperRight)
            .draw()?;
    }
    Ok(())
}
