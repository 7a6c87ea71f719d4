//! The crate's one error type.

mod kind;

use std::{fmt, io};

pub use kind::ErrorKind;
use savegate_core::{Entity, Era, SourceLine, TypeName};

/// What is wrong with a save, and where. Warnings have this type too.
///
/// Each layer adds the part of the place that it knows, so the message names the type, assembly,
/// archetype, entity and field wherever they apply.
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    kind: ErrorKind,
    cause: String,
    /// A package entry or a table, in words.
    region: Option<String>,
    type_name: Option<TypeName>,
    archetype: Option<usize>,
    /// Those whose records have this finding, in order.
    entities: Vec<Entity>,
    field: Option<String>,
    /// Expected, then actual.
    sizes: Option<(u64, u64)>,
    codec_error: Option<savegate_core::Error>,
    /// Where the type is read, for when the codec names no line.
    reader: Option<SourceLine>,
    fitting: Vec<Era>,
    record_size: Option<u64>,
    is_beyond_any_layout: bool,
    is_of_packing: bool,
    is_in_other_stream: bool,
}

impl Error {
    /// How many [`entities`](Self::entities) a warning keeps.
    pub(crate) const MOST_ENTITIES: usize = 100;

    #[cold]
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            cause: cause.into(),
            region: None,
            type_name: None,
            archetype: None,
            entities: Vec::new(),
            field: None,
            sizes: None,
            codec_error: None,
            reader: None,
            fitting: Vec::new(),
            record_size: None,
            is_beyond_any_layout: false,
            is_of_packing: false,
            is_in_other_stream: false,
        }))
    }

    #[cold]
    fn from_codec(kind: ErrorKind, error: savegate_core::Error) -> Self {
        let mut this = Self::new(kind, "");
        this.0.codec_error = Some(error);
        this
    }

    /// What a codec says of a record that it does not read.
    #[cold]
    pub(crate) fn refusal(error: savegate_core::Error) -> Self {
        match error.kind() {
            savegate_core::ErrorKind::Unsupported | savegate_core::ErrorKind::OverLimit => {
                Self::from_codec(ErrorKind::Undecodable, error)
            }
            _ => Self::from_codec(ErrorKind::Mismatch, error),
        }
    }

    pub(crate) fn malformed(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Malformed, cause)
    }

    pub(crate) fn invalid_value(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidValue, cause)
    }

    /// Gives a broader explanation, in front of the one that it has.
    pub(crate) fn explained(mut self, kind: ErrorKind, lead: &str) -> Self {
        self.0.kind = kind;
        self.0.cause = match self.0.cause.as_str() {
            "" => lead.to_owned(),
            cause => format!("{lead}: {cause}"),
        };
        self
    }

    pub(crate) fn in_region(mut self, region: impl Into<String>) -> Self {
        self.0.region = Some(region.into());
        self
    }

    /// Places an error of one stream in a package that has several.
    pub(crate) fn in_entry(mut self, name: &str) -> Self {
        self.0.is_in_other_stream = true;
        let inner = self.0.region.as_ref().map(|region| format!(", {region}"));
        let region = format!("entry {name}{}", inner.unwrap_or_default());
        self.in_region(region)
    }

    pub(crate) fn in_type(mut self, name: &TypeName) -> Self {
        self.0.type_name = Some(name.clone());
        self
    }

    /// Adds the archetype. A system has none, and so no entity either.
    pub(crate) fn in_archetype(mut self, archetype: Option<usize>) -> Self {
        self.0.archetype = archetype;
        self.0.entities.retain(|_| archetype.is_some());
        self
    }

    pub(crate) fn at_entity(self, index: u32) -> Self {
        self.at_entities(&[index])
    }

    pub(crate) fn at_entities(mut self, indices: &[u32]) -> Self {
        let entities = indices.iter().map(|it| Entity::new(it.cast_signed()));
        self.0.entities = entities.collect();
        self
    }

    pub(crate) fn in_field(mut self, field: &str) -> Self {
        self.0.field = Some(field.to_owned());
        self
    }

    /// Makes this a size mismatch, which `cause` words.
    pub(crate) fn with_sizes(mut self, expected: u64, actual: u64, cause: String) -> Self {
        self.0.sizes = Some((expected, actual));
        self.0.cause = cause;
        self
    }

    pub(crate) fn read_at(mut self, reader: Option<SourceLine>) -> Self {
        self.0.reader = reader;
        self
    }

    pub(crate) fn with_fitting(mut self, fitting: Vec<Era>) -> Self {
        self.0.fitting = fitting;
        self
    }

    /// Says that the column would be wrong whatever its type's layout.
    pub(crate) fn beyond_any_layout(mut self) -> Self {
        self.0.is_beyond_any_layout = true;
        self
    }

    pub(crate) fn is_beyond_any_layout(&self) -> bool {
        self.0.is_beyond_any_layout
    }

    /// Adds the one size of record that would fill the column.
    pub(crate) fn with_record_size(mut self, size: u64) -> Self {
        self.0.record_size = Some(size);
        self
    }

    pub(crate) fn record_size(&self) -> Option<u64> {
        self.0.record_size
    }

    /// Says that every entry is whole, so that packing them again mends it.
    pub(crate) fn of_packing(mut self) -> Self {
        self.0.is_of_packing = true;
        self
    }

    pub(crate) fn is_of_packing(&self) -> bool {
        self.0.is_of_packing
    }

    /// Whether a codec gave up, as it would again for each further archetype.
    pub(crate) fn is_over_limit(&self) -> bool {
        (self.codec_error())
            .is_some_and(|error| error.kind() == savegate_core::ErrorKind::OverLimit)
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The component or system, under the name that the save has for it.
    pub fn type_name(&self) -> Option<&TypeName> {
        self.0.type_name.as_ref()
    }

    /// Whether it lies in a further stream of the package, which numbers its own entities.
    pub fn is_in_other_stream(&self) -> bool {
        self.0.is_in_other_stream
    }

    /// The archetype's index in the save's table.
    pub fn archetype(&self) -> Option<usize> {
        self.0.archetype
    }

    /// The entity whose record is at fault.
    pub fn entity(&self) -> Option<Entity> {
        self.0.entities.first().copied()
    }

    /// That entity and, for a warning about many records of a column, the others up to the hundredth.
    pub fn entities(&self) -> &[Entity] {
        &self.0.entities
    }

    /// The field's path, such as `m_State` or `items[2].m_Position`.
    pub fn field(&self) -> Option<&str> {
        let of_codec = || self.codec_error()?.field();
        self.0.field.as_deref().or_else(of_codec)
    }

    /// For a type that was read from source, the line that failed, or else that of its reader.
    pub fn source_line(&self) -> Option<&SourceLine> {
        self.failed_line().or(self.0.reader.as_ref())
    }

    fn failed_line(&self) -> Option<&SourceLine> {
        self.codec_error()?.source_line()
    }

    /// The bytes that a column should have. Where it ends among records that have no fixed
    /// count, this is the least that it should have.
    pub fn expected_size(&self) -> Option<u64> {
        self.0.sizes.map(|(expected, _)| expected)
    }

    /// The bytes that the column has instead.
    pub fn actual_size(&self) -> Option<u64> {
        self.0.sizes.map(|(_, actual)| actual)
    }

    /// The type's other layouts that would fill the column exactly.
    pub fn fitting_layouts(&self) -> &[Era] {
        &self.0.fitting
    }

    /// What the type's codec said. Its offsets count from the start of the unfiltered column.
    pub(crate) fn codec_error(&self) -> Option<&savegate_core::Error> {
        self.0.codec_error.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let details = &*self.0;
        let name = self.type_name();
        let place = [
            details.region.clone(),
            name.map(|name| name.full().to_owned()),
            name.and_then(|name| Some(format!("assembly {}", name.assembly()?))),
            details.archetype.map(|index| format!("archetype {index}")),
            self.entity()
                .map(|entity| format!("entity {}", entity.number())),
            details.field.as_ref().map(|field| format!("field {field}")),
        ];
        let place: Vec<String> = place.into_iter().flatten().collect();
        let codec_error = self.codec_error().map(ToString::to_string);
        let parts = [
            &place.join(", "),
            &details.cause,
            codec_error.as_deref().unwrap_or_default(),
        ];
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        f.write_str(&parts.join(": "))?;
        if let (None, Some(reader)) = (self.failed_line(), &details.reader) {
            write!(f, " ({reader})")?;
        }
        let written = details.fitting.iter().filter(|era| era.is_written());
        for (index, era) in written.enumerate() {
            let lead = if index == 0 { "; it would fit" } else { " or" };
            let size = era.layout().size();
            write!(f, "{lead} the {size}-byte layout ({era})")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io, error.to_string())
    }
}

impl From<savegate_core::Error> for Error {
    fn from(error: savegate_core::Error) -> Self {
        use savegate_core::ErrorKind as Codec;
        let kind = match error.kind() {
            Codec::Io => ErrorKind::Io,
            Codec::UnknownType => ErrorKind::UnknownType,
            Codec::AmbiguousType => ErrorKind::AmbiguousType,
            Codec::Unsupported | Codec::OverLimit => ErrorKind::Undecodable,
            Codec::Loss | Codec::InvalidValue => ErrorKind::InvalidValue,
            _ => ErrorKind::Malformed,
        };
        Self::from_codec(kind, error)
    }
}
