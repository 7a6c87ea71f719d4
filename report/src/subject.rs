//! The file that a page is about.

use std::path::Path;

use savegate_core::Tag;
use savegate_save::{Error, Metadata, Mod, Save};

use crate::text::{number, size};

/// A save, or a file that did not open as one.
#[derive(Debug)]
pub struct Subject {
    /// Without its folder, which often has the user's name in it.
    pub(crate) file_name: String,
    pub(crate) save: Result<Save, Error>,
    pub(crate) metadata: Option<Metadata>,
}

impl Subject {
    /// Opens as much as it can of the file at `path`, [knowing](Save::knowing) these format tags.
    pub fn open(path: impl AsRef<Path>, tags: &[Tag]) -> Self {
        let path = path.as_ref();
        let save = Save::open(path).map(|save| save.knowing(tags));
        let metadata = match &save {
            Ok(save) => save.metadata().cloned(),
            Err(_) => Metadata::of_file(path).ok(),
        };
        Self {
            file_name: (path.file_name().unwrap_or_default().to_string_lossy()).into_owned(),
            save,
            metadata: metadata.filter(|metadata| !metadata.is_missing),
        }
    }

    /// The save, or why it did not open.
    pub fn save(&self) -> Result<&Save, &Error> {
        self.save.as_ref()
    }

    /// The city's or the map's name; failing that, the file's.
    pub(crate) fn name(&self) -> &str {
        (self.metadata.as_ref()).map_or(&self.file_name, |metadata| &metadata.name)
    }

    pub(crate) fn mods(&self) -> Vec<Mod> {
        match &self.save {
            Ok(save) => save.mods(),
            Err(_) => self.metadata.iter().flat_map(Metadata::used_mods).collect(),
        }
    }

    /// What is known of it at a glance, under each label.
    pub(crate) fn facts(&self) -> [(&'static str, Option<String>); 4] {
        let save = self.save.as_ref().ok();
        let population = self.metadata.as_ref().and_then(|it| it.population);
        [
            ("File", Some(self.file_name.clone())),
            ("Size", save.map(|save| size(save.size()))),
            ("Population", population.map(number)),
            (
                "Game version",
                save.map(|it| it.header().stamp().to_string()),
            ),
        ]
    }
}
