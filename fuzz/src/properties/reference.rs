//! The vector kernel, in both directions, equals the plain reference reader.

use arbitrary::Unstructured;
use savegate_core::components::{
    Curve, Extractor, Hearse, Node, PrefabRef, TransportDepot, UnderConstruction, WeatherPhenomenon,
};
use savegate_core::properties::Violation;
use savegate_core::{Context, Loss};

use crate::reference::Reference;
use crate::{Stop, draw};

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let compare = match draw::codec(entropy)?.type_name().short() {
        "Curve" => compare::<Curve>,
        "Extractor" => compare::<Extractor>,
        "Hearse" => compare::<Hearse>,
        "Node" => compare::<Node>,
        "PrefabRef" => compare::<PrefabRef>,
        "TransportDepot" => compare::<TransportDepot>,
        "UnderConstruction" => compare::<UnderConstruction>,
        "WeatherPhenomenon" => compare::<WeatherPhenomenon>,
        name => return Err(Violation::new(format!("{name} has no reference reader")).into()),
    };
    let (context, already_held) = (draw::context(entropy)?, entropy.int_in_range(0..=2)?);
    Ok(compare(
        entropy.bytes(entropy.len())?,
        &context,
        already_held,
    )?)
}

fn compare<T: Reference>(
    bytes: &[u8],
    context: &Context,
    already_held: usize,
) -> Result<(), Violation> {
    let version = context.version().packed();
    let (expected, is_whole) = T::read_all(bytes, version);
    let cut_record = T::decode(bytes, context)
        .err()
        .and_then(|error| error.record());
    Violation::unless_equal(
        "the record that is cut",
        &(!is_whole).then_some(expected.len() as u64),
        &cut_record,
    )?;

    // Appending moves the output's alignment, and shows a store that strays backwards.
    let mut decoded = vec![T::default(); already_held];
    T::decode_into(
        &bytes[..expected.len() * T::encoded_size(context)],
        context,
        &mut decoded,
    )?;
    let (held, appended) = decoded.split_at(already_held);
    Violation::unless_equal(
        "the records already held",
        &vec![T::default(); already_held][..],
        held,
    )?;
    Violation::unless_equal("the decoded records", &expected[..], appended)?;

    let mut encoded = vec![0; already_held];
    T::encode_into(&expected, context, Loss::Refuse, &mut encoded)?;
    Violation::unless_equal(
        "the encoded records",
        &(expected, true),
        &T::read_all(&encoded[already_held..], version),
    )
}
