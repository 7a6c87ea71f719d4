//! A description with its gates resolved.

use std::ops::Range;

use crate::bulk::{Shuffle, Source};
use crate::codec::{Layout, Slot};
use crate::description::{Action, Description, Guard, Rule, parts, value_of};
use crate::value::{Schema, Shape, Value};
use crate::version::Context;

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
    /// Whether some values can be read from more than one string of bytes, retired ones aside.
    pub(super) is_ambiguous: bool,
}

/// A value on the wire.
#[derive(Debug)]
pub(super) struct Piece {
    pub(super) size: usize,
    /// Where its first bytes go in the image; nowhere if it is retired.
    pub(super) place: Range<usize>,
    pub(super) guard: Option<Guard>,
    /// The offsets in it of its entity references.
    pub(super) entities: Vec<usize>,
}

/// What gives a byte of the image its value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Default,
    Stored,
    Derived,
}

impl Plan {
    pub(super) fn new(description: &Description, context: &Context) -> Self {
        let mut planner = Planner {
            image: (description.blank.iter().copied().map(Source::Constant)).collect(),
            origins: vec![Origin::Default; description.blank.len()],
            is_plain: true,
            fields_size: description.fields_size,
            ..Planner::default()
        };
        for step in &description.steps {
            if step.presence.holds(context) {
                planner.take(&step.action);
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
    absent: Vec<(String, Value)>,
    derived: Vec<String>,
    filter_stride: Option<usize>,
    is_plain: bool,
    fields_size: usize,
}

impl Planner {
    fn take(&mut self, action: &Action) {
        match action {
            Action::Read {
                shape,
                size,
                target,
                guard,
            } => self.read(shape, *size, target.as_ref(), guard.as_ref()),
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
            Action::Filter(stride) => self.filter_stride = Some(*stride),
        }
    }

    fn read(
        &mut self,
        shape: &Shape,
        size: usize,
        target: Option<&(String, Range<usize>)>,
        guard: Option<&Guard>,
    ) {
        let on_wire = self.wire.len()..self.wire.len() + size;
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
        self.wire.resize(on_wire.end, Source::Constant(0));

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

    /// The bytes of the image that the wire lacks, and the values that they load as.
    fn defaults(&self, description: &Description) -> Vec<(usize, u8)> {
        let offsets = description.places.iter().cloned().flatten();
        (offsets.filter(|at| self.origins[*at] == Origin::Default))
            .map(|at| (at, description.blank[at]))
            .collect()
    }

    fn finish(mut self, description: &Description, schema: &Schema) -> Plan {
        for (member, place) in schema.members().iter().zip(&description.places) {
            let blank = &description.blank;
            self.note_unstored(member.name(), member.shape(), place.clone(), blank);
        }
        let varies_from = (self.pieces.iter().zip(&self.slots))
            .find_map(|(piece, slot)| piece.guard.as_ref().map(|_| slot.range().start));
        let has_bool = |slot: &Slot| !slot.is_retired() && slot.shape().has_bool();
        let (image_size, wire_size) = (self.image.len(), self.wire.len());
        let defaults = self.defaults(description);
        let is_ambiguous = !self.is_plain || self.slots.iter().any(has_bool);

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
            shuffles: varies_from.is_none().then(|| {
                (
                    Shuffle::new(wire_size, self.image),
                    Shuffle::new(image_size, self.wire).requiring(defaults),
                )
            }),
            rules: self.rules,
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
