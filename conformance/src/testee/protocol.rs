//! The testee protocol: one JSON object a line, each way.

use std::fmt;

use savegate_core::{ErrorKind, Record, Schema, Value, json};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::implementation::FailureKind;
use crate::{Answer, Operation, Request};

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&request_line(1, self))
    }
}

pub(super) fn request_line(id: u64, request: &Request) -> String {
    let input = match &request.operation {
        Operation::Decode(bytes) => format!(r#""hex":"{}""#, hex::encode(bytes)),
        Operation::Encode(records) => {
            format!(
                r#""records":{}"#,
                Value::List(records.iter().map(widened_record).collect())
            )
        }
    };
    format!(
        r#"{{"id":{id},"op":"{}","type":{},"version":"{}","tags":{},{input}}}"#,
        request.operation.name(),
        serde_json::Value::from(&*request.type_name),
        request.context.version().packed(),
        request.context.tags().collect::<serde_json::Value>(),
    )
}

fn widened_record(record: &Record) -> Value {
    Value::Record(Record::from_fn(record.schema(), |index, _| {
        widened(&record.values()[index])
    }))
}

/// Each f32 as its exact f64, which survives a JSON parser that knows only doubles.
fn widened(value: &Value) -> Value {
    match value {
        Value::F32(number) if number.is_finite() => Value::F64((*number).into()),
        Value::List(items) => Value::List(items.iter().map(widened).collect()),
        Value::Record(record) => widened_record(record),
        other => other.clone(),
    }
}

#[derive(Deserialize)]
struct Reply<'a> {
    id: u64,
    #[serde(borrow)]
    records: Option<Vec<&'a RawValue>>,
    hex: Option<String>,
    error: Option<String>,
    skip: Option<String>,
}

/// The answer that `line` gives to request `id`, or what is wrong with the line.
pub(super) fn parse_reply(
    id: u64,
    schema: &Schema,
    line: &str,
) -> Result<Answer, (FailureKind, String)> {
    let noise = |why: &dyn fmt::Display| {
        let shown: String = line.chars().take(120).collect();
        (
            FailureKind::Noise,
            format!("it printed `{shown}` ({why}); logs belong on standard error"),
        )
    };
    let reply: Reply<'_> = serde_json::from_str(line).map_err(|error| noise(&error))?;
    if reply.id != id {
        return Err((
            FailureKind::OutOfTurn,
            format!("the reply has id {}, and the request had {id}", reply.id),
        ));
    }
    let invalid = |cause: String| savegate_core::Error::new(ErrorKind::InvalidValue, cause);
    let answer = match (reply.records, reply.hex, reply.error, reply.skip) {
        (Some(records), None, None, None) => (records.iter())
            .map(|record| json::parse_record(schema, record.get()))
            .collect::<Result<_, _>>()
            .map(Answer::Records),
        (None, Some(digits), None, None) => hex::decode(digits)
            .map(Answer::Bytes)
            .map_err(|error| invalid(format!("`hex` is not hex: {error}"))),
        (None, None, Some(cause), None) => Ok(Answer::Refusal(invalid(cause))),
        (None, None, None, Some(reason)) => Ok(Answer::Skip(reason)),
        _ => {
            return Err(noise(
                &"a reply has exactly one of `records`, `hex`, `error` and `skip`",
            ));
        }
    };
    Ok(answer.unwrap_or_else(Answer::Unreadable))
}
