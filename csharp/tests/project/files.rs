//! The files and projects that a folder is taken to have.

use savegate_csharp::{ErrorKind, OpenOptions, Project, Verdict};

use crate::support::{
    SDK, assert_unread, component, folder, open, report, sdk, tag, types, verdicts,
};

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
fn a_folder_that_is_passed_over_is_reported_if_it_may_save_something() {
    for (file, folder_name) in [
        ("Waste/bin/Kiosk.cs", "Waste/bin"),
        ("obj/Debug/Kiosk.cs", "obj"),
        ("Logs/Deep/Kiosk.cs", "Logs"),
    ] {
        let with = |text: &str| {
            folder(&[
                (".gitignore", "[Ll]ogs/"),
                ("Toll.cs", &tag("Toll")),
                (file, text),
            ])
        };
        assert_eq!(types(&open(with("class Generated {}"))), ["Toll"]);
        let root = with(&tag("Kiosk"));
        assert_unread(&open(&root), &format!("{folder_name} is not read, since"));
        let excluded = OpenOptions::default().exclude(folder_name).open(&root);
        assert_eq!(types(&excluded.unwrap()), ["Toll"]);
    }
}

#[test]
fn what_another_configuration_would_compile_is_reported() {
    let project = |configurations: &str, content: &str| {
        let list = format!(
            "<PropertyGroup><Configurations>{configurations}</Configurations></PropertyGroup>"
        );
        let hidden = format!("#if SHIP\n{}\n#endif", tag("Kiosk"));
        open(folder(&[
            ("Mod.csproj", &sdk(&(list + content))),
            ("Toll.cs", &tag("Toll")),
            ("Kiosk.cs", &hidden),
            (
                "Log.cs",
                "interface ILog : ISerializable {}\n#if STABLE\nclass Log {}\n#endif",
            ),
        ]))
    };
    let symbol = r#"<PropertyGroup Condition="'$(Configuration)' == 'Stable'"><DefineConstants>SHIP</DefineConstants></PropertyGroup>"#;
    let file = r#"<ItemGroup Condition="'$(Configuration)' != 'Stable'"><Compile Remove="Toll.cs" /></ItemGroup>"#;
    assert_eq!(types(&project("Debug;Stable", symbol)), ["Kiosk", "Toll"]);
    assert_eq!(types(&project("Debug;Release;Stable", "")), ["Toll"]);
    for (configurations, content, cause) in [
        ("Dev;Stable", symbol, "Dev, but Stable differs in SHIP"),
        (
            "Stable;Release",
            symbol,
            "Release, but Stable differs in SHIP",
        ),
        (
            "Release;Stable",
            file,
            "Release, but Stable also compiles Toll.cs",
        ),
    ] {
        let start = format!("Mod.csproj is read as its configuration {cause}");
        assert_unread(&project(configurations, content), &start);
    }
}

#[test]
fn a_stored_exclude_applies_from_every_folder_and_inside_a_build() {
    let root = folder(&[
        ("Mod/Mod.csproj", SDK),
        ("Mod/.savegate/exclude", "# Unfinished\r\n.\\drafts\\\r\n"),
        ("Mod/Data/Toll.cs", &tag("Toll")),
        ("Mod/Drafts/Cut.cs", "struct"),
        ("csc.rsp", "Data/Toll.cs Drafts/Cut.cs"),
    ]);
    let (inner, response) = (root.path().join("Mod"), root.path().join("csc.rsp"));
    let built = OpenOptions::default().open_response(&inner, &response);
    for project in [open(&root), open(&inner), built.unwrap()] {
        assert_eq!(types(&project), ["Toll"]);
    }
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
fn a_project_that_cannot_be_understood_is_reported_and_its_files_are_still_read() {
    let items = |items: &str| sdk(&format!("\n<ItemGroup>{items}</ItemGroup>"));
    let symbols = |attributes: &str, value: &str| {
        sdk(&format!(
            "\n<PropertyGroup><DefineConstants {attributes}>{value}</DefineConstants></PropertyGroup>"
        ))
    };
    let unknown = r#"Condition="$([System.DateTime]::Now.Year) > 2000""#;
    let hooked = r#"<Target Name="T" BeforeTargets="CoreCompile">
        <PropertyGroup><DefineConstants>$(DefineConstants);SHIP</DefineConstants></PropertyGroup></Target>"#;
    for (text, cause) in [
        (String::new(), "1: it is not well-formed XML"),
        (
            "<Project>\n<A></Project>".to_owned(),
            "2: it is not well-formed XML",
        ),
        (sdk("<PropertyGrop />"), "1: MSBuild allows no such thing"),
        ("<Solution />".to_owned(), "1: its root is not"),
        ("<a>".repeat(100_000), "1: its elements nest"),
        (
            sdk(r#"<Import Project="Gone.props" />"#),
            "1: the import of `Gone.props`",
        ),
        (
            sdk(r#"<Import Project="$(Registry:A)\B.props" />"#),
            "1: the import of",
        ),
        (
            items(r#"<Compile Include="..\Gone.cs" />"#),
            "2: ../Gone.cs is not there",
        ),
        (
            items(r#"<Compile Include="..\Gone\*.cs" />"#),
            "2: ../Gone is not there",
        ),
        (
            items(r#"<Compile Include="@(More)" />"#),
            "2: only a build knows this path",
        ),
        (
            items(r#"<Compile Include="$(Unset)\**\*.cs" />"#),
            "2: this path would search",
        ),
        (
            items(r#"<ProjectReference Include="Gone.csproj" />"#),
            "2: Gone.csproj is not",
        ),
        (
            items(&format!(r#"<Compile Remove="*.cs" {unknown} />"#)),
            "2: only a build knows whether",
        ),
        (
            items(&format!(r#"<Compile Remove="{}" />"#, "a*".repeat(100_000))),
            "2: this path is longer",
        ),
        (
            symbols(unknown, "SHIP"),
            "2: only a build knows whether this defines SHIP",
        ),
        (
            symbols("", "$([System.IO.File]::ReadAllText('a'))"),
            "2: only a build knows whether this",
        ),
        (
            symbols(r#"Condition="'$(CSII_TOOLPATH)' != ''""#, "SHIP"),
            "2: only a build knows whether this defines SHIP",
        ),
        (
            sdk(&format!(
                "<PropertyGroup><A>xxxxxxxx</A>{}{}</PropertyGroup>",
                "<A>$(A)$(A)</A>".repeat(13),
                "<B>$(A)</B>".repeat(100)
            )),
            " its properties take more than 4 MiB",
        ),
        (
            sdk(hooked),
            "2: only a build knows whether this defines SHIP",
        ),
    ] {
        let source = format!("#if SHIP\n#endif\n{}", tag("Toll"));
        let root = folder(&[("Mod/Mod.csproj", &text), ("Mod/Toll.cs", &source)]);
        assert_unread(
            &open(root.path().join("Mod")),
            &format!("Mod.csproj:{cause}"),
        );
        assert_eq!(report(root.path().join("Mod")).types.len(), 1, "{cause}");
    }
}

#[test]
fn what_is_not_understood_and_decides_nothing_is_not_reported() {
    let project = sdk(
        r#"<PropertyGroup Condition="$([System.DateTime]::Now.Year) > 2000">
            <DefineConstants>$(DefineConstants);UNTESTED</DefineConstants><Version>1</Version>
        </PropertyGroup>
        <Import Project="$([System.Environment]::GetEnvironmentVariable('CSII_TOOLPATH'))\Mod.props" />
        <Import Project="Local.props" Condition="Exists('Local.props')" />
        <Import Project="Mod.csproj" />
        <ItemGroup><Compile Include="Empty\*.cs" /></ItemGroup>"#,
    );
    let source = format!("#if TRACE && NET48 && !OTHER\n{}\n#endif", tag("Toll"));
    let root = folder(&[("Mod.csproj", &project), ("Toll.cs", &source)]);
    assert_eq!(types(&open(&root)), ["Toll"]);
}

#[test]
fn paths_in_a_project_may_have_any_letter_case() {
    let project = sdk(
        r#"<ItemGroup><Compile Include="..\shared\FARE.cs" /><Compile Remove="ATTIC\**" /></ItemGroup>"#,
    );
    let root = folder(&[
        ("Mod/Mod.csproj", &project),
        ("Mod/Attic/Old.cs", &tag("Old")),
        ("Shared/Fare.cs", &tag("Fare")),
    ]);
    assert_eq!(types(&open(&root)), ["Fare"]);
    let report = report(root.path().join("Mod"));
    assert_eq!(report.types[0].location.path(), "../Shared/Fare.cs");
}

#[test]
fn a_referenced_project_is_read_from_a_folder_and_from_a_response_file() {
    let refers = |to| {
        sdk(&format!(
            r#"<ItemGroup><ProjectReference Include="..\{to}\{to}.csproj" /></ItemGroup>"#
        ))
    };
    let root = folder(&[
        ("Mod/Mod.csproj", &refers("Lib")),
        ("Mod/Toll.cs", &tag("Toll")),
        ("Mod/csc.rsp", r"Toll.cs /r:..\Lib\Lib.csproj /r:Game.dll"),
        ("Mod/stale.rsp", "Toll.cs Gone.cs"),
        ("Lib/Lib.csproj", &refers("Core")),
        ("Core/Core.csproj", &refers("Lib")),
        ("Core/Fare.cs", &tag("Fare")),
        ("Other/Other.csproj", SDK),
        ("Other/Other.cs", &tag("Other")),
    ]);
    let folder = root.path().join("Mod");
    let respond = |file| {
        OpenOptions::default()
            .open_response(&folder, &folder.join(file))
            .unwrap()
    };
    assert_eq!(types(&open(&folder)), ["Fare", "Toll"]);
    assert_eq!(types(&respond("csc.rsp")), ["Fare", "Toll"]);
    assert_unread(&respond("stale.rsp"), "Gone.cs cannot be read");
}

#[test]
fn a_folder_inside_a_project_has_its_symbols() {
    let source = format!("#if RELEASE\n{}\n#endif", tag("Toll"));
    let root = folder(&[
        ("Mod.csproj", SDK),
        ("Fare.cs", &tag("Fare")),
        ("Data/Toll.cs", &source),
    ]);
    assert_eq!(types(&open(root.path().join("Data"))), ["Toll"]);
}

#[test]
fn a_test_project_is_left_out_with_a_note_unless_it_is_asked_for() {
    let tests = sdk(r#"<ItemGroup><PackageReference Include="xunit" /></ItemGroup>"#);
    let root = folder(&[
        ("Mod/Mod.csproj", SDK),
        ("Mod/Toll.cs", &tag("Toll")),
        ("Tests/Tests.csproj", &tests),
        ("Tests/Fake.cs", &tag("Fake")),
    ]);
    assert_eq!(types(&open(&root)), ["Toll"]);
    assert!(report(&root).notes[0].starts_with("Tests/Tests.csproj is left out"));
    assert_eq!(types(&open(root.path().join("Tests"))), ["Fake"]);
}

#[test]
fn what_is_excluded_is_neither_read_nor_reported() {
    let linking = sdk(r#"<ItemGroup><Compile Include="..\Drafts\Cut.cs" /></ItemGroup>"#);
    let root = folder(&[
        ("Mod/Mod.csproj", &linking),
        ("Mod/Toll.cs", &tag("Toll")),
        ("Drafts/Cut.cs", "struct"),
    ]);
    for pattern in ["Drafts", r".\drafts\", "Drafts/**", "cut.cs", "C*.cs"] {
        let project = OpenOptions::default().exclude(pattern).open(&root).unwrap();
        assert_eq!(types(&project), ["Toll"], "{pattern}");
    }
    let error = OpenOptions::default()
        .exclude("{a")
        .open(&root)
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidName);
}

#[test]
fn a_file_in_place_of_a_folder_is_named_as_such() {
    let root = folder(&[("Mod.csproj", SDK)]);
    let error = Project::open(root.path().join("Mod.csproj")).unwrap_err();
    assert_eq!(error.cause(), "it is a file; give its folder");
}
