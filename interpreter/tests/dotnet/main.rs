//! The interpreter against real .NET. Both run the C# in `probes`, and must write the same bytes,
//! load the same values and throw on the same runs.

mod instance;
mod stream;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use savegate_interpreter::{Data, InputFile, Machine, Memory, Program, Stop, Ty, TypeId, Value};
use serde::Deserialize;
use serde_json::value::RawValue;

use stream::Stream;

/// One save and load, as .NET carried it out.
#[derive(Deserialize)]
struct Run {
    #[serde(rename = "type")]
    type_name: String,
    saved: Box<RawValue>,
    #[serde(default)]
    bytes: Vec<u8>,
    /// The line of C# that wrote each byte.
    #[serde(default)]
    lines: Vec<u32>,
    loaded: Option<Box<RawValue>>,
    threw: Option<String>,
}

impl Run {
    /// Repeats the run in the interpreter, and says how that differs.
    fn repeat(&self, program: &Program, probe: TypeId) -> Result<(), String> {
        let (ty, mut memory, mut stream) = (Ty::Named(probe), Memory::default(), Stream::default());
        let saved = instance::from_json(program, &mut memory, ty, &self.saved);
        let fresh = memory.zero(program, ty, program.def(probe).span());
        let [saved, loaded] = [saved, fresh].map(|value| memory.variable(value));
        let mut call = |name, arguments: [Data; 2]| -> Result<_, Box<Stop>> {
            let method = program.methods(probe, name).next().unwrap();
            Machine::new(program, &mut memory, stream.rewound())
                .run(program.example_call(&method), arguments.map(Value::from))
        };
        let stop = call("Serialize", [Data::Ref(saved), Data::Writer])
            .and_then(|_| call("Deserialize", [Data::Ref(loaded), Data::Reader]))
            .err()
            .map(|stop| stop.describe(program));
        match (&self.threw, stop) {
            (None, None) => self.compare_bytes(&stream.bytes)?,
            (Some(exception), Some(stop)) if stop.ends_with(exception) => return Ok(()),
            (threw, stop) => return Err(format!(".NET throws {threw:?}, and we give {stop:?}")),
        }
        if stream.position != stream.bytes.len() {
            return Err(format!("we read only {} bytes", stream.position));
        }

        let json = self.loaded.as_ref().ok_or("nothing was loaded")?;
        let theirs = instance::from_json(program, &mut memory, ty, json);
        let [theirs, ours] =
            [&theirs, memory.get(loaded).unwrap()].map(|it| instance::show(&memory, it));
        if ours != theirs {
            return Err(format!(".NET loads {theirs}, and we load {ours}"));
        }
        Ok(())
    }

    fn compare_bytes(&self, ours: &[u8]) -> Result<(), String> {
        if ours == self.bytes {
            return Ok(());
        }
        // A block's length differs whenever its content does, and says less.
        let is_telling = |at: &usize| {
            ours.get(*at) != self.bytes.get(*at) && self.lines.get(*at) != self.block_line()
        };
        let longest = ours.len().max(self.bytes.len());
        let at = (0..longest).find(is_telling).unwrap_or(0);
        let from_there = |bytes: &[u8]| bytes.iter().skip(at).take(12).copied().collect::<Vec<_>>();
        Err(format!(
            "from byte {at}, written on line {:?}, .NET has {:02x?}, and we have {:02x?}",
            self.lines.get(at),
            from_there(&self.bytes),
            from_there(ours),
        ))
    }

    /// The line that wrote a number equal to the count of all bytes after it.
    fn block_line(&self) -> Option<&u32> {
        let is_length = |(at, word): (usize, &[u8; 4])| {
            u32::from_le_bytes(*word) as usize == self.bytes.len() - at - 4
        };
        let at = self.bytes.array_windows().enumerate().position(is_length)?;
        self.lines.get(at)
    }
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/dotnet")
}

fn probes() -> Program {
    let file = |path: PathBuf| InputFile {
        text: fs::read_to_string(&path).unwrap().into(),
        path: path.display().to_string(),
        assembly: Arc::default(),
    };
    let entries = fs::read_dir(fixtures().join("probes")).unwrap();
    Program::new(entries.map(|entry| file(entry.unwrap().path())).collect())
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().expect("dotnet should be on the PATH");
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}\n{stdout}{stderr}");
    stdout
}

fn runs_of_dotnet() -> Vec<Run> {
    let artifacts = tempfile::tempdir().unwrap();
    output_of(
        Command::new("dotnet")
            .args(["build", "--disable-build-servers", "--artifacts-path"])
            .arg(artifacts.path())
            .arg(fixtures().join("runner")),
    );
    let runner = artifacts.path().join("bin/Runner/debug/Runner.dll");
    output_of(Command::new("dotnet").arg(runner))
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_interpreter_agrees_with_dotnet() {
    let program = probes();
    let runs = runs_of_dotnet();
    assert!(runs.iter().any(|run| run.threw.is_some()));
    assert!(runs.iter().any(|run| run.loaded.is_some()));

    let mut differences = BTreeMap::new();
    for run in &runs {
        let outcome = program
            .own_definitions()
            .find(|&id| program.stored_name(id) == run.type_name)
            .map_or(Err("no such type".into()), |id| {
                run.repeat(&program, program.example_of(id))
            });
        if let Err(difference) = outcome {
            differences
                .entry(&run.type_name)
                .or_insert_with(|| format!("{}: {difference}\n  {}\n", run.type_name, run.saved));
        }
    }
    let report: String = differences.into_values().collect();
    assert!(report.is_empty(), "{report}");
}
