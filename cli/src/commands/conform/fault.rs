//! One wrong answer, for people.

use std::fmt;

use savegate_conformance::{Fault, Finding, Row, Site};

use crate::style::{BAD, printable, styled};
use crate::table::Table;

/// Rows that agree are left out of a table longer than this.
const MOST_ROWS: usize = 16;

/// The lines under a failure's heading, indented.
pub(super) struct Details<'a>(pub(super) &'a Fault);

impl fmt::Display for Details<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fault {
            request,
            detail,
            rows,
            standard_error,
            ..
        } = self.0;
        if !detail.is_empty() {
            writeln!(f, "  {}", printable(detail))?;
        }
        write!(f, "{}", table(rows))?;
        writeln!(f, "  request: {}", printable(&request.to_string()))?;
        write_standard_error(standard_error, f)
    }
}

pub(super) fn write_standard_error(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if !text.is_empty() {
        writeln!(f, "  the end of its standard error:")?;
    }
    (text.lines()).try_for_each(|line| writeln!(f, "  | {}", printable(line)))
}

fn table(rows: &[Row]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let has_values = rows.iter().any(|row| !row.expected_value.is_empty());
    let headings = [
        "",
        "field",
        "expected",
        "actual",
        "expected value",
        "actual value",
    ];
    let mut table = Table::new(&headings[..if has_values { 6 } else { 4 }]).indented(2);
    for row in rows
        .iter()
        .filter(|row| rows.len() <= MOST_ROWS || row.differs())
        .take(MOST_ROWS)
    {
        let actual = |text: String| {
            if row.differs() {
                styled(BAD, text)
            } else {
                text
            }
        };
        table.push([
            actual(if row.differs() { ">" } else { "" }.to_owned()),
            printable(&row.field),
            words(&row.expected_bytes),
            actual(words(&row.actual_bytes)),
            row.expected_value.clone(),
            actual(row.actual_value.clone()),
        ]);
    }
    table.to_string()
}

/// Hex in groups of four bytes, or a dash for none.
fn words(bytes: &[u8]) -> String {
    if bytes.is_empty() {
        return "-".to_owned();
    }
    bytes
        .chunks(4)
        .map(hex::encode)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The lines under a finding's heading: where it showed, then its example.
pub(super) struct FindingDetails<'a>(pub(super) &'a Finding);

impl fmt::Display for FindingDetails<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Finding { sites, example, .. } = self.0;
        for Site {
            type_name,
            fields,
            spans,
            ..
        } in sites
        {
            let place = [std::slice::from_ref(type_name), fields]
                .concat()
                .join(", ");
            let versions: Vec<String> = spans.iter().map(ToString::to_string).collect();
            writeln!(f, "  in {place}: {}", versions.join("; "))?;
        }
        let request = &example.request;
        writeln!(
            f,
            "  least example ({} at {}): {}",
            request.operation.name(),
            request.context.version(),
            example.reason
        )?;
        Details(example).fmt(f)
    }
}
