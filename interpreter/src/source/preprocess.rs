//! `#if` and its relatives.

use rustc_hash::FxHashSet;

/// What is wrong with a stretch of a file, in words that can start a sentence.
pub(crate) type Cause = &'static str;

const MALFORMED: Cause = "syntax error: this directive is malformed";

/// Follows the directives of one file, and knows whether the code after them is compiled.
#[derive(Debug)]
pub(super) struct Conditions {
    symbols: FxHashSet<String>,
    open: Vec<Group>,
    /// The offset of each `#region` that is open.
    regions: Vec<usize>,
}

/// An `#if` with its branches.
#[derive(Debug)]
struct Group {
    start: usize,
    branch: Branch,
    has_else: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Branch {
    Taken,
    /// No branch of this `#if` has been taken yet.
    Waiting,
    Passed,
}

impl Conditions {
    pub(super) fn new(symbols: &[String]) -> Self {
        Self {
            symbols: symbols.iter().cloned().collect(),
            open: Vec::new(),
            regions: Vec::new(),
        }
    }

    pub(super) fn is_active(&self) -> bool {
        (self.open.last()).is_none_or(|group| group.branch == Branch::Taken)
    }

    /// The offset of a directive that is still open.
    pub(super) fn unclosed(&self) -> Option<(usize, Cause)> {
        let group = self.open.last().map(|group| group.start);
        let region = self.regions.last().copied();
        (group.zip(Some("syntax error: this `#if` is never closed")))
            .or(region.zip(Some("syntax error: this `#region` is never closed")))
    }

    /// Applies the directive at an offset, given without its `#`.
    pub(super) fn apply(&mut self, line: &str, start: usize) -> Result<(), Cause> {
        const STRAY: Cause = "syntax error: this directive has no `#if` to go with it";
        let line = line.split("//").next().unwrap_or_default().trim();
        let (word, rest) = line.split_at(
            line.find(|c: char| !c.is_alphabetic())
                .unwrap_or(line.len()),
        );
        let rest = rest.trim();
        match word {
            "if" => {
                let is_met = self.is_active().then(|| self.holds(rest));
                self.open.push(Group {
                    start,
                    branch: is_met.map_or(Branch::Passed, Branch::first),
                    has_else: false,
                });
                is_met.transpose()?;
            }
            "elif" | "else" => {
                let is_met = if word == "else" {
                    Ok(true)
                } else {
                    self.holds(rest)
                };
                let group = self
                    .open
                    .last_mut()
                    .filter(|it| !it.has_else)
                    .ok_or(STRAY)?;
                group.has_else = word == "else";
                group.branch = match group.branch {
                    Branch::Waiting => Branch::first(is_met),
                    _ => Branch::Passed,
                };
                is_met?;
            }
            "endif" => _ = self.open.pop().ok_or(STRAY)?,
            _ if !self.is_active() => {}
            "region" => self.regions.push(start),
            "endregion" => {
                let stray = "syntax error: this directive has no `#region` to go with it";
                self.regions.pop().ok_or(stray)?;
            }
            "define" => _ = self.symbols.insert(rest.to_owned()),
            "undef" => _ = self.symbols.remove(rest),
            "error" => return Err("this `#error` stops a build with the symbols that are known"),
            "line" | "nullable" | "pragma" | "warning" => {}
            "" if rest.starts_with(['!', ':']) => {}
            _ => return Err(MALFORMED),
        }
        if matches!(word, "else" | "endif") && !rest.is_empty() {
            return Err(MALFORMED);
        }
        Ok(())
    }

    fn holds(&self, mut condition: &str) -> Result<bool, Cause> {
        /// Longer conditions are nobody's, and could nest deeper than the stack.
        const LONGEST: usize = 1000;
        if condition.len() > LONGEST {
            return Err("this condition is longer than 1,000 bytes");
        }
        let value = self.any(&mut condition);
        value.filter(|_| condition.is_empty()).ok_or(MALFORMED)
    }

    fn any(&self, rest: &mut &str) -> Option<bool> {
        let mut value = self.all(rest)?;
        while take(rest, "||") {
            value |= self.all(rest)?;
        }
        Some(value)
    }

    fn all(&self, rest: &mut &str) -> Option<bool> {
        let mut value = self.equality(rest)?;
        while take(rest, "&&") {
            value &= self.equality(rest)?;
        }
        Some(value)
    }

    fn equality(&self, rest: &mut &str) -> Option<bool> {
        let mut value = self.operand(rest)?;
        while let Some(operator) = ["==", "!="].into_iter().find(|it| take(rest, it)) {
            value = (value == self.operand(rest)?) == (operator == "==");
        }
        Some(value)
    }

    fn operand(&self, rest: &mut &str) -> Option<bool> {
        if take(rest, "!") {
            return Some(!self.operand(rest)?);
        }
        if take(rest, "(") {
            return self.any(rest).filter(|_| take(rest, ")"));
        }
        let end = rest.find(|c: char| !c.is_alphanumeric() && c != '_');
        let name;
        (name, *rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!name.is_empty()).then(|| name == "true" || self.symbols.contains(name))
    }
}

impl Branch {
    /// A branch before which none was taken.
    fn first(is_met: Result<bool, Cause>) -> Self {
        if is_met == Ok(true) {
            Self::Taken
        } else {
            Self::Waiting
        }
    }
}

fn take(rest: &mut &str, token: &str) -> bool {
    *rest = rest.trim_start();
    rest.strip_prefix(token)
        .map(|after| *rest = after)
        .is_some()
}

#[cfg(test)]
mod tests {
    use super::Conditions;

    #[test]
    fn one_branch_of_each_if_is_taken() {
        let mut conditions = Conditions::new(&["A".to_owned()]);
        for (directive, is_active) in [
            ("if B || !A", false),
            ("if A", false),
            ("else", false),
            ("endif", false),
            ("elif (A && !B) == true // why", true),
            ("define B", true),
            ("else", false),
            ("endif", true),
            ("if B", true),
        ] {
            conditions.apply(directive, 0).unwrap();
            assert_eq!(conditions.is_active(), is_active, "after #{directive}");
        }
    }
}
