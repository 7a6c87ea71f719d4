//! serde's traits for structs and their fields. They go by way of a [`Value`](crate::Value), so
//! their JSON is that of the command line.

// Two definitions, because a `cfg` inside a macro would test the features of the calling crate.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_serde {
    ($name:ident, $serialize:ident, $deserialize:ident) => {
        impl $crate::__private::serde::Serialize for $name {
            fn serialize<S: $crate::__private::serde::Serializer>(
                &self,
                serializer: S,
            ) -> ::std::result::Result<S::Ok, S::Error> {
                $crate::__private::serde::$serialize(self, serializer)
            }
        }

        impl<'de> $crate::__private::serde::Deserialize<'de> for $name {
            fn deserialize<D: $crate::__private::serde::Deserializer<'de>>(
                deserializer: D,
            ) -> ::std::result::Result<Self, D::Error> {
                $crate::__private::serde::$deserialize(deserializer)
            }
        }
    };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_serde {
    ($($unused:tt)*) => {};
}

/// What those expand to.
#[cfg(feature = "serde")]
pub mod support {
    use serde::de::Error as _;
    pub use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::engine::Component;
    use crate::json;
    use crate::value::{FieldType, value_of};
    use crate::wire::{Bool, Entity, Hash128, Writer};

    __impl_serde!(Bool, serialize_field, deserialize_field);
    __impl_serde!(Entity, serialize_field, deserialize_field);
    __impl_serde!(Hash128, serialize_field, deserialize_field);

    /// Serializes a struct as its record.
    pub fn serialize_struct<T: Component, S: Serializer>(
        value: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        value.to_record().serialize(serializer)
    }

    /// Deserializes a struct, with or without the fields of a later build.
    pub fn deserialize_struct<'de, T: Component, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        let json = serde_json::Value::deserialize(deserializer)?;
        let description = &T::declaration().description;
        let mut schema = description.longest_schema();
        if (schema.members().last()).is_some_and(|last| json.get(last.name()).is_none()) {
            schema = &description.schema;
        }
        json::parse_record(schema, &json.to_string())
            .and_then(|record| T::from_record(&record))
            .map_err(D::Error::custom)
    }

    /// Serializes a field as its value.
    pub fn serialize_field<T: FieldType, S: Serializer>(
        value: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        value_of(&T::shape(), bytemuck::bytes_of(value)).serialize(serializer)
    }

    /// Deserializes a field.
    pub fn deserialize_field<'de, T: FieldType, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        let json = serde_json::Value::deserialize(deserializer)?;
        let (shape, mut bytes) = (T::shape(), Writer::new());
        json::parse_value(&shape, &json.to_string())
            .and_then(|value| shape.write(&value, &mut bytes))
            .map_err(D::Error::custom)?;
        Ok(bytemuck::pod_read_unaligned(bytes.as_bytes()))
    }
}
