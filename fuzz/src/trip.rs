//! What a save and a load do to a record of plain layouts, asked of the reference only once.

use savegate_core::Context;

use crate::subject::Subject;

/// Each byte of a record in its full layout is either kept, or replaced by a default.
#[derive(Debug)]
pub struct Trip {
    /// All ones where a byte is kept.
    kept: Vec<u8>,
    defaults: Vec<u8>,
}

impl Trip {
    /// The trip through `context`, if that and the full layout are plain.
    pub(crate) fn through(subject: &Subject, context: &Context) -> Option<Self> {
        let is_plain = subject.codec.layout(context)?.is_plain() && subject.is_full_plain();
        let (reference, full) = (subject.reference, &subject.full);
        let trip_of = |byte: u8| {
            let bytes = vec![byte; subject.full_layout.size()];
            let given = subject.read(reference, &bytes, Some(1), full).ok()?;
            let saved = subject.write(reference, &given, context)?;
            let loaded = subject.read(reference, &saved, Some(1), context).ok()?;
            subject.write(reference, &loaded, full)
        };
        is_plain.then(|| {
            let [defaults, ones] =
                [0, u8::MAX].map(|it| trip_of(it).expect("the reference finds the layouts plain"));
            let kept = defaults.iter().zip(ones);
            Self {
                kept: kept.map(|(a, b)| u8::from(*a != b) * u8::MAX).collect(),
                defaults,
            }
        })
    }

    /// What loads, of these records.
    pub fn of(&self, records: &[u8]) -> Vec<u8> {
        let mut loaded = records.to_vec();
        for record in loaded.chunks_exact_mut(self.kept.len().max(1)) {
            for ((byte, kept), default) in record.iter_mut().zip(&self.kept).zip(&self.defaults) {
                *byte = *byte & kept | default;
            }
        }
        loaded
    }
}
