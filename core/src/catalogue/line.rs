//! The syntax of one line of a type.

use crate::description::{Condition, Test};
use crate::version::{Gate, Tag};

pub(super) type Parsed<T> = Result<T, String>;

/// One line of a type. `core/catalogue/README.md` explains each part.
#[derive(Debug, Clone)]
pub struct Line {
    /// What it does.
    pub statement: Statement,
    /// What must hold of the save.
    pub conditions: Vec<Condition>,
    /// What must hold of an earlier value: the text after `if`.
    pub guard: Option<&'static str>,
    pub(super) list: ListForm,
}

/// How a list is stored: the text after each word.
#[derive(Debug, Clone, Copy)]
pub(super) struct ListForm {
    pub(super) count: Option<&'static str>,
    pub(super) filter: Option<&'static str>,
    pub(super) loads: Option<&'static str>,
}

/// What a line does.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Statement {
    /// `PATH: TYPE as WIRE by RULE else DEFAULT`, or `PATH: TYPE = VALUE`.
    Field(Field),
    /// `retired: TYPE`
    Retired(&'static str),
    /// `convert RULE(OPERANDS)`, or `repair RULE(OPERANDS)`.
    Apply {
        /// Whether reading as stored leaves it out.
        is_repair: bool,
        /// The function's name.
        rule: &'static str,
        /// The paths of its operands.
        operands: Vec<&'static str>,
    },
    /// `filter STRIDE`
    Filter(usize),
    /// `refuse REASON`
    Refuse(&'static str),
    /// `unknown REASON`
    Unknown(&'static str),
}

/// A line that names a field.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Field {
    /// The field, a part of one, or a `$value` that is no field.
    pub path: &'static str,
    /// Its type, given where it is first named.
    pub type_name: Option<&'static str>,
    /// The type that is read, if it is another.
    pub wire: Option<&'static str>,
    /// The conversion from that type.
    pub rule: Option<&'static str>,
    /// Its value where it is not read, as JSON.
    pub default: Option<&'static str>,
    /// `default`, a JSON array or another field's path. If this is given, nothing is read.
    pub value: Option<&'static str>,
}

impl Line {
    pub(super) fn parse(text: &'static str) -> Parsed<Self> {
        let (text, default) = split(text, " else ");
        let (text, conditions, guard) = split_conditions(text)?;
        let (text, loads) = split(text, ", loads ");
        let (text, filter) = split(text, ", filter ");
        let (text, count) = split(text, ", count ");
        let statement = match text.split_once(' ') {
            Some(("retired:", type_name)) => Statement::Retired(type_name),
            Some(("filter", stride)) => Statement::Filter(number(stride)?),
            Some(("refuse", reason)) => Statement::Refuse(reason),
            Some(("unknown", reason)) => Statement::Unknown(reason),
            Some((verb @ ("convert" | "repair"), call)) => {
                let (rule, operands) = (call.strip_suffix(')').and_then(|it| it.split_once('(')))
                    .ok_or("a rule needs its operands")?;
                Statement::Apply {
                    is_repair: verb == "repair",
                    rule,
                    operands: operands.split(", ").collect(),
                }
            }
            _ => {
                let (text, value) = split(text, " = ");
                let (text, rule) = split(text, " by ");
                let (text, wire) = split(text, " as ");
                let (path, type_name) = split(text, ": ");
                Statement::Field(Field {
                    path,
                    type_name,
                    wire,
                    rule,
                    default,
                    value,
                })
            }
        };
        Ok(Self {
            statement,
            conditions,
            guard,
            list: ListForm {
                count,
                filter,
                loads,
            },
        })
    }
}

/// What precedes a line's brackets, the conditions in them, and what follows `if` there.
pub(super) fn split_conditions(text: &str) -> Parsed<(&str, Vec<Condition>, Option<&str>)> {
    let (text, bracketed) = match text.rsplit_once(" [") {
        Some((text, rest)) if rest.starts_with(char::is_lowercase) => {
            (text, rest.strip_suffix(']').ok_or("`]` is missing")?)
        }
        _ => (text, ""),
    };
    let (mut conditions, mut guard) = (Vec::new(), None);
    for condition in bracketed.split_terminator(", ") {
        match condition.strip_prefix("if ") {
            Some(text) => guard = Some(text),
            None => conditions.push(parse_condition(condition)?),
        }
    }
    Ok((text, conditions, guard))
}

/// The factors and the divisors of `a * b * 16 / c`.
pub(super) fn split_product(
    text: &str,
) -> (impl Iterator<Item = &str>, impl Iterator<Item = &str>) {
    let mut parts = text.split(" / ");
    (parts.next().unwrap_or_default().split(" * "), parts)
}

/// The path that a guard tests, and the test.
pub(super) fn parse_guard(text: &str) -> Parsed<(&str, Test)> {
    Ok(match text.split(' ').collect::<Vec<_>>()[..] {
        [path, ">", "0"] => (path, Test::Positive),
        [path, "&", mask, "==", value] => {
            let (mask, value) = (number(mask)?, number(value)?);
            (path, Test::Masked { mask, value })
        }
        [path, "outside", first, "to", last] => {
            (path, Test::Outside(number(first)?..=number(last)?))
        }
        _ => return Err(format!("`{text}` is no test")),
    })
}

fn parse_condition(text: &str) -> Parsed<Condition> {
    let condition = match text.split_once(' ') {
        Some(("since", gate)) => Gate::named(gate).map(Condition::Since),
        Some(("before", gate)) => Gate::named(gate).map(Condition::Before),
        Some(("after", gate)) => Gate::named(gate).map(Condition::After),
        Some(("through", gate)) => Gate::named(gate).map(Condition::Through),
        Some(("with", tag)) => Tag::named(tag).map(Condition::With),
        Some(("without", tag)) => Tag::named(tag).map(Condition::Without),
        Some(("as", "loaded")) => Some(Condition::AsLoaded),
        Some(("as", "stored")) => Some(Condition::AsStored),
        _ => None,
    };
    condition.ok_or_else(|| format!("`{text}` is no condition"))
}

pub(super) fn number<T: std::str::FromStr>(text: &str) -> Parsed<T> {
    text.parse().map_err(|_| format!("`{text}` is no number"))
}

fn split<'a>(text: &'a str, separator: &str) -> (&'a str, Option<&'a str>) {
    (text.split_once(separator)).map_or((text, None), |(head, tail)| (head, Some(tail)))
}
