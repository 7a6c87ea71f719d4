//! `savegate layout`

mod json;
mod place;
mod text;

use clap::Args;
use rayon::prelude::*;
use savegate_core::Codec;

use crate::arguments::{ContextArguments, Format, SourceArguments};
use crate::exit::Outcome;
use crate::output;

/// Show the known types, a type's layouts over time, or its offsets at one version
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate layout
  savegate layout Extractor
  savegate layout Meter --source MyMod
  savegate layout WeatherPhenomenon --at before:weatherPhenomenonFix --format json")]
pub(crate) struct Layout {
    /// The type: a full, short or former name
    #[arg(value_name = "TYPE")]
    type_name: Option<String>,

    #[command(flatten)]
    context: ContextArguments,

    #[command(flatten)]
    source: SourceArguments,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Layout {
    pub(crate) fn run(&self) -> Outcome {
        let catalog = self.source.load()?;
        let registry = &catalog.registry;
        let codec = self
            .type_name
            .as_deref()
            .map(|name| catalog.find(name))
            .transpose()?;
        if let Some(obstacle) = codec.and_then(Codec::obstacle) {
            return Err(obstacle.into());
        }
        if codec.is_none() {
            // A type from source works its layouts out once, so let every thread take a share.
            let all: Vec<&dyn Codec> = registry.iter().collect();
            all.into_par_iter().for_each(|codec| drop(codec.history()));
        }
        let context = self.context.resolve(&catalog)?;
        match (codec, self.context.is_given(), self.format) {
            (None, _, Format::Text) => output::print(text::types(registry, &context)),
            (None, _, Format::Json) => output::print_json(&json::types(registry, &context)),
            (Some(codec), false, Format::Text) => output::print(text::history(codec)),
            (Some(codec), false, Format::Json) => output::print_json(&json::history(codec)),
            (Some(codec), true, Format::Text) => output::print(text::offsets(codec, &context)),
            (Some(codec), true, Format::Json) => {
                output::print_json(&json::offsets(codec, &context))
            }
        }
    }
}
