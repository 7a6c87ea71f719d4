//! `--at`, `--tags` and `--as-stored`

use clap::Args;
use savegate_core::{Codec, Context, Gate, Tag, Version};

use super::Catalog;
use crate::diagnostics::warn;
use crate::exit::Failure;

/// Whether to read what the game loads, or what the bytes hold.
#[derive(Debug, Args)]
pub(crate) struct ReadingArguments {
    /// Go by what the bytes hold, without the repairs that the game makes on loading them
    ///
    /// Such records encode back to the same bits. One whose values alone would
    /// not has its bytes too, under `$bytes`.
    #[arg(long)]
    as_stored: bool,
}

impl ReadingArguments {
    /// Whether `codec` is to be read as stored, if it can be.
    pub(crate) fn is_as_stored(&self, codec: Option<&dyn Codec>) -> Result<bool, Failure> {
        match codec.filter(|codec| self.as_stored && !codec.reads_as_stored()) {
            None => Ok(self.as_stored),
            Some(codec) => Err(Failure::Unable(format!(
                "{} is read by running its C#, in which --as-stored cannot tell what is a repair",
                codec.type_name().full()
            ))),
        }
    }

    pub(crate) fn apply(&self, context: Context, codec: &dyn Codec) -> Result<Context, Failure> {
        Ok(if self.is_as_stored(Some(codec))? {
            context.as_stored()
        } else {
            context
        })
    }
}

/// The save that some bytes belong to.
#[derive(Debug, Args)]
pub(crate) struct ContextArguments {
    /// The save's version [default: current]
    ///
    /// `current` (1.4.2f1), a gate's name (`constructionSpeed`), `before:GATE`, a build's label
    /// (`1.2.3f1`), the game's full text (`1.2.3f1 (809.31437) [5705.17655]`), or the packed value.
    #[arg(long, value_name = "VERSION", allow_negative_numbers = true)]
    at: Option<String>,

    /// The save's format tags, with commas between; '' for none [default: those of its build]
    #[arg(long, value_name = "TAGS", value_delimiter = ',')]
    tags: Option<Vec<String>>,
}

impl ContextArguments {
    pub(crate) fn is_given(&self) -> bool {
        self.at.is_some() || self.tags.is_some()
    }

    /// The context, with a warning for each part of it that is beyond what is known.
    pub(crate) fn resolve(&self, catalog: &Catalog) -> Result<Context, Failure> {
        let version = match &self.at {
            Some(text) => {
                declared_version(text, &catalog.gates).map_or_else(|| text.parse(), Ok)?
            }
            None => Version::CURRENT,
        };
        if version.is_later_build() && catalog.gates.iter().all(|gate| gate.version() < version) {
            warn(&format!(
                "{version} is later than {}, the newest build whose layouts are known",
                Version::CURRENT
            ));
        }
        let Some(names) = &self.tags else {
            return Ok(Context::at(version));
        };
        let names = names
            .iter()
            .map(|name| name.trim().to_owned())
            .filter(|name| !name.is_empty());
        let context = Context::new(version, names);
        let is_known = |name: &str| {
            Tag::named(name).is_some() || catalog.tags.iter().any(|tag| tag.name() == name)
        };
        for name in context.tags().filter(|name| !is_known(name)) {
            warn(&format!("{name} is not a known format tag"));
        }
        Ok(context)
    }
}

/// `GATE` or `before:GATE`, for a gate that the source declares. `current` keeps its meaning.
fn declared_version(text: &str, gates: &[Gate]) -> Option<Version> {
    let named = |name: &str| {
        let gate = gates
            .iter()
            .find(|gate| gate.name().eq_ignore_ascii_case(name.trim()))?;
        (gate.name() != "current").then(|| gate.version())
    };
    match text.split_once(':') {
        Some((word, name)) if word.trim().eq_ignore_ascii_case("before") => {
            named(name).map(Version::previous)
        }
        _ => named(text),
    }
}
