//! Rows for a spreadsheet: a column for each scalar, and a line for each element of a buffer.

use std::collections::HashSet;
use std::io::{self, Write};

use savegate_core::{Record, Schema, Shape, Value, json};
use savegate_save::{Cell, Row};

use crate::style::printable;

/// Without it, Excel reads a file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A list is one cell, and is made whole in memory. Only terrain, water and snow have more.
const MOST_MAP_CELLS: usize = 1 << 16;

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Form {
    pub(super) is_buffer: bool,
    pub(super) audience: Audience,
    /// If so, semicolons separate the cells.
    pub(super) has_decimal_comma: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Audience {
    /// It starts with a byte order mark if it can hold text.
    File,
    /// Control characters are escaped.
    Terminal,
    #[default]
    Pipe,
}

pub(super) struct Sheet<W: Write> {
    writer: csv::Writer<W>,
    form: Form,
    width: usize,
    line: Vec<String>,
}

impl<W: Write> Sheet<W> {
    /// Writes the headings. Each line ends with the fields of `extra`.
    pub(super) fn new([schema, extra]: [&Schema; 2], form: Form, mut sink: W) -> io::Result<Self> {
        let mut columns = Vec::new();
        for member in schema.members().iter().chain(extra.members()) {
            add_columns(member.name().to_owned(), member.shape(), &mut columns);
        }
        let has_text = |(_, shape): &(_, &Shape)| {
            matches!(shape, Shape::String | Shape::Char | Shape::List(_))
        };
        if form.audience == Audience::File && columns.iter().any(has_text) {
            sink.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }

        let own = if form.is_buffer {
            &["entity", "index"][..]
        } else {
            &["entity"]
        };
        let taken: HashSet<String> = columns.iter().map(|(name, _)| name.clone()).collect();
        let mut line: Vec<String> = own.iter().map(ToString::to_string).collect();
        line.extend(columns.into_iter().map(|(name, _)| {
            if own.contains(&&*name) {
                json::unused_key(&name, |key| taken.contains(key))
            } else {
                name
            }
        }));
        let delimiter = if form.has_decimal_comma { b';' } else { b',' };
        let mut sheet = Self {
            writer: (csv::WriterBuilder::new().delimiter(delimiter)).from_writer(sink),
            form,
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
        if records.iter().any(has_large_map) {
            return Err(io::Error::other(
                "a map is too large for a cell of CSV; use --format jsonl",
            ));
        }
        let entity = self.form.text_of(&Value::Entity(row.entity));
        // A tag, or an empty buffer, still shows that the entity has it.
        if records.is_empty() {
            self.line.push(entity);
            return self.end_line(extra);
        }
        records.iter().enumerate().try_for_each(|(index, record)| {
            self.line.push(entity.clone());
            self.line
                .extend(self.form.is_buffer.then(|| index.to_string()));
            self.form.add_record(record, &mut self.line);
            self.end_line(extra)
        })
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }

    fn end_line(&mut self, extra: Option<&Record>) -> io::Result<()> {
        let extra = extra.map_or(&[][..], Record::values);
        self.line.resize(self.width - extra.len(), String::new());
        self.line
            .extend(extra.iter().map(|value| self.form.text_of(value)));
        // The crate's own conversion would hide that a pipe has closed.
        (self.writer.write_record(self.line.drain(..))).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            kind => io::Error::other(format!("{kind:?}")),
        })
    }
}

fn has_large_map(record: &Record) -> bool {
    record.values().iter().any(|value| match value {
        Value::Grid(cells) => cells.len() > MOST_MAP_CELLS,
        Value::Record(inner) => has_large_map(inner),
        _ => false,
    })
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

impl Form {
    fn add_record(self, record: &Record, line: &mut Vec<String>) {
        for (member, value) in record.schema().members().iter().zip(record.values()) {
            self.add_value(member.shape(), value, line);
        }
    }

    fn add_value(self, shape: &Shape, value: &Value, line: &mut Vec<String>) {
        match (shape, value) {
            (Shape::Array(item, _), Value::List(items)) => {
                for value in items {
                    self.add_value(item, value, line);
                }
            }
            (Shape::BoolLanes(_), Value::List(lanes)) => {
                line.extend(lanes.iter().map(|lane| self.text_of(lane)));
            }
            (_, Value::Record(record)) => self.add_record(record, line),
            _ => line.push(self.text_of(value)),
        }
    }

    /// The JSON form, but for null and for quotes.
    fn text_of(self, value: &Value) -> String {
        let text = match value {
            Value::Entity(entity) if entity.is_null() => return String::new(),
            Value::String(text) => as_text(&text.to_string()),
            _ => match value.to_string() {
                json if json.starts_with('"') => as_text(json.trim_matches('"')),
                json if json.contains('"') => guard_separators(&json),
                json if self.has_decimal_comma && !json.starts_with('[') => json.replace('.', ","),
                json => return json,
            },
        };
        match self.audience {
            Audience::Terminal => printable(&text),
            Audience::File | Audience::Pipe => text,
        }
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
    format!(
        "{}{}",
        if is_plain { "" } else { "'" },
        guard_separators(text)
    )
}

/// A spreadsheet that expects another separator splits the text there, quoted or not. So what
/// follows one gets an apostrophe too, if it could start a formula or is itself an apostrophe.
fn guard_separators(text: &str) -> String {
    let mut guarded = String::new();
    for (index, piece) in text.split_inclusive([';', '\t', '\n', '\r']).enumerate() {
        let start = piece.trim_start_matches([' ', '"']);
        if index > 0 && start.starts_with(['=', '+', '-', '@', '\'']) {
            guarded.push('\'');
        }
        guarded.push_str(piece);
    }
    guarded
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

    fn for_audience(audience: Audience) -> Form {
        Form {
            audience,
            ..Form::default()
        }
    }

    fn text_of(value: &Value) -> String {
        Form::default().text_of(value)
    }

    fn sheet(schema: &Schema, form: Form, cells: Vec<Cell>) -> String {
        let mut bytes = Vec::new();
        let mut sheet = Sheet::new([schema, &Schema::from_iter([])], form, &mut bytes).unwrap();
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
            sheet(
                &schema,
                Form {
                    is_buffer: true,
                    ..Form::default()
                },
                cells
            ),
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
            sheet(
                &schema,
                for_audience(Audience::File),
                vec![Cell::Record(record)]
            ),
            "\u{feff}entity,m_Text\n0,\"Żółć, \"\"east\"\"\"\n"
        );
    }

    #[test]
    fn no_other_separator_starts_a_formula_and_no_text_steers_a_terminal() {
        for (text, expected) in [
            ("Main;=1+1;", "Main;'=1+1;"),
            ("a\t @A1\n-1", "a\t' @A1\n'-1"),
            ("a;'b; c", "a;''b; c"),
        ] {
            assert_eq!(text_of(&Value::String(text.into())), expected);
        }
        let name = Value::String("a\u{1b}[2J\u{9b}\u{202e}".into());
        assert_eq!(
            for_audience(Audience::Terminal).text_of(&name),
            r"a\u{1b}[2J\u{9b}\u{202e}"
        );
    }

    #[test]
    fn text_stays_text() {
        for text in [
            "=1+1", "+1", "-1", "@A1", "\t1", "007", "1-2", "TRUE", "March 3", "'x",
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
