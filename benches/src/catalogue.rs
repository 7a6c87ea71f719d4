//! Decoding every layout of the catalogue.

use std::error::Error;
use std::hint::black_box;
use std::process::ExitCode;

use clap::Args;
use savegate_benches::{Direction, RECORD_COUNTS, Yardstick};
use savegate_core::wire::{Reader, Writer};
use savegate_core::{Batch, Codec, Context, Declaration, Era, Layout, Registry, Shape, catalogue};

use crate::Outcome;
use crate::timing::{Level, median_and_worst, medians};

/// Time a `Batch` on every layout that a build has written, and print the median and the worst
#[derive(Debug, Args)]
pub(crate) struct Catalogue {
    #[command(flatten)]
    level: Level,
}

const CLASSES: [&str; 3] = ["Plain", "Converted or repaired", "Varying in size"];

struct Figure {
    name: String,
    class: &'static str,
    to_floor: f64,
    to_memcpy: f64,
}

impl Catalogue {
    pub(crate) fn run(&self) -> Outcome {
        self.level.force()?;
        println!("| Layouts | Count | Records | To the floor | To memcpy | Worst |");
        println!("| --- | --: | --: | --: | --: | --- |");
        for records in RECORD_COUNTS {
            let mut figures = Vec::new();
            for codec in Registry::built_in().iter() {
                // Only `PrefabID` has none.
                let Ok(declaration) = catalogue::declaration(codec.type_name().full()) else {
                    continue;
                };
                let mut eras = codec.history();
                eras.retain(|era| era.is_written() && era.layout().size() > 0);
                for era in eras {
                    figures.push(measure(declaration, &era, records)?);
                }
            }
            figures.sort_by(|a, b| a.to_memcpy.total_cmp(&b.to_memcpy));
            for class in CLASSES {
                let own: Vec<&Figure> = figures.iter().filter(|it| it.class == class).collect();
                let ratios: [fn(&&Figure) -> f64; 2] = [|it| it.to_floor, |it| it.to_memcpy];
                let [floor, memcpy] = ratios.map(|ratio| {
                    let [median, worst] = median_and_worst(own.iter().map(ratio));
                    format!("{median:.2} ({worst:.2})")
                });
                let worst = own.last().map_or("", |it| &it.name);
                println!(
                    "| {class} | {} | {records} | {floor} | {memcpy} | {worst} |",
                    own.len()
                );
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn measure(declaration: &Declaration, era: &Era, records: usize) -> Result<Figure, Box<dyn Error>> {
    let (context, layout) = (era.context(), era.layout());
    let wire = random_records(declaration, &context, layout, records)?;
    let (shape, mut fields) = (
        Shape::Record(declaration.schema_at(&context).clone()),
        Writer::new(),
    );
    shape.write(&shape.blank(), &mut fields)?;
    let mut yardstick = Yardstick::new(wire.len(), records * fields.as_bytes().len());

    let mut batch = Batch::new(declaration, &context);
    let [ours, memcpy, floor] = medians((500_000 / records).max(3), |index| match index {
        0 => {
            batch.truncate(0);
            black_box(&mut batch).decode(&wire).expect("whole records");
        }
        1 => yardstick.memcpy(),
        _ => yardstick.floor(Direction::Decode),
    });
    Ok(Figure {
        name: format!("{}/{}", declaration.type_name().short(), layout.size()),
        class: CLASSES
            [usize::from(!layout.is_plain()) + usize::from(layout.varies_from().is_some())],
        to_floor: ours / floor,
        to_memcpy: ours / memcpy,
    })
}

/// Bytes from 32 to 63 make ordinary floats, which no reader repairs and no processor is slow on.
fn random_records(
    declaration: &Declaration,
    context: &Context,
    layout: &Layout,
    records: usize,
) -> Result<Vec<u8>, savegate_core::Error> {
    let mut wire = vec![0; records * layout.size()];
    fastrand::Rng::with_seed(1).fill(&mut wire);
    for byte in &mut wire {
        *byte = 32 + *byte % 32;
    }
    if layout.varies_from().is_some() {
        let (mut resolved, mut reader) = (declaration.at(context), Reader::new(&wire));
        (0..records).try_for_each(|_| resolved.skip(&mut reader, &mut |_, _| {}))?;
        wire.truncate(wire.len() - reader.rest().len());
    }
    Ok(wire)
}
