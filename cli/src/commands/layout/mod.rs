//! `savegate layout`

mod comparison;
mod facts;
mod json;
mod markdown;
mod place;
mod text;

use clap::{Args, ValueEnum};
use rayon::prelude::*;
use savegate_core::catalogue;
use savegate_core::{Codec, Registry};

use crate::arguments::{ContextArguments, SourceArguments};
use crate::exit::{Failure, Outcome};
use crate::output;

/// Show the known types, a type's layouts over time, or its offsets at one version
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate layout
  savegate layout Extractor
  savegate layout --format markdown > layouts.md
  savegate layout Meter --source MyMod
  savegate layout --compare --source decompiled/Game
  savegate layout WeatherPhenomenon --at before:weatherPhenomenonFix --format json")]
pub(crate) struct Layout {
    /// The type: a full, short or former name
    #[arg(value_name = "TYPE")]
    type_name: Option<String>,

    #[command(flatten)]
    context: ContextArguments,

    #[command(flatten)]
    source: SourceArguments,

    /// List what came, went and changed in a decompiled build of the game, as lines of the catalogue
    #[arg(long, requires = "folders", conflicts_with_all = ["type_name", "at", "tags"])]
    compare: bool,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    /// A reference with every layout of the type, or of all types
    Markdown,
}

impl Layout {
    pub(crate) fn run(&self) -> Outcome {
        if self.compare {
            return self.run_comparison();
        }
        let catalog = self.source.load()?;
        let registry = &catalog.registry;
        let codec = self
            .type_name
            .as_deref()
            .map(|name| catalog.find(name))
            .transpose()?;
        if let Some(obstacle) = codec.and_then(|codec| codec.source()?.obstacle()) {
            return Err(obstacle.into());
        }
        let context = self.context.resolve(&catalog)?;
        let Some(codec) = codec else {
            let all = every_type(registry);
            return match self.format {
                Format::Text => output::print(text::types(&all, &context)),
                Format::Json => output::print(json::types(&all, &context)),
                Format::Markdown => output::print(markdown::reference(&all)),
            };
        };
        match (self.context.is_given(), self.format) {
            (false, Format::Text) => output::print(text::history(codec)),
            (false, Format::Json) => output::print_json(&json::history(codec)),
            (true, Format::Text) => output::print(text::offsets(codec, &context)),
            (true, Format::Json) => output::print_json(&json::offsets(codec, &context)),
            (_, Format::Markdown) => output::print(markdown::one(codec)),
        }
    }

    fn run_comparison(&self) -> Outcome {
        if matches!(self.format, Format::Markdown) {
            return Err(Failure::Unable("--compare gives text or json".into()));
        }
        let found = self.source.open()?.compare_with_catalogue();
        if found.same.len() + found.came.len() + found.changed.len() + found.not_compared.len() == 0
        {
            let cause = "the source has none of the game's saved types; give the folder that a decompiler made of Game.dll";
            return Err(Failure::Unable(cause.into()));
        }
        match self.format {
            Format::Json => output::print_json(&found),
            _ => output::print(comparison::text(&found)),
        }
    }
}

/// The types with records, the systems, and the game's types that have no records, in the order of their names.
fn every_type(registry: &Registry) -> Vec<&dyn Codec> {
    let mut all: Vec<&dyn Codec> = registry.iter().collect();
    // A type from source works its layouts out once, so let every thread take a share.
    all.par_iter().for_each(|codec| drop(codec.history()));
    all.extend(registry.systems());
    let others =
        (catalogue::entries().iter()).filter(|entry| registry.find_stored(entry.name()).is_none());
    all.extend(others.map(|entry| entry.codec() as &dyn Codec));
    all.sort_by_key(|codec| codec.type_name().full());
    all
}
