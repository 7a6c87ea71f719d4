//! One test for each folder of `fixtures/cases`, `fixtures/spellings` and `fixtures/values`.
//!
//! `good/` and `old/` must be clean, and `bad/` must get one finding, on the type and the field
//! that `expect.txt` starts with. The folder's name, up to a dot, is the kind of fault.

use std::fs;
use std::path::Path;

use libtest_mimic::{Arguments, Trial};
use savegate_csharp::{Project, Release, Report, Rule, Severity, Verdict, check};

/// The rules under which a kind of fault may be reported.
fn rules_for(kind: &str) -> Vec<Rule> {
    match kind {
        "empty-serialize" => vec![Rule::NothingSerialized],
        "entity-read-as-int" | "entity-index" => vec![Rule::EntityAsNumber],
        "layout-change-no-bump" | "version-prefix-added" | "cell-map" | "swap-between-releases" => {
            vec![Rule::LayoutChanged]
        }
        "missing-length-prefix" | "fixed-list" => vec![Rule::MissingLength],
        "old-layout-dropped" => vec![Rule::LayoutChanged, Rule::Throws],
        "read-into-local" | "old-branch-drops-value" => vec![Rule::ValueLost],
        "rename-no-alias" | "project-assembly-name" => vec![Rule::TypeNotFound],
        "stale-version-field" => vec![Rule::StaleVersion],
        "version-const-not-bumped" | "wrong-gate-direction" => vec![Rule::VersionMismatch],
        "writer-not-updated" => vec![
            Rule::VersionMismatch,
            Rule::TypeMismatch,
            Rule::ReadNotWritten,
        ],
        "compressed-blob"
        | "inverted-bool"
        | "list-reversed"
        | "migration-reruns"
        | "packing-wrong-shift"
        | "string-parsing"
        | "swap-behind-clamp"
        | "time-ticks"
        | "two-dimensional-array" => vec![Rule::Unsettled],
        "enum-renumbered" | "flag-bit-moved" | "migration-drops-flags" | "packing-wrong-mask" => {
            vec![Rule::MeaningChanged]
        }
        "dead-entity-keys" | "null-string" | "stub-reader" | "throws-on-enum-member" => {
            vec![Rule::Throws]
        }
        "previous-city-in-defaults" | "previous-city-on-load" => vec![Rule::PreviousCity],
        "exists-filter" | "hash-set-filter" | "prefab-lookup" => vec![Rule::ConditionalWrite],
        "project-linked-file" => vec![Rule::OrderMismatch],
        "fixed-buffer" | "project-reference" | "purpose-gate" | "system-version" => {
            vec![Rule::WrittenNotRead]
        }
        "method-group" | "prune-before-save" => vec![Rule::ReadNotWritten],
        "byte-count" => vec![Rule::NarrowingCast],
        "entity-query" => vec![Rule::TypeMismatch],

        same => vec![Rule::named(same).expect("a kind of fault")],
    }
}

fn report(case: &Path, version: &str) -> Report {
    let old = case.join("old");
    let older = old
        .is_dir()
        .then(|| Release::from_source("old", &Project::open(old).unwrap()));
    check(
        &Project::open(case.join(version)).unwrap(),
        older.as_slice(),
    )
    .unwrap()
}

fn run(case: &Path, kind: &str) {
    for version in ["good", "old"]
        .into_iter()
        .filter(|version| case.join(version).is_dir())
    {
        let report = report(case, version);
        let is_clean =
            report.findings.is_empty() && report.count(Verdict::Ok) == report.types.len();
        assert!(
            is_clean && !report.types.is_empty(),
            "{version}: {report:?}"
        );
    }
    if kind.starts_with("clean") {
        return;
    }
    let expected = fs::read_to_string(case.join("expect.txt")).unwrap();
    let (type_name, field) = expected.split(':').next().unwrap().split_once(' ').unwrap();
    let report = report(case, "bad");
    let [finding] = &report.findings[..] else {
        panic!("{report:?}");
    };
    let severity = if kind == "field-not-saved" || expected.trim_end().ends_with("(warning)") {
        Severity::Warning
    } else {
        Severity::Error
    };
    assert_eq!(
        (&*finding.type_name, finding.severity),
        (type_name, severity),
        "{finding:?}"
    );
    assert!(rules_for(kind).contains(&finding.rule), "{finding:?}");
    // Either of two members that change places may be named.
    let is_named = finding.field.as_deref() == Some(field) || finding.message.contains(field);
    // Here the bytes that go astray are not those of the member that is to blame.
    let is_indirect = matches!(
        kind,
        "entity-query" | "prefab-lookup" | "project-reference" | "purpose-gate"
    );
    assert!(
        is_named || is_indirect || field.starts_with('(') || finding.rule == Rule::Throws,
        "{finding:?}"
    );
}

fn main() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let folders =
        ["cases", "spellings", "values"].map(|group| fs::read_dir(fixtures.join(group)).unwrap());
    let tests = folders.into_iter().flatten().map(|entry| {
        let case = entry.unwrap().path();
        let name = case.file_name().unwrap().to_string_lossy().into_owned();
        Trial::test(name.clone(), move || {
            run(&case, name.split('.').next().unwrap());
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), tests.collect()).exit();
}
