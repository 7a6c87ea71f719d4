//! `#if` and its relatives.

/// Follows the directives of one file, and knows whether the code after them is compiled.
#[derive(Debug)]
pub(super) struct Conditions {
    symbols: Vec<String>,
    open: Vec<Branch>,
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
            symbols: symbols.to_vec(),
            open: Vec::new(),
        }
    }

    pub(super) fn is_active(&self) -> bool {
        self.open
            .last()
            .is_none_or(|branch| *branch == Branch::Taken)
    }

    /// Applies a directive, given without its `#`.
    pub(super) fn apply(&mut self, line: &str) {
        let line = line.split("//").next().unwrap_or_default().trim();
        let (word, rest) = line.split_at(
            line.find(|c: char| !c.is_alphabetic())
                .unwrap_or(line.len()),
        );
        let rest = rest.trim();
        let branch = match word {
            "if" if self.is_active() => self.choose(rest),
            "if" => Branch::Passed,
            "elif" | "else" => match self.open.pop() {
                Some(Branch::Waiting) if word == "else" => Branch::Taken,
                Some(Branch::Waiting) => self.choose(rest),
                Some(_) => Branch::Passed,
                None => return,
            },
            "endif" => return self.open.truncate(self.open.len().saturating_sub(1)),
            "define" if self.is_active() => return self.symbols.push(rest.to_owned()),
            "undef" if self.is_active() => return self.symbols.retain(|symbol| symbol != rest),
            _ => return,
        };
        self.open.push(branch);
    }

    fn choose(&self, mut condition: &str) -> Branch {
        /// Longer conditions are nobody's, and could nest deeper than the stack.
        const LONGEST: usize = 1000;
        if condition.len() <= LONGEST && self.any(&mut condition) {
            Branch::Taken
        } else {
            Branch::Waiting
        }
    }

    fn any(&self, rest: &mut &str) -> bool {
        let mut value = self.all(rest);
        while take(rest, "||") {
            value |= self.all(rest);
        }
        value
    }

    fn all(&self, rest: &mut &str) -> bool {
        let mut value = self.equality(rest);
        while take(rest, "&&") {
            value &= self.equality(rest);
        }
        value
    }

    fn equality(&self, rest: &mut &str) -> bool {
        let left = self.operand(rest);
        if take(rest, "==") {
            left == self.operand(rest)
        } else if take(rest, "!=") {
            left != self.operand(rest)
        } else {
            left
        }
    }

    fn operand(&self, rest: &mut &str) -> bool {
        if take(rest, "!") {
            return !self.operand(rest);
        }
        if take(rest, "(") {
            let value = self.any(rest);
            take(rest, ")");
            return value;
        }
        let end = rest.find(|c: char| !c.is_alphanumeric() && c != '_');
        let name;
        (name, *rest) = rest.split_at(end.unwrap_or(rest.len()));
        name == "true" || self.symbols.iter().any(|symbol| symbol == name)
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
            conditions.apply(directive);
            assert_eq!(conditions.is_active(), is_active, "after #{directive}");
        }
    }
}
