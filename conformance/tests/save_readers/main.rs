//! The runner against the Python testee's reader of saves, with changes made to its source.

mod limited;
mod planted;
mod untested;

use std::fs;
use std::sync::LazyLock;

use savegate_conformance::{Layer, Origin, Report, Run, Status, Suite, Testee};
use savegate_core::Registry;

const TESTEE: &str = include_str!("../../testees/python/testee.py");

/// The saves, with no vectors.
fn corpus() -> &'static Suite {
    static SUITE: LazyLock<Suite> =
        LazyLock::new(|| Suite::embedded(&Registry::default()).unwrap());
    &SUITE
}

/// Each change is a text of the testee, and what takes its place.
fn against(run: &Run<'_>, changes: &[(&str, &str)]) -> Report {
    let mut source = TESTEE.to_owned();
    for (from, to) in changes {
        assert!(source.contains(from), "{from}");
        source = source.replacen(from, to, 1);
    }
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("testee.py");
    fs::write(&script, source).unwrap();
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
