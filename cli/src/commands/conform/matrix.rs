//! The cases by component and era.

use std::fmt;

use savegate_conformance::{CaseResult, Status};
use savegate_core::{Gate, TypeName};

use crate::style::{BAD, DOUBTFUL, FAINT, GOOD, styled};
use crate::table::Table;

/// The eras' names are set in this many columns.
const LEGEND_COLUMNS: usize = 3;

pub(super) struct Matrix<'a> {
    pub(super) cases: &'a [CaseResult],
    /// The gates between the eras, oldest first.
    pub(super) gates: Vec<Gate>,
}

impl fmt::Display for Matrix<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let eras = 0..=self.gates.len();
        let mut types: Vec<&str> = self
            .cases
            .iter()
            .map(|case| case.type_name.as_str())
            .collect();
        types.sort_by_key(|name| TypeName::new(name).short().to_owned());
        types.dedup();

        let headings = ["Era".to_owned()]
            .into_iter()
            .chain(eras.clone().map(|era| (era + 1).to_string()));
        let mut table = Table::new(headings).right_aligned(eras.clone().map(|era| era + 1));
        for name in types {
            let cells = eras.clone().map(|era| {
                let is_here = |case: &&CaseResult| {
                    case.type_name == name
                        && self
                            .gates
                            .partition_point(|gate| gate.version() <= case.version)
                            == era
                };
                cell(
                    &self
                        .cases
                        .iter()
                        .filter(is_here)
                        .map(|case| case.status)
                        .collect::<Vec<_>>(),
                )
            });
            table.push(
                [TypeName::new(name).short().to_owned()]
                    .into_iter()
                    .chain(cells),
            );
        }
        writeln!(f, "{table}")?;

        writeln!(
            f,
            "{}",
            styled(
                FAINT,
                "Cases passed; or x failed, k known to fail, - skipped. Each era starts at:"
            )
        )?;
        let starts: Vec<&str> = ["the beginning"]
            .into_iter()
            .chain(self.gates.iter().map(|gate| gate.name()))
            .collect();
        let width = starts.iter().map(|name| name.len()).max().unwrap_or(0);
        let height = starts.len().div_ceil(LEGEND_COLUMNS);
        for row in 0..height {
            let entries = starts.iter().enumerate().skip(row).step_by(height);
            let line: Vec<String> = entries
                .map(|(era, name)| format!("{:>2} {name:width$}", era + 1))
                .collect();
            writeln!(f, "{}", styled(FAINT, line.join("  ").trim_end()))?;
        }
        Ok(())
    }
}

fn cell(statuses: &[Status]) -> String {
    let count = |wanted: Status| statuses.iter().filter(|status| **status == wanted).count();
    let failed = statuses.iter().filter(|status| status.is_failure()).count();
    match (failed, count(Status::Known), count(Status::Passed)) {
        (1.., ..) => styled(BAD, format_args!("x{failed}")),
        (_, known @ 1.., _) => styled(DOUBTFUL, format_args!("k{known}")),
        (.., passed @ 1..) => styled(GOOD, passed),
        _ if statuses.is_empty() => String::new(),
        _ => styled(FAINT, "-"),
    }
}
