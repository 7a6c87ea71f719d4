//! The `Condition` of an element.

use super::properties::{Scope, is_known, split_call, unescape};
use crate::project::path;

/// Whether a condition holds, if that can be known. `Exists` starts from `folder`.
pub(super) fn holds(condition: &str, scope: Scope<'_>, folder: &str) -> Option<bool> {
    if condition.trim().is_empty() {
        return Some(true);
    }
    let mut parser = Parser {
        rest: condition,
        scope,
        folder,
        depth: 0,
    };
    let outcome = parser.any().ok()?;
    outcome.filter(|_| parser.rest.trim().is_empty())
}

/// Whether both hold. One that fails decides, even if the other is unknown.
pub(super) fn both(left: Option<bool>, right: Option<bool>) -> Option<bool> {
    match (left, right) {
        (Some(false), _) | (_, Some(false)) => Some(false),
        _ => left.and(right),
    }
}

pub(super) fn not(outcome: Option<bool>) -> Option<bool> {
    outcome.map(|holds| !holds)
}

pub(super) fn boolean(text: &str) -> Option<bool> {
    match &*text.to_ascii_lowercase() {
        "true" | "on" | "yes" | "!false" | "!off" | "!no" => Some(true),
        "false" | "off" | "no" | "!true" | "!on" | "!yes" => Some(false),
        _ => None,
    }
}

struct Malformed;

type Parsed = Result<Option<bool>, Malformed>;

struct Parser<'a> {
    rest: &'a str,
    scope: Scope<'a>,
    folder: &'a str,
    depth: usize,
}

impl Parser<'_> {
    fn any(&mut self) -> Parsed {
        let mut outcome = self.all()?;
        while self.take("or") {
            outcome = not(both(not(outcome), not(self.all()?)));
        }
        Ok(outcome)
    }

    fn all(&mut self) -> Parsed {
        let mut outcome = self.nested()?;
        while self.take("and") {
            outcome = both(outcome, self.nested()?);
        }
        Ok(outcome)
    }

    fn nested(&mut self) -> Parsed {
        const DEEPEST: usize = 64;
        if self.depth == DEEPEST {
            return Err(Malformed);
        }
        self.depth += 1;
        let outcome = self.factor();
        self.depth -= 1;
        outcome
    }

    fn factor(&mut self) -> Parsed {
        if self.take("!") {
            return self.nested().map(not);
        }
        if self.take("(") {
            let outcome = self.any()?;
            return self.take(")").then_some(outcome).ok_or(Malformed);
        }
        let left = self.operand()?;
        if self.take("(") {
            let argument = self.operand()?;
            let outcome = left
                .zip(argument)
                .and_then(|(name, argument)| self.call(&name, &argument));
            return self.take(")").then_some(outcome).ok_or(Malformed);
        }
        let operators = ["==", "!=", "<=", ">=", "<", ">"];
        Ok(
            match operators.into_iter().find(|operator| self.take(operator)) {
                Some(operator) => {
                    (left.zip(self.operand()?)).and_then(|(a, b)| compare(&a, operator, &b))
                }
                None => left.as_deref().and_then(boolean),
            },
        )
    }

    fn call(&self, function: &str, argument: &str) -> Option<bool> {
        match &*function.to_ascii_lowercase() {
            "exists" if argument.trim().is_empty() => Some(false),
            "exists" => {
                let path = path::join(self.folder, argument.trim());
                Some(self.scope.finder.locate(&path).ok()?.is_some())
            }
            "hastrailingslash" => Some(argument.ends_with(['/', '\\'])),
            _ => None,
        }
    }

    /// The value of a quoted string, a property or a bare word.
    fn operand(&mut self) -> Result<Option<String>, Malformed> {
        let text = self.rest.trim_start();
        let quoted = text.strip_prefix('\'');
        let text = quoted.unwrap_or(text);
        let mut rest = text;
        while let Some(next) = rest.chars().next() {
            rest = match next {
                '$' | '@' | '%' if rest[1..].starts_with('(') => {
                    split_call(&rest[2..]).ok_or(Malformed)?.1
                }
                '\'' => break,
                _ if quoted.is_none() && !next.is_alphanumeric() && !"_.-+".contains(next) => break,
                _ => &rest[next.len_utf8()..],
            };
        }
        let text = &text[..text.len() - rest.len()];
        self.rest = match quoted {
            Some(_) => rest.strip_prefix('\'').ok_or(Malformed)?,
            None if text.is_empty() => return Err(Malformed),
            None => rest,
        };
        let value = self.scope.expand(text);
        Ok(is_known(&value).then(|| unescape(&value)))
    }

    fn take(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        let found = self.rest.split_at_checked(token.len());
        let found = found.filter(|(start, _)| start.eq_ignore_ascii_case(token));
        found.map(|(_, rest)| self.rest = rest).is_some()
    }
}

fn compare(left: &str, operator: &str, right: &str) -> Option<bool> {
    let number = |text: &str| {
        text.trim()
            .parse::<f64>()
            .ok()
            .filter(|value| value.is_finite())
    };
    let order = number(left)
        .zip(number(right))
        .map(|(a, b)| a.total_cmp(&b));
    let are_equal = match (order, boolean(left).zip(boolean(right))) {
        (Some(order), _) => order.is_eq(),
        (_, Some((left, right))) => left == right,
        _ => left.to_lowercase() == right.to_lowercase(),
    };
    Some(match operator {
        "==" => are_equal,
        "!=" => !are_equal,
        "<" => order?.is_lt(),
        "<=" => order?.is_le(),
        ">" => order?.is_gt(),
        _ => order?.is_ge(),
    })
}
