//! The vector instructions that a report is timed with.

use clap::Args;
use savegate_core::__private::{force_level, levels};

#[derive(Debug, Args)]
pub(crate) struct Level {
    /// The vector instructions for us and the peers, such as avx2 [default: the processor's best]
    #[arg(long = "level", value_name = "LEVEL")]
    name: Option<String>,
}

impl Level {
    /// Puts the level in force, and returns its name.
    pub(crate) fn force(&self) -> Result<&'static str, String> {
        if cfg!(debug_assertions) {
            return Err("a debug build's times mean nothing; add --release".into());
        }
        let is_wanted = |name: &str| {
            self.name
                .as_ref()
                .is_none_or(|wanted| wanted.eq_ignore_ascii_case(name))
        };
        match levels().into_iter().find(|(name, _)| is_wanted(name)) {
            Some((name, level)) if force_level(level) => Ok(name),
            _ => {
                let names: Vec<&str> = levels().into_iter().map(|(name, _)| name).collect();
                Err(format!("this processor's levels are {}", names.join(", ")))
            }
        }
    }
}
