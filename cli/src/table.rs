//! Columns of text.

use std::fmt;

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

use crate::style::{STRONG, styled};

/// Rows of cells, which may be styled, in aligned columns.
#[derive(Debug)]
pub(crate) struct Table {
    rows: Vec<Vec<String>>,
    right_aligned: Vec<usize>,
    indent: usize,
}

impl Table {
    pub(crate) fn new(headings: impl IntoIterator<Item = impl fmt::Display>) -> Self {
        let headings = headings
            .into_iter()
            .map(|heading| styled(STRONG, heading))
            .collect();
        Self {
            rows: vec![headings],
            right_aligned: Vec::new(),
            indent: 0,
        }
    }

    pub(crate) fn right_aligned(self, columns: impl IntoIterator<Item = usize>) -> Self {
        Self {
            right_aligned: columns.into_iter().collect(),
            ..self
        }
    }

    pub(crate) fn indented(self, indent: usize) -> Self {
        Self { indent, ..self }
    }

    pub(crate) fn push(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }

    /// The same table in Markdown, without styles.
    pub(crate) fn markdown(&self, escape: fn(&str) -> String) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let columns = 0..self.rows[0].len();
            for (index, row) in self.rows.iter().enumerate() {
                for column in columns.clone() {
                    let cell = row.get(column).map_or("", String::as_str);
                    write!(f, "| {} ", escape(&strip_str(cell).to_string()))?;
                }
                writeln!(f, "|")?;
                if index == 0 {
                    let is_right = |column| self.right_aligned.contains(&column);
                    let rule = |column| if is_right(column) { "| --: " } else { "| --- " };
                    writeln!(f, "{}|", columns.clone().map(rule).collect::<String>())?;
                }
            }
            Ok(())
        })
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |cell: &String| strip_str(cell).map(UnicodeWidthStr::width).sum::<usize>();
        let column_width = |column: usize| {
            self.rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(width)
                .max()
        };
        let widths: Vec<usize> = (0..).map_while(column_width).collect();
        for row in &self.rows {
            let cells = row.iter().enumerate().map(|(column, cell)| {
                let padding = " ".repeat(widths[column] - width(cell));
                if self.right_aligned.contains(&column) {
                    padding + cell
                } else {
                    format!("{cell}{padding}")
                }
            });
            writeln!(
                f,
                "{}{}",
                " ".repeat(self.indent),
                cells.collect::<Vec<_>>().join("  ").trim_end()
            )?;
        }
        Ok(())
    }
}
