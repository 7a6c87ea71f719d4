//! Reading records, by running `Deserialize`.

use std::cell::OnceCell;

use savegate_core::wire::{Reader, Writer};
use savegate_core::{Context, Error, ErrorKind, Loss, Record, RecordCodec};
use savegate_interpreter::{Cause, Machine, Memory, Stop};

use super::fast_path::FastPath;
use super::host::Input;
use super::view::Fields;
use super::{SourceCodec, failure};
use crate::run::Runner;

/// A fast path is tried for this record among those that had none, and at each doubling. Making one
/// costs about as much as interpreting that many.
const FIRST_FAST_PATH: u64 = 32;
/// What a record may allocate as it reads. A real city's statistics have 114,000 events.
const MOST_SLOTS: usize = 4_000_000;
const MOST_FAST_PATHS: usize = 8;
const LONGEST_FAST_PATH: usize = 4096;

/// One type in one context.
pub(super) struct Interpreted<'a> {
    pub codec: &'a SourceCodec,
    pub fields: &'a Fields,
    pub context: Context,
    pub memory: Memory,
    fast_paths: Vec<FastPath>,
    /// How many records had no fast path.
    misses: u64,
    /// Needed only for a trace.
    runner: OnceCell<Runner<'a>>,
}

impl RecordCodec for Interpreted<'_> {
    fn read(&mut self, reader: &mut Reader<'_>) -> Result<Record, Error> {
        if let Some(record) = self
            .fast_paths
            .iter()
            .find_map(|fast_path| fast_path.read(reader))
        {
            return Ok(record);
        }
        let start = reader.rest();
        let record = self.interpret(reader)?;
        self.misses += 1;
        if self.misses >= FIRST_FAST_PATH && self.misses.is_power_of_two() {
            self.add_fast_path(&start[..start.len() - reader.rest().len()]);
        }
        Ok(record)
    }

    fn write(&mut self, record: &Record, loss: Loss, writer: &mut Writer) -> Result<(), Error> {
        self.write_checked(record, loss, writer)
    }
}

impl<'a> Interpreted<'a> {
    pub(super) fn new(codec: &'a SourceCodec, context: &Context) -> Self {
        Self {
            codec,
            fields: &codec.description().fields,
            context: context.clone(),
            memory: Memory::with_slots(MOST_SLOTS),
            fast_paths: Vec::new(),
            misses: 0,
            runner: OnceCell::new(),
        }
    }

    pub(super) fn interpret(&mut self, reader: &mut Reader<'_>) -> Result<Record, Error> {
        let (program, subject) = (&*self.codec.program, &self.codec.subject);
        self.memory.reset();
        let this = subject.fresh(program, &mut self.memory);
        let mut input = Input::new(&self.context, reader.clone());
        let mut machine = Machine::new(program, &mut self.memory, &mut input);
        if let Err(stop) = self.codec.methods.load(&mut machine, this.clone()) {
            self.memory.reset();
            let consumed = reader.rest().len() - input.reader.rest().len();
            return Err(failure::of_load(
                self.runner(),
                &self.context,
                reader,
                consumed,
                &stop,
            ));
        }
        *reader = input.reader;
        self.fields.show(&this, &self.memory).map_err(|span| {
            let cause = Cause::Unsupported("is not known, and gives a field its value");
            failure::of_stop(program, &Stop { cause, span }, ErrorKind::Malformed)
        })
    }

    pub(super) fn runner(&self) -> &Runner<'a> {
        self.runner.get_or_init(|| self.codec.runner())
    }

    /// Keeps the path that `record` takes, if it can be followed without the interpreter.
    #[cold]
    fn add_fast_path(&mut self, record: &[u8]) {
        if self.fast_paths.len() == MOST_FAST_PATHS || record.len() > LONGEST_FAST_PATH {
            return;
        }
        let load = self
            .runner()
            .load(record, record.len(), Some(&self.context));
        let Some(fast_path) = FastPath::of(record, &load, self.fields) else {
            return;
        };
        let agrees = |bytes: Vec<u8>| {
            let (mut slow, mut fast) = (Reader::new(&bytes), Reader::new(&bytes));
            let expected = self.interpret(&mut slow).ok();
            expected.is_some()
                && fast_path.read(&mut fast) == expected
                && slow.offset() == fast.offset()
        };
        if fast_path.trials().all(agrees) {
            self.fast_paths.push(fast_path);
        }
    }
}
