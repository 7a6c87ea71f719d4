//! The one-line faults that a statement can be given.

use std::ops::Range;

use crate::statement::{around, assigned_value, find_outside, last_argument, mask, words};

/// The C# that the faults call.
pub(crate) const HELPERS: (&str, &str) = ("Mutant.cs", include_str!("Mutant.cs"));

const CHANGES: [&str; 4] = ["Reset", "Shift", "Negate", "Scale"];

pub(crate) struct Mutant {
    /// Such as `drop a read`.
    pub kind: String,
    pub range: Range<usize>,
    pub replacement: String,
}

impl Mutant {
    pub(crate) fn apply(&self, source: &str) -> String {
        [
            &source[..self.range.start],
            &self.replacement,
            &source[self.range.end..],
        ]
        .concat()
    }
}

/// One file, ready to have faults planted in it.
pub(crate) struct Bed {
    pub source: String,
    code: String,
}

impl Bed {
    pub(crate) fn new(source: &str) -> Self {
        Self {
            source: source.to_owned(),
            code: mask(source),
        }
    }

    pub(crate) fn statement_at(&self, offset: usize) -> Option<Range<usize>> {
        around(&self.code, offset)
    }

    /// Whether two statements do the same sort of thing, with nothing between them.
    fn is_pair(&self, first: &Range<usize>, second: &Range<usize>, is_saving: bool) -> bool {
        self.code[first.end + 1..second.start].trim().is_empty()
            && self.role(first, is_saving) == self.role(second, is_saving)
    }

    /// `previous` is the statement just before it, if that is run too.
    pub(crate) fn mutants(
        &self,
        statement: &Range<usize>,
        previous: Option<&Range<usize>>,
        is_saving: bool,
    ) -> Vec<Mutant> {
        let previous = previous.filter(|previous| self.is_pair(previous, statement, is_saving));
        let Some(role) = self.role(statement, is_saving) else {
            return Vec::new();
        };
        let (text, whole) = (
            &self.source[statement.clone()],
            statement.start..statement.end + 1,
        );
        let mut mutants = Vec::new();
        let mut plant = |verb: &str, range: &Range<usize>, replacement: String| {
            mutants.push(Mutant {
                kind: format!("{} {role}", verb.to_lowercase()),
                range: range.clone(),
                replacement,
            });
        };
        let value = match role {
            "an assignment" => assigned_value(&self.code, statement),
            "an item" => None,
            _ => last_argument(&self.code, statement),
        };
        let (declares, target) = value
            .as_ref()
            .map_or((false, None), |value| self.target(value));
        // Without a declaration the code would not compile, so its variable stays.
        match value.as_ref().filter(|_| declares) {
            Some(value) if !self.code[value.clone()].contains("var ") => plant(
                "drop",
                statement,
                format!(
                    "{} = default",
                    self.source[value.clone()].trim().trim_start_matches("out ")
                ),
            ),
            None if !self.is_declaration(statement) => plant("drop", &whole, ";".to_owned()),
            _ => {}
        }
        if matches!(role, "a read" | "a write") && !declares && !self.has_key(statement) {
            plant("duplicate", &whole, format!("{{ {text}; {text}; }}"));
        }
        if let Some(previous) =
            previous.filter(|previous| self.source[(*previous).clone()] != *text)
        {
            let earlier = &self.source[previous.clone()];
            if matches!(role, "a read" | "a write") && !self.has_key(statement) {
                plant(
                    "swap",
                    &(previous.start..statement.end),
                    format!("{text}; {earlier}"),
                );
            }
            let theirs = assigned_value(&self.code, previous)
                .or_else(|| last_argument(&self.code, previous));
            if let Some((own, theirs)) = value.as_ref().zip(theirs).filter(|(own, theirs)| {
                role != "a read" && self.is_data(own) && !self.code[theirs.clone()].contains("Read")
            }) {
                plant(
                    "repeat",
                    own,
                    format!(
                        " Mutant.Neighbour({}, {})",
                        &self.source[own.clone()],
                        &self.source[theirs]
                    ),
                );
            }
        }
        for change in CHANGES {
            match (value.as_ref().filter(|value| self.is_data(value)), target) {
                (Some(_), Some(target)) => {
                    let both = format!("{text}; {target} = Mutant.{change}({target});");
                    plant(
                        change,
                        &whole,
                        if declares {
                            both
                        } else {
                            format!("{{ {both} }}")
                        },
                    );
                }
                (Some(value), None) if role != "a read" => {
                    let code = &self.source[value.clone()];
                    plant(change, value, format!(" Mutant.{change}({code})"));
                }
                _ => {}
            }
        }
        if let Some(counter) = self
            .enclosing_loop(statement)
            .and_then(|code| words(code).nth(2))
            .filter(|_| role == "an item")
        {
            plant("skip", &whole, format!("{{ if ({counter} != 0) {text}; }}"));
            plant("cap", &whole, format!("{{ if ({counter} < 2) {text}; }}"));
        }
        mutants
    }

    fn role(&self, statement: &Range<usize>, is_saving: bool) -> Option<&'static str> {
        let code = &self.code[statement.clone()];
        if let Some(value) = assigned_value(&self.code, statement) {
            return (!is_saving && self.holds_a_read(&value)).then_some("an assignment");
        }
        let callee = words(code.split(['(', '<']).next()?).last()?;
        match callee {
            _ if is_saving => callee.starts_with("Write").then_some("a write"),
            "Add" | "TryAdd" | "Enqueue" | "Push" => self
                .enclosing_loop(statement)
                .filter(|code| code.contains("Read"))
                .map(|_| "an item"),
            _ => callee.starts_with("Read").then_some("a read"),
        }
    }

    /// Whether code reads, or uses a variable that the code before it took from an `out`.
    fn holds_a_read(&self, value: &Range<usize>) -> bool {
        let Some(method) = self.enclosing("Reader", value) else {
            return false;
        };
        let outs = method.split("out ").skip(1);
        let names: Vec<_> = outs
            .filter_map(|rest| words(rest.split([',', ')']).next()?).last())
            .collect();
        words(&self.code[value.clone()])
            .any(|word| word.starts_with("Read") || names.contains(&word))
    }

    /// Whether an `out` argument declares its variable, and that variable.
    fn target(&self, argument: &Range<usize>) -> (bool, Option<&str>) {
        let Some(rest) = self.source[argument.clone()].trim().strip_prefix("out ") else {
            return (false, None);
        };
        match rest.rsplit_once(' ').filter(|_| !rest.ends_with(']')) {
            Some((_, name)) => (true, Some(name)),
            None => (false, Some(rest)),
        }
    }

    fn is_declaration(&self, statement: &Range<usize>) -> bool {
        let code = &self.code[statement.clone()];
        code.contains("out var ")
            || assigned_value(&self.code, statement).is_some_and(|value| {
                let place = self.code[statement.start..value.start - 1].trim();
                place.contains(' ') && !place.ends_with(']')
            })
    }

    /// A field that is written under a key may stand anywhere, and twice.
    fn has_key(&self, statement: &Range<usize>) -> bool {
        self.source[statement.clone()].contains(", \"")
    }

    /// Another constant, version or discard is as good as the one that is there.
    fn is_data(&self, value: &Range<usize>) -> bool {
        let is_constant = |word: &str| {
            let mut letters = word.chars();
            let is_prefixed =
                letters.next() == Some('k') && letters.next().is_some_and(char::is_uppercase);
            is_prefixed || word == word.to_uppercase() || ["true", "false"].contains(&word)
        };
        let code = &self.code[value.clone()];
        let is_call = code.contains("Read");
        is_call
            || (!code.to_lowercase().contains("version")
                && words(code).last().is_some_and(|word| !is_constant(word)))
    }

    fn enclosing_loop(&self, statement: &Range<usize>) -> Option<&str> {
        self.enclosing("for (", statement)
    }

    /// The code up to a statement, from the nearest `mark` whose block the statement lies in.
    fn enclosing(&self, mark: &str, statement: &Range<usize>) -> Option<&str> {
        let before = &self.code[..statement.start];
        let mut stretches = before
            .rmatch_indices(mark)
            .map(|(start, _)| &before[start..]);
        stretches.find(|code| {
            code.split_once('{')
                .is_some_and(|(_, body)| find_outside(body, b"}").is_none())
        })
    }
}
