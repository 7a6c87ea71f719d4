//! Records: values under the game's field names.

use std::fmt;
use std::sync::Arc;

use super::{Shape, Value};
use crate::Error;

/// One field of a [`Schema`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Member {
    name: String,
    shape: Shape,
}

impl Member {
    /// A field under the game's name for it, such as `m_State`.
    pub fn new(name: impl Into<String>, shape: Shape) -> Self {
        Self {
            name: name.into(),
            shape,
        }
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

/// One value for each field of a [`Schema`]. `Display` gives the JSON form, on one line.
#[derive(Clone, PartialEq, Eq)]
pub struct Record {
    schema: Schema,
    values: Vec<Value>,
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
            values,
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
        }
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

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::json::write_record(self, f)
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
