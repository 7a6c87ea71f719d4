//! The table of results, in Markdown.

use crate::fault::{Fault, Kind};
use crate::fuzzer::Outcome;

pub(crate) fn print(faults: &[Fault], outcomes: &[(Kind, Outcome)]) {
    println!(
        "\n| Kind | Can be planted | Sampled | Equivalent | Refused at start | Found | Missed \
         | Median inputs | Most inputs | Median seconds | Most seconds |\n| --- |{}",
        " --: |".repeat(10)
    );
    let row = |title: &str, kinds: &[Kind]| {
        let planted = faults.iter().filter(|fault| kinds.contains(&fault.kind));
        let sampled = outcomes.iter().filter(|(kind, _)| kinds.contains(kind));
        let sampled: Vec<Outcome> = sampled.map(|(_, outcome)| *outcome).collect();
        if !sampled.is_empty() {
            println!("| {title} | {} | {} |", planted.count(), cells(&sampled));
        }
    };
    for kind in Kind::ALL {
        row(&kind.to_string(), &[kind]);
    }
    row("All", &Kind::ALL);
}

fn cells(outcomes: &[Outcome]) -> String {
    let (mut all_inputs, mut all_seconds) = (Vec::new(), Vec::new());
    let (mut equivalent, mut refused, mut missed) = (0, 0, 0);
    for outcome in outcomes {
        match *outcome {
            Outcome::Found { inputs, seconds } => {
                all_inputs.push(f64::from(inputs));
                all_seconds.push(seconds);
            }
            Outcome::Missed => missed += 1,
            Outcome::Refused => refused += 1,
            Outcome::Equivalent => equivalent += 1,
        }
    }
    format!(
        "{} | {equivalent} | {refused} | {} | {missed} | {} | {}",
        outcomes.len(),
        all_inputs.len(),
        median_and_most(all_inputs, 0),
        median_and_most(all_seconds, 1)
    )
}

fn median_and_most(mut values: Vec<f64>, decimals: usize) -> String {
    values.sort_by(f64::total_cmp);
    match values.get(values.len() / 2).zip(values.last()) {
        Some((median, most)) => format!("{median:.decimals$} | {most:.decimals$}"),
        None => " | ".to_owned(),
    }
}
