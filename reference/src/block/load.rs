//! From the lines of `data/systems.jsonl` to steps. The data is ours, so a flaw in it is a panic.

use std::sync::LazyLock;

use serde_json::Value as Json;

use super::{Action, Element, List, Step, System};
use crate::Scalar;
use crate::load::{COMPONENTS, Lines, items, parse_lines, terms, text};

static LINES: LazyLock<Lines> =
    LazyLock::new(|| parse_lines(include_str!("../../data/systems.jsonl")));

pub(super) fn systems() -> Vec<System> {
    let systems = LINES.iter().filter(|(_, line)| line["kind"] == "system");
    let load = |(name, line): (&'static String, _)| System {
        name,
        steps: steps(line),
    };
    systems.map(load).collect()
}

fn steps(line: &'static Json) -> Vec<Step> {
    let load = |step: &'static Json| Step {
        when: terms(step).collect(),
        test: step.get("if"),
        action: action(step, line),
    };
    items(&line["read"]).iter().map(load).collect()
}

fn action(step: &'static Json, line: &Json) -> Action {
    if let Some(name) = step["set"].as_str() {
        return Action::Set {
            name,
            value: &step["expr"],
            is_repair: step["role"] == "repair",
        };
    }
    if step.get("refuse").is_some() {
        return Action::Refuse;
    }
    if step.get("unknown").is_some() {
        return Action::Unknown;
    }
    Action::Wire {
        element: element(step, line),
        to: step["to"].as_str(),
        list: step.get("count").map(|count| List {
            count,
            filter: step.get("filter"),
            bytes: step.get("bytes"),
        }),
    }
}

fn element(step: &Json, line: &Json) -> Element {
    let name = text(&step["wire"]);
    if name == "string" {
        return Element::Text;
    }
    let Some((wire, lanes)) = Scalar::of_primitive(name) else {
        return Element::Part(steps(LINES.get(name).unwrap_or_else(|| &COMPONENTS[name])));
    };
    let mut fields = items(&line["fields"]).iter();
    let field = fields.find(|field| field["name"] == step["to"]);
    let in_memory = field.and_then(|field| Scalar::of_primitive(text(&field["type"])));
    Element::Scalars {
        wire,
        lanes,
        field: in_memory.map_or(wire, |(scalar, _)| scalar),
        is_bit_number: step.get("as").is_some(),
    }
}
