//! Where on the map an entity is.

use std::collections::{BTreeSet, HashMap, HashSet};

use savegate_core::Entity;
use savegate_save::Save;

use super::Point;
use super::columns::{CURVE, TRANSFORM, values};

const NODE: &str = "Game.Net.Node";

/// The place of each of these entities that has one. A citizen has none, and nor has an entity
/// whose position is the very thing that is damaged.
pub(crate) fn places(
    save: &Save,
    entities: impl Iterator<Item = Entity>,
) -> HashMap<Entity, Point> {
    let wanted: HashSet<Entity> = entities.collect();
    let archetypes: BTreeSet<usize> = wanted
        .iter()
        .filter_map(|it| save.archetype_of(*it))
        .collect();

    let mut places = HashMap::new();
    for archetype in archetypes {
        let [curves, nodes, objects] = save.batches_in(archetype, [CURVE, NODE, TRANSFORM]);
        let curves = values(&curves, "m_Bezier").into_iter().flatten();
        let points = [nodes, objects]
            .into_iter()
            .flat_map(|it| values(&it, "m_Position"));
        let positions =
            (curves.map(|(entity, bezier)| (entity, middle(bezier)))).chain(points.flatten());
        let found = positions.filter(|(entity, _)| wanted.contains(entity));
        places.extend(found.filter_map(|(entity, it)| Some((entity, Point::of(it)?))));
    }
    places
}

fn middle([a, b, c, d]: [[f32; 3]; 4]) -> [f32; 3] {
    [0, 1, 2].map(|axis| (a[axis] + 3.0 * (b[axis] + c[axis]) + d[axis]) / 8.0)
}
