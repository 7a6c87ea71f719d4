//! One line of [`component!`](crate::component).

use super::When;
use crate::codec::TypeName;
use crate::description::{Action, Description, Guard, Presence, Step, Test};
use crate::engine::Declaration;
use crate::engine::placement::Form;
use crate::value::{FieldType, Integer, Member, Shape};

/// What a line can hold: a [`FieldType`], or another declared struct.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no fixed form on the wire",
    note = "for a C# bool use `savegate_core::wire::Bool`, for an enum `flags!` or `enumeration!`, and for a struct `component!`"
)]
pub trait Part: Copy {
    /// C#'s default value.
    fn blank() -> Self;

    /// What is read for it.
    fn content() -> Content;

    /// Copies it to the start of `bytes`, and leaves any padding alone.
    fn write(&self, bytes: &mut [u8]);

    /// Whether the two have the same bits.
    fn is_same(&self, other: &Self) -> bool;
}

impl<T: FieldType> Part for T {
    #[inline]
    fn blank() -> Self {
        T::BLANK
    }

    fn content() -> Content {
        Content::Value(T::shape())
    }

    #[inline]
    fn write(&self, bytes: &mut [u8]) {
        bytes[..size_of::<T>()].copy_from_slice(bytemuck::bytes_of(self));
    }

    #[inline]
    fn is_same(&self, other: &Self) -> bool {
        bytemuck::bytes_of(self) == bytemuck::bytes_of(other)
    }
}

/// What a line reads.
#[derive(Debug, Clone)]
pub enum Content {
    /// One value.
    Value(Shape),
    /// Whatever another type's reader does.
    Nested(&'static Declaration),
}

/// A field on the wire, as the macro describes it.
#[derive(Debug, Clone)]
pub struct Field {
    content: Content,
    when: When,
    /// Its bytes in an image when a version does not store it.
    when_absent: Vec<u8>,
    role: Role,
}

#[derive(Debug, Clone, Copy)]
enum Role {
    Retired,
    Padding,
    /// The type's own version, of which this is the newest.
    Version(i128),
    /// With the game's name for it, and its offset in the struct.
    Member(&'static str, usize),
}

impl Field {
    /// A field that is retired until it is given another role.
    pub fn new<T: Part>(when: When, when_absent: Option<T>) -> Self {
        let (content, mut bytes) = (T::content(), vec![0; size_of::<T>()]);
        when_absent.unwrap_or_else(T::blank).write(&mut bytes);
        if let Content::Nested(inner) = content {
            bytes = match when_absent {
                Some(_) => inner.placement(Form::Struct).fields_of(&bytes),
                None => inner.description.blank[..inner.description.fields_size].to_vec(),
            };
        }
        Self {
            content,
            when,
            when_absent: bytes,
            role: Role::Retired,
        }
    }

    /// Keeps the field's value at `offset` in the struct.
    #[must_use]
    pub fn member(self, name: &'static str, offset: usize) -> Self {
        let role = Role::Member(name, offset);
        Self { role, ..self }
    }

    /// Makes it a gap in the struct, which is not on the wire.
    #[must_use]
    pub fn padding(self, _name: &str) -> Self {
        let role = Role::Padding;
        Self { role, ..self }
    }

    /// Makes it the type's own version, which is written as `newest`.
    #[must_use]
    pub fn version<T: FieldType + Into<i128>>(self, newest: T) -> Self {
        Self {
            role: Role::Version(newest.into()),
            when_absent: bytemuck::bytes_of(&newest).to_vec(),
            ..self
        }
    }

    fn shape(&self) -> Shape {
        match &self.content {
            Content::Value(shape) => shape.clone(),
            Content::Nested(inner) => Shape::Record(inner.description.schema.clone()),
        }
    }

    /// The offset in its own Rust type of each of its bytes in an image.
    fn offsets(&self) -> Vec<usize> {
        match &self.content {
            Content::Value(_) => (0..self.when_absent.len()).collect(),
            Content::Nested(inner) => inner.placement(Form::Struct).offsets.clone(),
        }
    }

    /// Adds its steps, for the value of this name and offset in the image, or else as retired.
    fn add_steps(&self, target: Option<(&str, usize)>, description: &mut Description) {
        let (size, conditions) = (self.when_absent.len(), &self.when.presence.0);
        match &self.content {
            Content::Nested(inner) => {
                // Where a type has a version of its own, even a retired one must be read.
                let inner = &inner.description;
                let is_versioned = inner.blank.len() > inner.fields_size;
                let target = target.or_else(|| {
                    is_versioned.then(|| ("retired", description.allocate(&self.when_absent).start))
                });
                description.inline(inner, target, conditions);
            }
            Content::Value(shape) => description.steps.push(Step {
                presence: self.when.presence.clone(),
                action: Action::Read {
                    shape: shape.clone(),
                    size,
                    target: target.map(|(name, start)| (name.to_owned(), start..start + size)),
                    guard: None,
                },
            }),
        }
    }

    /// Adds the steps of the type's own version, and returns its type and its offset in the image.
    fn add_version(&self, newest: i128, description: &mut Description) -> (Integer, usize) {
        let (Shape::Int(integer), [], None) =
            (self.shape(), &self.when.presence.0[..], &self.when.versions)
        else {
            panic!("a `version` line takes an integer, and no conditions");
        };
        let offset = description.allocate(&self.when_absent).start;
        self.add_steps(Some(("version", offset)), description);
        description.steps.push(Step {
            presence: Presence::default(),
            action: Action::Require(
                Test::Within(integer, i128::MIN..=newest),
                format!("is later than {newest}, the newest version that is declared"),
            ),
        });
        (integer, offset)
    }

    /// What it asks of the type's own version.
    fn guard(&self, version: Option<(Integer, usize)>) -> Option<Guard> {
        let range = self.when.versions.clone()?;
        let (integer, offset) =
            version.expect("a `version` line must precede the fields that ask about it");
        let text = match range.clone().into_inner() {
            (first, i128::MAX) => format!("version >= {first}"),
            (i128::MIN, last) => format!("version <= {last}"),
            (first, last) => format!("version is {first} to {last}"),
        };
        Some(Guard {
            offset,
            test: Test::Within(integer, range),
            text,
        })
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
        let (mut members, mut places) = (Vec::new(), Vec::new());
        let (mut blank, mut offsets) = (Vec::new(), Vec::new());
        for field in &fields {
            if let Role::Member(name, start) = field.role {
                members.push(Member::new(name, field.shape()));
                places.push(blank.len()..blank.len() + field.when_absent.len());
                blank.extend(&field.when_absent);
                offsets.extend(field.offsets().iter().map(|offset| start + offset));
            }
        }
        let mut description = Description {
            schema: members.into_iter().collect(),
            extension: None,
            places: places.clone(),
            fields_size: blank.len(),
            blank,
            steps: Vec::new(),
            is_variable: false,
        };
        let (mut places, mut version) = (places.into_iter(), None);
        for field in fields {
            let first_step = description.steps.len();
            match field.role {
                Role::Padding => {}
                Role::Retired => field.add_steps(None, &mut description),
                Role::Version(newest) => {
                    version = Some(field.add_version(newest, &mut description));
                }
                Role::Member(name, _) => {
                    let target = places.next().map(|place| (name, place.start));
                    field.add_steps(target, &mut description);
                }
            }
            // A step that has a guard already tests a nested type's version, which gets this one.
            for step in &mut description.steps[first_step..] {
                if let Action::Read {
                    guard: guard @ None,
                    ..
                } = &mut step.action
                {
                    *guard = field.guard(version);
                }
            }
        }
        description.steps.extend(filter_stride.map(|stride| Step {
            presence: Presence::default(),
            action: Action::Filter(stride),
        }));
        Self::new(name, None, description).with_struct(struct_size, offsets)
    }
}
