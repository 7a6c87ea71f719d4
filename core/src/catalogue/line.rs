//! The syntax of one line of a type.

use crate::declare::{Presence, Test};
use crate::{Gate, tags};

pub(super) type Parsed<T> = Result<T, String>;

pub(super) struct Line {
    pub(super) statement: Statement,
    pub(super) presence: Presence,
    /// What follows `if`.
    pub(super) guard: Option<&'static str>,
}

pub(super) enum Statement {
    /// `PATH: TYPE as WIRE by RULE else DEFAULT`, or `PATH: TYPE = VALUE`.
    Field(Field),
    /// `retired: TYPE`
    Retired(&'static str),
    /// `convert RULE(OPERANDS)`, or `repair RULE(OPERANDS)`.
    Apply {
        is_repair: bool,
        rule: &'static str,
        operands: Vec<&'static str>,
    },
    /// `filter STRIDE`
    Filter(usize),
}

/// All but the path is optional.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) path: &'static str,
    /// Given where the field is first named.
    pub(super) type_name: Option<&'static str>,
    pub(super) wire: Option<&'static str>,
    pub(super) rule: Option<&'static str>,
    pub(super) default: Option<&'static str>,
    /// If given, nothing is read.
    pub(super) value: Option<&'static str>,
}

impl Line {
    pub(super) fn parse(text: &'static str) -> Parsed<Self> {
        let (text, default) = split(text, " else ");
        let (text, conditions) = match text.rsplit_once(" [") {
            Some((text, rest)) if rest.starts_with(char::is_lowercase) => {
                (text, rest.strip_suffix(']').ok_or("`]` is missing")?)
            }
            _ => (text, ""),
        };
        let (mut presence, mut guard) = (Presence::default(), None);
        for condition in conditions.split_terminator(", ") {
            match condition.strip_prefix("if ") {
                Some(text) => guard = Some(text),
                None => presence = with_condition(presence, condition)?,
            }
        }
        let statement = match text.split_once(' ') {
            Some(("retired:", type_name)) => Statement::Retired(type_name),
            Some(("filter", stride)) => Statement::Filter(number(stride)?),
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
            presence,
            guard,
        })
    }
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

fn with_condition(mut presence: Presence, condition: &str) -> Parsed<Presence> {
    let unknown = || format!("`{condition}` is no condition");
    let (word, name) = condition.split_once(' ').ok_or_else(unknown)?;
    let gate = || Gate::named(name).ok_or_else(unknown);
    let tag = || (tags::ALL.iter().copied().find(|it| it.name() == name)).ok_or_else(unknown);
    Ok(match (word, name) {
        ("since", _) => presence.since(gate()?),
        ("before", _) => presence.before(gate()?),
        ("after", _) => presence.after(gate()?),
        ("through", _) => presence.through(gate()?),
        ("with", _) => presence.with(tag()?),
        ("without", _) => presence.without(tag()?),
        ("as", "stored" | "loaded") => {
            presence.is_as_stored = Some(name == "stored");
            presence
        }
        _ => return Err(unknown()),
    })
}

pub(super) fn number<T: std::str::FromStr>(text: &str) -> Parsed<T> {
    text.parse().map_err(|_| format!("`{text}` is no number"))
}

fn split<'a>(text: &'a str, separator: &str) -> (&'a str, Option<&'a str>) {
    (text.split_once(separator)).map_or((text, None), |(head, tail)| (head, Some(tail)))
}
