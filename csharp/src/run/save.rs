//! One run of `Serialize`.

use std::sync::Arc;

use savegate_core::wire::Writer;
use savegate_interpreter::{
    Cause, Data, FieldId, Host, Machine, Memory, ObjectId, Origin, Prim, Site, Span, Stop, Trace,
    Ty, Value, Wire,
};

use super::generate::Generator;
use super::member::{Aspect, Member, MemberWalk};
use super::sample::Sample;
use super::{Load, Runner};
use crate::release::{Item, Provenance, Scalar};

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

    /// The member that a value is no more than a copy or a cast of.
    pub(crate) fn copied(&self, origin: Origin) -> Option<&Member> {
        self.members.get(origin.copy_of()?)
    }
}

#[derive(Default)]
struct TracingWriter<'a> {
    generator: Option<Generator<'a>>,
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

    fn is_generating(&self) -> bool {
        self.generator.is_some()
    }

    fn supply(
        &mut self,
        memory: &mut Memory,
        holder: Option<ObjectId>,
        field: FieldId,
    ) -> Option<Value> {
        self.generator.as_mut()?.supply(memory, holder, field)
    }
}

impl Runner<'_> {
    /// Generates an instance and saves it.
    pub(super) fn save(&self, sample: &Sample) -> Save {
        let mut memory = Memory::default();
        let mut generator = Generator::new(self.program, &self.constraints, sample);
        let this = generator.instance(&mut memory, self.subject.ty());
        self.traced_save(memory, this, Some(generator), Vec::new())
    }

    /// Saves what a load left.
    pub(crate) fn save_again(&self, load: &Load) -> Save {
        let (mut memory, this) = load.instance.clone();
        let members = MemberWalk::members(self, &mut memory, &this, true);
        self.traced_save(memory, this, None, members)
    }

    fn traced_save(
        &self,
        mut memory: Memory,
        this: Value,
        generator: Option<Generator<'_>>,
        members: Vec<Member>,
    ) -> Save {
        let mut host = TracingWriter {
            generator,
            ..TracingWriter::default()
        };
        memory.start_tracing();
        let stop = self
            .methods
            .save(
                &mut Machine::new(self.program, &mut memory, &mut host),
                this,
            )
            .err();
        let members = host
            .generator
            .map_or(members, |generator| generator.members);
        let mut save = Save {
            members,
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
