//! Small projects in temporary folders.

use std::fs;
use std::path::Path;
use std::process::Command;

use savegate_csharp::{Project, Report, Verdict, check};
use tempfile::TempDir;

pub(crate) const SDK: &str = r#"<Project Sdk="Microsoft.NET.Sdk" />"#;

pub(crate) fn sdk(content: &str) -> String {
    format!(r#"<Project Sdk="Microsoft.NET.Sdk">{content}</Project>"#)
}

pub(crate) fn tag(name: &str) -> String {
    format!("struct {name} : IComponentData, IEmptySerializable {{ }}")
}

/// The names of the types, and what could not be read.
pub(crate) fn outcome(project: &Project) -> (Vec<String>, Vec<String>) {
    let report = check(project, &[]).unwrap();
    let mut names: Vec<_> = report.types.into_iter().map(|ty| ty.name).collect();
    names.sort();
    (
        names,
        report.unread.iter().map(ToString::to_string).collect(),
    )
}

/// The names of the types of a project that could all be read.
#[track_caller]
pub(crate) fn types(project: &Project) -> Vec<String> {
    let (names, unread) = outcome(project);
    assert_eq!(unread, [""; 0]);
    names
}

#[track_caller]
pub(crate) fn assert_unread(project: &Project, start: &str) {
    let (_, unread) = outcome(project);
    assert!(
        matches!(&unread[..], [only] if only.starts_with(start)),
        "{start}: {unread:?}"
    );
}

pub(crate) fn open(folder: impl AsRef<Path>) -> Project {
    Project::open(folder).unwrap()
}

/// A component that writes an `int`, and reads it as `read_as`.
pub(crate) fn component(name: &str, read_as: &str) -> String {
    format!(
        "// Gebühr
        struct {name} : IComponentData, ISerializable {{
            int m_Fee;
            public void Serialize<W>(W writer) where W : IWriter => writer.Write(m_Fee);
            public void Deserialize<R>(R reader) where R : IReader {{
                reader.Read(out {read_as} fee);
                m_Fee = (int)fee;
            }}
        }}"
    )
}

pub(crate) fn write(root: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = root.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

pub(crate) fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    write(folder.path(), files);
    folder
}

pub(crate) fn report(folder: impl AsRef<Path>) -> Report {
    check(&Project::open(folder).unwrap(), &[]).unwrap()
}

pub(crate) fn verdicts(report: &Report) -> Vec<(&str, Verdict)> {
    report
        .types
        .iter()
        .map(|ty| (&*ty.name, ty.verdict))
        .collect()
}

pub(crate) fn git(folder: &Path, arguments: &[&str]) {
    let output = Command::new("git")
        .args(["-c", "user.name=test", "-c", "user.email=test@example.com"])
        .args([
            "-c",
            "commit.gpgsign=false",
            "-c",
            "protocol.file.allow=always",
        ])
        .args(arguments)
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
}

pub(crate) fn commit(folder: &Path) {
    git(folder, &["init"]);
    git(folder, &["add", "."]);
    git(folder, &["commit", "-m", "Release"]);
}
