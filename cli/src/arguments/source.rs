//! `--source`, which adds to the types that a command can decode.

use std::path::{Path, PathBuf};

use clap::Args;
use savegate_core::{Codec, FromSource, Gate, Registry, Tag};
use savegate_csharp::{Project, SourceCodec};
use savegate_save::{Error, Save};

use crate::exit::Failure;
use crate::output;

#[derive(Debug, Args)]
pub(crate) struct SourceArguments {
    /// Also use the types in the C# below this folder, in place of built-in ones. May be repeated
    #[arg(long = "source", value_name = "DIR")]
    folders: Vec<PathBuf>,
}

/// The types, and the gates and format tags that their source adds to the built-in ones.
#[derive(Debug)]
pub(crate) struct Catalog {
    pub(crate) registry: Registry,
    pub(crate) gates: Vec<Gate>,
    pub(crate) tags: Vec<Tag>,
}

impl SourceArguments {
    pub(crate) fn is_given(&self) -> bool {
        !self.folders.is_empty()
    }

    pub(crate) fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    /// The source's types, without the built-in ones.
    pub(crate) fn codecs(&self) -> Result<Vec<SourceCodec>, Failure> {
        Ok(self.open()?.codecs())
    }

    pub(crate) fn open(&self) -> Result<Project, Failure> {
        /// A decompiled game may have hundreds.
        const MOST_SHOWN: usize = 10;
        let project = Project::open_all(&self.folders)?;
        for unread in project.unread().iter().take(MOST_SHOWN) {
            output::warn(&unread.to_string());
        }
        if let more @ 1.. = project.unread().len().saturating_sub(MOST_SHOWN) {
            output::warn(&format!(
                "{more} more could not be read, which `savegate check` lists"
            ));
        }
        Ok(project)
    }

    pub(crate) fn load(&self) -> Result<Catalog, Failure> {
        let mut registry = Registry::built_in();
        if !self.is_given() {
            return Ok(Catalog {
                registry,
                gates: Vec::new(),
                tags: Vec::new(),
            });
        }
        let project = self.open()?;
        let codecs = project.codecs();
        if codecs.is_empty() {
            output::warn(
                "the source has no type with Serialize and Deserialize that the game would call",
            );
        }
        for codec in codecs {
            registry.insert(codec);
        }
        Ok(Catalog {
            registry,
            gates: project.gates(),
            tags: project.tags(),
        })
    }
}

impl Catalog {
    /// The type that a person means by `name`, with a warning if its records are not whole.
    pub(crate) fn find(&self, name: &str) -> Result<&dyn Codec, savegate_core::Error> {
        let codec = self.registry.find(name)?;
        let left_out = codec.source().map_or(Vec::new(), FromSource::left_out);
        if !left_out.is_empty() {
            output::warn(&format!(
                "records of {} lack what goes through types or code that cannot be followed: {}",
                codec.type_name().full(),
                left_out.join(", ")
            ));
        }
        Ok(codec)
    }

    /// Opens a save, in which the source's format tags are no novelty.
    pub(crate) fn open(&self, path: &Path) -> Result<Save, Error> {
        Ok(Save::open(path)?.knowing(&self.tags))
    }
}
