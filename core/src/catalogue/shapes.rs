//! What the names of types mean.

use std::sync::Arc;

use super::item::Item;
use super::line::{Parsed, number};
use super::lower::{describe, describe_primitive};
use crate::description::{Description, Element};
use crate::value::{EnumShape, Integer, Shape};
use crate::version::Tag;

#[derive(Clone)]
pub(super) enum Type {
    /// One value on the wire.
    Primitive(Shape),
    /// A type with steps of its own, which become those of the type that holds it.
    Nested(Arc<Description>),
    /// A string, or a struct that holds a string or a list.
    Variable(Element),
    List {
        item: Element,
        is_grid: bool,
    },
}

impl Type {
    /// The type that `owner` means by `name`.
    pub(super) fn named(name: &str, owner: Item) -> Parsed<Self> {
        if let Some(shape) = primitive(name) {
            return Ok(Self::Primitive(shape));
        }
        if name == "string" {
            return Ok(Self::Variable(Element::Text));
        }
        if let Some((word @ ("list" | "grid"), item)) = name.split_once(" of ") {
            let item = match Self::named(item, owner)? {
                Self::Primitive(shape) => Element::Primitive(describe_primitive(shape).into()),
                Self::Nested(description) => Element::Struct(description),
                Self::Variable(element) => element,
                Self::List { .. } => return Err("a list cannot hold lists".to_owned()),
            };
            return Ok(Self::List {
                item,
                is_grid: word == "grid",
            });
        }
        let (name, width) = (name.strip_suffix(')').and_then(|it| it.split_once('(')))
            .map_or((name, None), |(name, width)| (name, Some(width)));
        let item = owner.resolve(name).ok_or(format!("`{name}` is no type"))?;
        match item.keyword {
            "enum" | "flags" => enumeration(item, width).map(Self::Primitive),
            _ => Ok(match describe(item)? {
                inner if inner.is_variable => Self::Variable(Element::Struct(inner.into())),
                inner => Self::Nested(inner.into()),
            }),
        }
    }

    /// Its shape, with or without the fields of a later build.
    pub(super) fn shape(&self, is_extended: bool) -> Shape {
        match self {
            Self::Primitive(shape) => shape.clone(),
            Self::Nested(description) => Shape::Record(description.schema.clone()),
            Self::Variable(element) => element.shape(is_extended),
            Self::List { item, .. } => Shape::List(item.shape(is_extended).into()),
        }
    }

    /// The element of a type that no image can hold.
    pub(super) fn element(&self) -> Option<&Element> {
        match self {
            Self::Primitive(_) | Self::Nested(_) => None,
            Self::Variable(element) | Self::List { item: element, .. } => Some(element),
        }
    }

    /// The tag of a later build that gives it more fields.
    pub(super) fn extension_tag(&self) -> Option<Tag> {
        Some(self.element()?.description()?.extension.as_ref()?.0)
    }
}

pub(super) fn primitive(name: &str) -> Option<Shape> {
    let array = |item, count| Some(Shape::Array(primitive(item)?.into(), count));
    match name {
        "bool" => Some(Shape::Bool),
        "f32" => Some(Shape::F32),
        "f64" => Some(Shape::F64),
        "Entity" => Some(Shape::Entity),
        "Hash128" => Some(Shape::Hash),
        "float2" => array("f32", 2),
        "float3" => array("f32", 3),
        "float4" | "quaternion" | "Color" => array("f32", 4),
        "int2" => array("i32", 2),
        "int3" => array("i32", 3),
        "int4" => array("i32", 4),
        "Color32" => array("u8", 4),
        _ => match name.strip_suffix(']').and_then(|it| it.split_once('[')) {
            Some((item, count)) => array(item, count.parse().ok()?),
            None => integer(name).map(Shape::Int),
        },
    }
}

fn integer(name: &str) -> Option<Integer> {
    Some(match name {
        "u8" => Integer::U8,
        "i8" => Integer::I8,
        "u16" => Integer::U16,
        "i16" => Integer::I16,
        "u32" => Integer::U32,
        "i32" => Integer::I32,
        "u64" => Integer::U64,
        "i64" => Integer::I64,
        _ => return None,
    })
}

/// The enum at its own width, or at a narrower one with only the members that fit.
fn enumeration(item: Item, width: Option<&str>) -> Parsed<Shape> {
    let integer = (width.or(item.attribute("")).and_then(integer)).ok_or("no width is given")?;
    let mut members = Vec::new();
    for member in item.lines().flat_map(str::split_whitespace) {
        let (name, value) = member.split_once('=').ok_or("a member has no value")?;
        let value: i128 = number(value)?;
        if width.is_none() || value < 1 << (8 * integer.size()) {
            members.push((name, value));
        }
    }
    let shape = EnumShape::new(item.name, integer, members);
    let is_flags = item.keyword == "flags";
    Ok(Shape::Enum(
        if is_flags { shape.flags() } else { shape }.into(),
    ))
}
