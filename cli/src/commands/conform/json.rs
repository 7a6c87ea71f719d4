//! The report for programs.

use savegate_conformance::{
    CaseResult, FieldComparison, Generated, Origin, Report, Saves, Site, Status, Tally,
};
use serde_json::{Value, json};

/// `untestable` names the types from source that were left out of the run.
pub(super) fn report(report: &Report, untestable: &[String]) -> Value {
    json!({
        "success": report.is_success(),
        "summary": counts(report.tally(Origin::Vector), json!({})),
        "types": each(&report.types, |result| {
            counts(result.vectors, json!({
                "name": result.type_name,
                "tested": result.is_tested,
                "eras": result.eras,
                "eras_tested": result.eras_tested,
            }))
        }),
        "untestable_types": untestable,
        "cases": each(report.cases_of(Origin::Vector), case),
        "generated": report.generated.as_ref().map(|records| generated(report, records)),
        "saves": report.saves.as_ref().map(|details| saves(report, details)),
        "invalid_inputs": counts(report.invalid_inputs, json!({})),
        "untested": each(&report.untested, |untested| untested.to_string().into()),
        "gaps": each(&report.gaps, |gap| json!({ "type": gap.type_name, "unpinned": gap.unpinned })),
        "stale": each(&report.stale, |stale| {
            json!({ "line": stale.line, "entry": stale.entry, "reason": stale.reason })
        }),
    })
}

/// `object` with a key for each status.
fn counts(tally: Tally, mut object: Value) -> Value {
    for &status in Status::ALL {
        object[status.name().replace('-', "_")] = tally.count(status).into();
    }
    object
}

fn case(case: &CaseResult) -> Value {
    let request = &case.request;
    json!({
        "name": case.name,
        "type": (!request.type_name.is_empty()).then_some(&request.type_name),
        "version": request.context.version().packed().to_string(),
        "status": case.status.name(),
        "reason": case.fault.as_ref().map(|fault| &fault.reason).or(case.skip_reason.as_ref()),
        "fault": fault(case),
    })
}

fn fault(case: &CaseResult) -> Option<Value> {
    let fault = case.fault.as_ref()?;
    let difference = |row: &FieldComparison| {
        json!({
            "field": row.field,
            "expected_hex": hex::encode(&row.expected_bytes),
            "actual_hex": hex::encode(&row.actual_bytes),
            "expected_value": row.expected_value,
            "actual_value": row.actual_value,
        })
    };
    Some(json!({
        "request": case.request.to_string(),
        "detail": fault.detail,
        "differences": each(fault.comparison.iter().filter(|row| row.differs()), difference),
        "stderr": fault.standard_error,
    }))
}

fn generated(report: &Report, generated: &Generated) -> Value {
    let findings = each(generated.findings.iter().enumerate(), |(index, finding)| {
        let mut cases = report.cases_of(Origin::GeneratedRecords { finding: index });
        json!({
            "summary": finding.summary,
            "cases": finding.cases,
            "known": report.is_known(index),
            "sites": each(&finding.sites, site),
            "example": cases.next().and_then(fault),
        })
    });
    let details = json!({
        "seed": generated.seed.to_string(),
        "tested_types": generated.tested,
        "findings": findings,
    });
    counts(generated.tally, details)
}

fn site(site: &Site) -> Value {
    let versions = each(&site.versions, |range| {
        let [first, last] = [range.first, range.last].map(|version| version.packed().to_string());
        json!({ "first": first, "last": last, "text": range.to_string() })
    });
    json!({ "name": site.name, "type": site.type_name, "fields": site.fields, "versions": versions })
}

fn saves(report: &Report, saves: &Saves) -> Value {
    let results = || {
        report
            .cases_of(Origin::Save)
            .chain(report.cases_of(Origin::GeneratedSave))
    };
    let cases = each(results(), |result| {
        let (mut entry, fault) = (case(result), result.fault.as_ref());
        if let Some(fault) = fault {
            entry["reason"] = format!("{}: {}", fault.reason, fault.detail).into();
        }
        entry["layer"] = json!(fault.and_then(|fault| fault.layer));
        entry["request"] = result.request.to_string().into();
        entry["stderr"] = fault.map_or("", |fault| &fault.standard_error).into();
        entry
    });
    json!({
        "summary": counts(results().map(|result| result.status).collect(), json!({})),
        "cases": cases,
        "generated": counts(saves.generated, json!({})),
        "left_out": saves.left_out,
    })
}

fn each<T>(items: impl IntoIterator<Item = T>, to_json: impl Fn(T) -> Value) -> Value {
    items.into_iter().map(to_json).collect()
}
