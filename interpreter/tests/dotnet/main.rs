//! The interpreter against real .NET. Both run the probes in `fixtures/dotnet`, and must write the
//! same bytes, load the same values and throw on the same runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use savegate_core::{Codec, Context, Loss, json};
use savegate_csharp::Project;
use serde::Deserialize;
use serde_json::value::RawValue;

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
    fn repeat(&self, codec: &dyn Codec) -> Result<(), Box<dyn std::error::Error>> {
        let context = Context::current();
        let parse = |record: &RawValue| json::parse_record(codec.schema(), record.get());
        let written = codec.encode(&[parse(&self.saved)?], &context, Loss::Allow);
        if let Some(exception) = &self.threw {
            return match written {
                Err(error) if error.cause().contains(exception) => Ok(()),
                other => Err(format!(".NET throws {exception}, and we give {other:?}").into()),
            };
        }
        self.compare_bytes(&written?)?;

        let ours = codec.decode(&self.bytes, &context)?;
        let theirs = [parse(self.loaded.as_ref().ok_or("nothing was loaded")?)?];
        if ours != theirs {
            return Err(format!(".NET loads {theirs:?}, and we load {ours:?}").into());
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
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/dotnet")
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
    let codecs = Project::open(fixtures().join("probes")).unwrap().codecs();
    let runs = runs_of_dotnet();
    assert!(runs.iter().any(|run| run.threw.is_some()));
    assert!(runs.iter().any(|run| run.loaded.is_some()));

    let mut differences = BTreeMap::new();
    for run in &runs {
        let outcome = codecs
            .iter()
            .find(|codec| codec.type_name().full() == run.type_name)
            .map_or(Err("no codec".into()), |codec| run.repeat(codec));
        if let Err(difference) = outcome {
            differences
                .entry(&run.type_name)
                .or_insert_with(|| format!("{}: {difference}\n  {}\n", run.type_name, run.saved));
        }
    }
    let report: String = differences.into_values().collect();
    assert!(report.is_empty(), "{report}");
}
