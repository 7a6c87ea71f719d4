//! The same C#, compiled for a real runtime and read by the interpreter.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs};

use savegate_interpreter::{InputFile, Program, TypeId};
use serde::de::DeserializeOwned;
use tempfile::TempDir;

/// The program in `runner`, built for one runtime.
pub(crate) struct Runtime {
    host: &'static [&'static str],
    file: &'static str,
    artifacts: TempDir,
}

impl Runtime {
    pub(crate) fn dotnet() -> Self {
        Self::build(&["dotnet"], "Runner.dll", Path::new(""))
    }

    pub(crate) fn mono() -> Self {
        let path = env::var_os("PATH").unwrap_or_default();
        let mut programs = env::split_paths(&path).map(|folder| folder.join("mono"));
        let mono = programs.find_map(|it| it.canonicalize().ok());
        let mono = mono.expect("mono should be on the PATH");
        Self::build(
            &["mono", "--debug"],
            "Runner.exe",
            mono.ancestors().nth(2).unwrap(),
        )
    }

    fn build(host: &'static [&'static str], file: &'static str, mono: &Path) -> Self {
        let artifacts = tempfile::tempdir().unwrap();
        output_of(
            Command::new("dotnet")
                .args(["build", "--disable-build-servers", "--artifacts-path"])
                .arg(artifacts.path())
                .arg(fixtures().join("runner"))
                .arg(format!("-p:Mono={}", mono.display())),
        );
        Self {
            host,
            file,
            artifacts,
        }
    }

    /// What the runtime makes of a folder.
    pub(crate) fn runs<T: DeserializeOwned>(&self, folder: &str) -> Vec<T> {
        let runner = self
            .artifacts
            .path()
            .join("bin/Runner/debug")
            .join(self.file);
        let output = output_of(
            Command::new(self.host[0])
                .args(&self.host[1..])
                .arg(runner)
                .arg(folder),
        );
        output
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/dotnet")
}

pub(crate) fn program(folder: &str) -> Program {
    let file = |path: PathBuf| InputFile {
        text: fs::read_to_string(&path).unwrap().into(),
        path: path.display().to_string(),
        assembly: Arc::default(),
    };
    let entries = fs::read_dir(fixtures().join(folder)).unwrap();
    Program::new(entries.map(|entry| file(entry.unwrap().path())).collect())
}

pub(crate) fn type_named(program: &Program, name: &str) -> TypeId {
    let found = program
        .own_definitions()
        .find(|&id| program.stored_name(id) == name);
    program.example_of(found.unwrap_or_else(|| panic!("{name} was not parsed")))
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().expect("the runtime should be on the PATH");
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}\n{stdout}{stderr}");
    stdout
}
