//! Blocks of systems with maps of full size, which are too large to be vectors.
//!
//! Each line of `large_blocks.jsonl` is a block that the game's own reader has read, and the values
//! that it found. Its maps repeat a few cells, so that they can be written in short.

use savegate_core::{Context, Grid, Registry, Value, Version};
use serde::Deserialize;
use serde_json::Value as Json;

/// Of a long list, the last item and every one this far apart are compared.
const STEP: usize = 499;

#[derive(Deserialize)]
struct Line {
    r#type: String,
    version: String,
    tags: Vec<String>,
    parts: Vec<Part>,
    /// Only the fields that the block stores.
    record: Json,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Part {
    Hex(String),
    /// This hex over and over, and then filtered if it has a stride.
    Repeated {
        repeat: String,
        bytes: usize,
        filter: Option<usize>,
    },
}

impl Part {
    fn bytes(&self) -> Vec<u8> {
        match self {
            Self::Hex(digits) => hex::decode(digits).unwrap(),
            Self::Repeated {
                repeat,
                bytes,
                filter,
            } => {
                let unit = hex::decode(repeat).unwrap();
                let mut plain = unit.repeat(bytes.div_ceil(unit.len()));
                plain.truncate(*bytes);
                match filter {
                    Some(stride) => filtered(&plain, *stride),
                    None => plain,
                }
            }
        }
    }
}

/// The bytes beyond the last whole row are left as they are.
fn filtered(plain: &[u8], stride: usize) -> Vec<u8> {
    let (rows, mut bytes, mut previous) = (plain.len() / stride, plain.to_vec(), 0);
    for index in 0..rows * stride {
        let byte = plain[index % rows * stride + index / rows];
        bytes[index] = byte.wrapping_sub(previous);
        previous = byte;
    }
    bytes
}

fn assert_holds(actual: &Value, expected: &Json, place: &str) {
    match (actual, expected) {
        (Value::Record(record), Json::Object(fields)) => {
            for (name, expected) in fields {
                assert_holds(
                    record.get(name).unwrap(),
                    expected,
                    &format!("{place}.{name}"),
                );
            }
        }
        (Value::Grid(grid), _) => {
            assert_items(grid.len(), |at| cell(grid, at), expected, place);
        }
        (Value::List(items), _) => {
            assert_items(items.len(), |at| items.get(at).cloned(), expected, place);
        }
        (Value::F32(number), _) => {
            assert_eq!(Some(f64::from(*number)), expected.as_f64(), "{place}");
        }
        (Value::Entity(entity), _) => assert_eq!(entity.number(), *expected, "{place}"),
        _ => assert_eq!(actual.to_string(), expected.to_string(), "{place}"),
    }
}

/// One cell, without making a value of each before it.
fn cell(grid: &Grid, index: usize) -> Option<Value> {
    let size = grid.as_bytes().len() / grid.len();
    let bytes = grid.as_bytes()[index * size..][..size].to_vec();
    Grid::from_bytes(grid.cell(), bytes).unwrap().iter().next()
}

/// `expected` is an array, or the `length` of one and the items that `repeat` in it.
fn assert_items(
    length: usize,
    item: impl Fn(usize) -> Option<Value>,
    expected: &Json,
    place: &str,
) {
    let (pattern, step) = match expected.as_array() {
        Some(items) => (items, 1),
        None => (expected["repeat"].as_array().unwrap(), STEP),
    };
    let expected_length = expected
        .get("length")
        .cloned()
        .unwrap_or(pattern.len().into());
    assert_eq!(length, expected_length, "{place}");
    for index in (0..length).step_by(step).chain(length.checked_sub(1)) {
        let expected = &pattern[index % pattern.len()];
        assert_holds(
            &item(index).unwrap(),
            expected,
            &format!("{place}[{index}]"),
        );
    }
}

#[test]
fn the_codec_finds_in_each_what_the_game_does() {
    let registry = Registry::built_in();
    for (number, line) in (1..).zip(include_str!("large_blocks.jsonl").lines()) {
        let line: Line = serde_json::from_str(line).unwrap();
        let context = Context::new(
            Version::from_packed(line.version.parse().unwrap()),
            line.tags,
        );
        let block = line
            .parts
            .iter()
            .map(Part::bytes)
            .collect::<Vec<_>>()
            .concat();
        let codec = registry.find(&line.r#type).unwrap();
        let record = codec.decode(&block, &context).unwrap().remove(0);
        assert_holds(
            &Value::Record(record),
            &line.record,
            &format!("line {number}"),
        );
    }
}
