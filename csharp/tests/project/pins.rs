//! Pins are found from any folder, and apply to their own project alone.

use std::path::Path;
use std::sync::Barrier;
use std::{fs, thread};

use savegate_csharp::{ErrorKind, OpenOptions, Overwrite, Project, Release, check};
use tempfile::TempDir;

use crate::support::{SDK, component, folder, open, sdk, tag, write};

/// What savegate 0.1.0 pinned at the root of `repository`, and in its `Tolls`.
const AT_ROOT: (&str, &str) = (
    ".savegate/pins/1.0.json",
    include_str!("../fixtures/pins/format-1-repository.json"),
);
const IN_TOLLS: (&str, &str) = (
    "Tolls/.savegate/pins/1.0.json",
    include_str!("../fixtures/pins/format-1-project.json"),
);

fn repository() -> TempDir {
    let tests = sdk("<PropertyGroup><IsTestProject>true</IsTestProject></PropertyGroup>");
    folder(&[
        (".git/HEAD", ""),
        ("Fares/Fares.csproj", SDK),
        ("Fares/Fare.cs", &component("Fare", "int")),
        ("Tolls/Tolls.csproj", SDK),
        ("Tolls/Toll.cs", &component("Toll", "int")),
        ("Tolls/Mod.cs", "class Mod {}"),
        ("Tolls.Tests/Tolls.Tests.csproj", &tests),
        ("Tolls.Tests/Fake.cs", &component("Fake", "int")),
    ])
}

fn named(assembly: &str) -> String {
    sdk(&format!(
        "<PropertyGroup><AssemblyName>{assembly}</AssemblyName></PropertyGroup>"
    ))
}

fn findings(project: &Project) -> String {
    let report = check(project, &Release::pinned_for(project).unwrap()).unwrap();
    let findings = report.findings.iter();
    findings
        .map(|it| format!("{} {}", it.rule, it.type_name))
        .collect::<Vec<_>>()
        .join(", ")
}

fn pin(folder: &Path) {
    let release = Release::from_source("1.0", &open(folder));
    release.pin(folder, Overwrite::Refuse).unwrap();
}

#[test]
fn a_break_is_seen_from_the_root_and_from_its_project_and_from_no_other() {
    let wider = component("Toll", "long")
        .replace("int m_Fee", "long m_Fee")
        .replace("(int)", "");
    let (toll, renamed) = (component("Toll", "int"), named("Roads"));
    let changes: [(&[_], _); 6] = [
        (&[], ""),
        (&[("Tolls/Toll.cs", &*wider)], "layout-changed Toll"),
        (&[("Tolls/Toll.cs", "")], "type-not-found Toll"),
        (&[("Tolls/Tolls.csproj", &renamed)], "type-not-found Toll"),
        (
            &[("Tolls/Tolls.csproj", &renamed), ("Tolls/Toll.cs", "")],
            "type-not-found Toll",
        ),
        (
            &[("Tolls/Toll.cs", ""), ("Fares/Toll.cs", &toll)],
            "type-not-found Toll",
        ),
    ];
    let ways: [fn(&Path); 4] = [
        |root| write(root, &[AT_ROOT]),
        |root| write(root, &[IN_TOLLS]),
        pin,
        |root| pin(&root.join("Tolls")),
    ];
    for (way, store) in ways.into_iter().enumerate() {
        for (change, expected) in changes {
            let root = repository();
            store(root.path());
            write(root.path(), change);
            let seen = ["", "Tolls", "Fares"].map(|it| findings(&open(root.path().join(it))));
            assert_eq!(seen, [expected, expected, ""], "{way}: {change:?}");
        }
    }
}

#[test]
fn the_pins_of_a_referenced_project_are_loaded() {
    let refers = r#"<ItemGroup><ProjectReference Include="../Tolls/Tolls.csproj" /></ItemGroup>"#;
    let root = repository();
    pin(&root.path().join("Tolls"));
    let wider = component("Toll", "long").replace("int m_Fee", "long m_Fee");
    write(
        root.path(),
        &[
            ("Fares/Fares.csproj", &sdk(refers)),
            (
                "Fares/csc.rsp",
                "/out:Fares.dll Fare.cs /r:../Tolls/Tolls.csproj",
            ),
            ("Tolls/Toll.cs", &wider.replace("(int)", "")),
        ],
    );
    let fares = root.path().join("Fares");
    let build = || {
        OpenOptions::default()
            .open_response(&fares, &fares.join("csc.rsp"))
            .unwrap()
    };
    for project in [open(&fares), build()] {
        assert_eq!(findings(&project), "layout-changed Toll");
    }
    write(root.path(), &[("Tolls/.savegate/exclude", "Toll.cs")]);
    assert_eq!(findings(&build()), "");
}

#[test]
fn a_pin_without_assemblies_keeps_to_its_folder() {
    let root = folder(&[
        ("A/Toll.cs", &component("Toll", "int")),
        ("B/Toll.cs", &tag("Toll")),
        ("C/Fare.cs", &tag("Fare")),
    ]);
    pin(&root.path().join("B"));
    assert_eq!(findings(&open(&root)), "");
    fs::remove_dir_all(root.path().join("A")).unwrap();
    pin(root.path());
    assert_eq!(findings(&open(root.path().join("C"))), "");
}

#[test]
fn a_pin_beyond_the_repository_is_not_loaded() {
    let root = folder(&[AT_ROOT, ("Mod/.git", ""), ("Mod/Toll.cs", &tag("Toll"))]);
    assert!(
        Release::pinned_for(&open(root.path().join("Mod")))
            .unwrap()
            .is_empty()
    );
}

#[test]
fn what_is_excluded_is_not_missed() {
    let root = repository();
    pin(root.path());
    for pattern in ["Tolls", "Toll.cs"] {
        let project = OpenOptions::default().exclude(pattern).open(&root).unwrap();
        assert_eq!(findings(&project), "", "{pattern}");
    }
}

#[test]
fn a_pin_of_format_1_still_fits_an_assembly_that_an_import_names() {
    let root = repository();
    let props = named("Roads").replace(r#" Sdk="Microsoft.NET.Sdk""#, "");
    write(
        root.path(),
        &[IN_TOLLS, ("Tolls/Directory.Build.props", &props)],
    );
    let project = open(&root);
    let report = check(&project, &Release::pinned_for(&project).unwrap()).unwrap();
    assert!(report.findings.is_empty(), "{report:?}");
    assert!(
        report
            .notes
            .iter()
            .any(|it| it.contains("from Tolls.csproj alone"))
    );
}

#[test]
fn of_runs_that_pin_one_name_at_once_only_one_succeeds() {
    let releases = ["A", "B", "C", "D"].map(|name| {
        Release::from_source(
            "1.0",
            &Project::from_sources([("A.cs", tag(name))]).unwrap(),
        )
    });
    for _ in 0..200 {
        let (root, start) = (TempDir::new().unwrap(), Barrier::new(releases.len()));
        let pin = |release: &Release| {
            start.wait();
            release
                .pin(&root, Overwrite::Refuse)
                .err()
                .map(|it| it.kind())
        };
        let refusals: Vec<_> = thread::scope(|scope| {
            let runs = releases.each_ref().map(|it| scope.spawn(|| pin(it)));
            runs.into_iter()
                .filter_map(|run| run.join().unwrap())
                .collect()
        });
        assert_eq!(refusals, [ErrorKind::PinExists; 3]);
    }
}

#[test]
fn a_type_that_is_moved_out_of_every_project_does_not_pass() {
    let toll = component("Toll", "int");
    let root = folder(&[
        ("Tolls/Tolls.csproj", SDK),
        ("Tolls/Mod.cs", ""),
        ("Tolls/Toll.cs", &toll),
    ]);
    let (top, inner) = (root.path(), root.path().join("Tolls"));
    pin(top);
    fs::rename(inner.join("Toll.cs"), top.join("Toll.cs")).unwrap();
    assert_eq!(findings(&open(&inner)), "type-not-found Toll");
    let unread = || {
        check(&open(top), &Release::pinned_for(&open(top)).unwrap())
            .unwrap()
            .unread
    };
    assert!(
        unread()[0]
            .message
            .starts_with("Toll was in the assembly Tolls")
    );

    // Format 1 says the same of a file that never was in the project.
    write(top, &[(AT_ROOT.0, IN_TOLLS.1)]);
    assert_eq!(
        (findings(&open(&inner)), unread().len()),
        (String::new(), 0)
    );
}
