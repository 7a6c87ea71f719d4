//! The game's types as Rust structs.

use std::collections::HashMap;
use std::sync::LazyLock;

use arbitrary::Unstructured;
use savegate_core::components::{
    Curve, EdgeLane, Extractor, Hearse, Node, PrefabRef, Transform, TransportDepot,
    UnderConstruction, WeatherPhenomenon,
};
use savegate_core::properties::{Case, Violation};
use savegate_core::{Codec, Component, Entity, component, for_each_component, gates};

use crate::subject::Subject;

type Draw = fn(&mut Unstructured<'_>) -> arbitrary::Result<Case>;

macro_rules! draws {
    ($($type:ty,)*) => {
        [$((<$type>::declaration(), (|entropy| Case::draw_structs::<$type>(entropy)) as Draw)),*]
    };
}

static DRAWS: LazyLock<HashMap<String, Draw>> = LazyLock::new(|| {
    let draws = for_each_component!(draws).into_iter();
    (draws.map(|(declaration, draw)| (declaration.type_name().full().to_owned(), draw))).collect()
});

component! {
    /// [`UnderConstruction`] with a gap. Users' structs may have one, and none of the game's does.
    struct Padded as "Game.Objects.UnderConstruction, Game" {
        pub new_prefab as "m_NewPrefab": Entity,
        pub progress as "m_Progress": u8 [since gates::constructionProgress] else 255,
        pub speed as "m_Speed": u8 [since gates::constructionSpeed] else 50,
    }
}

/// A case whose records are drawn as the type's struct, if it has one.
pub(crate) fn draw(subject: &Subject, entropy: &mut Unstructured<'_>) -> arbitrary::Result<Case> {
    match DRAWS.get(subject.codec.type_name().full()) {
        Some(draw) => draw(entropy),
        None => Case::draw(subject.codec, entropy),
    }
}

/// Checks the methods of [`Component`]. They are the same generic code for every struct, so a few
/// stand for all. What differs by type is the loop, which `oracle::batch` runs for each.
pub(crate) fn check(case: &Case) -> Result<(), Violation> {
    match case.type_name.as_str() {
        "Game.Areas.Extractor" => case.check_structs::<Extractor>(),
        "Game.Buildings.TransportDepot" => case.check_structs::<TransportDepot>(),
        "Game.Events.WeatherPhenomenon" => case.check_structs::<WeatherPhenomenon>(),
        "Game.Net.Curve" => case.check_structs::<Curve>(),
        "Game.Net.EdgeLane" => case.check_structs::<EdgeLane>(),
        "Game.Net.Node" => case.check_structs::<Node>(),
        "Game.Objects.Transform" => case.check_structs::<Transform>(),
        "Game.Objects.UnderConstruction" => {
            case.check_structs::<UnderConstruction>()?;
            case.check_structs::<Padded>()
        }
        "Game.Prefabs.PrefabRef" => case.check_structs::<PrefabRef>(),
        "Game.Vehicles.Hearse" => case.check_structs::<Hearse>(),
        _ => Ok(()),
    }
}
