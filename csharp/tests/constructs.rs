//! One test for each file of `fixtures/constructs`, which show what mods and decompilers write.
//!
//! The comment above a type's name says what must come of it: `ok`, `not-checked: WORDS`, or a
//! list of findings such as `error order-mismatch m_Fee; warning field-not-saved m_Seed`. A file
//! `NAME.old.cs` is the release that `NAME.cs` is checked against.

use std::fs;
use std::path::Path;

use libtest_mimic::{Arguments, Failed, Trial};
use savegate_csharp::{Finding, Project, Release, Report, TypeReport, check};

fn project(path: &Path) -> Project {
    Project::from_sources([("Mod.cs", fs::read(path).unwrap())]).unwrap()
}

fn expectation(ty: &TypeReport) -> &str {
    let above = ty.location.source().lines().take(ty.location.line());
    above
        .filter_map(|line| line.trim().strip_prefix("// => "))
        .last()
        .unwrap_or("nothing")
}

fn outcome(ty: &TypeReport, report: &Report) -> String {
    let describe = |found: &Finding| {
        let field = found.field.as_deref().unwrap_or_default();
        format!("{} {} {field}", found.severity.name(), found.rule)
            .trim()
            .to_owned()
    };
    let findings = report
        .findings
        .iter()
        .filter(|found| found.type_name == ty.name);
    let reason = ty
        .reason
        .iter()
        .map(|reason| format!("not-checked: {}", reason.text));
    let parts: Vec<_> = findings.map(describe).chain(reason).collect();
    if parts.is_empty() {
        "ok".to_owned()
    } else {
        parts.join("; ")
    }
}

fn run(path: &Path) -> Result<(), Failed> {
    let old = path.with_extension("old.cs");
    let older = old
        .exists()
        .then(|| Release::from_source("old", &project(&old)));
    let report = check(&project(path), older.as_slice())?;
    let mut surprises = Vec::new();
    for ty in &report.types {
        let (expected, actual) = (expectation(ty), outcome(ty, &report));
        let is_met = match expected.strip_prefix("not-checked: ") {
            Some(words) => actual.starts_with("not-checked") && actual.contains(words),
            None => actual == expected,
        };
        if !is_met {
            let messages = report
                .findings
                .iter()
                .filter(|found| found.type_name == ty.name)
                .map(|found| &found.message);
            surprises.push(format!(
                "{}: expected {expected}, got {actual} {:?}",
                ty.name,
                messages.collect::<Vec<_>>()
            ));
        }
    }
    let expected = fs::read_to_string(path)?.matches("// => ").count();
    if report.types.len() != expected {
        surprises.push(format!(
            "{} types are listed, not {expected}",
            report.types.len()
        ));
    }
    if surprises.is_empty() {
        Ok(())
    } else {
        Err(surprises.join("\n").into())
    }
}

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/constructs");
    let tests = fs::read_dir(folder).unwrap().filter_map(|entry| {
        let path = entry.unwrap().path();
        let name = path
            .file_stem()?
            .to_str()
            .filter(|stem| !stem.contains('.'))?
            .to_owned();
        Some(Trial::test(name, move || run(&path)))
    });
    libtest_mimic::run(&Arguments::from_args(), tests.collect()).exit();
}
