//! The testee protocol: one JSON object a line, each way.

use std::fmt;
use std::path::Path;

use savegate_core::{ErrorKind, Record, Value, json};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::implementation::{Answer, FailureKind, Operation, Request};

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.operation.save().map(|save| Path::new(&save.name));
        f.write_str(&request_line(1, self, path))
    }
}

#[derive(Default, Serialize)]
struct RequestLine<'a> {
    id: u64,
    op: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "str::is_empty")]
    type_name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hex: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    records: Option<Vec<Value>>,
}

/// `path` is where the request's save is, if it has one. A reader finds the version there.
pub(super) fn request_line(id: u64, request: &Request, path: Option<&Path>) -> String {
    let mut line = RequestLine {
        id,
        op: request.operation.name(),
        path: path.map(|path| path.to_string_lossy().into_owned()),
        type_name: &request.type_name,
        ..RequestLine::default()
    };
    if path.is_none() {
        line.version = Some(request.context.version().packed().to_string());
        line.tags = Some(request.context.tags().collect());
    }
    match &request.operation {
        Operation::Decode(bytes) => line.hex = Some(hex::encode(bytes)),
        Operation::Encode(records) => {
            line.records = Some(records.iter().map(widened_record).collect());
        }
        Operation::Tables(_) | Operation::Rows(_) => {}
    }
    in_ascii(&serde_json::to_string(&line).expect("every key is a string"))
}

/// The same JSON with escapes, since on Windows a testee may read its input in a code page.
fn in_ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ ..0x80) => ascii.push(byte.into()),
            _ => ascii.extend(["\\u", &hex::encode(unit.to_be_bytes())]),
        }
    }
    ascii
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
struct ReplyLine<'a> {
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
    systems: Option<&'a RawValue>,
}

pub(super) struct Reply {
    pub(super) answer: Answer,
    pub(super) offers_saves: bool,
    pub(super) offers_systems: bool,
}

/// The reply that `line` gives to request `id`, or what is wrong with it.
pub(super) fn parse_reply(
    id: u64,
    request: &Request,
    line: &str,
) -> Result<Reply, (FailureKind, String)> {
    let noise = |why: &dyn fmt::Display| {
        let detail = format!("it printed `{line:.120}` ({why}); logs belong on standard error");
        (FailureKind::Noise, detail)
    };
    let reply: ReplyLine<'_> = serde_json::from_str(line).map_err(|error| noise(&error))?;
    if reply.id != id {
        let detail = format!("the reply has id {}, and the request had {id}", reply.id);
        return Err((FailureKind::OutOfTurn, detail));
    }
    let [offers_saves, offers_systems] =
        [reply.saves, reply.systems].map(|offer| offer.is_some_and(|json| json.get() == "true"));
    let answer = reply.into_answer(request).map_err(|why| noise(&why))?;
    Ok(Reply {
        answer,
        offers_saves,
        offers_systems,
    })
}

impl ReplyLine<'_> {
    fn into_answer(self, request: &Request) -> Result<Answer, &'static str> {
        let invalid = |cause: String| savegate_core::Error::new(ErrorKind::InvalidValue, cause);
        let records = self.records.map(|records| {
            (records.iter())
                .map(|record| json::parse_record(&request.schema, record.get()))
                .collect::<Result<_, _>>()
                .map_or_else(Answer::Unreadable, Answer::Records)
        });
        let bytes = self.hex.map(|digits| {
            hex::decode(digits)
                .map_err(|error| invalid(format!("`hex` is not hex: {error}")))
                .map_or_else(Answer::Unreadable, Answer::Bytes)
        });
        let json = match request.operation {
            Operation::Decode(_) | Operation::Encode(_) => None,
            Operation::Tables(_) => self.tables,
            Operation::Rows(_) => self.rows,
        };
        let json = json.map(|json| Answer::Json(json.get().to_owned()));
        let refusal = self.error.map(|cause| Answer::Refusal(invalid(cause)));
        let skip = self.skip.map(Answer::Skip);

        let mut answers = [records, bytes, json, refusal, skip].into_iter().flatten();
        match (answers.next(), answers.next()) {
            (Some(answer), None) => Ok(answer),
            _ => Err("a reply has exactly one of `error`, `skip`, and the key for its operation"),
        }
    }
}
