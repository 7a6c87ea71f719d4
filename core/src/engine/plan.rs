//! A description with its gates resolved.

use std::iter;
use std::ops::Range;

use super::variable::VariablePlan;
use crate::bulk::{Shuffle, Source};
use crate::codec::{Layout, Slot};
use crate::description::{Action, Description, Guard, Rule, Test, TextRule, Variable};
use crate::error::{Error, ErrorKind};
use crate::value::{Member, Schema, Shape, Value};
use crate::value::{parts, value_of};
use crate::version::Context;
use crate::wire::Entity;

#[derive(Debug)]
pub(super) struct Plan {
    pub(super) layout: Layout,
    pub(super) schema: Schema,
    pub(super) filter_stride: Option<usize>,
    pub(super) image_size: usize,
    /// One for each slot of the layout.
    pub(super) pieces: Vec<Piece>,
    /// From the wire to the image and back, unless records vary in size.
    pub(super) shuffles: Option<(Shuffle, Shuffle)>,
    /// Each with its operands' offsets.
    pub(super) rules: Vec<(Rule, Vec<usize>)>,
    /// Each with its operands' registers.
    pub(super) text_rules: Vec<(TextRule, Vec<usize>)>,
    /// Why the newest known build does not load these records, if it does not.
    pub(super) refusal: Option<&'static str>,
    /// Why they cannot be read here, if they cannot.
    pub(super) unknown: Option<&'static str>,
    /// Whether some values can be read from more than one string of bytes.
    pub(super) is_ambiguous: bool,
}

/// A value on the wire.
#[derive(Debug)]
pub(super) struct Piece {
    /// For a variable, the least that it can take.
    pub(super) size: usize,
    /// Where its first bytes go in the image; nowhere if it is retired.
    pub(super) place: Range<usize>,
    pub(super) guard: Option<Guard>,
    /// What must hold of its value, and what it means if that does not.
    pub(super) requirement: Option<(Test, String)>,
    /// The offsets in it of its entity references.
    pub(super) entities: Vec<usize>,
    pub(super) variable: Option<Box<VariablePlan>>,
}

impl Piece {
    /// The register that it fills, if it is a variable that is not retired.
    pub(super) fn register(&self) -> Option<usize> {
        self.variable.as_ref()?.register
    }

    /// The entity references in its bytes.
    pub(super) fn entities_in(&self, bytes: &[u8]) -> impl Iterator<Item = Entity> {
        (self.entities.iter()).map(|offset| bytemuck::pod_read_unaligned(&bytes[*offset..][..4]))
    }
}

/// What gives a byte of the image its value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Default,
    Stored,
    Derived,
}

impl Plan {
    /// Fails if the layout of its records is not known.
    pub(super) fn expect_known(&self) -> Result<(), Error> {
        self.unknown.map_or(Ok(()), |reason| {
            Err(Error::new(ErrorKind::Unsupported, reason))
        })
    }

    pub(super) fn new(description: &Description, context: &Context) -> Self {
        let mut planner = Planner {
            image: (description.blank.iter().copied().map(Source::Constant)).collect(),
            origins: vec![Origin::Default; description.blank.len()],
            is_plain: !description.is_variable,
            fields_size: description.fields_size,
            ..Planner::default()
        };
        for step in &description.steps {
            if step.presence.holds(context) {
                planner.take(&step.action, description, context);
            }
        }
        planner.finish(description, description.schema_at(context))
    }
}

#[derive(Default)]
struct Planner {
    /// For each byte of the image and of the wire, where it comes from on the other side.
    image: Vec<Source>,
    wire: Vec<Source>,
    origins: Vec<Origin>,
    slots: Vec<Slot>,
    pieces: Vec<Piece>,
    rules: Vec<(Rule, Vec<usize>)>,
    text_rules: Vec<(TextRule, Vec<usize>)>,
    refusal: Option<&'static str>,
    unknown: Option<&'static str>,
    absent: Vec<(String, Value)>,
    derived: Vec<String>,
    filter_stride: Option<usize>,
    is_plain: bool,
    fields_size: usize,
}

impl Planner {
    fn take(&mut self, action: &Action, description: &Description, context: &Context) {
        match action {
            Action::Read {
                shape,
                size,
                target,
                guard,
            } => self.read(shape, *size, target.as_ref(), guard.as_ref()),
            Action::Require(test, reason) => {
                self.is_plain = false;
                let last = self.pieces.last_mut().expect("a value has just been read");
                last.requirement = Some((test.clone(), reason.clone()));
            }
            Action::Copy { from, to } => {
                self.image.copy_within(*from..from + to.len(), to.start);
                self.derive(to);
            }
            Action::Apply {
                name,
                rule,
                operands,
            } => {
                // A conversion of just the value before it says what that value means.
                let last = self.slots.last_mut().zip(self.pieces.last());
                if let Some((slot, _)) = last
                    .filter(|(_, it)| it.place == operands[0] && it.place.start >= self.fields_size)
                {
                    slot.conversion = Some(name);
                }
                let offsets = operands.iter().map(|place| place.start).collect();
                self.rules.push((*rule, offsets));
                for place in operands {
                    self.derive(place);
                }
            }
            Action::ReadVariable(variable) => self.read_variable(variable, description, context),
            Action::ApplyToText {
                name,
                rule,
                registers,
            } => {
                let is_of_last =
                    (self.pieces.last().and_then(Piece::register)) == Some(registers[0]);
                if let Some(slot) = self
                    .slots
                    .last_mut()
                    .filter(|_| is_of_last && rule.store.is_some())
                {
                    slot.conversion = Some(name);
                }
                self.text_rules.push((*rule, registers.clone()));
            }
            Action::Refuse(reason) => self.refusal = Some(reason),
            Action::Unknown(reason) => self.unknown = Some(reason),
            Action::Filter(stride) => self.filter_stride = Some(*stride),
        }
    }

    /// Where the next slot starts.
    fn end(&self) -> usize {
        self.slots.last().map_or(0, |slot| slot.range().end)
    }

    fn read_variable(&mut self, variable: &Variable, description: &Description, context: &Context) {
        let is_stored = |offset: usize| self.origins[offset] == Origin::Stored;
        let plan = VariablePlan::new(variable, context, &description.blank, is_stored);
        self.slots.push(plan.slot(variable, self.end()));
        self.pieces.push(Piece {
            size: plan.least_size(),
            place: 0..0,
            guard: None,
            requirement: None,
            entities: Vec::new(),
            variable: Some(plan.into()),
        });
    }

    fn read(
        &mut self,
        shape: &Shape,
        size: usize,
        target: Option<&(String, Range<usize>)>,
        guard: Option<&Guard>,
    ) {
        let on_wire = self.end()..self.end() + size;
        let (mut slot, mut kept) = (Slot::retired(shape.clone(), on_wire.clone()), 0..0);
        if let Some((name, place)) = target {
            slot = Slot::new(name, shape.clone(), on_wire.clone());
            kept = place.start..place.end.min(place.start + size);
            self.image[place.clone()].fill(Source::Constant(0));
            self.origins[place.clone()].fill(Origin::Stored);
            self.is_plain &= place.len() == size && guard.is_none();
        }
        for (in_image, on_wire) in kept.clone().zip(on_wire.clone()) {
            self.image[in_image] = Source::Input(on_wire);
            self.wire.push(Source::Input(in_image));
        }
        (self.wire).extend(iter::repeat_n(Source::Constant(0), size - kept.len()));

        let guard = guard.map(|guard| match self.image[guard.offset] {
            Source::Input(offset) => Guard {
                offset,
                ..guard.clone()
            },
            Source::Constant(_) => unreachable!("`{}` tests what was not read", guard.text),
        });
        (self.slots).push(slot.stored_if(guard.as_ref().map(|guard| guard.text.clone())));
        self.pieces.push(Piece {
            size,
            entities: target.map_or_else(Vec::new, |_| entity_offsets(shape, 0)),
            place: kept,
            guard,
            requirement: None,
            variable: None,
        });
    }

    fn derive(&mut self, place: &Range<usize>) {
        self.is_plain = false;
        for origin in &mut self.origins[place.clone()] {
            if *origin == Origin::Default {
                *origin = Origin::Derived;
            }
        }
    }

    /// Lists what the wire lacks of the field at `place`, in as few parts as will do.
    fn note_unstored(&mut self, name: &str, shape: &Shape, place: Range<usize>, blank: &[u8]) {
        let is_all = |wanted| self.origins[place.clone()].iter().all(|it| *it == wanted);
        if is_all(Origin::Default) {
            (self.absent).push((name.to_owned(), value_of(shape, &blank[place])));
        } else if is_all(Origin::Derived) {
            // A field that is stored in another form has a slot under its own name.
            if self.slots.iter().all(|slot| slot.name() != name) {
                self.derived.push(name.to_owned());
            }
        } else if !is_all(Origin::Stored) {
            self.is_plain = false;
            for part in parts(shape, place.start) {
                let name = format!("{name}{}", part.suffix);
                self.note_unstored(&name, part.shape, part.place, blank);
            }
        }
    }

    fn note_unstored_variable(&mut self, member: &Member, register: usize) {
        if self
            .pieces
            .iter()
            .any(|piece| piece.register() == Some(register))
        {
            return;
        }
        let name = member.name().to_owned();
        if (self.text_rules.iter()).any(|(_, registers)| registers.contains(&register)) {
            self.derived.push(name);
        } else {
            self.absent.push((name, member.shape().blank()));
        }
    }

    /// The bytes of the image that the wire lacks, and the values that they load as.
    fn defaults(&self, description: &Description) -> Vec<(usize, u8)> {
        let offsets = description.places.iter().cloned().flatten();
        (offsets.filter(|at| self.origins[*at] == Origin::Default))
            .map(|at| (at, description.blank[at]))
            .collect()
    }

    fn finish(mut self, description: &Description, schema: &Schema) -> Plan {
        for (index, member) in schema.members().iter().enumerate() {
            match description.places[index].clone() {
                place if place.is_empty() => self.note_unstored_variable(member, index),
                place => {
                    self.note_unstored(member.name(), member.shape(), place, &description.blank);
                }
            }
        }
        let can_refuse =
            self.unknown.is_some() || self.pieces.iter().any(|piece| piece.requirement.is_some());
        let varies_from = (self.pieces.iter().zip(&self.slots))
            .find(|(piece, slot)| piece.guard.is_some() || slot.varies_in_size())
            .map(|(_, slot)| slot.range().start)
            .or(can_refuse.then(|| self.end()));
        let loses_bits = |slot: &Slot| slot.is_retired() || slot.shape().has_bool();
        let (image_size, wire_size) = (self.image.len(), self.wire.len());
        let defaults = self.defaults(description);
        let is_ambiguous = !self.is_plain || self.slots.iter().any(loses_bits);

        let mut layout = Layout::new(self.slots, self.absent);
        layout.is_converted = self.rules.iter().any(|(rule, _)| rule.is_approximate);
        if !self.is_plain {
            layout = layout.irregular(self.derived);
        }
        if let Some(offset) = varies_from {
            layout = layout.varying_from(offset);
        }
        Plan {
            layout,
            schema: schema.clone(),
            filter_stride: self.filter_stride,
            image_size,
            pieces: self.pieces,
            shuffles: (varies_from.is_none() && !description.is_variable).then(|| {
                (
                    Shuffle::new(wire_size, self.image),
                    Shuffle::new(image_size, self.wire).requiring(defaults),
                )
            }),
            rules: self.rules,
            text_rules: self.text_rules,
            refusal: self.refusal,
            unknown: self.unknown,
            is_ambiguous,
        }
    }
}

fn entity_offsets(shape: &Shape, offset: usize) -> Vec<usize> {
    if *shape == Shape::Entity {
        return vec![offset];
    }
    (parts(shape, offset).iter())
        .flat_map(|part| entity_offsets(part.shape, part.place.start))
        .collect()
}
