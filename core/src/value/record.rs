//! Records: values under the game's field names.

use std::fmt;
use std::sync::Arc;

use super::{Shape, Value, display_as_json};
use crate::error::Error;
use crate::wire::Entity;

/// One field of a [`Schema`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Member {
    name: String,
    shape: Shape,
    is_grid: bool,
}

impl Member {
    /// A field under the game's name for it, such as `m_State`.
    pub fn new(name: impl Into<String>, shape: Shape) -> Self {
        Self {
            name: name.into(),
            shape,
            is_grid: false,
        }
    }

    pub(crate) fn packed_if(self, is_grid: bool) -> Self {
        Self { is_grid, ..self }
    }

    /// Whether it is a list whose items are read into a [`Grid`](super::Grid).
    pub fn is_grid(&self) -> bool {
        self.is_grid
    }

    /// The field's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the field holds.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }
}

/// The fields that every record of a type has, whatever the version. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Schema(Arc<[Member]>);

impl Schema {
    /// The fields, in order.
    pub fn members(&self) -> &[Member] {
        &self.0
    }

    /// The index of the field of this name.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|member| member.name == name)
    }
}

impl FromIterator<Member> for Schema {
    fn from_iter<I: IntoIterator<Item = Member>>(members: I) -> Self {
        Self(members.into_iter().collect())
    }
}

/// One value for each field of a [`Schema`]. `Serialize` and `Display` give the JSON form.
///
/// Records are equal if their fields and values are.
#[derive(Clone)]
pub struct Record {
    schema: Schema,
    values: Box<[Value]>,
    stored_bytes: Option<Arc<Vec<u8>>>,
}

impl Record {
    /// Asks `value_of` for each field's value in turn. An error gains the field's name.
    pub fn try_from_fn(
        schema: &Schema,
        mut value_of: impl FnMut(usize, &Member) -> Result<Value, Error>,
    ) -> Result<Self, Error> {
        let mut values = Vec::with_capacity(schema.members().len());
        for (index, member) in schema.members().iter().enumerate() {
            values.push(value_of(index, member).map_err(|error| error.in_field(member.name()))?);
        }
        Ok(Self {
            schema: schema.clone(),
            values: values.into(),
            stored_bytes: None,
        })
    }

    /// Asks `value_of` for each field's value in turn.
    pub fn from_fn(schema: &Schema, mut value_of: impl FnMut(usize, &Member) -> Value) -> Self {
        let members = schema.members().iter().enumerate();
        let values = members
            .map(|(index, member)| value_of(index, member))
            .collect();
        Self {
            schema: schema.clone(),
            values,
            stored_bytes: None,
        }
    }

    pub(crate) fn with_stored_bytes(self, bytes: Vec<u8>) -> Self {
        Self {
            stored_bytes: Some(bytes.into()),
            ..self
        }
    }

    /// The same values, without any [stored bytes](Self::stored_bytes).
    #[must_use]
    pub fn without_stored_bytes(self) -> Self {
        Self {
            stored_bytes: None,
            ..self
        }
    }

    /// The same record, with each [`Grid`](super::Grid) as a list. That takes a heap value a cell.
    #[must_use]
    pub fn unpacked(mut self) -> Self {
        self.values.iter_mut().for_each(Value::unpack);
        self
    }

    /// The bytes that it was read from, if it was read [as stored](crate::Context::as_stored) and
    /// its values alone would encode to others, as with a bool stored as 2. Encoding gives these
    /// bytes for as long as they hold the record's values. In JSON they are hex, under `$bytes`.
    pub fn stored_bytes(&self) -> Option<&[u8]> {
        self.stored_bytes.as_deref().map(Vec::as_slice)
    }

    /// The fields that this record has.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// The values, in the schema's order.
    pub fn values(&self) -> &[Value] {
        &self.values
    }

    /// The values, to change. Whether they suit their fields is checked when they are encoded.
    pub fn values_mut(&mut self) -> &mut [Value] {
        &mut self.values
    }

    /// The value of the field of this name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.values.get(self.schema.position(name)?)
    }

    /// Each field's name and value.
    pub fn fields(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.schema
            .members()
            .iter()
            .map(Member::name)
            .zip(&self.values)
    }

    pub(crate) fn for_each_entity(&self, found: &mut dyn FnMut(&str, Entity)) {
        for (field, value) in self.fields() {
            value.for_each_scalar(&mut |scalar| {
                if let Value::Entity(entity) = scalar {
                    found(field, *entity);
                }
            });
        }
    }

    /// The values, if the record has exactly the fields of `schema`.
    pub(crate) fn values_for(&self, schema: &Schema) -> Result<&[Value], Error> {
        if Arc::ptr_eq(&self.schema.0, &schema.0) || self.schema == *schema {
            Ok(&self.values)
        } else {
            Err(Error::invalid_value(
                "the record has the fields of another type",
            ))
        }
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values && self.schema == other.schema
    }
}

impl Eq for Record {}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display_as_json(self, f)
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
