//! What the game's load menu shows: JSON with a byte order mark, in which any key may be missing.

use std::slice;

use serde_json::{Map, Value};

use crate::Error;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What a package holds. Both have the same entity stream.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    /// A city.
    Save,
    /// A map to start a city on.
    Map,
}

impl Contents {
    /// The current extension, then an older one.
    pub(crate) fn stream_extensions(self) -> [&'static str; 2] {
        match self {
            Self::Save => ["SaveGameData", "cds"],
            Self::Map => ["MapData", "cdm"],
        }
    }

    pub(crate) fn metadata_extension(self) -> &'static str {
        match self {
            Self::Save => "SaveGameMetadata",
            Self::Map => "MapMetadata",
        }
    }

    fn name_key(self) -> &'static str {
        match self {
            Self::Save => "cityName",
            Self::Map => "displayName",
        }
    }
}

/// What a package says of itself.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Metadata {
    /// Whether it is a save or a map.
    pub contents: Contents,
    /// The city's or the map's name; failing that, the name that it was saved under.
    pub name: String,
    /// The city's population.
    pub population: Option<u64>,
    /// Every mod that the city has ever been loaded with, once for each version of it.
    /// [`Save::mods`](crate::Save::mods) has each one once.
    pub mods: Vec<String>,
    /// The DLC and other content that it needs: `contentPrerequisites`.
    pub content_prerequisites: Vec<String>,
    /// Whether the package has no metadata that can be read, so that only the name is known.
    pub is_missing: bool,
}

impl Metadata {
    /// Metadata with only a name.
    pub fn new(contents: Contents, name: impl Into<String>) -> Self {
        Self {
            contents,
            name: name.into(),
            population: None,
            mods: Vec::new(),
            content_prerequisites: Vec::new(),
            is_missing: false,
        }
    }

    /// The same, with whatever `json` has to say.
    pub(super) fn updated(&self, json: &[u8]) -> Result<Self, Error> {
        let text = String::from_utf8_lossy(json);
        let text = without_non_finite(text.trim_start_matches(BYTE_ORDER_MARK));
        let json = (serde_json::from_str(&text).map(Value::Object))
            .map_err(|error| Error::malformed(error.to_string()))?;
        let name = json[self.contents.name_key()].as_str();
        let strings = |value: &Value| {
            let items = value
                .as_array()
                .map_or(slice::from_ref(value), Vec::as_slice)
                .iter();
            items.filter_map(Value::as_str).map(str::to_owned).collect()
        };
        // Older builds have the key in the singular.
        let content = json
            .get("contentPrerequisites")
            .unwrap_or(&json["contentPrerequisite"]);
        Ok(Self {
            contents: self.contents,
            name: name
                .filter(|name| !name.is_empty())
                .unwrap_or(&self.name)
                .to_owned(),
            population: json["population"].as_u64(),
            mods: strings(&json["modsEnabled"]),
            content_prerequisites: strings(content),
            is_missing: false,
        })
    }

    pub(crate) fn to_json(&self) -> String {
        let mut json = Map::new();
        json.insert(self.contents.name_key().into(), self.name.clone().into());
        json.extend((self.population).map(|count| ("population".into(), count.into())));
        json.insert("modsEnabled".into(), self.mods.clone().into());
        if !self.content_prerequisites.is_empty() {
            let names = self.content_prerequisites.clone();
            json.insert("contentPrerequisites".into(), names.into());
        }
        format!("{BYTE_ORDER_MARK}{:#}\r\n", Value::Object(json))
    }
}

/// The game writes a float that is not finite as a bare word, which JSON does not allow.
fn without_non_finite(mut json: &str) -> String {
    let (mut strict, mut is_in_string) = (String::new(), false);
    while let Some(next) = json.chars().next() {
        let words = ["NaN", "Infinity", "-Infinity"].into_iter();
        if let Some(rest) =
            (words.filter(|_| !is_in_string)).find_map(|word| json.strip_prefix(word))
        {
            strict.push_str("null");
            json = rest;
            continue;
        }
        is_in_string ^= next == '"';
        let taken = json.chars().take(if next == '\\' { 2 } else { 1 });
        let (piece, rest) = json.split_at(taken.map(char::len_utf8).sum());
        strict.push_str(piece);
        json = rest;
    }
    strict
}
