//! From a type's lines to the steps that the engine runs.

use std::ops::Range;

use super::item::Item;
use super::line::{Field, Line, Parsed, Statement, parse_guard};
use super::shapes::{Type, primitive};
use super::{conversions, lists, repairs, text_rules};
use crate::description::{Action, Condition, Description, Guard, Presence, Rule, Step, Variable};
use crate::error::Error;
use crate::json;
use crate::value::{Integer, Member, Schema, Shape};
use crate::version::Tag;
use crate::wire::Writer;

pub(super) fn describe(item: Item) -> Parsed<Description> {
    let in_line = |text| move |cause| format!("{cause}, in `{text}`");
    let lines = (item.lines())
        .map(|text| Line::parse(text).map_err(in_line(text)))
        .collect::<Parsed<Vec<_>>>()?;
    let mut lowering = Lowering::with_fields(item, &lines)?;
    for (line, text) in lines.iter().zip(item.lines()) {
        lowering.add(line).map_err(in_line(text))?;
    }
    let mut description = lowering.description;
    if let Some(reason) = item.why_unknown() {
        description.is_variable = true;
        description.steps.push(Step {
            presence: Presence::default(),
            action: Action::Unknown(reason),
        });
    }
    if description.is_variable && has_guard(&description) {
        return Err("a type with strings or lists cannot use `if`".to_owned());
    }
    // Records are counted by their images.
    description.blank.resize(description.blank.len().max(1), 0);
    Ok(description)
}

/// An item of a list of primitives, as a record with one field.
pub(super) fn describe_primitive(shape: Shape) -> Description {
    let blank = shape.blank_bytes();
    let place = 0..blank.len();
    Description {
        schema: Schema::from_iter([Member::new("item", shape.clone())]),
        extension: None,
        fields_size: blank.len(),
        blank,
        steps: vec![Step {
            presence: Presence::default(),
            action: read(shape, Some(("item".to_owned(), place.clone())), None),
        }],
        places: vec![place],
        is_variable: false,
    }
}

fn has_guard(description: &Description) -> bool {
    description.steps.iter().any(|step| match &step.action {
        Action::Read { guard, .. } => guard.is_some(),
        Action::ReadVariable(variable) => variable
            .element
            .description()
            .is_some_and(|inner| has_guard(inner)),
        _ => false,
    })
}

/// The bytes of a field that has not been read.
fn initial_bytes(shape: &Shape, field: &Field) -> Parsed<Vec<u8>> {
    match field
        .default
        .or(field.value.filter(|value| value.starts_with('[')))
    {
        Some(text) => literal_bytes(shape, text).map_err(|error| error.to_string()),
        None => Ok(shape.blank_bytes()),
    }
}

fn literal_bytes(shape: &Shape, text: &str) -> Result<Vec<u8>, Error> {
    let mut writer = Writer::new();
    shape.write(&json::parse_value(shape, text)?, &mut writer)?;
    Ok(writer.into_bytes())
}

struct Lowering {
    item: Item,
    description: Description,
    /// The values in the image that are named with a `$`.
    scratch: Vec<(&'static str, Shape, Range<usize>)>,
    /// The path and the type of each register: the fields, then the strings named with a `$`.
    registers: Vec<(&'static str, Type)>,
}

impl Lowering {
    /// Starts with no steps: the fields back to back, in the order of their declarations.
    fn with_fields(item: Item, lines: &[Line]) -> Parsed<Self> {
        let (mut registers, mut places, mut blank) = (Vec::new(), Vec::new(), Vec::new());
        let known = item.known_build();
        let is_later = |tag: &Tag| !known.has_tag(tag.name());
        let (mut later_tag, mut first_later) = (None, None);
        for line in lines {
            let Statement::Field(field) = &line.statement else {
                continue;
            };
            let Some(type_name) = field.type_name.filter(|_| !field.path.starts_with('$')) else {
                continue;
            };
            let (declared, start) = (Type::named(type_name, item)?, blank.len());
            let own_tag =
                (line.conditions.iter().copied().filter_map(Condition::tag)).find(is_later);
            first_later = first_later.or(own_tag.map(|_| registers.len()));
            later_tag = later_tag.or(own_tag).or(declared.extension_tag());
            if declared.element().is_none() {
                blank.extend(initial_bytes(&declared.shape(false), field)?);
            }
            registers.push((field.path, declared));
            places.push(start..blank.len());
        }
        let schema = |fields: &[(&str, Type)], is_extended: bool| {
            let member = |(name, declared): &(&str, Type)| {
                let is_grid = matches!(declared, Type::List { is_grid: true, .. });
                Member::new(*name, declared.shape(is_extended)).packed_if(is_grid)
            };
            fields.iter().map(member).collect()
        };
        let description = Description {
            schema: schema(&registers[..first_later.unwrap_or(registers.len())], false),
            extension: later_tag.map(|tag| (tag, schema(&registers, true))),
            places,
            fields_size: blank.len(),
            blank,
            steps: Vec::new(),
            // A system's block is scanned as it streams by, even if it has a fixed size.
            is_variable: item.keyword == "system",
        };
        Ok(Self {
            item,
            description,
            scratch: Vec::new(),
            registers,
        })
    }

    fn add(&mut self, line: &Line) -> Parsed<()> {
        let mut presence = Presence(line.conditions.clone());
        let action = match &line.statement {
            Statement::Field(field) => return self.add_field(line, *field),
            Statement::Retired(type_name) => match Type::named(type_name, self.item)? {
                Type::Primitive(shape) => read(shape, None, None),
                Type::Nested(inner) => {
                    self.description.inline(&inner, None, &line.conditions);
                    return Ok(());
                }
                variable => return self.add_variable(line, &variable, None),
            },
            Statement::Refuse(reason) => Action::Refuse(reason),
            Statement::Unknown(reason) => {
                self.description.is_variable = true;
                Action::Unknown(reason)
            }
            Statement::Filter(stride) => Action::Filter(*stride),
            Statement::Apply {
                is_repair,
                rule,
                operands,
            } => {
                if *is_repair {
                    presence.0.push(Condition::AsLoaded);
                }
                self.rule(*is_repair, rule, operands)?
            }
        };
        self.description.steps.push(Step { presence, action });
        Ok(())
    }

    fn rule(&self, is_repair: bool, name: &str, operands: &[&str]) -> Parsed<Action> {
        let Some((name, rule)) = (text_rules::ALL.iter().copied())
            .find(|(known, rule)| *known == name && rule.operand_count == operands.len())
        else {
            let places = operands.iter().map(|path| Ok(self.find(path)?.1));
            let rules = if is_repair {
                repairs::ALL
            } else {
                conversions::ALL
            };
            return apply(rules, name, places.collect::<Parsed<_>>()?);
        };
        let register = |path: &&str| self.register(path).ok_or(format!("`{path}` is no string"));
        let registers = operands.iter().map(register).collect::<Parsed<_>>()?;
        Ok(Action::ApplyToText {
            name,
            rule,
            registers,
        })
    }

    /// The register of the string, the list or the struct that holds either, at `path`.
    fn register(&self, path: &str) -> Option<usize> {
        (self.registers.iter())
            .position(|(name, declared)| *name == path && declared.element().is_some())
    }

    fn add_variable(
        &mut self,
        line: &Line,
        declared: &Type,
        target: Option<&(String, usize)>,
    ) -> Parsed<()> {
        let element = declared.element().ok_or("the type has a fixed size")?;
        let mut forms = vec![(None, Vec::new())];
        if let Type::List { is_grid, .. } = declared {
            if *is_grid || line.list.filter.is_some() {
                lists::expect_cells(element)?;
            }
            let offset_of = |path: &str| match self.find(path)? {
                (Shape::Int(Integer::I32), place) => Ok(place.start),
                _ => Err(format!("`{path}` is no i32")),
            };
            let lists = lists::forms(line.list, *is_grid, self.item, &offset_of)?;
            forms = lists
                .into_iter()
                .map(|(list, when)| (Some(list), when))
                .collect();
        }
        self.description.is_variable = true;
        (self.description.steps).extend(forms.into_iter().map(|(list, when)| Step {
            presence: Presence(when).and(&line.conditions),
            action: Action::ReadVariable(Variable {
                target: target.cloned(),
                element: element.clone(),
                list,
            }),
        }));
        Ok(())
    }

    fn add_field(&mut self, line: &Line, field: Field) -> Parsed<()> {
        let name = field.path.trim_start_matches('$').to_owned();
        let declared = match field.type_name {
            Some(type_name) if field.path.starts_with('$') => {
                Some(self.declare_scratch(&field, type_name)?)
            }
            Some(_) => (self.registers.iter().find(|(path, _)| *path == field.path))
                .map(|(_, declared)| declared.clone()),
            None => None,
        };
        if let Some(register) = self.register(field.path) {
            let declared = self.registers[register].1.clone();
            return self.add_variable(line, &declared, Some(&(name, register)));
        }
        let (shape, place) = self.find(field.path)?;
        let wire = (field.wire.map_or(Some(shape), primitive)).ok_or("no such wire type")?;

        let actions = match (field.value, declared, field.rule) {
            (Some(value), ..) if value == "default" || value.starts_with('[') => Vec::new(),
            (Some(source), ..) => vec![Action::Copy {
                from: self.find(source)?.1.start,
                to: place,
            }],
            (None, Some(Type::Nested(inner)), _) => {
                self.description
                    .inline(&inner, Some((&name, place.start)), &line.conditions);
                return Ok(());
            }
            (None, _, Some(rule)) => {
                let stored = self.description.allocate(&wire.blank_bytes());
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

    fn declare_scratch(&mut self, field: &Field, type_name: &str) -> Parsed<Type> {
        let declared = Type::named(type_name, self.item)?;
        if declared.element().is_some() {
            self.registers.push((field.path, declared.clone()));
        } else {
            let shape = declared.shape(false);
            let place = self.description.allocate(&initial_bytes(&shape, field)?);
            self.scratch.push((field.path, shape, place));
        }
        Ok(declared)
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
