//! Types that can be stored in any kind of column.

use std::sync::LazyLock;

use savegate_core::wire::{Reader, Writer};
use savegate_core::{
    Codec, Context, Error, Layout, Loss, Member, Record, RecordCodec, Registry, Schema, Shape,
    TypeName, Value,
};

use crate::subject::{SUBJECTS, Subject};

/// The type that holds a string and a list.
pub(super) const NOTE: &str = "Notes.Note";

pub(super) static WITH_LAYOUTS: LazyLock<Registry> = LazyLock::new(|| registry(true));

/// The same types, which must now be verified by decoding each record.
pub(super) static WITHOUT_LAYOUTS: LazyLock<Registry> = LazyLock::new(|| registry(false));

fn registry(has_layout: bool) -> Registry {
    let mut registry = Registry::default();
    // A buffer of elements with no bytes is a tag to the game.
    let has_bytes = |subject: &&Subject| subject.eras.iter().all(|era| era.layout().size() > 0);
    for codec in SUBJECTS
        .iter()
        .filter(has_bytes)
        .map(|subject| subject.codec)
    {
        registry.insert(Filterable { codec, has_layout });
    }
    let fields = [
        ("m_Text", Shape::String),
        ("m_Readers", Shape::List(Shape::Entity.into())),
    ];
    registry.insert(Note {
        name: TypeName::new(&format!("{NOTE}, Notes")),
        schema: fields
            .map(|(name, shape)| Member::new(name, shape))
            .into_iter()
            .collect(),
    });
    registry
}

/// A built-in type, with a stride even if the game gives it none.
struct Filterable {
    codec: &'static dyn Codec,
    has_layout: bool,
}

impl Codec for Filterable {
    fn type_name(&self) -> &TypeName {
        self.codec.type_name()
    }

    fn schema(&self) -> &Schema {
        self.codec.schema()
    }

    fn schema_at(&self, context: &Context) -> &Schema {
        self.codec.schema_at(context)
    }

    fn at(&self, context: &Context) -> Box<dyn RecordCodec + '_> {
        self.codec.at(context)
    }

    fn reads_as_stored(&self) -> bool {
        self.codec.reads_as_stored()
    }

    fn layout(&self, context: &Context) -> Option<Layout> {
        self.codec.layout(context).filter(|_| self.has_layout)
    }

    fn filter_stride(&self, context: &Context) -> Option<usize> {
        let size = self.codec.layout(context).map_or(1, |it| it.size());
        let own = self.codec.filter_stride(context);
        Some(own.filter(|it| size.is_multiple_of(*it)).unwrap_or(size))
    }
}

/// A mod's type, whose records vary in size.
struct Note {
    name: TypeName,
    schema: Schema,
}

impl Codec for Note {
    fn type_name(&self) -> &TypeName {
        &self.name
    }

    fn schema(&self) -> &Schema {
        &self.schema
    }

    fn at(&self, _: &Context) -> Box<dyn RecordCodec + '_> {
        Box::new(self)
    }

    fn reads_as_stored(&self) -> bool {
        true
    }

    fn filter_stride(&self, _: &Context) -> Option<usize> {
        Some(1)
    }
}

impl RecordCodec for &Note {
    fn read(&mut self, reader: &mut Reader<'_>) -> Result<Record, Error> {
        Record::try_from_fn(&self.schema, |_, member| member.shape().read(reader))
    }

    fn write(&mut self, record: &Record, _: Loss, writer: &mut Writer) -> Result<(), Error> {
        Shape::Record(self.schema.clone()).write(&Value::Record(record.clone()), writer)
    }
}
