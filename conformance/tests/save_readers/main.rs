//! The runner against the Python testee's reader of saves, with changes made to its source.

mod limited;
mod planted;
mod untested;

use std::fs;
use std::sync::LazyLock;

use savegate_conformance::{Layer, Origin, Report, Run, Status, Suite, Testee};
use savegate_core::Registry;

const TESTEE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/testees/python");
const FILES: [&str; 6] = [
    "saves.py",
    "wire.py",
    "testee.py",
    "records.py",
    "expressions.py",
    "catalogue.json",
];

/// The saves, with no vectors.
fn corpus() -> &'static Suite {
    static SUITE: LazyLock<Suite> =
        LazyLock::new(|| Suite::embedded(&Registry::default()).unwrap());
    &SUITE
}

/// Each change is a text of the testee, and what takes its place.
fn against(run: &Run<'_>, changes: &[(&str, &str)]) -> Report {
    let mut files = FILES.map(|name| fs::read_to_string(format!("{TESTEE}/{name}")).unwrap());
    for (from, to) in changes {
        let text = files
            .iter_mut()
            .find(|text| text.contains(from))
            .expect(from);
        *text = text.replacen(from, to, 1);
    }
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in FILES.iter().zip(files) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let script = folder.path().join("testee.py");
    let python = if cfg!(windows) { "python" } else { "python3" };
    let mut testee = Testee::new(format!("{python} \"{}\"", script.display()));
    run.against(&mut testee).unwrap()
}

/// The layers that its failures are blamed on, each once, in the order of the report.
fn layers(report: &Report, origin: Origin) -> Vec<Layer> {
    let mut layers = Vec::new();
    for case in report
        .cases_of(origin)
        .filter(|case| case.status == Status::Failed)
    {
        let layer = case.fault.as_ref().unwrap().layer.unwrap();
        if !layers.contains(&layer) {
            layers.push(layer);
        }
    }
    layers
}
