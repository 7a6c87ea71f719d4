//! Telling a fault that changes nothing, with no help from the vectors or the runner.

use savegate_core::{Context, Version};
use savegate_fuzz::subject::Subject;
use savegate_reference::Term;

use crate::model::Code;

const INPUTS: usize = 60;
/// Random bytes alone would seldom be a NaN, a null entity or a small code.
const TELLING_BYTES: [u8; 8] = [0, 0, 1, 2, 0x22, 0x3f, 0xff, 0xff];

/// Whether a decoder and an encoder agree with the sound ones on random records, on both sides of
/// every gate and tag that any of them tests.
pub(crate) fn is_equivalent(subject: &Subject, [decoder, encoder]: [&Code; 2]) -> bool {
    let sound = Code::sound(subject);
    let mut random = fastrand::Rng::with_seed(2);
    contexts(&[&sound, decoder, encoder]).all(|context| {
        let as_stored = context.clone().as_stored();
        (0..INPUTS).all(|input| {
            let mut byte = || match input % 3 {
                0 => random.u8(..),
                _ if input == 1 => 0xff,
                _ => random.choice(TELLING_BYTES).unwrap(),
            };
            let bytes: Vec<u8> = (0..256).map(|_| byte()).collect();
            let first = subject
                .read(&sound.steps, &bytes, Some(1), &as_stored)
                .unwrap();
            let Some(whole) = (0..bytes.len())
                .map(|end| &bytes[..end])
                .find(|bytes| subject.read(&sound.steps, bytes, Some(1), &context).is_ok())
            else {
                unreachable!("no record is that long");
            };
            // A decoder may give either reading. An encoder is held only to what loses nothing.
            let decodes_alike = [whole, &bytes[..=whole.len()]].iter().all(|bytes| {
                let right = [&context, &as_stored].map(|it| sound.decode(subject, bytes, it));
                right.contains(&decoder.decode(subject, bytes, &context))
            });
            let written = sound.encode(subject, &first, &context).filter(|bytes| {
                subject
                    .read(&sound.steps, bytes, Some(1), &as_stored)
                    .as_ref()
                    == Ok(&first)
            });
            decodes_alike
                && (written.is_none() || written == encoder.encode(subject, &first, &context))
        })
    })
}

fn contexts(codes: &[&Code]) -> impl Iterator<Item = Context> + use<> {
    let (mut versions, mut tags) = (vec![Version::CURRENT.packed()], Vec::new());
    let current = Context::current();
    for term in codes
        .iter()
        .flat_map(|it| &it.steps.read)
        .flat_map(|it| &it.when)
    {
        match term {
            Term::Version(least, _) => versions.extend([least - 1, *least]),
            Term::Tag(name, _) => tags.extend(current.has_tag(name).then(|| name.clone())),
        }
    }
    versions.sort_unstable();
    versions.dedup();
    tags.sort();
    tags.dedup();
    (0..1 << tags.len()).flat_map(move |set| {
        let names = (0..).zip(&tags).filter(|(bit, _)| set >> bit & 1 == 1);
        let tagged = Context::new(Version::ZERO, names.map(|(_, name)| name.clone()));
        let at = move |version| tagged.clone().with_version(Version::from_packed(version));
        versions.clone().into_iter().map(at)
    })
}
