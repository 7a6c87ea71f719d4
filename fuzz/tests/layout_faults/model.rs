//! A decoder and encoder driven by a table, into which faults can be put.

use savegate_conformance::{Answer, Error, Implementation, Operation, Request};
use savegate_core::wire::{Reader, Writer};
use savegate_core::{Codec, Entity, Period, Record, Shape, Slot, Value, Version};

#[derive(Debug, Clone)]
pub(crate) struct Table {
    /// In wire order.
    pub(crate) fields: Vec<Field>,
    pub(crate) accepts_trailing_bytes: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Field {
    pub(crate) name: String,
    pub(crate) shape: Shape,
    /// Each gate, and whether the version must have reached it.
    pub(crate) gates: Vec<(Version, bool)>,
    pub(crate) default: Value,
    /// The bytes that each scalar takes on the wire.
    pub(crate) width: usize,
    pub(crate) quirk: Quirk,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Quirk {
    None,
    OtherSign,
    Masked(u32),
    CanonicalNan,
    NullAsZero,
    /// The retired bytes are taken for this field.
    StandsFor(String),
}

impl Table {
    /// The faultless table, recovered from the codec's layouts.
    pub(crate) fn of(codec: &dyn Codec) -> Self {
        let history = codec.history();
        let mut slots: Vec<&Slot> = Vec::new();
        for period in &history {
            let mut next = 0;
            for slot in period.layout().slots() {
                let known = slots.iter().position(|known| known.name() == slot.name());
                if known.is_none() {
                    slots.insert(next, slot);
                }
                next = known.unwrap_or(next) + 1;
            }
        }
        let fields = slots
            .into_iter()
            .map(|slot| Field::of(slot, &history))
            .collect();
        Self {
            fields,
            accepts_trailing_bytes: false,
        }
    }

    fn stored(&self, request: &Request) -> impl Iterator<Item = &Field> {
        let version = request.context.version();
        (self.fields.iter()).filter(move |field| {
            field
                .gates
                .iter()
                .all(|&(gate, since)| (version >= gate) == since)
        })
    }

    fn decode(&self, request: &Request, bytes: &[u8]) -> Result<Vec<Record>, savegate_core::Error> {
        let (mut reader, mut records) = (Reader::new(bytes), Vec::new());
        let size: usize = self
            .stored(request)
            .map(|field| field.width * field.lanes())
            .sum();
        while !reader.is_empty() && (reader.rest().len() >= size || !self.accepts_trailing_bytes) {
            let mut read = Vec::new();
            for field in self.stored(request) {
                read.push((field.target(), field.read(&mut reader)?));
            }
            read.extend(
                self.fields
                    .iter()
                    .map(|field| (&*field.name, field.default.clone())),
            );
            records.push(Record::from_fn(&request.schema, |_, member| {
                read.iter()
                    .find(|(name, _)| *name == member.name())
                    .unwrap()
                    .1
                    .clone()
            }));
        }
        Ok(records)
    }

    fn encode(&self, request: &Request, records: &[Record]) -> Vec<u8> {
        let write = |record: &Record, field: &Field| {
            field.write(record.get(field.target()).unwrap_or(&field.default))
        };
        (records.iter())
            .flat_map(|record| {
                self.stored(request)
                    .flat_map(move |field| write(record, field))
            })
            .collect()
    }
}

impl Field {
    fn of(slot: &Slot, history: &[Period]) -> Self {
        let holds = |period: &&Period| {
            period
                .layout()
                .slots()
                .iter()
                .any(|other| other.name() == slot.name())
        };
        let since = history.iter().find(holds).and_then(Period::since);
        let before = history.iter().rfind(holds).and_then(Period::before);
        let absent = (history.iter().flat_map(|period| period.layout().absent()))
            .find(|(name, _)| *name == slot.name());
        let mut field = Self {
            name: slot.name().to_owned(),
            shape: slot.shape().clone(),
            gates: [(since, true), (before, false)]
                .into_iter()
                .filter_map(|(gate, is_since)| Some((gate?.version(), is_since)))
                .collect(),
            default: absent.map_or(slot.shape().blank(), |(_, value)| value.clone()),
            width: 0,
            quirk: Quirk::None,
        };
        field.width = slot.range().len() / field.lanes();
        field
    }

    pub(crate) fn is_float(&self) -> bool {
        !matches!(self.shape, Shape::Int(_) | Shape::Enum(_) | Shape::Entity)
    }

    fn lanes(&self) -> usize {
        let mut lanes = 0;
        self.default.for_each_scalar(&mut |_| lanes += 1);
        lanes
    }

    fn target(&self) -> &str {
        match &self.quirk {
            Quirk::StandsFor(name) => name,
            _ => &self.name,
        }
    }

    fn true_width(&self) -> usize {
        self.bytes_of(&self.default).len() / self.lanes()
    }

    fn bytes_of(&self, value: &Value) -> Vec<u8> {
        let mut writer = Writer::new();
        self.shape.write(value, &mut writer).unwrap();
        writer.into_bytes()
    }

    /// One scalar at another width, with the quirk applied.
    fn converted(&self, scalar: &[u8], width: usize) -> Vec<u8> {
        let mut bytes = scalar.to_vec();
        bytes.resize(4, 0);
        let bits = match (&self.quirk, u32::from_le_bytes(bytes.try_into().unwrap())) {
            (Quirk::Masked(known), bits) => bits & known,
            (Quirk::CanonicalNan, bits) if f32::from_bits(bits).is_nan() => 0x7fc0_0000,
            (Quirk::NullAsZero, u32::MAX) => 0,
            (_, bits) => bits,
        };
        u64::from(bits).to_le_bytes()[..width].to_vec()
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Value, savegate_core::Error> {
        let scalars = reader
            .read_bytes(self.width * self.lanes())?
            .chunks(self.width);
        let bytes: Vec<u8> = scalars
            .flat_map(|scalar| self.converted(scalar, self.true_width()))
            .collect();
        let top_bit = 1 << (8 * self.width - 1);
        Ok(
            match (&self.quirk, self.shape.read(&mut Reader::new(&bytes))?) {
                (Quirk::OtherSign, Value::Int(value)) if value >= top_bit => {
                    Value::Int(value - 2 * top_bit)
                }
                (Quirk::OtherSign, Value::Entity(entity)) if entity < Entity::NULL => {
                    Value::Int(entity.number().cast_unsigned().into())
                }
                (_, value) => value,
            },
        )
    }

    fn write(&self, value: &Value) -> Vec<u8> {
        let bytes = self.bytes_of(value);
        bytes
            .chunks(self.true_width())
            .flat_map(|scalar| self.converted(scalar, self.width))
            .collect()
    }
}

/// Offers one type, with a table for each direction.
pub(crate) struct Model<'a> {
    pub(crate) type_name: &'a str,
    pub(crate) decoder: &'a Table,
    pub(crate) encoder: &'a Table,
}

impl Implementation for Model<'_> {
    fn answer(&mut self, request: &Request) -> Result<Answer, Error> {
        Ok(match &request.operation {
            Operation::Decode(bytes) if request.type_name == self.type_name => {
                (self.decoder.decode(request, bytes)).map_or_else(
                    // Without its place, as from a testee, so that no fault is caught by that alone.
                    |error| Answer::Refusal(savegate_core::Error::new(error.kind(), error.cause())),
                    Answer::Records,
                )
            }
            Operation::Encode(records) if request.type_name == self.type_name => {
                Answer::Bytes(self.encoder.encode(request, records))
            }
            _ => Answer::Skip(String::new()),
        })
    }
}
