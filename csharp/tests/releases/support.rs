//! Releases of one small type, each in a line or two.

use savegate_csharp::{Overwrite, Project, Release, Report, check};
use tempfile::TempDir;

/// A component `Meter` with these members, and these bodies for its writer `w` and its reader `r`.
pub(crate) fn meter(members: &str, writes: &str, reads: &str) -> String {
    format!(
        "public struct Meter : IComponentData, ISerializable {{
            {members}
            public void Serialize<W>(W w) where W : IWriter {{ {writes} }}
            public void Deserialize<R>(R r) where R : IReader {{ {reads} }}
        }}"
    )
}

/// The same, where a version comes first.
pub(crate) fn versioned(version: u8, members: &str, writes: &str, reads: &str) -> String {
    meter(
        &format!("const int kVersion = {version}; {members}"),
        &format!("w.Write(kVersion); {writes}"),
        &format!("r.Read(out int version); {reads}"),
    )
}

/// One that saves these fields, such as `int m_A, float m_B`, and knows no other layout.
pub(crate) fn plain(version: u8, fields: &str) -> String {
    let each = |line: &dyn Fn(&str, &str) -> String| -> String {
        let fields = fields.split(", ").filter_map(|field| field.split_once(' '));
        fields.map(|(ty, name)| line(ty, name)).collect()
    };
    versioned(
        version,
        &each(&|ty, name| format!("public {ty} {name}; ")),
        &each(&|_, name| format!("w.Write({name}); ")),
        &each(&|_, name| format!("r.Read(out {name}); ")),
    )
}

/// Turns the component into a system, which `reset` gives its defaults.
pub(crate) fn system(component: &str, reset: &str) -> String {
    component.replace(
        "struct Meter : IComponentData, ISerializable {",
        &format!(
            "class Meter : GameSystemBase, IDefaultSerializable {{
                public void SetDefaults(Context context) {{ {reset} }}"
        ),
    )
}

pub(crate) fn project(source: &str) -> Project {
    Project::from_sources([("Mod.cs", source)]).unwrap()
}

/// By way of its file, so that a test shows what a pin can.
pub(crate) fn pinned(release: &Release) -> Release {
    let folder = TempDir::new().unwrap();
    release.pin(&folder, Overwrite::Refuse).unwrap();
    Release::pinned_in(&folder).unwrap().remove(0)
}

/// They are called `1`, `2` and so on.
pub(crate) fn pins(sources: &[impl AsRef<str>]) -> Vec<Release> {
    let pin = |(number, source): (u8, &str)| {
        pinned(&Release::from_source(&number.to_string(), &project(source)))
    };
    (1..)
        .zip(sources.iter().map(AsRef::as_ref))
        .map(pin)
        .collect()
}

pub(crate) fn compare(old: &str, new: &str) -> Report {
    check(&project(new), &pins(&[old])).unwrap()
}

/// Such as `error value-lost m_Fee`, with `; ` between them, and then each type that is not checked.
pub(crate) fn findings(report: &Report) -> String {
    let findings = report.findings.iter().map(|found| {
        let field = found.field.as_deref().unwrap_or(&found.type_name);
        format!("{} {} {field}", found.severity.name(), found.rule)
    });
    let reasons = report.types.iter().flat_map(|ty| &ty.reason);
    let lines: Vec<_> = findings
        .chain(reasons.map(|reason| reason.text.clone()))
        .collect();
    lines.join("; ")
}
