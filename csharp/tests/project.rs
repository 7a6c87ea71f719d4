//! Which files make up a project, and what is said about those that cannot be used.

use std::fs;
use std::path::Path;
use std::process::Command;

use savegate_csharp::{ErrorKind, Project, Release, Report, Rule, Verdict, check};
use tempfile::TempDir;

/// A component that writes an `int`, and reads it as `read_as`.
fn component(name: &str, read_as: &str) -> String {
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

fn write(root: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = root.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    write(folder.path(), files);
    folder
}

fn report(folder: impl AsRef<Path>) -> Report {
    check(&Project::open(folder).unwrap(), &[]).unwrap()
}

fn verdicts(report: &Report) -> Vec<(&str, Verdict)> {
    report
        .types
        .iter()
        .map(|ty| (&*ty.name, ty.verdict))
        .collect()
}

fn git(folder: &Path, arguments: &[&str]) {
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

fn commit(folder: &Path) {
    git(folder, &["init"]);
    git(folder, &["add", "."]);
    git(folder, &["commit", "-m", "Release"]);
}

#[test]
fn build_output_and_what_is_ignored_or_not_compiled_is_passed_over() {
    let broken = component("Broken", "float");
    let project = folder(&[
        (
            "Mod.csproj",
            r#"<Project><ItemGroup><Compile Remove="Attic\**" /></ItemGroup></Project>"#,
        ),
        (".gitignore", "Scratch.cs"),
        ("Toll.cs", &component("Toll", "int")),
        ("Scratch.cs", &broken),
        ("Attic/Old.cs", &broken),
        ("bin/Debug/Copy.cs", &broken),
        ("Sub/obj/Generated.cs", &broken),
    ]);
    assert_eq!(verdicts(&report(&project)), [("Toll", Verdict::Ok)]);
}

#[test]
fn the_projects_release_symbols_decide_its_regions() {
    let symbols = r#"<Project>
        <PropertyGroup Condition="'$(Configuration)' == 'Release'"><DefineConstants>$(DefineConstants);SHIP</DefineConstants></PropertyGroup>
        <PropertyGroup Condition="'$(Configuration)' == 'Debug'"><DefineConstants>PROBE</DefineConstants></PropertyGroup>
    </Project>"#;
    let (shipped, probe) = (component("Shipped", "int"), component("Probe", "int"));
    let source = format!("#if SHIP\n{shipped}\n#endif\n#if PROBE\n{probe}\n#endif");
    let project = folder(&[("Mod.csproj", symbols), ("Toll.cs", &source)]);
    assert_eq!(verdicts(&report(&project)), [("Shipped", Verdict::Ok)]);
}

#[test]
fn every_encoding_gives_the_same_finding_on_the_same_line() {
    let text = component("Toll", "float").replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let legacy = text
        .chars()
        .map(|letter| u8::try_from(letter).unwrap())
        .collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, legacy] {
        let report = check(&Project::from_sources([("Toll.cs", bytes)]).unwrap(), &[]).unwrap();
        let finding = &report.findings[0];
        assert_eq!(
            (finding.rule, finding.primary.location.line()),
            (Rule::TypeMismatch, 6)
        );
    }
}

#[test]
fn a_file_with_a_syntax_error_does_not_stop_the_rest() {
    let cut_short = component("Cut", "int").replace("int m_Fee;", "int m_Fee = ((;");
    let project = folder(&[
        ("Cut.cs", &cut_short),
        ("Toll.cs", &component("Toll", "float")),
    ]);
    let report = report(&project);
    assert_eq!(
        verdicts(&report),
        [("Cut", Verdict::NotChecked), ("Toll", Verdict::Faulty)]
    );
    assert!(report.notes[0].starts_with("Cut.cs:"), "{:?}", report.notes);
}

#[test]
fn deep_nesting_is_not_checked_and_overflows_no_stack() {
    let nests = [
        ("(", ")"),
        ("-(", ")"),
        ("F(", ")"),
        ("1 + ", ""),
        ("", ".x"),
    ];
    for (open, close) in nests {
        let deep = format!(
            "Write({}m_Fee{})",
            open.repeat(20_000),
            close.repeat(20_000)
        );
        let source = component("Deep", "int").replace("Write(m_Fee)", &deep);
        let report = check(&Project::from_sources([("Deep.cs", source)]).unwrap(), &[]).unwrap();
        assert_eq!(
            verdicts(&report),
            [("Deep", Verdict::NotChecked)],
            "{open}{close}"
        );
    }
}

#[test]
fn a_revision_takes_a_submodule_at_its_recorded_commit() {
    let library = folder(&[("Toll.cs", &component("Toll", "int"))]);
    commit(library.path());
    let project = folder(&[("Mod.cs", "class Mod {}")]);
    git(project.path(), &["init"]);
    git(
        project.path(),
        &[
            "submodule",
            "add",
            library.path().to_str().unwrap(),
            "Shared",
        ],
    );
    commit(project.path());
    write(
        project.path(),
        &[("Shared/Toll.cs", &component("Fare", "int"))],
    );
    commit(&project.path().join("Shared"));

    let old = Release::from_source("v1", &Project::at_revision(&project, "HEAD").unwrap());
    let findings = check(&Project::open(&project).unwrap(), &[old])
        .unwrap()
        .findings;
    assert_eq!(
        (findings[0].rule, &*findings[0].type_name),
        (Rule::TypeNotFound, "Toll")
    );

    git(
        project.path(),
        &["submodule", "deinit", "--force", "Shared"],
    );
    assert!(report(&project).notes[0].contains("submodule Shared"));
}

#[test]
fn a_list_of_accepted_breaks_that_cannot_be_used_is_an_error() {
    let entry = |rule, reason| {
        format!("format = 1\n[[accept]]\ntype = 'Toll'\nrule = '{rule}'\nreason = '{reason}'")
    };
    for (text, kind, cause) in [
        (String::new(), ErrorKind::Damaged, "format"),
        (
            "format = 2\nnew = 1".to_owned(),
            ErrorKind::NewerFormat,
            "format 2",
        ),
        (
            "format = 1\n[[accept]]\ntpye = 'Toll'".to_owned(),
            ErrorKind::Damaged,
            "line 3",
        ),
        (entry("typo", "Why not"), ErrorKind::Damaged, "\"typo\""),
        (entry("type-mismatch", " "), ErrorKind::Damaged, "no reason"),
    ] {
        let project = folder(&[
            ("Toll.cs", &component("Toll", "float")),
            (".savegate/accepted.toml", &text),
        ]);
        let error = check(&Project::open(&project).unwrap(), &[]).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(
            error.cause().contains(cause) && error.path().unwrap().ends_with("accepted.toml"),
            "{error}"
        );
    }
}

#[test]
fn an_acceptance_covers_only_what_it_names() {
    let entry = |field| {
        format!(
            "format = 1\n[[accept]]\ntype = 'Toll'\nrule = 'type-mismatch'\nfield = '{field}'\nreason = 'Meant'"
        )
    };
    for (field, verdict, accepted) in [("m_Fee", Verdict::Ok, 1), ("m_Other", Verdict::Faulty, 0)] {
        let project = folder(&[
            ("Toll.cs", &component("Toll", "float")),
            (".savegate/accepted.toml", &entry(field)),
        ]);
        let report = report(&project);
        assert_eq!(
            (report.types[0].verdict, report.accepted.len()),
            (verdict, accepted)
        );
    }
}
