//! One test for each folder under `fixtures` that has an `expect.txt`.
//!
//! `good/` and `old/` must be clean. `bad/` must get one finding, which `expect.txt` describes:
//!
//! ```text
//! Full.TypeName m_Member: what is wrong (warning)
//! rule: value-lost or order-mismatch
//! member: any
//! ```
//!
//! It is an error, unless the first line ends in `(warning)`. The member may be left out. The last
//! line is for a fault whose bytes are not those of the member that is to blame.

use std::fs;
use std::path::Path;

use libtest_mimic::{Arguments, Trial};
use savegate_csharp::{Project, Release, Report, Rule, Severity, Verdict, check};
use walkdir::WalkDir;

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

fn run(case: &Path) {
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
    if !case.join("bad").is_dir() {
        return;
    }
    let expected = fs::read_to_string(case.join("expect.txt")).unwrap();
    let (subject, fault) = expected.lines().next().unwrap().split_once(':').unwrap();
    let (type_name, field) = subject.split_once(' ').unwrap_or((subject, ""));
    let setting = |key: &str| expected.lines().find_map(|line| line.strip_prefix(key));
    let report = report(case, "bad");
    let [finding] = &report.findings[..] else {
        panic!("{report:?}");
    };
    let severity = if fault.ends_with("(warning)") {
        Severity::Warning
    } else {
        Severity::Error
    };
    assert_eq!(
        (&*finding.type_name, finding.severity),
        (type_name, severity),
        "{finding:?}"
    );
    let mut rules = setting("rule: ")
        .expect("a line `rule: NAME`")
        .split(" or ");
    assert!(rules.any(|rule| rule == finding.rule.name()), "{finding:?}");
    // Either of two members that change places may be named.
    let is_named = finding.field.as_deref() == Some(field) || finding.message.contains(field);
    let is_indirect = setting("member: ") == Some("any");
    assert!(
        is_named || is_indirect || field.starts_with('(') || finding.rule == Rule::Throws,
        "{finding:?}"
    );
}

fn main() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let entries = WalkDir::new(&fixtures)
        .min_depth(2)
        .max_depth(2)
        .sort_by_file_name();
    let folders = entries.into_iter().map(|entry| entry.unwrap().into_path());
    let tests = folders
        .filter(|case| case.join("expect.txt").exists())
        .map(|case| {
            let name = case.strip_prefix(&fixtures).unwrap().display().to_string();
            Trial::test(name, move || {
                run(&case);
                Ok(())
            })
        });
    libtest_mimic::run(&Arguments::from_args(), tests.collect()).exit();
}
