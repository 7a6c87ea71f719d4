//! Late in a column most records are read without the interpreter, which must not show.

use std::fs;

use fastrand::Rng;
use rayon::prelude::*;
use savegate_core::wire::Reader;
use savegate_core::{Codec, Context, RecordCodec};
use savegate_csharp::{Overwrite, Release};
use tempfile::TempDir;

use crate::support::{bytes, component, fixtures};

/// Reads `record` often, and then changed copies of it, each beside a reader that is new.
#[track_caller]
fn agrees_with_the_interpreter(codec: &dyn Codec, record: &[u8], copies: usize) {
    let read = |reader: &mut dyn RecordCodec, bytes: &[u8]| {
        let mut input = Reader::new(bytes);
        (reader
            .read(&mut input)
            .map(|record| (record, input.offset())))
        .map_err(|error| error.to_string())
    };
    let (context, mut rng) = (Context::current(), Rng::with_seed(1));
    let mut seasoned = codec.at(&context);
    if (0..32).any(|_| read(&mut *seasoned, record).is_err()) {
        return;
    }
    for _ in 0..copies {
        let mut changed = [record, record].concat();
        changed[rng.usize(..record.len())] = if rng.bool() { rng.u8(..8) } else { rng.u8(..) };
        changed.truncate(rng.usize(record.len() - 1..=2 * record.len()));
        let (name, expected) = (
            codec.type_name().full(),
            read(&mut *codec.at(&context), &changed),
        );
        assert_eq!(
            read(&mut *seasoned, &changed),
            expected,
            "{name} on {changed:02x?}"
        );
    }
}

#[test]
fn readers_that_look_like_copies_and_are_not() {
    for read in [
        "r.Read(out int x); a = (short)x;",
        "r.Read(out int x); a = (int)(float)x;",
        "r.Read(out a); if (a == 5) a = 0;",
        "r.Read(out a); b = a > 300 ? 1 : 2;",
        "r.Read(out a); switch (a) { case 3: b = 1; break; }",
        "r.Read(out a); b = new[] { 7, 8, 9 }[a];",
        "r.Read(out a); new Dictionary<int, int> { [4] = 9 }.TryGetValue(a, out b);",
        "r.Read(out a); b = new int4(1, 2, 3, 4)[a];",
        "r.Read(out a); b = checked((byte)a);",
        "r.Read(out a); b = Math.Min(a, 200);",
        "r.Read(out Entity e); a = e.Index;",
    ] {
        agrees_with_the_interpreter(
            &component("int a, b;", "w.Write(a); w.Write(b);", read),
            &bytes("01000000"),
            500,
        );
    }
}

#[test]
fn every_fixture_on_what_its_writer_saves() {
    let mut compared = 0;
    for folder in [
        "game/components",
        "game/decompiled",
        "samples",
        "constructs",
    ] {
        let (project, pins) = (fixtures(&[folder]), TempDir::new().unwrap());
        let pin = Release::from_source("all", &project)
            .pin(&pins, Overwrite::Refuse)
            .unwrap()
            .path;
        let pin: serde_json::Value = serde_json::from_slice(&fs::read(pin).unwrap()).unwrap();
        let codecs = project.codecs().into_par_iter().filter(|codec| {
            let saved = pin["types"]
                .as_array()
                .unwrap()
                .iter()
                .find(|it| it["name"] == codec.type_name().full());
            let record = saved
                .and_then(|saved| saved["vectors"][0]["records"][0]["hex"].as_str())
                .map(bytes);
            (record.filter(|record| (1..200).contains(&record.len())))
                .inspect(|record| agrees_with_the_interpreter(codec, record, 20))
                .is_some()
        });
        compared += codecs.count();
    }
    assert!(compared > 100, "{compared}");
}
