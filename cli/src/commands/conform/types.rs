//! What the vectors tested, by type.

use std::fmt;

use savegate_conformance::{Status, TypeResult};

use crate::style::{BAD, DOUBTFUL, FAINT, GOOD, counted, printable, styled};
use crate::table::Table;

/// With more tested types than this, a namespace's sound types share a row.
const MOST_LISTED: usize = 40;

pub(super) struct Types<'a>(pub(super) &'a [TypeResult]);

impl fmt::Display for Types<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all: Vec<&TypeResult> = (self.0.iter())
            .filter(|result| result.vectors.tested() > 0)
            .collect();
        if all.is_empty() {
            return Ok(());
        }
        let (alone, mut together): (Vec<&TypeResult>, Vec<_>) = all.iter().partition(|result| {
            let faulty = [Status::Failed, Status::Known].map(|status| result.vectors.count(status));
            all.len() <= MOST_LISTED || faulty != [0, 0]
        });
        together.sort_by_key(|result| namespace(result));
        let mut table = Table::new(["Tested", "Eras", "Passed", "Failed", "Known", "Skipped"])
            .right_aligned(1..6);
        for group in together.chunk_by(|a, b| namespace(a) == namespace(b)) {
            let name = format!("{}: {}", namespace(group[0]), counted(group.len(), "type"));
            table.push(row(&name, group));
        }
        for result in alone {
            table.push(row(&result.type_name, &[result]));
        }
        writeln!(f, "{table}")
    }
}

fn namespace(result: &TypeResult) -> &str {
    (result.type_name.rsplit_once('.')).map_or("", |(namespace, _)| namespace)
}

fn row(name: &str, results: &[&TypeResult]) -> Vec<String> {
    let sum =
        |of: &dyn Fn(&TypeResult) -> usize| results.iter().map(|result| of(result)).sum::<usize>();
    let eras = format!(
        "{}/{}",
        sum(&|result| result.eras_tested),
        sum(&|result| result.eras)
    );
    let columns = [
        (Status::Passed, GOOD),
        (Status::Failed, BAD),
        (Status::Known, DOUBTFUL),
        (Status::Skipped, FAINT),
    ];
    let counts = columns.map(
        |(status, style)| match sum(&|result| result.vectors.count(status)) {
            0 => String::new(),
            count => styled(style, count),
        },
    );
    [printable(name), eras].into_iter().chain(counts).collect()
}
