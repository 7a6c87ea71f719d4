//! The testee protocol: one JSON object a line, each way.

use std::fmt;

use savegate_core::{ErrorKind, Record, Schema, Value, json};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::implementation::FailureKind;
use crate::{Answer, Operation, Request, SaveAnswer, SaveRequest};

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

impl fmt::Display for SaveRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&save_request_line(1, self))
    }
}

pub(super) fn save_request_line(id: u64, request: &SaveRequest) -> String {
    // The path holds the user's name, and on Windows a testee may read its input in a code page.
    let path = serde_json::Value::from(request.path.to_string_lossy()).to_string();
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(ascii @ ..0x80) => char::from(ascii).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    let path: String = path.encode_utf16().map(escape).collect();
    let subject = (request.type_name.as_deref())
        .map(|name| format!(r#","type":{}"#, serde_json::Value::from(name)))
        .unwrap_or_default();
    format!(
        r#"{{"id":{id},"op":"{}","path":{path}{subject}}}"#,
        request.operation()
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
pub(super) struct Reply<'a> {
    id: u64,
    #[serde(borrow)]
    records: Option<Vec<&'a RawValue>>,
    hex: Option<String>,
    tables: Option<&'a RawValue>,
    rows: Option<&'a RawValue>,
    error: Option<String>,
    skip: Option<String>,
    /// Of any type, as every other key that a reply need not have.
    saves: Option<&'a RawValue>,
}

/// What `read` makes of the reply that `line` gives to request `id`, or what is wrong with it.
pub(super) fn parse_reply<T>(
    id: u64,
    line: &str,
    read: impl FnOnce(Reply<'_>) -> Result<T, &'static str>,
) -> Result<T, (FailureKind, String)> {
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
    read(reply).map_err(|why| noise(&why))
}

impl Reply<'_> {
    pub(super) fn offers_saves(&self) -> bool {
        self.saves.is_some_and(|it| it.get() == "true")
    }

    pub(super) fn into_answer(self, schema: &Schema) -> Result<Answer, &'static str> {
        let invalid = |cause: String| savegate_core::Error::new(ErrorKind::InvalidValue, cause);
        let answer = match (self.records, self.hex, self.error, self.skip) {
            (Some(records), None, None, None) => (records.iter())
                .map(|record| json::parse_record(schema, record.get()))
                .collect::<Result<_, _>>()
                .map(Answer::Records),
            (None, Some(digits), None, None) => hex::decode(digits)
                .map(Answer::Bytes)
                .map_err(|error| invalid(format!("`hex` is not hex: {error}"))),
            (None, None, Some(cause), None) => Ok(Answer::Refusal(invalid(cause))),
            (None, None, None, Some(reason)) => Ok(Answer::Skip(reason)),
            _ => return Err("a reply has exactly one of `records`, `hex`, `error` and `skip`"),
        };
        Ok(answer.unwrap_or_else(Answer::Unreadable))
    }

    pub(super) fn into_save_answer(
        self,
        request: &SaveRequest,
    ) -> Result<SaveAnswer, &'static str> {
        let content = if request.type_name.is_some() {
            self.rows
        } else {
            self.tables
        };
        match (content, self.error, self.skip) {
            (Some(json), None, None) => Ok(SaveAnswer::Json(json.get().to_owned())),
            (None, Some(cause), None) => Ok(SaveAnswer::Refusal(cause)),
            (None, None, Some(reason)) => Ok(SaveAnswer::Skip(reason)),
            _ => Err("a reply has exactly one of `error`, `skip`, and the key that `op` names"),
        }
    }
}
