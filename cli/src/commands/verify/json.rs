//! The report for programs.

use savegate_core::{Entity, SourceLine, TypeName};
use savegate_save::{Error, Report};
use serde::Serialize;

use super::advice::advice;
use super::{Cities, Verdict};

#[derive(Serialize)]
pub(super) struct Run {
    ok: bool,
    files: Vec<File>,
    cities: Vec<City>,
}

#[derive(Serialize)]
struct City {
    name: String,
    newest_sound: Option<String>,
}

impl Run {
    pub(super) fn new(files: Vec<File>, cities: &Cities) -> Self {
        let ok = files.iter().all(|file| file.ok);
        let cities = cities.newest_sound().map(|(name, path)| City {
            name: name.to_owned(),
            newest_sound: path.map(|path| path.to_string_lossy().into_owned()),
        });
        let cities = cities.collect();
        Self { ok, files, cities }
    }
}

#[derive(Serialize)]
pub(super) struct File {
    path: String,
    ok: bool,
    version: Option<String>,
    faults: Vec<Finding>,
    warnings: Vec<Finding>,
    consequences: Vec<Finding>,
    advice: Option<String>,
    /// `None` for a file that could not be opened.
    coverage: Option<Coverage>,
}

#[derive(Serialize)]
struct Finding {
    kind: &'static str,
    message: String,
    #[serde(rename = "type")]
    type_name: Option<String>,
    assembly: Option<String>,
    archetype: Option<usize>,
    entity: Option<i32>,
    field: Option<String>,
    file: Option<String>,
    line: Option<usize>,
    expected_bytes: Option<u64>,
    actual_bytes: Option<u64>,
    fitting_layouts: Vec<Fit>,
}

#[derive(Serialize)]
struct Fit {
    size: usize,
    when: String,
}

#[derive(Serialize)]
struct Coverage {
    complete: bool,
    has_checksum: bool,
    checked_types: usize,
    checked_bytes: u64,
    unchecked_types: usize,
    unchecked_bytes: u64,
    unread_buffers: usize,
    omitted_findings: usize,
    unchecked: Vec<Unchecked>,
}

#[derive(Serialize)]
struct Unchecked {
    name: String,
    assembly: Option<String>,
    bytes: u64,
    reason: String,
    detail: Option<String>,
    record_size: Option<u64>,
}

pub(super) fn file(verdict: &Verdict) -> File {
    let verified = verdict.outcome.as_ref().ok();
    let report = verdict.report();
    let warnings = report.iter().flat_map(|report| &report.warnings);
    let consequences = report.iter().flat_map(|report| &report.consequences);
    File {
        path: verdict.path.to_string_lossy().into_owned(),
        ok: verdict.faults().is_empty(),
        version: verified.map(|it| it.stamp.version().packed().to_string()),
        faults: verdict.faults().iter().map(finding).collect(),
        warnings: warnings.map(finding).collect(),
        consequences: consequences.map(finding).collect(),
        advice: advice(verdict),
        coverage: verified.map(|it| coverage(&it.report, it.has_checksum)),
    }
}

fn finding(error: &Error) -> Finding {
    let fits = error.fitting_layouts().iter().map(|era| Fit {
        size: era.layout().size(),
        when: era.to_string(),
    });
    Finding {
        kind: error.kind().name(),
        message: error.to_string(),
        type_name: error.type_name().map(|name| name.full().to_owned()),
        assembly: (error.type_name().and_then(TypeName::assembly)).map(str::to_owned),
        archetype: error.archetype(),
        entity: error.entity().map(Entity::number),
        field: error.field().map(str::to_owned),
        file: error.source_line().map(|it| it.file().to_owned()),
        line: error.source_line().map(SourceLine::line),
        expected_bytes: error.expected_size(),
        actual_bytes: error.actual_size(),
        fitting_layouts: fits.collect(),
    }
}

fn coverage(report: &Report, has_checksum: bool) -> Coverage {
    let unchecked = report.unchecked.iter().map(|it| Unchecked {
        name: it.name.full().to_owned(),
        assembly: it.name.assembly().map(str::to_owned),
        bytes: it.bytes,
        reason: it.reason.to_string(),
        detail: it.detail.clone(),
        record_size: it.record_size,
    });
    Coverage {
        complete: report.is_complete(),
        has_checksum,
        checked_types: report.checked_types,
        checked_bytes: report.checked_bytes,
        unchecked_types: report.unchecked.len(),
        unchecked_bytes: report.unchecked_bytes(),
        unread_buffers: report.unread_buffers,
        omitted_findings: report.omitted,
        unchecked: unchecked.collect(),
    }
}
