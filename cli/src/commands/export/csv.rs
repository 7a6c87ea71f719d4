//! Rows for a spreadsheet: a column for each scalar, and a line for each element of a buffer.

use std::collections::HashSet;
use std::io::{self, Write};

use savegate_core::{Record, Schema, Shape, Value};
use savegate_save::{Cell, Row};

/// Without it, Excel reads a file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

pub(super) struct Sheet<W: Write> {
    writer: csv::Writer<W>,
    is_buffer: bool,
    width: usize,
    line: Vec<String>,
}

impl<W: Write> Sheet<W> {
    /// Writes the headings, after a byte order mark if it `is_file` and can hold text. Each line
    /// ends with the fields of `extra`.
    pub(super) fn new(
        [schema, extra]: [&Schema; 2],
        is_buffer: bool,
        is_file: bool,
        mut sink: W,
    ) -> io::Result<Self> {
        let mut columns = Vec::new();
        for member in schema.members().iter().chain(extra.members()) {
            add_columns(member.name().to_owned(), member.shape(), &mut columns);
        }
        let has_text = |(_, shape): &(_, &Shape)| {
            matches!(shape, Shape::String | Shape::Char | Shape::List(_))
        };
        if is_file && columns.iter().any(has_text) {
            sink.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }

        let own = if is_buffer {
            &["entity", "index"][..]
        } else {
            &["entity"]
        };
        let taken: HashSet<String> = columns.iter().map(|(name, _)| name.clone()).collect();
        let mut line: Vec<String> = own.iter().map(ToString::to_string).collect();
        for (mut name, _) in columns {
            if own.contains(&name.as_str()) {
                while taken.contains(&name) {
                    name.push('_');
                }
            }
            line.push(name);
        }
        let mut sheet = Self {
            writer: csv::Writer::from_writer(sink),
            is_buffer,
            width: line.len(),
            line,
        };
        sheet.end_line(None).map(|()| sheet)
    }

    pub(super) fn write(&mut self, row: &Row, extra: Option<&Record>) -> io::Result<()> {
        let records = match &row.cell {
            Cell::Record(record) => std::slice::from_ref(record),
            Cell::Items(items) => items,
            _ => &[],
        };
        let entity = text_of(&Value::Entity(row.entity));
        // A tag, or an empty buffer, still shows that the entity has it.
        if records.is_empty() {
            self.line.push(entity);
            return self.end_line(extra);
        }
        records.iter().enumerate().try_for_each(|(index, record)| {
            self.line.push(entity.clone());
            self.line.extend(self.is_buffer.then(|| index.to_string()));
            add_record(record, &mut self.line);
            self.end_line(extra)
        })
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }

    fn end_line(&mut self, extra: Option<&Record>) -> io::Result<()> {
        let extra = extra.map_or(&[][..], Record::values);
        self.line.resize(self.width - extra.len(), String::new());
        self.line.extend(extra.iter().map(text_of));
        // The crate's own conversion would hide that a pipe has closed.
        (self.writer.write_record(self.line.drain(..))).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            kind => io::Error::other(format!("{kind:?}")),
        })
    }
}

fn add_columns<'a>(name: String, shape: &'a Shape, columns: &mut Vec<(String, &'a Shape)>) {
    let (item, count) = match shape {
        Shape::Array(item, count) => (&**item, *count),
        Shape::BoolLanes(count) => (&Shape::Bool, *count),
        Shape::Record(schema) => {
            for member in schema.members() {
                add_columns(format!("{name}.{}", member.name()), member.shape(), columns);
            }
            return;
        }
        _ => return columns.push((name, shape)),
    };
    for index in 0..count {
        let suffix = match (item, count) {
            // The game's names for the control points of a curve, and for the lanes of a vector.
            (Shape::Array(..), 4) => [".a", ".b", ".c", ".d"][index].to_owned(),
            (Shape::F32 | Shape::F64 | Shape::Int(_) | Shape::Bool, 2..=4) => {
                [".x", ".y", ".z", ".w"][index].to_owned()
            }
            _ => format!("[{index}]"),
        };
        add_columns(format!("{name}{suffix}"), item, columns);
    }
}

fn add_record(record: &Record, line: &mut Vec<String>) {
    for (member, value) in record.schema().members().iter().zip(record.values()) {
        add_value(member.shape(), value, line);
    }
}

fn add_value(shape: &Shape, value: &Value, line: &mut Vec<String>) {
    match (shape, value) {
        (Shape::Array(item, _), Value::List(items)) => {
            for value in items {
                add_value(item, value, line);
            }
        }
        (Shape::BoolLanes(_), Value::List(lanes)) => line.extend(lanes.iter().map(text_of)),
        (_, Value::Record(record)) => add_record(record, line),
        _ => line.push(text_of(value)),
    }
}

/// The JSON form, but for null and for quotes.
fn text_of(value: &Value) -> String {
    match value {
        Value::Entity(entity) if entity.is_null() => String::new(),
        Value::String(text) => as_text(&text.to_string()),
        _ => match value.to_string() {
            json if json.starts_with('"') => as_text(json.trim_matches('"')),
            json => json,
        },
    }
}

/// Puts an apostrophe before what a spreadsheet could take for a formula, a number, a date or a
/// truth value. Text that starts with an apostrophe gets one too, so dropping it is always right.
fn as_text(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let is_plain = text.chars().next().is_none_or(char::is_alphabetic)
        && !matches!(lower.trim_end(), "true" | "false")
        && !(MONTHS.iter().any(|month| lower.starts_with(month))
            && text.contains(|character: char| character.is_ascii_digit()));
    format!("{}{text}", if is_plain { "" } else { "'" })
}

#[cfg(test)]
mod tests {
    use savegate_core::{Entity, Integer, Member};

    use super::*;

    fn schema<const N: usize>(members: [(&str, Shape); N]) -> Schema {
        let members = members.into_iter();
        members
            .map(|(name, shape)| Member::new(name, shape))
            .collect()
    }

    fn sheet(schema: &Schema, is_buffer: bool, is_file: bool, cells: Vec<Cell>) -> String {
        let mut bytes = Vec::new();
        let mut sheet = Sheet::new(
            [schema, &Schema::from_iter([])],
            is_buffer,
            is_file,
            &mut bytes,
        )
        .unwrap();
        for (number, cell) in (0..).zip(cells) {
            let entity = Entity::new(number);
            sheet.write(&Row { entity, cell }, None).unwrap();
        }
        sheet.finish().unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn a_buffer_has_a_line_for_each_element_and_keeps_its_own_columns() {
        let schema = schema([
            ("entity", Shape::Entity),
            ("index", Shape::Int(Integer::U8)),
            (
                "m_Inner",
                Shape::Record(schema([("m_On", Shape::BoolLanes(2))])),
            ),
            ("m_List", Shape::List(Shape::Entity.into())),
        ]);
        let mut item = Record::from_fn(&schema, |_, member| member.shape().blank());
        item.values_mut()[3] = Value::List(vec![Shape::Entity.blank(); 2]);
        let cells = vec![Cell::Items(Vec::new()), Cell::Items(vec![item; 2])];
        assert_eq!(
            sheet(&schema, true, false, cells),
            "entity,index,entity_,index_,m_Inner.m_On.x,m_Inner.m_On.y,m_List\n\
             0,,,,,,\n\
             1,0,,0,false,false,\"[null,null]\"\n\
             1,1,,0,false,false,\"[null,null]\"\n"
        );
    }

    #[test]
    fn a_file_with_text_starts_with_a_byte_order_mark() {
        let schema = schema([("m_Text", Shape::String)]);
        let record = Record::from_fn(&schema, |_, _| Value::String("Żółć, \"east\"".into()));
        assert_eq!(
            sheet(&schema, false, true, vec![Cell::Record(record)]),
            "\u{feff}entity,m_Text\n0,\"Żółć, \"\"east\"\"\"\n"
        );
    }

    #[test]
    fn text_stays_text() {
        for text in [
            "=1+1", "+1", "-1", "@A1", "\t=1", "007", "1-2", "TRUE", "March 3", "'x",
        ] {
            assert_eq!(text_of(&Value::String(text.into())), format!("'{text}"));
        }
        for text in ["", "Main Street 3", "Market", "東京"] {
            assert_eq!(text_of(&Value::String(text.into())), text);
        }
        assert_eq!(text_of(&Value::F32(-1.5)), "-1.5");
        assert_eq!(text_of(&Value::F32(f32::NEG_INFINITY)), "'-Infinity");
    }
}
