//! Writing records, by running `Serialize`.

use savegate_core::wire::{Reader, Writer};
use savegate_core::{
    Context, Error, ErrorKind, FromSource as _, Layout, Loss, Record, Shape, Value,
};
use savegate_interpreter::{Data, Machine};

use super::host::{Output, Replay, Taken};
use super::records::Interpreted;
use super::{SourceCodec, failure, slots};

impl<'a> Interpreted<'a> {
    /// The bytes are given out only once the type's own reader has given the record back from them.
    pub(super) fn write_checked(
        &mut self,
        record: &Record,
        loss: Loss,
        writer: &mut Writer,
    ) -> Result<(), Error> {
        Shape::Record(self.fields.schema.clone())
            .write(&Value::Record(record.clone()), &mut Writer::new())?;
        let mut bytes = self.serialize(record, &self.context.clone())?;
        let mut loaded = self.read_whole(&bytes);
        let mut by_layout = None;
        if loaded.as_ref().ok() != Some(record)
            && let Some(layout) = self.older_layout()
        {
            bytes = match in_layout(record, layout) {
                Err(error) if error.kind() == ErrorKind::Unsupported => {
                    self.without_later_reads(record).ok_or(error)
                }
                in_row => {
                    by_layout = Some(layout);
                    in_row
                }
            }
            .map_err(|error| error.at_source(self.codec.line()))?;
            loaded = self.read_whole(&bytes);
        }
        let loaded = loaded?;
        for ((name, given), kept) in record.fields().zip(loaded.values()) {
            let is_in_row =
                by_layout.is_some_and(|layout| layout.absent().all(|(absent, _)| absent != name));
            match loss {
                _ if given == kept => {}
                _ if is_in_row => return Err(not_in_a_row().at_source(self.codec.line())),
                Loss::Allow => {}
                Loss::Refuse => {
                    return Err(Error::new(
                        ErrorKind::Loss,
                        format!("{given} would load as {kept}"),
                    )
                    .in_field(name));
                }
            }
        }
        writer.write_bytes(&bytes);
        Ok(())
    }

    fn serialize(&mut self, record: &Record, context: &Context) -> Result<Vec<u8>, Error> {
        let SourceCodec {
            program, methods, ..
        } = self.codec;
        self.memory.reset();
        let mut this = self.fields.make(record, program, &mut self.memory);
        if matches!(this.data, Data::Struct(_)) {
            this = Data::Ref(self.memory.variable(this)).into();
        }
        let mut output = Output::new(context);
        (methods.save(
            &mut Machine::new(program, &mut self.memory, &mut output),
            this,
        ))
        .map_err(|stop| failure::of_stop(program, &stop, ErrorKind::InvalidValue))?;
        Ok(output.into_bytes())
    }

    /// The newest layout, less the reads that the reader does not make in this context. `None` if
    /// it makes others, or if that changes a field that the context has.
    fn without_later_reads(&mut self, record: &Record) -> Option<Vec<u8>> {
        let newest = self.codec.eras().last()?.context();
        let bytes = self.serialize(record, &newest).ok()?;
        let load = self.runner().load(&bytes, bytes.len(), Some(&newest));
        let mut taken = Taken::default();
        for (index, read) in load.reads.iter().enumerate() {
            let piece = bytes.get(slots::extent(&load, &(index..index + 1)))?;
            taken
                .entry(read.site.key)
                .or_default()
                .push_back(piece.to_vec());
        }
        let SourceCodec {
            program,
            subject,
            methods,
            ..
        } = self.codec;
        self.memory.reset();
        let this = subject.fresh(program, &mut self.memory);
        let mut replay = Replay {
            context: &self.context,
            taken,
            bytes: Vec::new(),
        };
        let mut machine = Machine::new(program, &mut self.memory, &mut replay);
        methods.load(&mut machine, this.clone()).ok()?;

        let kept = self.fields.show(&this, &self.memory).ok()?;
        let expected = self.fields.show(&load.instance.1, &load.instance.0).ok()?;
        let layout = self.older_layout()?;
        let is_absent = |name| layout.absent().any(|(absent, _)| absent == name);
        let mut pairs = expected.fields().zip(kept.values());
        let is_kept = pairs.all(|((name, expected), kept)| expected == kept || is_absent(name));
        is_kept.then_some(replay.bytes)
    }

    fn read_whole(&mut self, bytes: &[u8]) -> Result<Record, Error> {
        let mut reader = Reader::new(bytes);
        let cause = match self.interpret(&mut reader) {
            Ok(record) if reader.is_empty() => return Ok(record),
            Ok(_) => format!("it leaves {} of {} bytes", reader.rest().len(), bytes.len()),
            Err(error) => error.cause().to_owned(),
        };
        let cause = format!("the type's reader does not take what is written for it: {cause}");
        Err(Error::new(ErrorKind::Unsupported, cause).at_source(self.codec.line()))
    }

    /// The context's layout, if the game has moved on from it. A writer knows only the newest.
    fn older_layout(&self) -> Option<&'a Layout> {
        let eras = self.codec.eras();
        let era = eras.iter().rfind(|era| era.includes(&self.context))?;
        (eras.last() != Some(era)).then(|| era.layout())
    }
}

/// The record's fields one after another, with zeros for what has been retired.
fn in_layout(record: &Record, layout: &Layout) -> Result<Vec<u8>, Error> {
    if layout.varies_from().is_some() {
        return Err(not_in_a_row());
    }
    let mut writer = Writer::new();
    for slot in layout.slots() {
        if slot.is_retired() {
            writer.write_bytes(&vec![0; slot.range().len()]);
            continue;
        }
        let value = field_at(record, slot.name()).ok_or_else(not_in_a_row)?;
        if std::mem::discriminant(value) != std::mem::discriminant(&slot.shape().blank()) {
            return Err(not_in_a_row());
        }
        slot.shape()
            .write(value, &mut writer)
            .map_err(|error| error.in_field(slot.name()))?;
    }
    Ok(writer.into_bytes())
}

fn field_at<'a>(record: &'a Record, path: &str) -> Option<&'a Value> {
    record.get(path).or_else(|| {
        let (outer, rest) = path.split_once('.')?;
        match record.get(outer)? {
            Value::Record(inner) => field_at(inner, rest),
            _ => None,
        }
    })
}

fn not_in_a_row() -> Error {
    let cause = "the type's writer has only its newest layout, and this older one is more than its fields in a row";
    Error::new(ErrorKind::Unsupported, cause)
}
