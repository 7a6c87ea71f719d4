//! The files of a release, packed as the workflow packs them, and used as the guides say
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::{TempDir, tempdir};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const VERSION: &str = env!("CARGO_PKG_VERSION");
const GUIDE: &str = include_str!("../../docs/gate.md");
const METER: &str = include_str!("../../samples/ParkingFees/Meter.cs");

/// As much of the game as `METER` needs to compile.
const GAME: &str = "
namespace Unity.Entities { public struct Entity {} public interface IComponentData {} }
namespace Colossal.Serialization.Entities {
    public interface ISerializable {}
    public interface IWriter { void Write<T>(T value); }
    public interface IReader { void Read<T>(out T value); }
}";

/// A release, in a folder that is laid out as a repository's addresses are.
static REPOSITORY: LazyLock<PathBuf> = LazyLock::new(|| {
    let repository = Path::new(env!("CARGO_TARGET_TMPDIR")).join("repository");
    let _ = fs::remove_dir_all(&repository);
    let executables = tempdir().unwrap();
    // Only the one for Linux is run. Stripped, it is quicker to compress.
    let linux = write(executables.path(), "linux-x86_64/savegate", "");
    let savegate = env!("CARGO_BIN_EXE_savegate");
    passes(Command::new("strip").args([savegate, "-o"]).arg(linux));
    write(executables.path(), "windows-x86_64/savegate.exe", "Windows");
    write(executables.path(), "macos-arm64/savegate", "macOS");
    passes(
        Command::new(format!("{ROOT}/packaging/pack"))
            .arg(executables.path())
            .arg(downloads(&repository)),
    );
    repository
});

fn downloads(repository: &Path) -> PathBuf {
    repository.join(format!("releases/download/v{VERSION}"))
}

fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

#[track_caller]
fn run(command: &mut Command, is_to_pass: bool) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.success(), is_to_pass, "{text}");
    text
}

#[track_caller]
fn passes(command: &mut Command) -> String {
    run(command, true)
}

#[track_caller]
fn fails(command: &mut Command, cause: &str) -> String {
    let text = run(command, false);
    assert!(text.contains(cause), "no {cause:?} in\n{text}");
    text
}

/// The action's first step.
fn install(runner: &TempDir, repository: &Path, system: &str, processor: &str) -> Command {
    let mut install = Command::new(format!("{ROOT}/packaging/install"));
    install
        .arg(format!("file://{}", repository.display()))
        .envs([("RUNNER_OS", system), ("RUNNER_ARCH", processor)])
        .env("RUNNER_TEMP", runner.path())
        .env("GITHUB_PATH", runner.path().join("path"));
    install
}

/// The folder that the action adds to the `PATH`.
fn installed(runner: &TempDir, system: &str, processor: &str) -> PathBuf {
    passes(&mut install(runner, &REPOSITORY, system, processor));
    let added = fs::read_to_string(runner.path().join("path")).unwrap();
    added.lines().last().unwrap().into()
}

#[test]
fn the_guides_name_this_version() {
    assert!(GUIDE.contains(&format!(r#"Include="Savegate" Version="{VERSION}""#)));
    for guide in [GUIDE, include_str!("../../docs/conformance.md")] {
        assert!(guide.contains(&format!("uses: OWNER/savegate@v{VERSION}\n")));
    }
}

#[test]
#[ignore = "needs the .NET SDK, curl and unzip"]
fn the_action_installs_each_platforms_archive_or_says_why_not() {
    let runner = tempdir().unwrap();
    for (system, processor, file) in [
        ("Windows", "X64", "savegate.exe"),
        ("macOS", "ARM64", "savegate"),
    ] {
        let executable = installed(&runner, system, processor).join(file);
        assert_eq!(fs::read_to_string(executable).unwrap(), system);
    }
    let mut other_processor = install(&runner, &REPOSITORY, "Linux", "ARM64");
    fails(&mut other_processor, "No executable is released");
    let mut no_release = install(&runner, runner.path(), "Linux", "X64");
    fails(&mut no_release, "a published release");
}

#[test]
#[ignore = "needs the .NET SDK and curl"]
fn the_action_refuses_an_archive_with_another_checksum() {
    let (runner, replaced) = (tempdir().unwrap(), tempdir().unwrap());
    let sums = fs::read_to_string(downloads(&REPOSITORY).join("SHA256SUMS")).unwrap();
    let archive = "savegate-macos-arm64.tar.gz";
    write(&downloads(replaced.path()), archive, "Something else");
    write(&downloads(replaced.path()), "SHA256SUMS", &sums);
    let from = |repository: &Path| install(&runner, repository, "macOS", "ARM64");
    fails(&mut from(replaced.path()), "not the expected");
    fails(from(&REPOSITORY).arg("0".repeat(64)), "not the expected");
    assert!(!runner.path().join("path").exists());
    let line = sums.lines().find(|line| line.ends_with(archive)).unwrap();
    passes(from(&REPOSITORY).arg(line[..64].to_uppercase()));
}

#[test]
#[ignore = "needs the .NET SDK, curl and Python"]
fn the_archive_runs_the_actions_check_and_the_readmes_commands() {
    let runner = tempdir().unwrap();
    let archive = installed(&runner, "Linux", "X64");
    let shell = |folder: &str, line: &str| {
        let mut bash = Command::new("bash");
        bash.args(["-c", &format!("PATH=$0:$PATH; {line}")])
            .arg(&archive)
            .current_dir(archive.join(folder));
        bash
    };
    let action = include_str!("../../action.yml");
    let mut defaults = action.lines().filter_map(|it| it.split_once("default: "));
    let (_, check) = defaults.next().unwrap();
    passes(&mut shell("samples/ParkingFees", check));
    fails(
        &mut shell("samples/RoofGardens", check),
        "::error file=Garden.cs,line=19",
    );

    let readme = include_str!("../../README.md");
    let mut spans = readme.split('`');
    let conform = spans.find(|it| it.contains("--testee")).unwrap();
    let conform = conform.replace("python ", "python3 ") + " --type Hearse";
    passes(&mut shell("", &conform));
    passes(&mut shell("", "savegate verify samples/town.cok"));
    assert!(archive.join("docs/gate.md").is_file());
    passes(
        Command::new("sha256sum")
            .args(["--check", "SHA256SUMS"])
            .current_dir(downloads(&REPOSITORY)),
    );
}

/// The guide's block of code that starts so.
fn block(guide: &'static str, start: &str) -> &'static str {
    let (code, _) = guide[guide.find(&format!("\n{start}")).unwrap() + 1..]
        .split_once("```")
        .unwrap();
    code
}

/// A `net48` mod that is set up as the guide says, in a repository whose name no shell would leave alone.
struct Mod(TempDir);

impl Mod {
    fn new() -> Self {
        let mut folder = tempfile::Builder::new();
        let it = Self(
            folder
                .prefix("Mød (x86) 北京 $HOME & Ann's")
                .tempdir()
                .unwrap(),
        );
        passes(Command::new("git").arg("init").current_dir(&it.0));

        let game = it.write("Game/Game.cs", GAME);
        passes(Command::new("mcs").arg("-target:library").arg(game));
        fs::remove_file(it.0.path().join("Game/Game.cs")).unwrap();
        let mono = passes(Command::new("sh").args(["-c", "command -v mcs"]));
        let framework = Path::new(mono.trim()).with_file_name("../lib/mono/4.8-api");

        let common = format!(
            r#"<Project>
  <PropertyGroup>
    <TargetFramework>net48</TargetFramework>
    <AutomaticallyUseReferenceAssemblyPackages>false</AutomaticallyUseReferenceAssemblyPackages>
    <FrameworkPathOverride>{}</FrameworkPathOverride>
    <RestorePackagesPath>../.packages</RestorePackagesPath>
    <NuGetAudit>false</NuGetAudit>
  </PropertyGroup>
  <ItemGroup><Reference Include="../Game/Game.dll" /></ItemGroup>
</Project>"#,
            framework.display(),
        );
        let reference = GUIDE.lines().find(|it| it.contains("<PackageReference"));
        let project = format!(
            r#"<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup><AssemblyName>Parking Fees</AssemblyName></PropertyGroup>
  <ItemGroup>
    {}
    <ProjectReference Include="../Library/Library.csproj" />
    <Compile Include="../Shared/*.cs" />
    <Compile Remove="Unused.cs" />
  </ItemGroup>
</Project>"#,
            reference.unwrap(),
        );
        // The public feed is a folder here. It has a package of the same id, which must not be taken.
        let feeds = block(GUIDE, "<configuration>");
        let public = downloads(&REPOSITORY);
        let address = "https://api.nuget.org/v3/index.json";
        assert!(feeds.contains(address));
        it.write(
            "nuget.config",
            &feeds.replace(address, public.to_str().unwrap()),
        );
        it.write("nuget/.gitignore", block(GUIDE, "!*.nupkg"));
        it.write("Directory.Build.props", &common);
        it.write(
            "Library/Library.csproj",
            r#"<Project Sdk="Microsoft.NET.Sdk" />"#,
        );
        it.write("Library/Rates.cs", "class Rates {}");
        it.write("Mod/Mod.csproj", &project);
        it.write("Mod/Unused.cs", &broken().replace("Meter", "Unused"));
        it.write("Shared/Meter.cs", METER);
        fails(&mut it.dotnet("restore", &[]), "NU1101");
        let package = format!("Savegate.{VERSION}.nupkg");
        fs::copy(
            public.join(&package),
            it.0.path().join("nuget").join(package),
        )
        .unwrap();
        passes(&mut it.dotnet("restore", &[]));
        it
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        write(self.0.path(), name, text)
    }

    fn dotnet(&self, verb: &str, arguments: &[&str]) -> Command {
        let mut dotnet = Command::new("dotnet");
        dotnet
            .args([verb, "Mod", "--disable-build-servers", "--tl:off"])
            .args(arguments)
            .current_dir(&self.0);
        dotnet
    }

    fn build(&self, arguments: &[&str]) -> Command {
        self.dotnet("build", &[&["--no-restore"], arguments].concat())
    }

    /// Whether a build, which must pass, ran the check.
    #[track_caller]
    fn is_checked(&self, arguments: &[&str]) -> bool {
        passes(&mut self.build(arguments)).contains("1 type: ")
    }
}

/// It compiles, and loses a field.
fn broken() -> String {
    METER.replace("reader.Read(out m_Owner);", "")
}

#[test]
#[ignore = "needs the .NET SDK and Mono"]
fn a_package_reference_checks_what_is_compiled_whenever_it_changes() {
    let it = Mod::new();
    let meter = it.write("Shared/Meter.cs", &broken());
    let place = format!("{}(", meter.display());
    let log = fails(&mut it.build(&[]), &place);
    assert!(log.contains("1 type: 0 ok, 1 faulty"), "{log}");
    assert!(
        !it.0
            .path()
            .join("Mod/bin/Debug/net48/Parking Fees.dll")
            .exists()
    );
    fails(&mut it.build(&[]), &place);
    assert!(!it.is_checked(&["-p:DesignTimeBuild=true"]));
    assert!(!it.is_checked(&["-p:SavegateEnabled=false"]));

    let conditional = format!("#if BETA\n{}#else\n{METER}#endif\n", broken());
    it.write("Shared/Meter.cs", &conditional);
    assert!(it.is_checked(&[]));
    assert!(!it.is_checked(&[]));
    it.write("Library/Rates.cs", &broken().replace("Meter", "Rates"));
    fails(&mut it.build(&[]), "Library/Rates.cs(");
    it.write("Library/Rates.cs", "class Rates {}");
    fails(&mut it.build(&["-p:DefineConstants=BETA"]), &place);
    let log = fails(&mut it.build(&["-p:SavegateArguments=--bogus"]), "--bogus");
    assert!(log.contains("could not be carried out"), "{log}");
}

#[test]
#[ignore = "needs the .NET SDK and Mono"]
fn a_build_pins_a_release_and_notices_what_is_stored_or_set() {
    let it = Mod::new();
    passes(&mut it.build(&["-p:SavegatePin=1.0"]));
    let pin = fs::read_to_string(it.0.path().join("Mod/.savegate/pins/1.0.json")).unwrap();
    assert!(pin.contains(r#""assembly": "Parking Fees""#), "{pin}");

    // Pins may as well lie at the root.
    let stored = it.0.path().join(".savegate");
    fs::rename(it.0.path().join("Mod/.savegate"), stored).unwrap();
    it.write("Shared/Meter.cs", &METER.replace("float", "double"));
    let entry = "format = 1\n[[accept]]\ntype = 'ParkingFees.Meter'\nrule = 'layout-changed'\nreason = 'A beta.'";
    let accepted = it.write(".savegate/accepted.toml", entry);
    assert!(it.is_checked(&[]));
    fs::remove_file(accepted).unwrap();
    fails(&mut it.build(&[]), "error layout-changed");

    let unsaved = METER.replace("public float", "public int m_Lost; public float");
    it.write("Shared/Meter.cs", &unsaved);
    assert!(it.is_checked(&[]));
    fails(&mut it.build(&["-p:SavegateStrict=true"]), "m_Lost");

    let tool = it.0.path().join("savegate");
    let own_tool = format!("-p:SavegateExecutable={}", tool.display());
    fails(&mut it.build(&[&own_tool]), "There is no ");
    fs::write(&tool, "").unwrap();
    fails(&mut it.build(&[&own_tool]), "does not start");
    for _ in 0..2 {
        fs::copy(env!("CARGO_BIN_EXE_savegate"), &tool).unwrap();
        assert!(it.is_checked(&[&own_tool]));
    }
}

#[test]
#[ignore = "needs the .NET SDK and Mono"]
fn a_build_shows_what_it_left_undone_and_loads_what_a_library_stores() {
    let it = Mod::new();
    let dotnet_new = ["new", "gitignore", "--no-update-check"];
    passes(Command::new("dotnet").args(dotnet_new).current_dir(&it.0));
    let status = ["status", "--short", "--untracked-files=all"];
    let files = passes(Command::new("git").args(status).current_dir(&it.0));
    assert!(files.contains("nuget/Savegate."), "{files}");

    // At this verbosity, as in the terminal logger, only warnings and errors are shown.
    let quietly = |arguments: &[&str]| passes(&mut it.build(&[&["-v:quiet"], arguments].concat()));
    let rates = METER.replace("Meter", "Rates");
    it.write("Library/Rates.cs", &rates);
    let library = it.0.path().join("Library");
    let mut pin = Command::new(env!("CARGO_BIN_EXE_savegate"));
    passes(pin.args(["pin", "--release", "1.0"]).arg(&library));
    fs::rename(library.join(".savegate"), it.0.path().join("kept")).unwrap();
    it.write("Library/Rates.cs", &rates.replace("float", "double"));
    assert!(quietly(&[]).contains("no older release was compared"));
    fs::rename(it.0.path().join("kept"), library.join(".savegate")).unwrap();
    fails(&mut it.build(&[]), "error layout-changed");
    it.write("Library/Rates.cs", &rates);

    let opaque = METER.replace("writer.Write(m_Owner)", "System.GC.KeepAlive(writer)");
    it.write("Shared/Meter.cs", &opaque);
    assert!(quietly(&["-p:SavegatePin=2.0"]).contains("not pinned: ParkingFees.Meter"));
}
