//! One run of `Deserialize`.

use savegate_core::Context;
use savegate_core::wire::{Reader, Writer};
use savegate_interpreter::{
    Address, Cause, Collection, Data, FieldId, Host, Machine, Memory, ObjectId, Origin, Prim, Site,
    StandIns, Stop, Test, Trace, Ty, Value, Wire,
};

use super::member::{Member, MemberWalk};
use super::{Instance, Runner};
use crate::release::Scalar;
use crate::subject::Role;

pub(crate) struct Load {
    /// These are the sources of the trace.
    pub reads: Vec<Read>,
    /// How many bytes the reader moved on.
    pub consumed: usize,
    /// What the instance holds afterwards.
    pub members: Vec<Member>,
    pub trace: Trace,
    pub stop: Option<Box<Stop>>,

    pub instance: Instance,
}

pub(crate) struct Read {
    pub offset: usize,
    /// `None` for bytes that were skipped.
    pub wire: Option<Wire>,
    pub data: Data,
    pub site: Site,
    /// The members that got something of it, as places in [`Load::members`].
    pub ends: Vec<usize>,
    /// Whether a branch or a loop depended on it.
    pub is_tested: bool,
    /// Whether it decided the length of a loop or of a collection.
    pub is_bound: bool,
    /// Whether it was handed to code that cannot be followed.
    pub has_escaped: bool,
}

impl Read {
    pub(crate) fn is_used(&self) -> bool {
        self.is_tested || self.has_escaped || !self.ends.is_empty()
    }
}

impl Load {
    /// The members that got something of a read.
    pub(crate) fn ends<'a>(&'a self, read: &'a Read) -> impl Iterator<Item = &'a Member> {
        read.ends.iter().map(|&end| &self.members[end])
    }

    /// The members that got something of any read, once for each.
    pub(crate) fn filled(&self) -> impl Iterator<Item = &Member> {
        self.reads.iter().flat_map(|read| self.ends(read))
    }

    /// The branches that could change what is read.
    pub(crate) fn steering(&self) -> impl DoubleEndedIterator<Item = &Test> {
        self.trace
            .tests
            .iter()
            .filter(|test| test.origin.is_some() && test.steers())
    }

    /// The last branch of a load that stopped, which is what refused the record.
    pub(crate) fn guard(&self) -> Option<&Test> {
        self.trace.tests.last().filter(|_| self.stop.is_some())
    }

    /// The reads that decided what else is read.
    pub(crate) fn deciding_reads(&self) -> impl Iterator<Item = usize> {
        let origins = self
            .steering()
            .map(|test| test.origin)
            .chain(self.trace.bounds.iter().copied());
        origins.flat_map(|origin| self.trace.sources(origin))
    }
}

/// Stands in for a record: values for some of the reader's calls, and made-up ones for the rest.
#[derive(Clone)]
pub(crate) struct Script {
    /// See [`Host::context`].
    pub context: Option<Context>,
    /// By [`Site::key`]. A later one overrides an earlier.
    pub values: Vec<(u64, Scalar)>,
}

impl Script {
    pub(crate) fn value(&self, call: u64) -> Option<&Scalar> {
        let (_, value) = self.values.iter().rfind(|(key, _)| *key == call)?;
        Some(value)
    }
}

/// What the reader is given.
#[derive(Clone, Copy)]
enum Feed<'a> {
    /// A record of this length, then what follows it in its column.
    Bytes(&'a [u8], usize),
    Script(&'a Script),
}

struct TracingReader<'a> {
    runner: &'a Runner<'a>,
    feed: Feed<'a>,
    context: Option<&'a Context>,
    position: usize,
    reads: Vec<Read>,
    /// How many more reads may follow the end of the record, or be made up.
    allowance: usize,
}

impl TracingReader<'_> {
    fn note(&mut self, wire: Option<Wire>, data: Data, site: &Site) -> Result<Value, Cause> {
        const MOST: usize = 1 << 20;
        let is_in_record = matches!(self.feed, Feed::Bytes(_, length) if self.position < length);
        if !is_in_record || self.reads.len() >= MOST {
            self.allowance = self
                .allowance
                .checked_sub(1)
                .ok_or(Cause::Limit("reads more values than the limit"))?;
        }
        let value = data.clone().of(Origin::of_source(self.reads.len()));
        let (offset, site) = (self.position, *site);
        self.reads.push(Read {
            offset,
            wire,
            data,
            site,
            ends: Vec::new(),
            is_tested: false,
            is_bound: false,
            has_escaped: false,
        });
        Ok(value)
    }

    /// A value and its size. Past the end of the column there are only zeros.
    fn next(&self, wire: Wire, site: &Site) -> Result<(Data, usize), Cause> {
        let plain = |text: &str, number: f64| match wire {
            Wire::Text => Value::text(text).data,
            _ => Data::Bits(wire.prim().of_float(number)),
        };
        match self.feed {
            Feed::Bytes(bytes, _) => {
                let rest = bytes.get(self.position..).unwrap_or_default();
                let mut reader = Reader::new(rest);
                let decoded = wire
                    .decode(&mut reader)
                    .map(|data| (data, rest.len() - reader.rest().len()));
                Ok(decoded.unwrap_or_else(|_| (plain("", 0.0), wire.prim().size())))
            }
            Feed::Script(script) => {
                let data = script
                    .value(site.key)
                    .map_or_else(|| plain("Elm", 2.0), Scalar::data);
                let mut writer = Writer::new();
                wire.encode(&data, &mut writer).map_err(Cause::Wire)?;
                Ok((data, writer.as_bytes().len()))
            }
        }
    }
}

impl Host for TracingReader<'_> {
    fn context(&self) -> Option<&Context> {
        self.context
    }

    fn position(&self) -> usize {
        self.position
    }

    fn read(&mut self, wire: Wire, site: &Site) -> Result<Value, Cause> {
        let (data, length) = self.next(wire, site)?;
        let value = self.note(Some(wire), data, site)?;
        self.position += length;
        Ok(value)
    }

    fn skip(&mut self, count: i32, site: &Site) -> Result<(), Cause> {
        self.note(None, Data::Bits(Prim::I32.of_int(count.into())), site)?;
        self.position = self.position.saturating_add_signed(count as isize);
        Ok(())
    }

    /// An entity that was loaded as anything but null exists.
    fn answer(&mut self, memory: &mut Memory, topic: &str, _: &Value, _: Ty) -> Option<Value> {
        (topic == "Exists" && memory.stand_ins != StandIns::None).then(|| Value::bits(1))
    }

    /// A collection that the game would have created by now.
    fn supply(
        &mut self,
        memory: &mut Memory,
        holder: Option<ObjectId>,
        id: FieldId,
    ) -> Option<Value> {
        let (program, field) = (self.runner.program, self.runner.program.field(id));
        program
            .collection(field.ty)
            .filter(|_| field.decl.initializer.is_none())?;
        let facts = self.runner.constraints.facts(program, id);
        if let Some(length) = facts
            .length
            .filter(|_| program.collection(field.ty) == Some(Collection::Array))
        {
            let zero = memory.zero(program, program.item_type(field.ty)?, field.decl.span);
            let array = memory.collection(program, field.ty, vec![zero; length]);
            return Some(Data::Object(array).into());
        }
        // One that nothing in the source creates is null in the game too.
        let is_own = matches!(self.runner.fresh.1.data, Data::Object(this) if holder == Some(this));
        (is_own && !facts.is_ever_assigned).then_some(Value::NULL)
    }
}

impl Runner<'_> {
    /// Loads the record that takes up the first `length` bytes of a column.
    pub(crate) fn load(&self, column: &[u8], length: usize, context: Option<&Context>) -> Load {
        self.load_into(self.fresh.clone(), column, length, context)
    }

    /// The same, into an instance that need not be a fresh one.
    pub(crate) fn load_into(
        &self,
        instance: Instance,
        column: &[u8],
        length: usize,
        context: Option<&Context>,
    ) -> Load {
        self.traced_load(instance, Feed::Bytes(column, length), context, 256)
    }

    /// Runs the reader over made-up values, in a layout that perhaps only it knows.
    pub(crate) fn load_script(&self, script: &Script) -> Load {
        self.load_script_into(self.fresh.clone(), script)
    }

    pub(crate) fn load_script_into(&self, instance: Instance, script: &Script) -> Load {
        let context = script.context.as_ref();
        self.traced_load(
            instance,
            Feed::Script(script),
            context,
            self.budget.scripted_reads,
        )
    }

    fn traced_load(
        &self,
        (mut memory, this): Instance,
        feed: Feed<'_>,
        context: Option<&Context>,
        allowance: usize,
    ) -> Load {
        memory.start_tracing();
        self.mark_presets(&mut memory, &this);
        let mut host = TracingReader {
            runner: self,
            feed,
            context,
            position: 0,
            reads: Vec::new(),
            allowance,
        };
        let stop = self
            .methods
            .load(
                &mut Machine::new(self.program, &mut memory, &mut host),
                this.clone(),
            )
            .err();

        let (trace, mut reads) = (std::mem::take(&mut memory.trace), host.reads);
        let members = MemberWalk::members(self, &mut memory, &this, false);
        let mut each_read = |origin, mark: &dyn Fn(&mut Read)| {
            trace
                .sources(origin)
                .for_each(|source| reads.get_mut(source).into_iter().for_each(mark));
        };
        for (index, member) in members.iter().enumerate() {
            each_read(member.value.origin, &|read| read.ends.push(index));
        }
        for &origin in trace.tested.iter().chain(&trace.bounds) {
            each_read(origin, &|read| read.is_tested = true);
        }
        for &origin in &trace.bounds {
            each_read(origin, &|read| read.is_bound = true);
        }
        for &origin in &trace.escaped {
            each_read(origin, &|read| read.has_escaped = true);
        }
        Load {
            reads,
            consumed: host.position,
            members,
            trace,
            stop,

            instance: (memory, this),
        }
    }

    /// Lets the trace show where the reader relies on a number that it did not read.
    fn mark_presets(&self, memory: &mut Memory, this: &Value) {
        for (slot, &field) in self
            .program
            .instance_fields(self.subject.ty())
            .iter()
            .enumerate()
        {
            let address = match this.data {
                Data::Object(object) => Some(Address::new(object, slot)),
                // The game zeroes a component. A nested struct starts as its caller left it.
                Data::Ref(whole) if self.subject.role == Role::Nested => whole.field(slot),
                _ => None,
            };
            let origin = memory.trace.preset(field);
            if let Some(value) = address.and_then(|address| memory.get_mut(address))
                && let Some(bits) = value.data.bits()
            {
                *value = Data::Bits(self.constraints.input(field).unwrap_or(bits)).of(origin);
            }
        }
        for (field, cell) in memory.statics.clone() {
            let origin = memory.trace.preset(field);
            let value = &mut memory.object_mut(cell).slots[0];
            if value.data.bits().is_some()
                && !self.constraints.facts(self.program, field).is_constant
            {
                value.origin = origin;
            }
        }
    }
}
