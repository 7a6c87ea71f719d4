//! What the game's load menu shows: JSON with a byte order mark, in which any key may be missing.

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
        }
    }

    /// The same, with whatever `json` has to say.
    pub(super) fn updated(&self, json: &[u8]) -> Result<Self, Error> {
        let text = String::from_utf8_lossy(json);
        let json: Value = serde_json::from_str(text.trim_start_matches(BYTE_ORDER_MARK))
            .map_err(|error| Error::malformed(error.to_string()))?;
        let name = json[self.contents.name_key()].as_str();
        let strings = |key: &str| {
            let items = json[key].as_array().into_iter().flatten();
            items.filter_map(Value::as_str).map(str::to_owned).collect()
        };
        Ok(Self {
            contents: self.contents,
            name: name
                .filter(|name| !name.is_empty())
                .unwrap_or(&self.name)
                .to_owned(),
            population: json["population"].as_u64(),
            mods: strings("modsEnabled"),
            content_prerequisites: strings("contentPrerequisites"),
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
