//! A document as a tree, and its text in JSON and in XML.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::DEEPEST;

/// What a document holds in the place of a value that is not known.
const UNKNOWN: &str = "(not known)";

/// The text of every JSON document in the pins of savegate 0.1.
const OPAQUE: &str = r#"{"document":1}"#;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Node {
    Null,
    /// A number or a boolean, as it is written.
    Literal(String),
    Text(String),
    List(Vec<Node>),
    /// In XML, a key that starts with `@` is an attribute.
    Object(Vec<(String, Node)>),
    Unknown,
}

impl Node {
    fn text(text: String) -> Self {
        if text == UNKNOWN {
            Self::Unknown
        } else {
            Self::Text(text)
        }
    }

    pub(super) fn scalar(&self) -> Option<&str> {
        match self {
            Self::Literal(text) | Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(super) fn to_json(&self) -> String {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        match self {
            Self::Null => "null".to_owned(),
            Self::Literal(text) => text.clone(),
            Self::Text(text) => quoted(text),
            Self::Unknown => quoted(UNKNOWN),
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(Self::to_json).collect();
                format!("[{}]", items.join(","))
            }
            Self::Object(entries) => {
                let entry = |(key, node): &(String, Self)| quoted(key) + ":" + &node.to_json();
                let entries: Vec<_> = entries.iter().map(entry).collect();
                format!("{{{}}}", entries.join(","))
            }
        }
    }

    pub(super) fn to_xml(&self, name: &str) -> String {
        let (mut attributes, mut content) = (Vec::new(), Vec::new());
        match self {
            Self::Null => attributes.push(r#" nil="true""#.to_owned()),
            Self::List(items) => content.extend(items.iter().map(|item| item.to_xml("item"))),
            Self::Object(entries) => {
                for (key, node) in entries {
                    match key.strip_prefix('@') {
                        Some(key) => attributes.push(format!(r#" {key}="{}""#, node.escaped())),
                        None => content.push(node.to_xml(key)),
                    }
                }
            }
            scalar => content.push(scalar.escaped()),
        }
        format!(
            "<{name}{}>{}</{name}>",
            attributes.concat(),
            content.concat()
        )
    }

    fn escaped(&self) -> String {
        let escape = |c: char| match c {
            '<' | '>' | '&' | '"' | '\t' | '\n' | '\r' => format!("&#{};", u32::from(c)),
            _ => c.to_string(),
        };
        let text = self.scalar().unwrap_or(UNKNOWN);
        text.chars().map(escape).collect()
    }

    /// `None` if it is malformed. A text that was made up in the place of a document is unknown.
    pub(super) fn from_json(text: &str) -> Option<Self> {
        match serde_json::from_str(text) {
            _ if text.trim().is_empty() => Some(Self::Null),
            Ok(raw) if text != OPAQUE => Self::from_raw(raw, 0),
            Err(_) if text.trim_start().starts_with(['{', '[']) => None,
            _ => Some(Self::Unknown),
        }
    }

    fn from_raw(raw: &RawValue, depth: usize) -> Option<Self> {
        let (text, inner) = (raw.get(), |raw| Self::from_raw(raw, depth + 1));
        Some(match text.bytes().next()? {
            _ if depth > DEEPEST => Self::Unknown,
            b'n' => Self::Null,
            b'"' => Self::text(serde_json::from_str(text).ok()?),
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
                Self::List(items.into_iter().map(inner).collect::<Option<_>>()?)
            }
            b'{' => {
                let entries = serde_json::Deserializer::from_str(text).deserialize_map(InOrder);
                let entry = |(key, raw)| Some((key, inner(raw)?));
                Self::Object(
                    entries
                        .ok()?
                        .into_iter()
                        .map(entry)
                        .collect::<Option<_>>()?,
                )
            }
            _ => Self::Literal(text.to_owned()),
        })
    }

    /// The same for XML, which is also malformed if its root has another name.
    pub(super) fn from_xml(text: &str, name: &str) -> Option<Self> {
        match roxmltree::Document::parse(text) {
            Ok(document) => {
                let root = document.root_element();
                let node = Self::from_element(root, 0);
                (root.tag_name().name() == name || node == Self::Unknown).then_some(node)
            }
            Err(_) if text.is_empty() || text.contains(['<', '>']) => None,
            Err(_) => Some(Self::Unknown),
        }
    }

    /// A list comes back as an object, since only its type tells the two apart.
    fn from_element(element: roxmltree::Node<'_, '_>, depth: usize) -> Self {
        if depth > DEEPEST {
            return Self::Unknown;
        } else if element.attribute("nil") == Some("true") {
            return Self::Null;
        }
        let attributes = element.attributes().map(|attribute| {
            let value = Self::text(attribute.value().to_owned());
            (format!("@{}", attribute.name()), value)
        });
        let children = element.children().filter(roxmltree::Node::is_element);
        let children = children.map(|child| {
            let name = child.tag_name().name().to_owned();
            (name, Self::from_element(child, depth + 1))
        });
        let entries: Vec<_> = attributes.chain(children).collect();
        if entries.is_empty() {
            Self::text(element.text().unwrap_or_default().to_owned())
        } else {
            Self::Object(entries)
        }
    }
}

/// Takes an object's entries in the order of the text, which is that of a dictionary's items.
struct InOrder;

impl<'de> Visitor<'de> for InOrder {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
