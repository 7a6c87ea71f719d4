//! A type's lines as JSON that is enough to decode it in any language. `docs/catalogue.md` is the manual.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::catalogue::item::Item;
use crate::catalogue::line::{Field, Line, Parsed, Statement, number, parse_guard, split_product};
use crate::catalogue::shapes::Type;
use crate::catalogue::{Entry, lists};
use crate::description::{Condition, Test};
use crate::value::Shape;
use crate::version::Gate;

/// Each conversion and repair as expressions. The Python testee shows that they equal the Rust.
static RULES: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../catalogue/rules.json")).expect("the rules are JSON")
});

/// The fields and the steps of one of the game's types, with all that they refer to.
///
/// # Panics
///
/// If its lines in the catalogue are malformed, which a test rules out.
pub fn definition(entry: &Entry) -> Value {
    Definition::of(entry.item)
        .unwrap_or_else(|cause| panic!("the catalogue's {}: {cause}", entry.name.full()))
}

struct Definition {
    item: Item,
    fields: Vec<Value>,
    steps: Vec<Value>,
}

impl Definition {
    fn of(item: Item) -> Parsed<Value> {
        let (fields, steps) = (Vec::new(), Vec::new());
        let mut definition = Self {
            item,
            fields,
            steps,
        };
        for text in item.lines() {
            definition.add(&Line::parse(text)?)?;
        }
        if let Some(reason) = item.why_unknown() {
            definition.step(&[], json!({ "do": "unknown", "reason": reason }));
        }
        let Self { fields, steps, .. } = definition;
        Ok(json!({ "kind": "struct", "name": item.name, "fields": fields, "steps": steps }))
    }

    fn add(&mut self, line: &Line) -> Parsed<()> {
        let step = match &line.statement {
            Statement::Field(field) => return self.add_field(line, field),
            Statement::Retired(wire) => return self.add_read(line, None, Some(wire)),
            Statement::Apply {
                is_repair,
                rule,
                operands,
            } => apply(*is_repair, rule, operands)?,
            Statement::Filter(stride) => json!({ "do": "filter", "stride": stride }),
            Statement::Refuse(reason) => json!({ "do": "refuse", "reason": reason }),
            Statement::Unknown(reason) => json!({ "do": "unknown", "reason": reason }),
        };
        self.step(&line.conditions, step);
        Ok(())
    }

    fn add_field(&mut self, line: &Line, field: &Field) -> Parsed<()> {
        let is_literal = |value: &&str| value.starts_with('[');
        if let Some(type_name) = field.type_name {
            let mut declared = json!({ "name": field.path, "type": self.type_named(type_name)? });
            if let Some(default) = field.default.or(field.value.filter(is_literal)) {
                declared["default"] =
                    serde_json::from_str(default).map_err(|_| "a default is no JSON")?;
            }
            if let Some(tag) = self.later_tag(line) {
                declared["only_with"] = tag.into();
            }
            self.fields.push(declared);
        }
        match (field.value, field.wire.zip(field.rule)) {
            (Some(value), _) if value == "default" || is_literal(&value) => {}
            (Some(source), _) => {
                self.step(
                    &line.conditions,
                    json!({ "do": "copy", "from": source, "to": field.path }),
                );
            }
            (None, Some((wire, rule))) => {
                let stored = format!("${}_as_{wire}", field.path);
                self.fields
                    .push(json!({ "name": stored, "type": self.type_named(wire)? }));
                self.add_read(line, Some(&stored), None)?;
                self.step(
                    &line.conditions,
                    apply(false, rule, &[&stored, field.path])?,
                );
            }
            (None, None) => self.add_read(line, Some(field.path), field.wire)?,
        }
        Ok(())
    }

    /// Adds one step for each value that the constants of a list can have.
    fn add_read(&mut self, line: &Line, target: Option<&str>, wire: Option<&str>) -> Parsed<()> {
        let mut step = json!({ "do": "read", "to": target });
        if let Some(wire) = wire {
            step["wire"] = self.type_named(wire)?;
        }
        if let Some(text) = line.guard {
            step["if"] = guard(text)?;
        }
        for (count, counted_when) in self.alternatives(line.list.count)? {
            for (filter, filtered_when) in self.alternatives(line.list.filter)? {
                let mut step = step.clone();
                if let Some(count) = &count {
                    step["count"] = list_count(count);
                }
                if let Some(stride) = filter {
                    step["filter"] = number::<usize>(&stride)?.into();
                }
                self.step(
                    &[&line.conditions[..], &counted_when, &filtered_when].concat(),
                    step,
                );
            }
        }
        Ok(())
    }

    fn alternatives(&self, text: Option<&str>) -> Parsed<Vec<(Option<String>, Vec<Condition>)>> {
        let constant = text.map(|name| lists::constant(name, self.item));
        Ok(match constant.transpose()?.flatten() {
            Some(values) => (values.into_iter())
                .map(|(value, when)| (Some(value.to_string()), when))
                .collect(),
            None => vec![(text.map(str::to_owned), Vec::new())],
        })
    }

    fn step(&mut self, conditions: &[Condition], mut step: Value) {
        if !conditions.is_empty() {
            step["when"] = conditions.iter().copied().map(condition).collect();
        }
        self.steps.push(step);
    }

    /// The tag of a build later than the type's own, without which a record lacks the line's field.
    fn later_tag(&self, line: &Line) -> Option<&'static str> {
        let known = self.item.known_build();
        let mut tags = line
            .conditions
            .iter()
            .filter_map(|condition| Some(condition.tag()?.name()));
        tags.find(|tag| !known.has_tag(tag))
    }

    fn type_named(&self, name: &str) -> Parsed<Value> {
        if let Some((_, item)) = name.split_once(" of ") {
            return Ok(json!({ "kind": "list", "item": self.type_named(item)? }));
        }
        match Type::named(name, self.item)? {
            Type::Primitive(shape) => Ok(primitive(&shape)),
            _ if name == "string" => Ok(primitive(&Shape::String)),
            _ => Self::of(self.item.resolve(name).ok_or("no such struct")?),
        }
    }
}

fn primitive(shape: &Shape) -> Value {
    match shape {
        Shape::Array(item, length) => {
            json!({ "kind": "array", "item": primitive(item), "length": length })
        }
        Shape::Enum(shape) => json!({
            "kind": format!("u{}", 8 * shape.integer().size()),
            "enum": shape.name(),
            "flags": shape.is_flags(),
            "members": shape.members().map(|(name, value)| (name, json!(value))).collect::<Value>(),
        }),
        _ => json!({ "kind": shape.to_string() }),
    }
}

fn apply(is_repair: bool, name: &str, operands: &[&str]) -> Parsed<Value> {
    let mut step = RULES
        .get(name)
        .ok_or(format!("rules.json lacks `{name}`"))?
        .clone();
    step["do"] = if is_repair { "repair" } else { "convert" }.into();
    step["rule"] = name.into();
    step["operands"] = operands.into();
    Ok(step)
}

fn condition(condition: Condition) -> Value {
    let compare = |test: &str, gate: Gate| json!({ "test": test, "gate": gate.name(), "version": gate.version().packed().to_string() });
    match condition {
        Condition::Since(gate) => compare(">=", gate),
        Condition::Before(gate) => compare("<", gate),
        Condition::After(gate) => compare(">", gate),
        Condition::Through(gate) => compare("<=", gate),
        Condition::With(tag) => json!({ "test": "with", "tag": tag.name() }),
        Condition::Without(tag) => json!({ "test": "without", "tag": tag.name() }),
        Condition::AsLoaded => json!({ "test": "reading" }),
        Condition::AsStored => json!({ "test": "writing" }),
    }
}

fn guard(condition: &str) -> Parsed<Value> {
    let (path, test) = parse_guard(condition)?;
    Ok(match test {
        Test::Within(..) => return Err("only `component!` makes this test".to_owned()),
        Test::Positive => json!(["lt", 0.0, path]),
        Test::Masked { mask, value } => json!(["eq", ["and", path, mask], value]),
        Test::Outside(range) => {
            json!([
                "not",
                [
                    "all",
                    ["le", range.start(), path],
                    ["le", path, range.end()]
                ]
            ])
        }
    })
}

/// `u8`, `signed`, or a product such as `a * b * 16 / c`.
fn list_count(text: &str) -> Value {
    if matches!(text, "u8" | "signed") {
        return text.into();
    }
    let (factors, divisors) = split_product(text);
    let factor = |text: &str| text.parse::<usize>().map_or(text.into(), Value::from);
    json!({ "factors": factors.map(factor).collect::<Value>(), "divisors": divisors.collect::<Value>() })
}
