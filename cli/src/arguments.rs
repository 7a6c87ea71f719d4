//! Arguments that several commands share.

use clap::{Args, ValueEnum};
use savegate_core::{Context, Version, tags};

use crate::output;

/// The form of a report.
#[derive(Debug, Clone, Copy, Default, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}

/// The save that some bytes belong to.
#[derive(Debug, Args)]
pub(crate) struct ContextArguments {
    /// The save's version [default: current]
    ///
    /// `current` (1.4.2f1), a gate's name (`constructionSpeed`), `before:GATE`, a build's label
    /// (`1.2.3f1`), the game's full text (`1.2.3f1 (809.31437) [5705.17655]`), or the packed value.
    #[arg(long, value_name = "VERSION", allow_negative_numbers = true)]
    at: Option<Version>,

    /// The save's format tags, with commas between; '' for none [default: those of its build]
    #[arg(long, value_name = "TAGS", value_delimiter = ',')]
    tags: Option<Vec<String>>,
}

impl ContextArguments {
    pub(crate) fn is_given(&self) -> bool {
        self.at.is_some() || self.tags.is_some()
    }

    /// The context, with a warning for each part of it that is beyond what is known.
    pub(crate) fn resolve(&self) -> Context {
        let version = self.at.unwrap_or(Version::CURRENT);
        if version > Version::CURRENT {
            output::warn(&format!(
                "{version} is later than {}, the newest build whose layouts are known",
                Version::CURRENT
            ));
        }
        let Some(names) = &self.tags else {
            return Context::at(version);
        };
        let names = names
            .iter()
            .map(|name| name.trim().to_owned())
            .filter(|name| !name.is_empty());
        let context = Context::new(version, names);
        for name in context
            .tags()
            .filter(|name| tags::ALL.iter().all(|tag| tag.name() != *name))
        {
            output::warn(&format!("{name} is not a known format tag"));
        }
        context
    }
}
