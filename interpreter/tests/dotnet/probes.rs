//! The types in `probes` must write the same bytes, load the same values and throw on the same runs.

use std::collections::BTreeMap;

use savegate_interpreter::{Data, Machine, Memory, Program, Stop, Ty, TypeId, Value};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::instance;
use crate::runtime::{Runtime, program, type_named};
use crate::stream::Stream;

/// One save and load, as the runtime carried it out.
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
            (threw, stop) => {
                return Err(format!(
                    "the runtime throws {threw:?}, and we give {stop:?}"
                ));
            }
        }
        if stream.position != stream.bytes.len() {
            return Err(format!("we read only {} bytes", stream.position));
        }

        let json = self.loaded.as_ref().ok_or("nothing was loaded")?;
        let theirs = instance::from_json(program, &mut memory, ty, json);
        let [theirs, ours] =
            [&theirs, memory.get(loaded).unwrap()].map(|it| instance::show(&memory, it));
        if ours != theirs {
            return Err(format!("the runtime loads {theirs}, and we load {ours}"));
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
            "from byte {at}, written on line {:?}, the runtime has {:02x?}, and we have {:02x?}",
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

pub(crate) fn compare(runtime: &Runtime) {
    let program = program("probes");
    let runs: Vec<Run> = runtime.runs("probes");
    assert!(runs.iter().any(|run| run.threw.is_some()));
    assert!(runs.iter().any(|run| run.loaded.is_some()));

    let mut differences = BTreeMap::new();
    for run in &runs {
        if let Err(difference) = run.repeat(&program, type_named(&program, &run.type_name)) {
            differences
                .entry(&run.type_name)
                .or_insert_with(|| format!("{}: {difference}\n  {}\n", run.type_name, run.saved));
        }
    }
    let report: String = differences.into_values().collect();
    assert!(report.is_empty(), "{report}");
}
