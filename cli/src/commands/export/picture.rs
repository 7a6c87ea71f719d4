//! A grid of a system, as a PNG file.

use savegate_report::Greyscale;
use savegate_save::{Cell, Channel, Rows};

use super::Export;
use crate::exit::{Failure, Outcome};
use crate::output;
use crate::saves::failure;

impl Export {
    pub(super) fn write_png(&self, rows: Rows<'_>) -> Outcome {
        let channels = self.channels(rows)?;
        let channel = self.choose(&channels)?;
        let picture = Greyscale::new(channel);
        self.stream(|sink| Ok(picture.write_png(sink)?))?;
        output::note(&format!("the picture is {}", picture.description()));
        if self.field.is_none() && channels.len() > 1 {
            output::note(&format!("--field picks another: {}", paths(&channels[1..])));
        }
        Ok(())
    }

    fn channels(&self, rows: Rows<'_>) -> Result<Vec<Channel>, Failure> {
        let system = rows.stored().iter().find(|stored| stored.kind().is_none());
        let Some(system) = system.copied() else {
            return Ok(Vec::new());
        };
        let mut channels = Vec::new();
        for row in rows {
            if let Cell::Record(record) = row.map_err(|it| failure(&self.save, &it))?.cell {
                channels =
                    Channel::all(system.name(), &record).map_err(|it| failure(&self.save, &it))?;
            }
        }
        Ok(channels)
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

fn paths(channels: &[Channel]) -> String {
    let paths: Vec<&str> = channels.iter().map(Channel::path).collect();
    paths.join(", ")
}
