//! A decompiled build of the game, compared with the catalogue.

use rayon::prelude::*;
use savegate_core::Codec;
use savegate_core::catalogue::{self, Comparison, Declared, Kind};

use super::{kind_of, name_of};
use crate::project::Project;
use crate::subject::{Storage, Subject};

impl Project {
    /// What came, went and changed in the source's types of the namespace `Game`, and in its gates
    /// and format tags.
    pub fn compare_with_catalogue(&self) -> Comparison {
        let codecs = self.codecs();
        // A type works its layouts out once, so let every thread take a share.
        codecs.par_iter().for_each(|codec| drop(codec.history()));
        let mut subjects = Subject::all(&self.program);
        subjects.retain(|subject| subject.storage != Storage::Nothing);
        let names: Vec<_> = subjects
            .iter()
            .map(|subject| name_of(&self.program, subject))
            .collect();
        let declared = subjects.iter().zip(&names).map(|(subject, name)| Declared {
            name,
            kind: match subject.storage {
                Storage::Tag => Kind::Tag,
                _ => kind_of(subject),
            },
            is_enableable: subject.is_enableable,
            codec: (codecs.iter().find(|codec| codec.subject.id == subject.id))
                .map(|codec| codec as &dyn Codec),
        });
        catalogue::compare(&declared.collect::<Vec<_>>(), &self.gates(), &self.tags())
    }
}
