//! A comparison with the catalogue, as text that can be pasted into it.

use std::fmt::{self, Display};

use savegate_core::catalogue::Comparison;

use crate::style::printable;

pub(super) fn text(found: &Comparison) -> impl Display {
    fmt::from_fn(|f| {
        for gate in &found.new_gates {
            writeln!(f, "# new gate: {}", printable(gate))?;
        }
        for tag in &found.new_tags {
            writeln!(f, "# new format tag: {}", printable(tag))?;
        }
        let sections = [
            ("came", &found.came),
            ("went", &found.went),
            ("changed", &found.changed),
            ("not compared in full", &found.not_compared),
        ];
        for (word, differences) in sections {
            for difference in differences {
                writeln!(f, "\n# {word}: {}", printable(&difference.name))?;
                if let Some(reason) = &difference.reason {
                    writeln!(f, "#   {}", printable(reason))?;
                }
                for line in &difference.lines {
                    writeln!(f, "{}", printable(line))?;
                }
            }
        }
        if !found.missing_namespaces.is_empty() {
            let names = found.missing_namespaces.join(", ");
            writeln!(
                f,
                "\n# The source has no saved type in these namespaces: {names}"
            )?;
        }
        let counts = sections.map(|(word, differences)| format!("{} {word}", differences.len()));
        writeln!(
            f,
            "\n# {}, {} the same",
            counts.join(", "),
            found.same.len()
        )
    })
}
