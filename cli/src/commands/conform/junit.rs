//! The report for CI servers. Whatever fails the run is a failed test case.

use std::fmt::Display;
use std::io;
use std::time::Duration;

use anstream::adapter::strip_str;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use savegate_conformance::{CaseResult, Generated, Report, SaveResult, Status};

use super::fault::{Details, FindingDetails};
use super::saves;

pub(super) fn report(report: &Report) -> io::Result<String> {
    let gaps = report.gaps.iter().map(ToString::to_string);
    let stale = report.stale.iter().map(ToString::to_string);
    let empty = (!report.has_passes()).then(|| "nothing passed".to_owned());
    let gate = gaps
        .chain(stale)
        .chain(empty)
        .map(|problem| TestCase::new(&problem, failed(&problem, "")));

    let suites: [(_, Vec<TestCase>); _] = [
        ("vectors", report.cases.iter().map(vector_case).collect()),
        (
            "generated",
            report
                .generated
                .as_ref()
                .map(generated_cases)
                .unwrap_or_default(),
        ),
        (
            "saves",
            (report.saves.iter().flat_map(|it| &it.cases))
                .map(save_case)
                .collect(),
        ),
        ("gate", gate.collect()),
    ];
    let mut junit = quick_junit::Report::new("savegate conform");
    for (name, mut cases) in suites.into_iter().filter(|(_, cases)| !cases.is_empty()) {
        // Some readers require both of every case.
        for case in &mut cases {
            case.classname.get_or_insert_with(|| name.into());
            case.time.get_or_insert(Duration::ZERO);
        }
        let mut suite = TestSuite::new(name);
        suite.set_time(cases.iter().filter_map(|case| case.time).sum());
        suite.add_test_cases(cases);
        junit.add_test_suite(suite);
    }
    // XML forbids these two, and the crate removes only control characters.
    let xml = junit.to_string().map_err(io::Error::other)?;
    Ok(xml.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
}

fn vector_case(case: &CaseResult) -> TestCase {
    let status = match (case.status, &case.fault) {
        (Status::Passed, _) => TestCaseStatus::success(),
        (status, Some(fault)) if status.is_failure() => failed(&fault.reason, Details(fault)),
        (status, Some(fault)) => skipped(&format!("{}: {}", status.name(), fault.reason)),
        (_, None) => skipped(case.skip_reason.as_deref().unwrap_or_default()),
    };
    let mut test = TestCase::new(&case.name, status);
    test.set_classname(&case.type_name).set_time(case.duration);
    test
}

fn save_case(case: &SaveResult) -> TestCase {
    let status = match (case.status, &case.reason) {
        (status, _) if status.is_failure() => failed(&saves::heading(case), saves::details(case)),
        (status, Some(reason)) => skipped(&format!("{}: {reason}", status.name())),
        (_, None) => TestCaseStatus::success(),
    };
    let mut test = TestCase::new(&case.name, status);
    test.set_time(case.duration);
    test
}

fn generated_cases(generated: &Generated) -> Vec<TestCase> {
    let mut cases = Vec::new();
    for finding in &generated.findings {
        let status = if finding.is_known {
            skipped(&format!("known: {}", finding.summary))
        } else {
            failed(&finding.summary, FindingDetails(finding))
        };
        cases.push(TestCase::new(&finding.sites[0].name, status));
    }
    let rest = match generated.not_run {
        0 => TestCaseStatus::success(),
        count => failed(&format!("{count} not run"), ""),
    };
    let mut rest = TestCase::new(format!("the other cases of seed {}", generated.seed), rest);
    rest.set_time(generated.duration);
    cases.push(rest);
    cases
}

fn failed(message: &str, details: impl Display) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    status
        .set_message(message)
        .set_description(strip_str(&details.to_string()).to_string());
    status
}

fn skipped(message: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::skipped();
    status.set_message(message);
    status
}
