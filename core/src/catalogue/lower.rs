//! From a type's lines to the steps that the engine runs.

use std::ops::Range;

use super::item::Item;
use super::line::{Field, Line, Parsed, Statement, parse_guard};
use super::shapes::{Type, primitive};
use super::{conversions, repairs};
use crate::description::{Action, Condition, Description, Guard, Presence, Rule, Step};
use crate::error::Error;
use crate::json;
use crate::value::{Member, Shape};
use crate::version::Context;
use crate::wire::Writer;

pub(super) fn describe(item: Item) -> Parsed<Description> {
    let in_line = |text| move |cause| format!("{cause}, in `{text}`");
    let lines = (item.lines())
        .map(|text| Line::parse(text).map_err(in_line(text)))
        .collect::<Parsed<Vec<_>>>()?;
    let mut lowering = Lowering {
        item,
        description: lay_out_fields(item, &lines)?,
        scratch: Vec::new(),
    };
    for (line, text) in lines.iter().zip(item.lines()) {
        lowering.add(line).map_err(in_line(text))?;
    }
    let mut description = lowering.description;
    // Records are counted by their images.
    description.blank.resize(description.blank.len().max(1), 0);
    Ok(description)
}

/// A description with no steps yet: the fields back to back, in the order of their declarations.
fn lay_out_fields(item: Item, lines: &[Line]) -> Parsed<Description> {
    let (mut members, mut places, mut blank) = (Vec::new(), Vec::new(), Vec::new());
    let (current, mut later) = (Context::current(), None);
    for line in lines {
        let Statement::Field(field) = &line.statement else {
            continue;
        };
        let Some(type_name) = field.type_name.filter(|_| !field.path.starts_with('$')) else {
            continue;
        };
        let mut tags = line.conditions.iter().copied().filter_map(Condition::tag);
        if let Some(tag) = tags.find(|tag| !current.has_tag(tag.name())) {
            later.get_or_insert((tag, members.len()));
        }
        let (shape, start) = (Type::named(type_name, item)?.shape(), blank.len());
        let literal = field.value.filter(|it| it.starts_with('['));
        blank.extend(match field.default.or(literal) {
            Some(text) => literal_bytes(&shape, text).map_err(|error| error.to_string())?,
            None => shape.blank_bytes(),
        });
        members.push(Member::new(field.path, shape));
        places.push(start..blank.len());
    }
    let known = later.map_or(members.len(), |(_, known)| known);
    Ok(Description {
        schema: members[..known].iter().cloned().collect(),
        extension: later.map(|(tag, _)| (tag, members.into_iter().collect())),
        places,
        fields_size: blank.len(),
        blank,
        steps: Vec::new(),
    })
}

fn literal_bytes(shape: &Shape, text: &str) -> Result<Vec<u8>, Error> {
    let mut writer = Writer::new();
    shape.write(&json::parse_value(shape, text)?, &mut writer)?;
    Ok(writer.into_bytes())
}

struct Lowering {
    item: Item,
    description: Description,
    /// The values named with a `$`.
    scratch: Vec<(&'static str, Shape, Range<usize>)>,
}

impl Lowering {
    fn add(&mut self, line: &Line) -> Parsed<()> {
        let mut presence = Presence(line.conditions.clone());
        let action = match &line.statement {
            Statement::Field(field) => return self.add_field(line, *field),
            Statement::Retired(type_name) => match Type::named(type_name, self.item)? {
                Type::Primitive(shape) => read(shape, None, None),
                Type::Nested(inner) => {
                    self.inline(inner, None, &line.conditions);
                    return Ok(());
                }
            },
            Statement::Filter(stride) => Action::Filter(*stride),
            Statement::Apply {
                is_repair,
                rule,
                operands,
            } => {
                let operands = operands.iter().map(|path| Ok(self.find(path)?.1));
                let operands = operands.collect::<Parsed<_>>()?;
                if *is_repair {
                    presence.0.push(Condition::AsLoaded);
                    apply(repairs::ALL, rule, operands)?
                } else {
                    apply(conversions::ALL, rule, operands)?
                }
            }
        };
        self.description.steps.push(Step { presence, action });
        Ok(())
    }

    fn add_field(&mut self, line: &Line, field: Field) -> Parsed<()> {
        let declared = field.type_name.map(|name| Type::named(name, self.item));
        let declared = declared.transpose()?;
        if let Some(declared) = declared.as_ref().filter(|_| field.path.starts_with('$')) {
            let place = self.allocate(&declared.shape().blank_bytes());
            self.scratch.push((field.path, declared.shape(), place));
        }
        let (shape, place) = self.find(field.path)?;
        let name = field.path.trim_start_matches('$').to_owned();
        let wire = (field.wire.map_or(Some(shape), primitive)).ok_or("no such wire type")?;

        let actions = match (field.value, declared, field.rule) {
            (Some(value), ..) if value == "default" || value.starts_with('[') => Vec::new(),
            (Some(source), ..) => vec![Action::Copy {
                from: self.find(source)?.1.start,
                to: place,
            }],
            (None, Some(Type::Nested(inner)), _) => {
                self.inline(inner, Some((&name, place.start)), &line.conditions);
                return Ok(());
            }
            (None, _, Some(rule)) => {
                let stored = self.allocate(&wire.blank_bytes());
                vec![
                    read(wire, Some((name, stored.clone())), None),
                    apply(conversions::ALL, rule, vec![stored, place])?,
                ]
            }
            (None, _, None) => {
                let guard = line.guard.map(|text| self.guard(text)).transpose()?;
                vec![read(wire, Some((name, place)), guard)]
            }
        };
        let steps = actions.into_iter().map(|action| Step {
            presence: Presence(line.conditions.clone()),
            action,
        });
        self.description.steps.extend(steps);
        Ok(())
    }

    /// Adds the steps of a nested type, for the field of this name and offset, or else as retired.
    fn inline(
        &mut self,
        inner: Description,
        field: Option<(&str, usize)>,
        conditions: &[Condition],
    ) {
        let scratch = field.map_or(0, |_| {
            self.allocate(&inner.blank[inner.fields_size..]).start
        });
        let (prefix, offset) = field.unwrap_or_default();
        let moved =
            |at: usize| (at.checked_sub(inner.fields_size)).map_or(offset + at, |it| scratch + it);
        let move_place = |place: &mut Range<usize>| {
            *place = moved(place.start)..moved(place.start) + place.len();
        };
        for mut step in inner.steps {
            match &mut step.action {
                Action::Read { target, .. } if field.is_none() => *target = None,
                _ if field.is_none() => continue,
                Action::Read { target, guard, .. } => {
                    if let Some((name, place)) = target {
                        *name = format!("{prefix}.{name}");
                        move_place(place);
                    }
                    if let Some(guard) = guard {
                        guard.offset = moved(guard.offset);
                    }
                }
                Action::Copy { from, to } => {
                    *from = moved(*from);
                    move_place(to);
                }
                Action::Apply { operands, .. } => operands.iter_mut().for_each(move_place),
                Action::Filter(_) => continue,
            }
            step.presence = step.presence.and(conditions);
            self.description.steps.push(step);
        }
    }

    fn guard(&self, condition: &str) -> Parsed<Guard> {
        let (path, test) = parse_guard(condition)?;
        Ok(Guard {
            offset: self.find(path)?.1.start,
            test,
            text: condition.replace('$', ""),
        })
    }

    fn find(&self, path: &str) -> Parsed<(Shape, Range<usize>)> {
        let scratch = self.scratch.iter().find(|(name, ..)| *name == path);
        (scratch.map(|(_, shape, place)| (shape, place.clone())))
            .or_else(|| self.description.find(path))
            .map(|(shape, place)| (shape.clone(), place))
            .ok_or(format!("`{path}` is no field"))
    }

    /// Makes room for a stored value at the end of the image.
    fn allocate(&mut self, blank: &[u8]) -> Range<usize> {
        let start = self.description.blank.len();
        self.description.blank.extend(blank);
        start..start + blank.len()
    }
}

fn read(shape: Shape, target: Option<(String, Range<usize>)>, guard: Option<Guard>) -> Action {
    Action::Read {
        size: shape.blank_bytes().len(),
        shape,
        target,
        guard,
    }
}

/// Several rules may share a name, if their operands differ in size.
fn apply(
    rules: &[(&'static str, Rule)],
    name: &str,
    operands: Vec<Range<usize>>,
) -> Parsed<Action> {
    let sizes: Vec<usize> = operands.iter().map(Range::len).collect();
    let (name, rule) = (rules.iter())
        .find(|(it, rule)| *it == name && rule.operand_sizes == sizes)
        .ok_or(format!(
            "no rule `{name}` takes operands of {sizes:?} bytes"
        ))?;
    Ok(Action::Apply {
        name,
        rule: *rule,
        operands,
    })
}
