//! One wrong answer, for people.

use std::fmt;

use savegate_conformance::{CaseResult, FieldComparison, Origin, Report};

use crate::style::{BAD, counted, printable, styled};
use crate::table::Table;

/// Rows that agree are left out of a table longer than this.
const MOST_ROWS: usize = 16;

/// What is wrong with a failed case, in a few words that alike failures share.
pub(super) fn heading(report: &Report, case: &CaseResult) -> String {
    if let (Origin::GeneratedRecords { finding }, Some(generated)) =
        (case.origin, &report.generated)
    {
        let finding = &generated.findings[finding];
        return format!(
            "{} ({})",
            finding.summary,
            counted(finding.cases, "generated case")
        );
    }
    match case
        .fault
        .as_ref()
        .map(|fault| (fault.layer, &fault.reason))
    {
        Some((Some(layer), _)) => format!("the layer at fault is `{layer}`"),
        Some((None, reason)) => reason.clone(),
        None => String::new(),
    }
}

/// The lines under a failure's heading, indented.
pub(super) struct Details<'a>(pub(super) &'a CaseResult);

impl fmt::Display for Details<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let CaseResult {
            about,
            origin,
            request,
            ..
        } = self.0;
        let Some(fault) = &self.0.fault else {
            return Ok(());
        };
        let (version, reason) = (request.context.version(), &fault.reason);
        let lines = match origin {
            Origin::Vector => vec![format!("{} at {version}. {about}", request.type_name)],
            Origin::GeneratedRecords { .. } => {
                let operation = request.operation.name();
                vec![
                    about.clone(),
                    format!("least example ({operation} at {version}): {reason}"),
                ]
            }
            _ => vec![about.clone(), reason.clone()],
        };
        for line in lines
            .iter()
            .chain([&fault.detail])
            .filter(|line| !line.is_empty())
        {
            writeln!(f, "  {}", printable(line))?;
        }
        write!(f, "{}", table(&fault.comparison))?;
        writeln!(f, "  request: {}", printable(&request.to_string()))?;
        if !fault.standard_error.is_empty() {
            writeln!(f, "  the end of its standard error:")?;
        }
        (fault.standard_error.lines()).try_for_each(|line| writeln!(f, "  | {}", printable(line)))
    }
}

fn table(rows: &[FieldComparison]) -> String {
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
