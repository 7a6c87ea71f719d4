//! Mutation tools do not see inside declarations, so this makes their faults systematically. The
//! vectors alone must catch each one, and so must 5,000 generated cases alone.

mod faults;
mod model;

use heck::ToKebabCase;
use libtest_mimic::{Arguments, Trial};
use savegate_conformance::{Finding, Report, Run, Status, Suite};
use savegate_core::{Codec, Registry};

use model::{Model, Table};

const SEED: u64 = 1;
const GENERATED: usize = 5000;

fn main() {
    let trials = Registry::built_in()
        .iter()
        .map(|codec| codec.type_name().full().to_owned())
        .map(|name| {
            Trial::test(format!("every_fault_in_{name}_is_caught"), move || {
                let registry = Registry::built_in();
                every_fault_is_caught(registry.find(&name)?, &Suite::embedded(&registry)?);
                Ok(())
            })
        })
        .collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn every_fault_is_caught(codec: &dyn Codec, suite: &Suite) {
    let type_name = codec.type_name().full();
    let vectors = Run::new(suite).filter([codec.type_name().short().to_kebab_case() + "/"]);
    let run = |decoder: &Table, encoder: &Table, generated| -> Report {
        let mut model = Model {
            type_name,
            decoder,
            encoder,
        };
        vectors
            .clone()
            .random(generated, SEED)
            .against(&mut model)
            .unwrap()
    };
    let sound = Table::of(codec);
    assert!(
        run(&sound, &sound, GENERATED).is_success(),
        "the faultless model must pass"
    );

    let (mut caught, mut problems) = (0, Vec::new());
    for fault in faults::all(&sound) {
        let sides = [
            ("decoder", &fault.table, &sound),
            ("encoder", &sound, &fault.table),
            ("both", &fault.table, &fault.table),
        ];
        for (side, decoder, encoder) in &sides[..if fault.affects_encoding { 3 } else { 1 }] {
            // A seed's cases come in one order, so the first few often save running them all.
            let mut report = run(decoder, encoder, GENERATED / 20);
            if findings(&report).is_empty() {
                report = run(decoder, encoder, GENERATED);
            }
            let problem = match findings(&report) {
                _ if report.count(Status::Failed) == 0 => "the vectors miss it".to_owned(),
                [] => "the generated cases miss it".to_owned(),
                [finding]
                    if fault
                        .culprit
                        .iter()
                        .all(|field| finding.sites[0].fields.contains(field)) =>
                {
                    caught += 1;
                    continue;
                }
                several => format!(
                    "{:?}",
                    several
                        .iter()
                        .map(|found| (&found.summary, &found.sites[0].fields))
                        .collect::<Vec<_>>()
                ),
            };
            problems.push(format!("{} ({side}): {problem}", fault.name));
        }
    }
    assert!(problems.is_empty(), "{problems:#?}");
    println!("{type_name}: {caught} faults, each caught by the vectors and as one finding");
}

fn findings(report: &Report) -> &[Finding] {
    &report.generated.as_ref().unwrap().findings
}
