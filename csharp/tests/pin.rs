//! Pinning a release, and replaying it.

use std::fs;
use std::path::{Path, PathBuf};

use savegate_csharp::{ErrorKind, Overwrite, Project, Release, Report, Rule, check};
use tempfile::TempDir;

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

fn release(name: &str, body: &str) -> Release {
    Release::from_source(name, &project(body))
}

fn project(body: &str) -> Project {
    Project::from_sources([("Mod.cs", format!("namespace Mod {{ {body} }}"))]).unwrap()
}

const METER: &str = "
    struct Meter : IComponentData, ISerializable {
        public float m_Fee;
        public void Serialize<W>(W w) where W : IWriter { w.Write((byte)1); w.Write(m_Fee); }
        public void Deserialize<R>(R r) where R : IReader { r.Read(out byte version); r.Read(out m_Fee); }
    }
    struct Paid : IComponentData, IEmptySerializable { }";

fn pinned(body: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = release("1.0", body)
        .pin(&folder, Overwrite::Refuse)
        .unwrap()
        .path;
    (folder, path)
}

fn summary(report: &Report) -> Vec<String> {
    let findings = report.findings.iter().map(|it| {
        format!(
            "{} {:?} {} {:?} {:?}",
            it.rule, it.severity, it.type_name, it.field, it.example
        )
    });
    findings
        .chain(
            report
                .types
                .iter()
                .map(|it| format!("{} {:?}", it.name, it.verdict)),
        )
        .collect()
}

#[test]
fn a_pin_finds_what_its_source_would() {
    let cases = ["cases", "spellings", "values"]
        .iter()
        .flat_map(|it| fs::read_dir(fixtures().join(it)).unwrap());
    let mut breaks = 0;
    for case in cases
        .map(|entry| entry.unwrap().path())
        .filter(|case| case.join("old").exists())
    {
        let old = Release::from_source("old", &Project::open(case.join("old")).unwrap());
        let folder = TempDir::new().unwrap();
        old.pin(&folder, Overwrite::Refuse).unwrap();
        let pins = Release::pinned_in(&folder).unwrap();
        for new in ["good", "bad"]
            .map(|it| case.join(it))
            .iter()
            .filter(|it| it.exists())
        {
            let project = Project::open(new).unwrap();
            let replayed = check(&project, &pins).unwrap();
            assert_eq!(
                summary(&replayed),
                summary(&check(&project, std::slice::from_ref(&old)).unwrap()),
                "{}",
                new.display()
            );
            breaks += replayed
                .findings
                .iter()
                .filter(|it| it.release.is_some())
                .count();
        }
    }
    assert!(breaks >= 10, "{breaks}");
}

/// Users keep pins for good, so this file is never made again: a new format gets another.
#[test]
fn a_pin_of_format_1_is_still_read() {
    let kept = fixtures().join("pins/format-1.json");
    let (folder, path) = pinned(METER);
    fs::copy(&kept, &path).unwrap();
    let pins = Release::pinned_in(&folder).unwrap();
    assert!(check(&project(METER), &pins).unwrap().findings.is_empty());
    assert_eq!(
        check(&project(&METER.replace("float", "int")), &pins)
            .unwrap()
            .findings
            .len(),
        1
    );
}

/// The pin was written by the last release of this tool that had format 1.
#[test]
fn a_pin_of_format_1_says_what_it_cannot_show_and_may_be_pinned_again() {
    let case = fixtures().join("values/enum-renumbered");
    let [old, bad] = ["old", "bad"].map(|it| Project::open(case.join(it)).unwrap());
    let (folder, release) = (TempDir::new().unwrap(), Release::from_source("1.0", &old));
    let path = release.pin(&folder, Overwrite::Refuse).unwrap().path;
    fs::copy(fixtures().join("pins/format-1-enum.json"), path).unwrap();
    let replay = || check(&bad, &Release::pinned_in(&folder).unwrap()).unwrap();
    assert!(replay().notes[0].contains("a renumbered enum goes unseen"));

    assert!(!release.pin(&folder, Overwrite::Refuse).unwrap().is_written);
    assert!(release.pin(&folder, Overwrite::Allow).unwrap().is_written);
    let report = replay();
    assert_eq!(
        (report.notes.len(), report.findings[0].rule),
        (0, Rule::MeaningChanged)
    );
}

#[test]
fn a_pin_does_not_depend_on_files_or_line_ends() {
    let (meter, paid) = METER.split_at(METER.find("struct Paid").unwrap());
    let in_namespace = |body: &str| {
        format!(
            "\u{feff}// moved\r\nnamespace Mod {{ {} }}",
            body.replace('\n', "\r\n")
        )
    };
    let moved = Project::from_sources([
        ("A/Paid.cs", in_namespace(paid)),
        ("B/Meter.cs", in_namespace(meter)),
    ])
    .unwrap();
    let (folder, path) = pinned(METER);
    fs::write(
        &path,
        format!(
            "\u{feff}{}",
            fs::read_to_string(&path).unwrap().replace('\n', "\r\n")
        ),
    )
    .unwrap();
    assert!(
        !Release::from_source("1.0", &moved)
            .pin(&folder, Overwrite::Refuse)
            .unwrap()
            .is_written
    );
    assert_eq!(Release::pinned_in(&folder).unwrap().len(), 1);
}

#[test]
fn a_different_pin_is_kept_unless_it_may_be_replaced() {
    let folder = TempDir::new().unwrap();
    let path = release("rc1", METER)
        .pin(&folder, Overwrite::Refuse)
        .unwrap()
        .path;
    let (before, changed) = (
        fs::read(&path).unwrap(),
        release("RC1", &METER.replace("float", "int")),
    );
    assert_eq!(
        changed.pin(&folder, Overwrite::Refuse).unwrap_err().kind(),
        ErrorKind::PinExists
    );
    assert_eq!(fs::read(&path).unwrap(), before);
    assert_eq!(changed.pin(&folder, Overwrite::Allow).unwrap().path, path);
    assert_ne!(fs::read(&path).unwrap(), before);
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_name_must_suit_every_platform() {
    let folder = TempDir::new().unwrap();
    for name in [
        "",
        "../up",
        "a/b",
        "a:b",
        ".hidden",
        "NUL",
        "com1.2",
        "två",
        &"9".repeat(65),
    ] {
        assert_eq!(
            release(name, METER)
                .pin(&folder, Overwrite::Allow)
                .unwrap_err()
                .kind(),
            ErrorKind::InvalidName,
            "{name}"
        );
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn no_cut_or_changed_pin_is_taken() {
    let (folder, path) = pinned(METER);
    let text = fs::read(&path).unwrap();
    let types = String::from_utf8_lossy(&text)
        .find("\"generated\"")
        .unwrap();
    for at in (0..text.len() - 1).filter(|at| !text[*at].is_ascii_whitespace()) {
        let mut changed = text.clone();
        changed[at] ^= 1;
        for damaged in [&text[..at], &changed]
            .into_iter()
            .take(if at < types { 1 } else { 2 })
        {
            fs::write(&path, damaged).unwrap();
            let error = Release::pinned_in(&folder).unwrap_err();
            assert_eq!(
                (error.kind(), error.path()),
                (ErrorKind::Damaged, Some(&*path))
            );
        }
    }
    fs::write(
        &path,
        String::from_utf8_lossy(&text).replace("Mod.Meter", "Mod.Meter "),
    )
    .unwrap();
    assert_eq!(
        Release::pinned_in(&folder).unwrap_err().kind(),
        ErrorKind::Damaged
    );
    fs::write(&path, r#"{"format": 4}"#).unwrap();
    assert_eq!(
        Release::pinned_in(&folder).unwrap_err().kind(),
        ErrorKind::NewerFormat
    );
}

#[test]
fn a_type_whose_writer_cannot_be_followed_is_named_and_still_must_not_vanish() {
    let (folder, body) = (
        TempDir::new().unwrap(),
        METER.replace("w.Write(m_Fee)", "Elsewhere.Save(w)"),
    );
    let pinned = release("1.0", &body)
        .pin(&folder, Overwrite::Refuse)
        .unwrap();
    assert_eq!(
        (pinned.types, pinned.unpinned[0].0.as_str()),
        (1, "Mod.Meter")
    );
    let report = check(
        &project(&METER.replace("Meter", "Gauge")),
        &Release::pinned_in(&folder).unwrap(),
    )
    .unwrap();
    assert_eq!(report.findings[0].type_name, "Mod.Meter");
}

#[test]
fn a_long_array_makes_a_short_list_of_writes() {
    let (folder, path) = pinned(
        "class Grid : GameSystemBase, IDefaultSerializable {
            readonly int2[] m_Cells = new int2[500];
            public void SetDefaults(Context c) { }
            public void Serialize<W>(W w) where W : IWriter { foreach (var cell in m_Cells) w.Write(cell); }
            public void Deserialize<R>(R r) where R : IReader { for (int i = 0; i < 500; i++) r.Read(out m_Cells[i]); }
        }",
    );
    let text = fs::read_to_string(path).unwrap();
    assert!(
        text.contains(r#"{"times": 500, "each": ["#) && text.lines().count() < 40,
        "{text:.2000}"
    );
    assert_eq!(Release::pinned_in(&folder).unwrap().len(), 1);
}
