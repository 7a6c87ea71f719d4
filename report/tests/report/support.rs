//! Small cities, and their pages.

use std::fs;
use std::io::Cursor;

use savegate_core::{Build, Context, Loss, Registry, catalogue, json};
use savegate_report::{Page, Subject};
use savegate_save::{Builder, Cell, Contents, Header, Kind, Metadata, NewColumn};
use serde_json::{Value as Json, json};

pub(crate) const TOWN: &str = "../samples/town.cok";
/// It would end any element or attribute that it were written into bare, and reverse what follows.
pub(crate) const HOSTILE: &str =
    "</pre></title></svg>\"'><script>document.title='run'</script><img src=x>`\u{202e}";

pub(crate) fn page_of(subject: &Subject, earlier: Option<&Subject>) -> Page {
    Page::new(subject, earlier, &Registry::built_in())
}

pub(crate) fn page(path: &str) -> Page {
    page_of(&Subject::open(path, &[]), None)
}

/// As a file in a folder that is named after its user.
pub(crate) fn subject(name: &str, bytes: &[u8]) -> Subject {
    let folder = tempfile::TempDir::with_prefix("alice").unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    Subject::open(folder.path().join(name), &[])
}

/// What lies between `start` and the next `end`.
#[track_caller]
pub(crate) fn between<'a>(html: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = html.split_once(start).expect(start);
    rest.split_once(end).expect(end).0
}

pub(crate) struct City {
    pub(crate) builder: Builder,
    pub(crate) metadata: Metadata,
}

impl City {
    pub(crate) fn new(name: &str) -> Self {
        let build = Build::at_or_before(Context::current().version()).unwrap();
        Self {
            builder: Builder::new(Header::of(build)),
            metadata: Metadata::new(Contents::Save, name),
        }
    }

    /// Adds an entity with these types below `Game`. A tag has null for its record.
    pub(crate) fn with(mut self, entity: &Json) -> Self {
        let columns = entity.as_object().unwrap().iter().map(|(name, fields)| {
            let codec = catalogue::entry(&format!("Game.{name}")).unwrap().codec();
            let record = || json::parse_record(codec.schema(), &fields.to_string()).unwrap();
            match fields {
                Json::Null => (codec, Kind::TAG, [Cell::Tag]),
                _ => (codec, Kind::COMPONENT, [Cell::Record(record())]),
            }
        });
        let columns: Vec<_> = columns.collect();
        let columns = columns
            .iter()
            .map(|(codec, kind, cells)| NewColumn::cells(*codec, *kind, cells));
        self.builder
            .add_archetype(1, &columns.collect::<Vec<_>>())
            .unwrap();
        self
    }

    /// `road` is the entity that it stands by.
    pub(crate) fn with_building(
        self,
        [x, z]: [f32; 2],
        rotation: [f32; 4],
        road: Option<u32>,
    ) -> Self {
        self.with(&json!({
            "Prefabs.PrefabRef": { "m_Prefab": 0 },
            "Objects.Transform": { "m_Position": [x, 0, z], "m_Rotation": rotation },
            "Buildings.Building": { "m_RoadEdge": road, "m_CurvePosition": 0, "m_OptionMask": 0, "m_Flags": 0 },
        }))
    }

    pub(crate) fn with_system(mut self, name: &str, fields: &Json) -> Self {
        let codec = catalogue::entry(&format!("Game.{name}")).unwrap().codec();
        let record = json::parse_record(codec.schema(), &fields.to_string()).unwrap();
        let block = codec
            .encode(&[record], &Context::current(), Loss::Refuse)
            .unwrap();
        self.builder
            .add_system(&format!("Game.{name}, Game"), &block)
            .unwrap();
        self
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        self.builder
            .write_package(&self.metadata, &mut bytes)
            .unwrap();
        bytes.into_inner()
    }

    pub(crate) fn subject(&self) -> Subject {
        subject("City.cok", &self.bytes())
    }

    pub(crate) fn html(&self) -> String {
        page_of(&self.subject(), None).to_string()
    }
}

/// Two buildings. The one at 3000, 2000 refers to a road that is not there.
pub(crate) fn dangling() -> City {
    City::new("Dangling")
        .with_building([0.0, 0.0], [0.0, 0.0, 0.0, 1.0], None)
        .with_building([3000.0, 2000.0], [0.0, 0.0, 0.0, 1.0], Some(99))
}

/// Every name that a save can hold is [`HOSTILE`].
pub(crate) fn hostile() -> City {
    let id = json!({ "m_Type": HOSTILE, "m_Name": HOSTILE });
    let table = json!({ "live": [id], "obsolete": [id] });
    let mut city = City::new(HOSTILE).with_system("Prefabs.PrefabSystem", &table);
    city.metadata.mods = vec![format!("{HOSTILE}, Version={HOSTILE}")];
    city.metadata.content_prerequisites = vec![HOSTILE.into()];
    // Records of two sizes give a warning that names the type.
    for payload in [&[0; 4][..], &[0; 5]] {
        let column = NewColumn::opaque(&format!("{HOSTILE}, {HOSTILE}"), Kind::COMPONENT, payload);
        city.builder.add_archetype(1, &[column]).unwrap();
    }
    city
}
