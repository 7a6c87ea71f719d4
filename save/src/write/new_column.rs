//! The columns that a new save is made of.

use std::fmt;

use savegate_core::{Codec, Component, Context, TypeName, catalogue, filter};

use crate::column::Encoder;
use crate::{Cell, Error, Kind};

/// Makes the payload, given the save's context and the number of the column's first entity.
type Encode<'a> = Box<dyn Fn(&Context, u32) -> Result<Vec<u8>, Error> + 'a>;

/// One type's values for the entities of an archetype that a [`Builder`](crate::Builder) adds.
pub struct NewColumn<'a> {
    /// Assembly-qualified.
    pub(super) name: String,
    pub(super) kind: Kind,
    /// How many entities it is for, if that can be told.
    pub(super) entities: Option<usize>,
    pub(super) encode: Encode<'a>,
}

impl<'a> NewColumn<'a> {
    /// A component for each entity, filtered if its type is. For one of the game's types that is
    /// stored in another way, such as a buffer, use [`cells`](Self::cells).
    pub fn components<T: Component>(records: &'a [T]) -> Self {
        let codec = T::declaration();
        // A component has one stride for all versions.
        let stride = codec.filter_stride(&Context::current());
        Self {
            name: qualified(codec.type_name()),
            kind: stride.map_or(Kind::COMPONENT, |_| Kind::COMPONENT.filtered()),
            entities: Some(records.len()),
            encode: Box::new(move |context, _| {
                let entry = codec.kind().and(catalogue::entry(codec.type_name().full()));
                if entry.is_some_and(|entry| {
                    entry.kind() != catalogue::Kind::Component || entry.is_enableable()
                }) {
                    let cause = "it is no plain component, so give it as cells, with its kind";
                    return Err(Error::invalid_value(cause));
                }
                let (plain, mut filtered) = (T::encode(records, context)?, Vec::new());
                match stride {
                    Some(stride) => {
                        Ok(filter::apply(&plain, stride, &mut filtered).map(|()| filtered)?)
                    }
                    None => Ok(plain),
                }
            }),
        }
    }

    /// A cell for each entity, in a column of any kind.
    pub fn cells(codec: &'a dyn Codec, kind: Kind, cells: &'a [Cell]) -> Self {
        Self {
            name: qualified(codec.type_name()),
            kind,
            entities: Some(cells.len()),
            encode: Box::new(move |context, first| {
                let mut encoder = Encoder::new(kind, codec, context)?;
                for (entity, cell) in (first..).zip(cells) {
                    encoder
                        .push(cell)
                        .map_err(|error| error.at_entity(entity))?;
                }
                encoder.finish()
            }),
        }
    }

    /// The plain tag of this assembly-qualified name.
    pub fn tag(name: &str) -> Self {
        Self::opaque(name, Kind::TAG, &[])
    }

    /// A block of the type of this assembly-qualified name, which is written as it is, unchecked.
    pub fn opaque(name: &str, kind: Kind, payload: &'a [u8]) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            entities: None,
            encode: Box::new(|_, _| Ok(payload.to_vec())),
        }
    }
}

impl fmt::Debug for NewColumn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "NewColumn({}: {})", self.name, self.kind)
    }
}

/// The name as the game writes those of its own types.
fn qualified(name: &TypeName) -> String {
    const REST: &str = "Version=0.0.0.0, Culture=neutral, PublicKeyToken=null";
    match name.assembly() {
        Some(assembly) => format!("{}, {assembly}, {REST}", name.full()),
        None => name.full().to_owned(),
    }
}
