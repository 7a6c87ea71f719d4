//! One line of [`component!`](crate::component).

use crate::codec::TypeName;
use crate::description::{Action, Description, Presence, Step};
use crate::engine::Declaration;
use crate::value::{FieldType, Member, Shape};

/// A field on the wire, as the macro describes it.
#[derive(Debug, Clone)]
pub struct Field {
    shape: Shape,
    presence: Presence,
    /// The field's bytes when a version does not store it.
    when_absent: Vec<u8>,
    /// The game's name and the offset in the struct; a retired field has neither.
    member: Option<(&'static str, usize)>,
    is_padding: bool,
}

impl Field {
    /// A field that is retired until it is given a [`member`](Self::member).
    pub fn new<T: FieldType>(presence: Presence, when_absent: Option<T>) -> Self {
        Self {
            shape: T::shape(),
            presence,
            when_absent: bytemuck::bytes_of(&when_absent.unwrap_or(T::BLANK)).to_vec(),
            member: None,
            is_padding: false,
        }
    }

    /// Keeps the field's value at `offset` in the struct.
    #[must_use]
    pub fn member(self, name: &'static str, offset: usize) -> Self {
        Self {
            member: Some((name, offset)),
            ..self
        }
    }

    /// Makes it a gap in the struct, which is not on the wire.
    #[must_use]
    pub fn padding(self, _name: &str) -> Self {
        Self {
            is_padding: true,
            ..self
        }
    }
}

impl Declaration {
    #[doc(hidden)]
    pub fn of_struct(
        name: TypeName,
        filter_stride: Option<usize>,
        struct_size: usize,
        fields: Vec<Field>,
    ) -> Self {
        let (mut members, mut places, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        let mut blank = vec![0; struct_size];
        for field in fields.into_iter().filter(|field| !field.is_padding) {
            let size = field.when_absent.len();
            let target = field.member.map(|(name, offset)| {
                let place = offset..offset + size;
                blank[place.clone()].copy_from_slice(&field.when_absent);
                members.push(Member::new(name, field.shape.clone()));
                places.push(place.clone());
                (name.to_owned(), place)
            });
            steps.push(Step {
                presence: field.presence,
                action: Action::Read {
                    shape: field.shape,
                    size,
                    target,
                    guard: None,
                },
            });
        }
        steps.extend(filter_stride.map(|stride| Step {
            presence: Presence::default(),
            action: Action::Filter(stride),
        }));
        let description = Description {
            schema: members.into_iter().collect(),
            extension: None,
            places,
            fields_size: struct_size,
            blank,
            steps,
            is_variable: false,
        };
        Self::new(name, None, description)
    }
}
