//! Revisions, submodules, and what git tracks.

use std::fs;

use savegate_csharp::{ErrorKind, Project, Release, Rule, check};

use crate::support::{
    SDK, assert_unread, commit, component, folder, git, open, outcome, report, sdk, tag, types,
    write,
};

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
    assert!(
        report(&project).unread[0]
            .message
            .contains("submodule Shared")
    );
}

#[test]
fn an_empty_submodule_is_reported_from_any_folder_unless_nothing_in_it_is_compiled() {
    let library = folder(&[("Toll.cs", &tag("Toll"))]);
    commit(library.path());
    let root = folder(&[("Mod/Mod.csproj", SDK), ("Mod/Mod.cs", "class Mod {}")]);
    let (top, inner) = (root.path(), root.path().join("Mod"));
    git(top, &["init"]);
    git(
        top,
        &[
            "submodule",
            "add",
            library.path().to_str().unwrap(),
            "Mod/My Lib",
        ],
    );
    commit(top);
    git(top, &["submodule", "deinit", "--force", "Mod/My Lib"]);
    assert_unread(&open(top), "the submodule Mod/My Lib is not at hand");
    assert_unread(&open(&inner), "the submodule My Lib is not at hand");
    let at_head = || Project::at_revision(&inner, "HEAD").unwrap();
    assert_eq!(types(&at_head()), ["Toll"]);
    fs::remove_dir_all(top.join(".git/modules")).unwrap();
    assert_unread(&at_head(), "the submodule My Lib is not at hand");

    let without = sdk(r#"<ItemGroup><Compile Remove="My Lib\**" /></ItemGroup>"#);
    write(top, &[("Mod/Mod.csproj", &without)]);
    assert_eq!(types(&open(top)), [""; 0]);
}

#[test]
fn only_what_is_ignored_untracked_and_in_no_project_is_passed_over() {
    let root = folder(&[
        ("Logs/Tracked.cs", &tag("Tracked")),
        ("Mod/Mod.csproj", SDK),
    ]);
    commit(root.path());
    write(
        root.path(),
        &[
            (".gitignore", "[Ll]ogs/\n"),
            (".git/info/exclude", "Private.cs\n"),
            ("Private.cs", &tag("Private")),
            ("Logs/Scratch.cs", &tag("Scratch")),
            ("Mod/Logs/Compiled.cs", &tag("Compiled")),
        ],
    );
    let (names, unread) = outcome(&open(&root));
    assert_eq!(names, ["Compiled", "Private", "Tracked"]);
    assert!(matches!(&unread[..], [only] if only.starts_with("Logs is not read")));
}

#[cfg(unix)]
#[test]
fn links_are_followed_alike_in_the_work_tree_and_in_a_revision() {
    let root = folder(&[
        ("Shared/Fare.cs", &tag("Fare")),
        ("Files/Toll.cs", &tag("Toll")),
    ]);
    let (top, inner) = (root.path(), root.path().join("Mod"));
    let link = |target, name| std::os::unix::fs::symlink(target, inner.join(name)).unwrap();
    fs::create_dir(&inner).unwrap();
    link("../Shared", "Shared");
    link("Shared", "Again");
    link("../Files/Toll.cs", "Toll.cs");
    link(".", "Loop");
    for has_project in [false, true] {
        if has_project {
            write(top, &[("Mod/Mod.csproj", SDK)]);
        }
        commit(top);
        for folder in [top, &inner] {
            assert_eq!(types(&open(folder)), ["Fare", "Toll"]);
            assert_eq!(
                types(&Project::at_revision(folder, "HEAD").unwrap()),
                ["Fare", "Toll"]
            );
        }
    }
    link("../../Gone", "Broken");
    commit(top);
    assert_unread(&open(&inner), "Broken cannot be read: its link");
    assert_unread(
        &Project::at_revision(&inner, "HEAD").unwrap(),
        "Broken cannot be read: its link",
    );
}

#[test]
fn a_revision_has_what_its_project_takes_from_outside_its_folder() {
    let props = r#"<Project><ItemGroup><Compile Include="..\Shared\*.cs" /></ItemGroup></Project>"#;
    let root = folder(&[
        ("Directory.Build.props", props),
        ("Mod/Mod.csproj", SDK),
        ("Shared/Fare.cs", &tag("Fare")),
    ]);
    commit(root.path());
    write(root.path(), &[("Shared/Fare.cs", &tag("Later"))]);
    let project = Project::at_revision(root.path().join("Mod"), "HEAD").unwrap();
    assert_eq!(types(&project), ["Fare"]);
}

#[test]
fn a_folder_that_has_moved_is_named_after_the_revision() {
    let root = folder(&[("Old/Toll.cs", &tag("Toll"))]);
    commit(root.path());
    git(root.path(), &["mv", "Old", "New"]);
    let at = |revision| Project::at_revision(root.path().join("New"), revision);
    for revision in ["HEAD:Old", r"HEAD:Old\", "HEAD:../Old", "HEAD:"] {
        assert_eq!(types(&at(revision).unwrap()), ["Toll"]);
    }
    let error = at("HEAD").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NoFolder);
    assert!(error.cause().contains("REVISION:FOLDER"), "{error}");
}

#[test]
fn an_ignored_folder_is_reported_if_git_cannot_say_what_it_tracks() {
    let root = folder(&[
        (".git", "no repository"),
        (".gitignore", "Logs/"),
        ("Toll.cs", &tag("Toll")),
        ("Logs/A/A.cs", &tag("A")),
        ("Logs/B/B.cs", &tag("B")),
    ]);
    assert_unread(&open(&root), "Logs is not read, since git ignores it");
}
