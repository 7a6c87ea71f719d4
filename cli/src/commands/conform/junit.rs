//! The report for CI servers. Whatever fails the run is a failed test case.

use std::fmt::Display;
use std::io;
use std::time::Duration;

use anstream::adapter::strip_str;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use savegate_conformance::{CaseResult, Origin, Report, Status};

use super::failure::{Details, heading};

pub(super) fn report(report: &Report) -> io::Result<String> {
    let (mut vectors, mut generated, mut saves) = (Vec::new(), Vec::new(), Vec::new());
    for case in &report.cases {
        let suite = match case.origin {
            Origin::Vector => &mut vectors,
            Origin::GeneratedRecords { .. } => &mut generated,
            _ => &mut saves,
        };
        suite.push(test_case(report, case));
    }
    if let Some(records) = &report.generated {
        let name = format!("the other cases of seed {}", records.seed);
        let mut rest = TestCase::new(name, TestCaseStatus::success());
        rest.set_time(records.duration);
        generated.push(rest);
    }
    let objections = report.objections().into_iter();
    let gate = objections.map(|objection| TestCase::new(&objection, failed(&objection, "")));

    let suites = [
        ("vectors", vectors),
        ("generated", generated),
        ("saves", saves),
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

fn test_case(report: &Report, case: &CaseResult) -> TestCase {
    let status = match (case.status, &case.skip_reason) {
        (Status::Passed, _) => TestCaseStatus::success(),
        (_, Some(reason)) => skipped(reason),
        (status, None) if status.is_failure() => failed(&heading(report, case), Details(case)),
        (status, None) => skipped(&format!("{}: {}", status.name(), heading(report, case))),
    };
    let mut test = TestCase::new(&case.name, status);
    test.set_time(case.duration);
    if case.origin == Origin::Vector {
        test.set_classname(&case.request.type_name);
    }
    test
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
