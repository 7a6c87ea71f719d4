//! The report for programs.

use savegate_conformance::{
    CaseResult, Fault, Finding, Generated, Report, Row, Saves, Site, Status,
};
use serde_json::{Value, json};

use super::types;

pub(super) fn report(report: &Report) -> Value {
    json!({
        "success": report.is_success(),
        "summary": counts(|status| report.count(status)),
        "types": each(&report.types, |result| {
            let mut entry = counts(|status| types::count(report, result, status));
            entry["name"] = result.type_name.clone().into();
            entry["eras"] = result.eras.into();
            entry["eras_tested"] = result.eras_tested.into();
            entry
        }),
        "cases": each(&report.cases, case),
        "generated": report.generated.as_ref().map(generated),
        "saves": report.saves.as_ref().map(saves),
        "gaps": each(&report.gaps, |gap| json!({ "type": gap.type_name, "unpinned": gap.unpinned })),
        "stale": each(&report.stale, |stale| {
            json!({ "line": stale.line, "entry": stale.entry, "reason": stale.reason })
        }),
    })
}

fn counts(count: impl Fn(Status) -> usize) -> Value {
    let entry = |status: &Status| (status.name().replace('-', "_"), count(*status));
    Status::ALL.iter().map(entry).collect()
}

fn case(case: &CaseResult) -> Value {
    json!({
        "name": case.name,
        "type": case.type_name,
        "version": case.version.packed().to_string(),
        "status": case.status.name(),
        "reason": case.fault.as_ref().map(|fault| &fault.reason).or(case.skip_reason.as_ref()),
        "fault": case.fault.as_ref().map(fault),
    })
}

fn fault(fault: &Fault) -> Value {
    let row = |row: &Row| {
        json!({
            "field": row.field,
            "expected_hex": hex::encode(&row.expected_bytes),
            "actual_hex": hex::encode(&row.actual_bytes),
            "expected_value": row.expected_value,
            "actual_value": row.actual_value,
        })
    };
    json!({
        "request": fault.request.to_string(),
        "detail": fault.detail,
        "differences": fault.rows.iter().filter(|row| row.differs()).map(row).collect::<Value>(),
        "stderr": fault.standard_error,
    })
}

fn generated(generated: &Generated) -> Value {
    json!({
        "seed": generated.seed.to_string(),
        "passed": generated.passed,
        "failed": generated.failed,
        "skipped": generated.skipped,
        "not_run": generated.not_run,
        "tested_types": generated.tested,
        "findings": each(&generated.findings, finding),
    })
}

fn saves(saves: &Saves) -> Value {
    let cases = each(&saves.cases, |case| {
        json!({
            "name": case.name,
            "status": case.status.name(),
            "layer": case.layer,
            "reason": case.reason,
            "request": case.request.to_string(),
            "stderr": case.standard_error,
        })
    });
    json!({
        "summary": counts(|status| saves.count(status)),
        "cases": cases,
        "generated": { "passed": saves.generated_passed, "failed": saves.generated_failed },
        "left_out": saves.left_out,
    })
}

fn finding(finding: &Finding) -> Value {
    json!({
        "summary": finding.summary,
        "cases": finding.cases,
        "known": finding.is_known,
        "sites": each(&finding.sites, site),
        "example": fault(&finding.example),
    })
}

fn site(site: &Site) -> Value {
    let versions = each(&site.spans, |span| {
        let [first, last] = [span.first, span.last].map(|version| version.packed().to_string());
        json!({ "first": first, "last": last, "text": span.to_string() })
    });
    json!({ "name": site.name, "type": site.type_name, "fields": site.fields, "versions": versions })
}

fn each<T>(items: &[T], to_json: impl Fn(&T) -> Value) -> Value {
    items.iter().map(to_json).collect()
}
