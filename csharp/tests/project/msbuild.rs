//! Projects, with what `MSBuild` makes of each. The ignored test asks it whether that is so.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use savegate_csharp::{Overwrite, Release};
use tempfile::TempDir;

use crate::support::{open, sdk, tag, types, write};

const CONDITIONS: [(&str, bool); 30] = [
    ("", true),
    ("'$(Configuration)|$(Platform)'=='Release|AnyCPU'", true),
    (" '$(configuration)' == 'RELEASE' ", true),
    ("$(Configuration) == Debug", false),
    (
        "'$(Configuration)'=='Debug' Or '$(Configuration)'=='Release'",
        true,
    ),
    (
        "'$(Configuration)'=='Release' and '$(Platform)'=='AnyCPU'",
        true,
    ),
    (
        "'$(Configuration)'!='Release' And '$(Configuration)'!='Stable'",
        false,
    ),
    ("true or true and false", true),
    ("(true or true) and false", false),
    ("!('a' == 'b') AND !false", true),
    ("'$(Unset)'==''", true),
    ("'$(Unset)'!='true'", true),
    ("$(Unset) != ''", false),
    ("'$(Flag)'", true),
    ("'$(Flag)' == 'true'", true),
    ("$(Count) >= 9", true),
    ("'$(Count)' == '10.0'", true),
    ("$(Count) &lt; 2", false),
    ("Exists('A.cs')", true),
    (r"Exists('$(MSBuildThisFileDirectory)..\Shared')", true),
    ("!Exists('Gone.cs')", true),
    ("Exists('$(Unset)')", false),
    ("HasTrailingSlash('$(MSBuildProjectDirectory)')", false),
    ("$(Configuration.Contains('lea'))", true),
    ("$(Configuration.Contains('LEA'))", false),
    (
        "'$(Configuration.ToLower().StartsWith(`rel`))' == 'true'",
        true,
    ),
    ("'$(Configuration.Replace(`e`, ``))' == 'Rlas'", true),
    ("'$(MSBuildProjectName)' == 'Mod'", true),
    ("'a%3Bb' == 'a;b'", true),
    ("$(DefineConstants.Contains('TRACE'))", true),
];

const SYMBOLS: &str = "X Y DEBUG RELEASE TRACE NET NETFRAMEWORK NET472 NET48 NET472_OR_GREATER \
    NET481_OR_GREATER NETSTANDARD NETSTANDARD2_0_OR_GREATER NETCOREAPP NET6_0_OR_GREATER";
const USUAL: &str = "RELEASE TRACE NETFRAMEWORK NET48 NET472_OR_GREATER";

/// Each declares a tag that is named after it.
const FILES: [&str; 9] = [
    "Mod/A.cs",
    "Mod/Sub/B.cs",
    "Mod/[old]/C.cs",
    "Mod/a (1)/D.cs",
    "Mod/Import/Obj/E.cs",
    "Mod/obj/F.cs",
    "Mod/.hidden/G.cs",
    "Shared/H.cs",
    "Shared/Deep/I.cs",
];
const DEFAULT: &str = "A B C D E";

struct Probe {
    /// Besides the C#.
    files: Vec<(&'static str, String)>,
    /// The assembly, the files and the symbols.
    expected: String,
}

fn properties(content: &str) -> String {
    format!("<PropertyGroup>{content}</PropertyGroup>")
}

fn items(content: &str) -> String {
    format!("<ItemGroup>{content}</ItemGroup>")
}

fn define(symbol: &str) -> String {
    properties(&format!(
        "<DefineConstants>$(DefineConstants);{symbol}</DefineConstants>"
    ))
}

fn probe(content: &str, expected: &str) -> Probe {
    let framework = properties("<TargetFramework>net48</TargetFramework>");
    Probe {
        files: vec![("Mod/Mod.csproj", sdk(&(framework + content)))],
        expected: expected.to_owned(),
    }
}

impl Probe {
    fn with(mut self, path: &'static str, content: &str) -> Self {
        self.files
            .push((path, format!("<Project>{content}</Project>")));
        self
    }
}

fn symbol_probes() -> Vec<Probe> {
    let mut conditions = properties("<Flag>On</Flag><Count>10</Count>");
    let mut held = String::new();
    for (index, (condition, holds)) in CONDITIONS.iter().enumerate() {
        let group = format!(r#"<PropertyGroup Condition="{condition}">"#);
        conditions += &define(&format!("C{index}")).replace("<PropertyGroup>", &group);
        held.extend(holds.then(|| format!("C{index} ")));
    }
    let (x, y) = (define("X"), define("Y"));
    let usual =
        |content: &str, more: &str| probe(content, &format!("Mod {DEFAULT} {USUAL} {more}"));
    let only =
        |content: &str, all: &str| probe(&properties(content), &format!("Mod {DEFAULT} {all}"));
    let choose = |condition| {
        format!(
            r#"<Choose><When Condition="{condition}">{x}</When><Otherwise>{y}</Otherwise></Choose>"#
        )
    };
    let above = "$([MSBuild]::GetPathOfFileAbove('Directory.Build.props', '$(MSBuildThisFileDirectory)../'))";
    let if_beside = x.replace(
        "<PropertyGroup>",
        r#"<PropertyGroup Condition="Exists('H.cs')">"#,
    );
    vec![
        usual(&conditions, &held),
        usual(&choose("true"), "X"),
        usual(&choose("false"), "Y"),
        usual(
            &format!(r#"<Target Name="Later" AfterTargets="Build">{x}</Target>"#),
            "",
        ),
        usual(
            &properties("<defineconstants>TRACE, X\n Y</defineconstants>"),
            "X Y",
        ),
        usual("", "X Y")
            .with("Directory.Build.props", &x)
            .with("Directory.Build.targets", &y),
        usual("", "Y")
            .with("Directory.Build.props", &x)
            .with("Mod/Directory.Build.props", &y),
        usual("", "X").with("Directory.Build.props", &x).with(
            "Mod/Directory.Build.props",
            &format!(r#"<Import Project="{above}" />"#),
        ),
        usual(r#"<Import Project="..\Shared\*.props" />"#, "X").with("Shared/a.props", &if_beside),
        only(
            "<TargetFramework>netstandard2.1</TargetFramework>",
            "RELEASE TRACE NETSTANDARD NETSTANDARD2_0_OR_GREATER",
        ),
        only(
            "<TargetFramework>net8.0</TargetFramework>",
            "RELEASE TRACE NET NETCOREAPP NET6_0_OR_GREATER",
        ),
        only(
            "<TargetFramework>net472</TargetFramework><DefineConstants>X</DefineConstants>",
            "X RELEASE NETFRAMEWORK NET472 NET472_OR_GREATER",
        ),
        only(
            "<DisableImplicitFrameworkDefines>true</DisableImplicitFrameworkDefines>",
            "RELEASE TRACE",
        ),
        probe("", &format!("Mod.Core {DEFAULT} {USUAL}")).with(
            "Directory.Build.props",
            &properties("<AssemblyName>$(MSBuildProjectName).Core</AssemblyName>"),
        ),
    ]
}

fn file_probes() -> Vec<Probe> {
    let files = |content: &str, files: &str| probe(content, &format!("Mod {files} {USUAL}"));
    let remove = |pattern: &str| items(&format!(r#"<Compile Remove="{pattern}" />"#));
    let no_defaults = properties("<EnableDefaultCompileItems>false</EnableDefaultCompileItems>");
    let listed = r#"<Import Project="$(MSBuildExtensionsPath)\$(MSBuildToolsVersion)\Microsoft.Common.props" />
        <PropertyGroup><DefineConstants>X</DefineConstants><OutputPath>bin</OutputPath></PropertyGroup>
        <ItemGroup><Compile Include="A.cs" /></ItemGroup>
        <Import Project="$(MSBuildToolsPath)\Microsoft.CSharp.targets" />"#;
    vec![
        files("", DEFAULT),
        files(&remove(r".\Sub\B.cs"), "A C D E"),
        files(&remove(r"$(MSBuildProjectDirectory)\Sub\**"), "A C D E"),
        files(&remove(r"[old]\**; a %281%29/*.cs"), "A B E"),
        files(
            &remove(r"**\?.cs;Gone.cs").replace("/>", r#"/><Compile Include="A.cs" />"#),
            "A",
        ),
        files(&remove(r"*\*.cs"), "A E"),
        files(&remove("Sub"), DEFAULT),
        files(
            &(remove("$(Later)") + &properties("<Later>A.cs</Later>")),
            "B C D E",
        ),
        files(
            &remove("A.cs").replace("/>", r#"Condition="'$(Configuration)'=='Debug'" />"#),
            DEFAULT,
        ),
        files("", "A C D E")
            .with("Directory.Build.props", &remove("A.cs"))
            .with("Directory.Build.targets", &remove("Sub/*")),
        files(
            &properties(
                r"<DefaultItemExcludes>$(DefaultItemExcludes);Sub\**</DefaultItemExcludes>",
            ),
            "A C D E",
        ),
        files(
            &(no_defaults + &items(r#"<Compile Include="**\*.cs" Exclude="obj\**;Sub\**" />"#)),
            "A C D E G",
        ),
        files(
            &items(r#"<Compile Include="..\Shared\*.cs" />"#),
            "A B C D E H",
        ),
        files(
            &items(r#"<Compile Include="..\Shared\**\*.cs" Exclude="..\Shared\H.cs" />"#),
            "A B C D E I",
        ),
        files(
            r#"<Import Project="..\Shared\Shared.projitems" Label="Shared" />"#,
            "A B C D E I",
        )
        .with(
            "Shared/Shared.projitems",
            &items(r#"<Compile Include="$(MSBuildThisFileDirectory)Deep\I.cs" />"#),
        ),
        Probe {
            files: vec![("Mod/Mod.csproj", format!("<Project>{listed}</Project>"))],
            expected: "Mod A X".to_owned(),
        },
    ]
}

fn candidates() -> Vec<String> {
    let conditions = (0..CONDITIONS.len()).map(|index| format!("C{index}"));
    SYMBOLS
        .split(' ')
        .map(str::to_owned)
        .chain(conditions)
        .collect()
}

fn stem(path: &str) -> &str {
    path.rsplit(['/', '\\'])
        .next()
        .unwrap()
        .trim_end_matches(".cs")
}

/// Writes each probe to a folder of its own, and compares what `observe` says of its project.
fn run_probes(prepare: impl Fn(&Path), observe: impl Fn(&Path) -> Vec<String>) {
    let root = TempDir::new().unwrap();
    let probes: Vec<_> = symbol_probes().into_iter().chain(file_probes()).collect();
    let folder = |index: usize| root.path().join(index.to_string());
    let mut witnesses = String::new();
    for symbol in candidates() {
        write!(
            witnesses,
            "\n#if {symbol}\npartial {}\n#endif",
            tag(&symbol)
        )
        .unwrap();
    }
    for (index, probe) in probes.iter().enumerate() {
        for path in FILES {
            write(&folder(index), &[(path, &(tag(stem(path)) + &witnesses))]);
        }
        for (path, text) in &probe.files {
            write(&folder(index), &[(path, text)]);
        }
    }
    prepare(root.path());
    for (index, probe) in probes.iter().enumerate() {
        let observed = observe(&folder(index).join("Mod"));
        assert_eq!(
            observed.iter().map(String::as_str).collect::<BTreeSet<_>>(),
            probe.expected.split_whitespace().collect(),
            "{:?}",
            probe.files
        );
    }
}

#[test]
fn each_project_gives_the_expected_assembly_files_and_symbols() {
    let observe = |folder: &Path| {
        let project = open(folder);
        let pinned = Release::from_source("1", &project).pin(folder, Overwrite::Refuse);
        let pin: serde_json::Value =
            serde_json::from_slice(&fs::read(pinned.unwrap().path).unwrap()).unwrap();
        let assembly = pin["types"][0]["assembly"].as_str().unwrap().to_owned();
        [types(&project), vec![assembly]].concat()
    };
    run_probes(|_| {}, observe);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn dotnet_msbuild_gives_what_is_expected() {
    const ALL: &str = r#"<Project><Target Name="All">
        <ItemGroup><Probe Include="*/Mod/Mod.csproj" /></ItemGroup>
        <MSBuild Projects="@(Probe)" Targets="Tell"
            Properties="Configuration=Release;CustomAfterMicrosoftCommonTargets=$(MSBuildThisFileDirectory)tell.targets" />
    </Target></Project>"#;
    const TELL: &str = r#"<Project>
        <PropertyGroup Condition="'$(UsingMicrosoftNETSdk)' == 'true'"><First>AddImplicitDefineConstants</First></PropertyGroup>
        <Target Name="Tell" DependsOnTargets="$(First)">
            <WriteLinesToFile File="told.txt" Lines="$(AssemblyName);@(Compile);$(DefineConstants)" />
        </Target>
    </Project>"#;
    let ask = |root: &Path| {
        write(root, &[("all.proj", ALL), ("tell.targets", TELL)]);
        let output = Command::new("dotnet")
            .args(["msbuild", "all.proj", "-nodeReuse:false"])
            .current_dir(root)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stdout)
        );
    };
    let observe = |folder: &Path| {
        let told = fs::read_to_string(folder.join("told.txt")).unwrap();
        let (assembly, rest) = told.split_once(['\r', '\n']).unwrap();
        let (files, symbols): (Vec<_>, Vec<_>) = rest.lines().partition(|it| stem(it) != *it);
        let symbols = symbols.into_iter().flat_map(|it| it.split([',', ' ']));
        let symbols = symbols.filter(|it| candidates().iter().any(|known| known == it));
        let words = files.into_iter().map(stem).chain(symbols).chain([assembly]);
        words.map(str::to_owned).collect()
    };
    run_probes(ask, observe);
}
