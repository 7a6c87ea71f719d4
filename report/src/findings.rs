//! The faults and warnings, each with its places on the map.

use savegate_core::Entity;
use savegate_save::{Error, ErrorKind, Report, Save, by_cause};

use crate::map::{Point, places};

/// How many causes are listed.
const MOST_SHOWN: usize = 200;
/// How many of their entities are looked for on the map.
const MOST_MARKED: usize = 5000;

#[derive(Debug)]
pub(crate) struct Findings {
    pub(crate) shown: Vec<Finding>,
    /// How many more `verify --all` lists or counts.
    pub(crate) left_out: usize,
}

/// All the findings that have one cause.
#[derive(Debug)]
pub(crate) struct Finding {
    /// `fault` or `warning`.
    pub(crate) severity: &'static str,
    pub(crate) title: &'static str,
    /// That of the first.
    pub(crate) message: String,
    pub(crate) others: usize,
    pub(crate) places: Vec<Point>,
}

impl Findings {
    pub(crate) fn of(save: Option<&Save>, faults: &[Error], report: Option<&Report>) -> Self {
        let warnings = report.map_or(&[][..], |report| &report.warnings);
        let mut groups: Vec<_> = [("fault", faults), ("warning", warnings)]
            .into_iter()
            .flat_map(|(severity, all)| by_cause(all).into_iter().map(move |it| (severity, it)))
            .collect();
        let hidden = groups.split_off(groups.len().min(MOST_SHOWN));
        let hidden: usize = hidden.iter().map(|(_, group)| group.len()).sum();

        let all = groups.iter().flat_map(|(_, group)| entities(group));
        let places = (save.map(|save| places(save, all.take(MOST_MARKED)))).unwrap_or_default();
        let mut markers = 0..MOST_MARKED;
        let shown = groups.iter().map(|(severity, group)| Finding {
            severity,
            title: title(group[0].kind()),
            message: group[0].to_string(),
            others: group.len() - 1,
            places: (entities(group).zip(&mut markers))
                .filter_map(|(entity, _)| places.get(&entity).copied())
                .collect(),
        });
        Self {
            shown: shown.collect(),
            left_out: hidden + report.map_or(0, |it| it.omitted + it.consequences.len()),
        }
    }

    pub(crate) fn has_places(&self) -> bool {
        self.shown.iter().any(|finding| !finding.places.is_empty())
    }
}

fn entities<'a>(group: &'a [&Error]) -> impl Iterator<Item = Entity> + 'a {
    let on_map = group.iter().filter(|it| !it.is_in_other_stream());
    on_map.flat_map(|finding| finding.entities()).copied()
}

fn title(kind: ErrorKind) -> &'static str {
    match kind {
        ErrorKind::NotASave => "The file is not a save",
        ErrorKind::Truncated => "The file is cut short",
        ErrorKind::Checksum => "The file has changed since it was written",
        ErrorKind::Compressed => "The file was zipped again, with compression",
        ErrorKind::Metadata => "The description for the game's menu is lost",
        ErrorKind::Malformed | ErrorKind::Limit => "A part of the file makes no sense",
        ErrorKind::Mismatch => "Some data is not what the game will try to read",
        ErrorKind::DanglingReference => "Something refers to a thing that is not in the save",
        ErrorKind::SuspectValue => "Something has a value that the game may trip over",
        ErrorKind::Dropped => "The game will drop some data when it loads the save",
        ErrorKind::Resized => "A mod has resized the map",
        ErrorKind::RecordSize => "A mod's data may be damaged",
        ErrorKind::NewerBuild => "The save is from a later version of the game",
        ErrorKind::DuplicateId => "Two files in the save have one id",
        ErrorKind::Irregular => "The game does not write saves quite like this",
        _ => "A part of the save could not be checked",
    }
}
