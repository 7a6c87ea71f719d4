//! One run of `Serialize`.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use savegate_core::wire::Writer;
use savegate_interpreter::{
    Cause, Data, FieldId, Host, Machine, Memory, ObjectId, Origin, Prim, Program, Site, Span, Stop,
    Trace, Ty, Value, Wire,
};

use super::generate::Generator;
use super::member::{Aspect, Member, MemberWalk};
use super::sample::Sample;
use super::{Instance, Runner};
use crate::release::{Held, Item, Provenance, Scalar};

pub(crate) struct Save {
    /// What the instance held. These are the sources of the trace.
    pub members: Vec<Member>,
    pub items: Vec<Item>,
    /// For each item, how it came to be written.
    pub writes: Vec<Write>,
    pub trace: Trace,
    pub stop: Option<Box<Stop>>,
}

pub(crate) struct Write {
    pub site: Site,
    pub origin: Origin,
    /// Where the value comes from, if it was not known and one was made up.
    pub unknown: Option<Span>,
}

impl Save {
    /// The members that a value was computed from.
    pub(crate) fn members_in(&self, origin: Origin) -> impl Iterator<Item = &Member> {
        self.trace
            .sources(origin)
            .filter_map(|source| self.members.get(source))
    }

    /// The members that went into what was written, be it by way of a branch.
    pub(crate) fn saved_members(&self) -> impl Iterator<Item = &Member> {
        let written = self.writes.iter().map(|write| &write.origin);
        written
            .chain(&self.trace.tested)
            .chain(&self.trace.documents.written)
            .flat_map(|&origin| self.members_in(origin))
    }

    /// What the bytes alone do not tell: the enums, and the numbers that were packed together.
    pub(crate) fn holds(&self, program: &Program) -> Vec<Held> {
        let alone: FxHashSet<_> = self
            .items
            .iter()
            .filter_map(|item| item.source.member())
            .collect();
        let is_telling = |member: &&Member| {
            let is_packed = || {
                matches!(member.ty, Ty::Prim(_))
                    && !member.place.path.contains('[')
                    && !alone.contains(&member.place.path)
            };
            member.aspect == Aspect::Value
                && !member.place.is_world
                && (program.enum_members(member.ty).next().is_some() || is_packed())
        };
        let mut seen = FxHashSet::default();
        self.saved_members()
            .filter(is_telling)
            .filter(|member| seen.insert(&member.place.path))
            .filter_map(|member| member.held(program))
            .collect()
    }

    /// The member that a value is no more than a copy or a cast of.
    pub(crate) fn copied(&self, origin: Origin) -> Option<&Member> {
        self.members.get(origin.copy_of()?)
    }
}

struct TracingWriter<'a> {
    generator: Generator<'a>,
    /// Whether the instance is the generator's too, and not only the world around it.
    is_generated: bool,
    writer: Writer,
    offsets: Vec<usize>,
    items: Vec<Item>,
    writes: Vec<Write>,
}

impl Host for TracingWriter<'_> {
    fn position(&self) -> usize {
        self.writer.as_bytes().len()
    }

    fn write(&mut self, wire: Wire, value: &Value, site: &Site) -> Result<(), Cause> {
        const MOST: usize = 1 << 19;
        if self.items.len() >= MOST {
            return Err(Cause::Limit("writes more values than the limit"));
        }
        let scalar = match (wire, &value.data) {
            (Wire::Text, Data::Text(text)) => Scalar::Text(Arc::clone(text)),
            (Wire::Entity, _) if self.generator.are_entities_dead() => {
                Scalar::Bits(Prim::I32.of_int(-1))
            }
            (Wire::Text, _) => Scalar::Text(Arc::new("some text".into())),
            (_, data) => Scalar::Bits(data.bits().unwrap_or_else(|| wire.prim().of_int(1))),
        };
        let item = Item {
            wire,
            value: scalar,
            source: Provenance::Computed,
            location: None,
        };
        self.offsets.push(self.position());
        wire.encode(&item.value.data(), &mut self.writer)
            .map_err(Cause::Wire)?;
        self.items.push(item);

        self.writes.push(Write {
            site: *site,
            origin: value.origin,
            unknown: value.data.unknown_cause(),
        });
        Ok(())
    }

    fn patch(&mut self, position: usize, value: i32) {
        if let Ok(index) = self.offsets.binary_search(&position)
            && self.items[index].wire == Wire::Prim(Prim::I32)
        {
            self.items[index].value = Scalar::Bits(Prim::I32.of_int(value.into()));
        }
    }

    fn answer(&mut self, memory: &mut Memory, topic: &str, about: &Value, ty: Ty) -> Option<Value> {
        Some(self.generator.answer(memory, topic, about, ty))
    }

    fn contains(
        &mut self,
        memory: &mut Memory,
        collection: ObjectId,
        item: &Value,
    ) -> Option<Value> {
        self.generator.contains(memory, collection, item)
    }

    fn supply(
        &mut self,
        memory: &mut Memory,
        holder: Option<ObjectId>,
        field: FieldId,
    ) -> Option<Value> {
        (self.is_generated || holder.is_some())
            .then(|| self.generator.supply(memory, holder, field))?
    }
}

impl Runner<'_> {
    /// Generates an instance and saves it.
    pub(super) fn save(&self, sample: &Sample) -> Save {
        self.save_repeatedly(sample, 1)
    }

    /// Generates an instance, saves it twice, and gives the second save.
    pub(crate) fn second_save(&self, sample: &Sample) -> Save {
        self.save_repeatedly(sample, 2)
    }

    fn save_repeatedly(&self, sample: &Sample, times: usize) -> Save {
        let mut memory = Memory::default();
        (memory.stand_ins, memory.occasion) = (self.fresh.0.stand_ins, sample.occasion);
        let mut generator = Generator::new(self.program, &self.constraints, sample);
        let this = generator.instance(&mut memory, self.subject.ty());
        self.traced_save((memory, this), generator, true, times)
    }

    /// Saves an instance as it is, such as one that a load left.
    pub(crate) fn save_instance(&self, (mut memory, this): Instance) -> Save {
        let sample = Sample::first();
        let mut generator = Generator::new(self.program, &self.constraints, &sample);
        generator.members = MemberWalk::members(self, &mut memory, &this, true);
        self.traced_save((memory, this), generator, false, 1)
    }

    fn traced_save(
        &self,
        (mut memory, this): Instance,
        generator: Generator<'_>,
        is_generated: bool,
        times: usize,
    ) -> Save {
        let mut host = TracingWriter {
            generator,
            is_generated,
            writer: Writer::new(),
            offsets: Vec::new(),
            items: Vec::new(),
            writes: Vec::new(),
        };
        memory.start_tracing();
        let mut stop = None;
        for _ in 0..times {
            host.writer = Writer::new();
            host.offsets.clear();
            host.items.clear();
            host.writes.clear();
            let mut machine = Machine::new(self.program, &mut memory, &mut host);
            stop = self.methods.save(&mut machine, this.clone()).err();
        }
        let mut save = Save {
            members: host.generator.members,
            items: host.items,
            writes: host.writes,
            trace: memory.trace,
            stop,
        };

        let mut decides = vec![false; save.members.len()];
        let origins = save.trace.tested.iter().chain(&save.trace.bounds);
        for source in origins.flat_map(|&origin| save.trace.sources(origin)) {
            if let Some(flag) = decides.get_mut(source) {
                *flag = true;
            }
        }
        for index in 0..save.items.len() {
            save.items[index].source = self.source_of(&save, &save.writes[index], &decides);
        }
        save
    }

    fn source_of(&self, save: &Save, write: &Write, decides: &[bool]) -> Provenance {
        let mut members = save
            .members_in(write.origin)
            .filter(|member| !self.constraints.is_version(&member.place));
        let Some(first) = members.next() else {
            return if write.unknown.is_some() {
                Provenance::Computed
            } else {
                Provenance::Constant
            };
        };
        let path = Arc::clone(&first.place.path);
        let is_number = first.aspect == Aspect::Value
            && matches!(first.ty, Ty::Prim(prim) if Wire::Prim(prim).is_integer());
        match write.origin.copy_of() {
            Some(source) if is_number && !decides[source] => Provenance::Number(path),
            Some(_) => Provenance::Member(path),
            None if members.all(|other| other.place.path == path) => Provenance::Derived(path),
            None => Provenance::Computed,
        }
    }
}
