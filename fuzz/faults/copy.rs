//! A copy of the workspace whose core has every fault behind a switch.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::fault::{Fault, Kind};
use crate::{Result, catalogue, rust};

/// The files of `core/src` in which faults are planted.
const RUST_FILES: [(&str, Kind); 12] = [
    ("description/guard.rs", Kind::Guard),
    ("catalogue/conversions/coded.rs", Kind::Conversion),
    ("catalogue/conversions/old.rs", Kind::Conversion),
    ("catalogue/conversions/rotation.rs", Kind::Conversion),
    ("catalogue/repairs.rs", Kind::Repair),
    ("description/presence.rs", Kind::Engine),
    ("engine/resolved.rs", Kind::Engine),
    ("engine/structs.rs", Kind::Engine),
    ("engine/transcode.rs", Kind::Engine),
    ("catalogue/text_rules.rs", Kind::List),
    ("engine/store.rs", Kind::List),
    ("engine/walk.rs", Kind::List),
];

/// Where core embeds the catalogue, and what makes it ask `planted` for the text instead.
const CATALOGUE_FILE: &str = "catalogue/item.rs";
const CATALOGUE_TABLE: &str = "const FILES: &[(&str, &str)] =";
const SWITCHED_TABLE: &str = "static FILES: std::sync::LazyLock<Vec<(&str, &str)>> =
    std::sync::LazyLock::new(|| crate::planted::catalogue(SOUND_FILES));
const SOUND_FILES: &[(&str, &str)] =";

/// The folders that hold no source.
const LEFT_OUT: [&str; 5] = [".git", "artifacts", "corpus", "coverage", "target"];

pub(crate) struct FaultyCopy {
    pub(crate) faults: Vec<Fault>,
    workspace: PathBuf,
    /// The text of each file that differs from the workspace's, by its path there.
    changed: BTreeMap<PathBuf, String>,
}

impl FaultyCopy {
    pub(crate) fn of(workspace: &Path) -> Result<Self> {
        let (mut faults, mut changed) = (Vec::new(), BTreeMap::new());
        for file in WalkDir::new(workspace.join("core/catalogue")).sort_by_file_name() {
            let path = file?.into_path();
            if path.extension().is_some_and(|extension| extension == "txt") {
                let namespace = path.file_stem().unwrap_or_default().to_string_lossy();
                faults.extend(catalogue::faults(&namespace, &read(&path)?.into()));
            }
        }

        let source = workspace.join("core/src");
        for (name, kind) in RUST_FILES {
            let path = source.join(name);
            let switched = rust::plant(name, &read(&path)?, kind, &mut faults)?;
            changed.insert(path, switched);
        }
        let table = read(&source.join(CATALOGUE_FILE))?;
        if !table.contains(CATALOGUE_TABLE) {
            return Err(format!("{CATALOGUE_FILE} no longer has `{CATALOGUE_TABLE}`").into());
        }
        let root = read(&source.join("lib.rs"))?;
        let planted = include_str!("planted.rs");
        changed.extend([
            (
                source.join(CATALOGUE_FILE),
                table.replace(CATALOGUE_TABLE, SWITCHED_TABLE),
            ),
            (
                source.join("lib.rs"),
                format!("#![allow(warnings)]\n{root}\nmod planted {{\n{planted}}}\n"),
            ),
        ]);
        Ok(Self {
            faults,
            workspace: workspace.to_owned(),
            changed,
        })
    }

    /// Returns the copy's folder. Files that are up to date are left alone, and so not built again.
    pub(crate) fn write(&self) -> Result<PathBuf> {
        let folder = self.workspace.join("target/faults");
        fs::create_dir_all(&folder)?;
        let is_source = |entry: &DirEntry| LEFT_OUT.iter().all(|name| entry.file_name() != *name);
        let entries = WalkDir::new(&self.workspace).min_depth(1).into_iter();
        for entry in entries.filter_entry(is_source) {
            let path = entry?.into_path();
            let copy = folder.join(path.strip_prefix(&self.workspace)?);
            if path.is_dir() {
                fs::create_dir_all(copy)?;
                continue;
            }
            let contents = match self.changed.get(&path) {
                Some(text) => text.clone().into_bytes(),
                None => fs::read(&path)?,
            };
            if fs::read(&copy).ok().as_ref() != Some(&contents) {
                fs::write(copy, contents)?;
            }
        }
        Ok(folder)
    }
}

fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?)
}
