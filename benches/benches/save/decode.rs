//! Every column of the city decoded into a `Batch`, beside only moving its bytes.

use savegate_benches::timer::medians;
use savegate_benches::{Class, Contender, Direction, Workload};
use savegate_core::{Codec, Context, Loss, catalogue};
use savegate_save::Save;

use crate::city::City;
use crate::{Outcome, mebibytes};

const ROUNDS: usize = 7;
const LARGEST_SHOWN: usize = 12;

/// The sums over all the columns of one type.
struct Cost {
    name: &'static str,
    class: Class,
    bytes: u64,
    seconds: f64,
    floor_seconds: f64,
}

pub(crate) fn report(city: &City) -> Outcome {
    let save = Save::open(&city.file)?;
    let mut costs = (city.types().iter())
        .map(|column| Cost::measure(&save, column.entry.name().full()))
        .collect::<Outcome<Vec<_>>>()?;

    println!("\nDecoding every column of the city");
    println!(
        "  {:32} {:>7} {:>7} {:>12}",
        "", "MiB", "ms", "to the floor"
    );
    print_sum("the whole city", costs.iter());
    for class in Class::ALL {
        let of_class = costs.iter().filter(|cost| cost.class == class);
        print_sum(&format!("{class:?} layouts"), of_class);
    }
    println!("The types that take longest");
    costs.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
    for cost in costs.iter().take(LARGEST_SHOWN) {
        print_sum(cost.name, [cost].into_iter());
    }
    Ok(())
}

impl Cost {
    /// Each column is timed alone and warm, as it is when it has just been decompressed.
    fn measure(save: &Save, name: &'static str) -> Outcome<Self> {
        let (declaration, context) = (catalogue::declaration(name)?, Context::current());
        let mut eras = declaration.history().into_iter();
        let era = eras.find(|era| era.includes(&context));
        let mut cost = Self {
            name,
            class: Class::of(era.ok_or("a type has no current layout")?.layout()),
            bytes: 0,
            seconds: 0.0,
            floor_seconds: 0.0,
        };
        for column in save.batches(name)? {
            let mut wire = Vec::new();
            column?.1.encode_into(&context, Loss::Allow, &mut wire)?;
            cost.bytes += wire.len() as u64;
            let mut workload = Workload::new(declaration, &context, wire)?;
            let contenders = [Contender::Batch, Contender::Floor];
            let [seconds, floor_seconds] = medians(ROUNDS, contenders, |&mut contender| {
                workload.run(Direction::Decode, contender)
            })?;
            cost.seconds += seconds;
            cost.floor_seconds += floor_seconds;
        }
        Ok(cost)
    }
}

fn print_sum<'a>(label: &str, costs: impl Iterator<Item = &'a Cost>) {
    let (mut bytes, mut seconds, mut floor_seconds) = (0, 0.0, 0.0);
    for cost in costs {
        bytes += cost.bytes;
        seconds += cost.seconds;
        floor_seconds += cost.floor_seconds;
    }
    println!(
        "  {label:32} {:7.1} {:7.1} {:12.2}",
        mebibytes(bytes),
        seconds * 1e3,
        seconds / floor_seconds
    );
}
