//! Whatever the bytes, the codec reads what the reference reads, as loaded and as stored. So do the
//! structs, through the vector kernel in both directions.

use arbitrary::Unstructured;
use savegate_core::components::{
    Curve, Extractor, Hearse, Node, PrefabRef, TransportDepot, UnderConstruction, WeatherPhenomenon,
};
use savegate_core::properties::{self, Violation};
use savegate_core::{Component, Context, Loss, Record};

use crate::subject::Subject;
use crate::{Stop, draw, oracle};

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let (subject, mut context) = draw::subject(entropy)?;
    if entropy.arbitrary()? {
        context = context.as_stored();
    }
    let already_held = entropy.int_in_range(0..=2)?;
    let mut bytes = entropy.bytes(entropy.len())?;
    let (codec, reference) = (subject.codec, subject.reference);

    let mut expected = subject.read(reference, bytes, None, &context);
    if let Err(cut) = expected {
        let place = (codec.decode(bytes, &context).err()).map(|it| (it.record(), it.offset()));
        let wanted = (Some(cut.record as u64), Some(cut.offset as u64));
        Violation::unless_equal("the place of the cut", &Some(wanted), &place)?;
        // Most lengths are refused, so go on with the whole records at the front.
        bytes = &bytes[..cut.record_start];
        expected = subject.read(reference, bytes, None, &context);
    }
    let expected = expected.map_err(|cut| Violation::new(format!("the reference: {cut:?}")))?;
    oracle::same_records(
        subject,
        &context,
        &expected,
        &codec.decode(bytes, &context)?,
    )?;
    properties::any_bytes(codec, bytes, &context)?;

    let compare = match reference.name.as_str() {
        "Game.Areas.Extractor" => compare::<Extractor>,
        "Game.Buildings.TransportDepot" => compare::<TransportDepot>,
        "Game.Events.WeatherPhenomenon" => compare::<WeatherPhenomenon>,
        "Game.Net.Curve" => compare::<Curve>,
        "Game.Net.Node" => compare::<Node>,
        "Game.Objects.UnderConstruction" => compare::<UnderConstruction>,
        "Game.Prefabs.PrefabRef" => compare::<PrefabRef>,
        "Game.Vehicles.Hearse" => compare::<Hearse>,
        _ => return Ok(()),
    };
    Ok(compare(subject, bytes, &expected, &context, already_held)?)
}

fn compare<T: Component>(
    subject: &Subject,
    bytes: &[u8],
    expected: &[Record],
    context: &Context,
    already_held: usize,
) -> Result<(), Violation> {
    // Appending moves the output's alignment, and shows a store that strays backwards.
    let mut decoded = vec![T::default(); already_held];
    T::decode_into(bytes, context, &mut decoded)?;
    let (held, appended) = decoded.split_at(already_held);
    let defaults = vec![T::default(); already_held];
    Violation::unless_equal("the structs already held", &defaults[..], held)?;
    let records: Vec<Record> = appended.iter().map(T::to_record).collect();
    Violation::unless_equal("the structs", expected, &records)?;

    let mut encoded = vec![0; already_held];
    T::encode_into(appended, context, Loss::Refuse, &mut encoded)?;
    let written = subject.write(subject.reference, expected, context);
    Violation::unless_equal(
        "their bytes",
        &written.as_deref(),
        &encoded.get(already_held..),
    )
}
