//! From the lines of `data/types.jsonl` to steps. The data is ours, so a flaw in it is a panic.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde_json::Value as Json;

use crate::{Action, Expression, Lane, Lanes, Number, Scalar, Step, Term, Type, gates};

/// Each line of a file, by the name in it.
pub(crate) type Lines = BTreeMap<String, Json>;

pub(crate) static COMPONENTS: LazyLock<Lines> =
    LazyLock::new(|| parse_lines(include_str!("../data/types.jsonl")));

pub(crate) fn parse_lines(file: &str) -> Lines {
    (file.lines())
        .map(|line| serde_json::from_str::<Json>(line).expect("a line is JSON"))
        .map(|line| (text(&line["name"]).to_owned(), line))
        .collect()
}

pub(crate) fn types() -> Vec<Type> {
    let load = |(name, line): (&String, &Json)| {
        let mut loader = Loader { lanes: Vec::new() };
        loader.declare(line, "");
        let sizes = items(&line["sizes"]).iter().map(|it| it[1].as_u64());
        Type {
            name: name.clone(),
            kind: text(&line["kind"]).to_owned(),
            sizes: sizes.map(|size| Some(size? as usize)).collect(),
            read: loader.steps(&line["read"], Some(""), &[]),
            write: (line.get("write")).map(|steps| loader.steps(steps, Some(""), &[])),
            lanes: loader.lanes,
        }
    };
    COMPONENTS.iter().map(load).collect()
}

struct Loader {
    lanes: Vec<Lane>,
}

impl Loader {
    fn declare(&mut self, line: &Json, prefix: &str) {
        for field in items(&line["fields"]) {
            let path = format!("{prefix}{}", text(&field["name"]));
            match Scalar::of_primitive(text(&field["type"])) {
                Some(primitive) => self.add(&path, primitive, field.get("enum").is_some()),
                None => self.declare(&COMPONENTS[text(&field["type"])], &format!("{path}.")),
            }
        }
    }

    fn add(&mut self, path: &str, (scalar, count): (Scalar, usize), is_enum: bool) {
        self.lanes.extend((0..count).map(|_| Lane {
            path: path.to_owned(),
            scalar,
            is_enum,
        }));
    }

    /// The lanes that `name` means. A scratch value is made when it is first named.
    fn find(&mut self, prefix: &str, name: &str, scratch: (Scalar, usize)) -> Lanes {
        let (name, index) = (name.strip_suffix(']').and_then(|it| it.split_once('[')))
            .map_or((name, None), |(name, index)| {
                (name, index.parse::<usize>().ok())
            });
        let path = format!("{prefix}{name}");
        let is_it = |lane: &Lane| lane.path == path;
        if name.starts_with('$') && !self.lanes.iter().any(is_it) {
            self.add(&path, scratch, false);
        }
        let first = self.lanes.iter().position(is_it).expect("a field exists");
        let count = self.lanes.iter().filter(|lane| is_it(lane)).count();
        index.map_or(first..first + count, |it| first + it..first + it + 1)
    }

    /// With no `prefix`, these are the steps of a nested value that is dropped.
    fn steps(&mut self, steps: &Json, prefix: Option<&str>, outer: &[Term]) -> Vec<Step> {
        let mut loaded = Vec::new();
        for step in items(steps) {
            let when: Vec<Term> = outer.iter().cloned().chain(terms(step)).collect();
            let test = (step.get("if").zip(prefix)).map(|(it, prefix)| self.expression(it, prefix));
            let mut push = |action| {
                let (when, test) = (when.clone(), test.clone());
                loaded.push(Step { when, test, action });
            };
            let Some(wire) = step["wire"].as_str() else {
                if let Some(prefix) = prefix {
                    push(self.set(step, prefix, text(&step["set"]), (Scalar::Signed(4), 1)));
                }
                continue;
            };
            let mut target = prefix.zip(step["to"].as_str().or(step["from"].as_str()));
            let Some((scalar, count)) = Scalar::of_primitive(wire) else {
                let inner = target.map(|(prefix, name)| format!("{prefix}{name}."));
                loaded.extend(self.steps(&COMPONENTS[wire]["read"], inner.as_deref(), &when));
                continue;
            };
            if step.get("expr").is_some() {
                target = Some(("", "$written"));
                push(self.set(step, "", "$written", (scalar, count)));
            }
            push(Action::Wire {
                scalar,
                count,
                lane: target.map(|(prefix, name)| self.find(prefix, name, (scalar, count)).start),
                is_bit_number: step.get("as").is_some(),
            });
        }
        loaded
    }

    fn set(&mut self, step: &Json, prefix: &str, name: &str, scratch: (Scalar, usize)) -> Action {
        Action::Set {
            lanes: self.find(prefix, name, scratch),
            value: self.expression(&step["expr"], prefix),
            role: step["role"].as_str().unwrap_or_default().to_owned(),
        }
    }

    fn expression(&mut self, json: &Json, prefix: &str) -> Expression {
        match json {
            Json::String(name) => Expression::Lanes(self.find(prefix, name, (Scalar::Bool, 1))),
            Json::Array(parts) => {
                let arguments = parts[1..].iter().map(|it| self.expression(it, prefix));
                Expression::Op(text(&parts[0]).to_owned(), arguments.collect())
            }
            literal => Expression::Literal(Number::of_literal(literal)),
        }
    }
}

/// What a step asks of the save.
pub(crate) fn terms(step: &Json) -> impl Iterator<Item = Term> {
    static GATES: LazyLock<HashMap<&str, i64>> = LazyLock::new(|| gates().collect());
    items(&step["when"]).iter().map(text).map(|term| {
        let (operator, name) = term.split_at(term.find(char::is_alphabetic).unwrap_or_default());
        match operator {
            "+" | "-" => Term::Tag(name.to_owned(), operator == "+"),
            ">=" | "<" => Term::Version(GATES[name], operator == ">="),
            _ => Term::Version(GATES[name] + 1, operator == ">"),
        }
    })
}

pub(crate) fn text(json: &Json) -> &str {
    json.as_str().expect("a string")
}

pub(crate) fn items(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}
