//! A grid of a system, as a PNG file.

use savegate_report::Greyscale;
use savegate_save::{Channel, Error, Rows};

use super::Export;
use crate::exit::{Failure, Outcome};
use crate::output;
use crate::saves::failure;

impl Export {
    pub(super) fn write_png(&self, rows: Rows<'_>) -> Outcome {
        let channels = channels(rows).map_err(|error| failure(&self.save, &error))?;
        let channel = self.choose(&channels)?;
        let picture = Greyscale::new(channel);
        self.stream(|sink| Ok(picture.write_png(sink)?))?;
        output::note(&format!("the picture is {}", picture.description()));
        if self.field.is_none() && channels.len() > 1 {
            output::note(&format!("--field picks another: {}", paths(&channels[1..])));
        }
        Ok(())
    }

    /// The first whose path has the words of `--field` in a row.
    fn choose<'a>(&self, channels: &'a [Channel]) -> Result<&'a Channel, Failure> {
        let words = |path: &str| format!(".{}.", path.to_lowercase().replace('[', ".["));
        let is_meant = |channel: &&Channel| {
            (self.field.as_deref())
                .is_none_or(|field| words(channel.path()).contains(&words(field)))
        };
        let (name, field) = (&self.type_name, self.field.as_deref().unwrap_or_default());
        channels.iter().find(is_meant).ok_or_else(|| {
            Failure::Unable(match channels {
                [] => format!("{name} has no grid with cells in this save; TerrainSystem is a system that usually has one"),
                _ => format!("no grid of {name} has {field:?}; --field takes {}", paths(channels)),
            })
        })
    }
}

fn channels(rows: Rows<'_>) -> Result<Vec<Channel>, Error> {
    match rows.into_system()? {
        Some((system, record)) => Channel::all(system.name(), &record),
        None => Ok(Vec::new()),
    }
}

fn paths(channels: &[Channel]) -> String {
    let paths: Vec<&str> = channels.iter().map(Channel::path).collect();
    paths.join(", ")
}
