//! Roads and buildings, as a group of paths for each kind and width.

use std::collections::{BTreeMap, HashMap};

use savegate_core::Entity;
use savegate_save::{Error, Save};

use super::Point;
use super::assets::Assets;
use super::columns::{CURVE, TRANSFORM, values};
use super::group::Group;
use super::kind::Kind;
use crate::text::{count, number};

const PREFAB_REF: &str = "Game.Prefabs.PrefabRef";
/// The generated city of 339,000 people has 56,000 roads and buildings.
const MOST_DRAWN: usize = 1_000_000;
/// In metres, for an asset whose size the save does not give.
const USUAL_FOOTPRINT: [f32; 2] = [16.0, 16.0];

#[derive(Debug, Default)]
pub(crate) struct Shapes {
    /// By kind and by width in metres. What is filled has no width.
    pub(crate) groups: BTreeMap<(Kind, Option<u16>), Group>,
    pub(crate) counts: BTreeMap<Kind, u64>,
    pub(super) buildings: Vec<Point>,
    /// How many have a position that is on no map.
    astray: usize,
}

impl Shapes {
    pub(super) fn of(save: &Save, gaps: &mut Vec<String>) -> Self {
        let drawn: Vec<_> = (save.archetypes().iter().enumerate())
            .filter_map(|(index, it)| Some((index, Kind::of(save, it)?, it.entities().len())))
            .collect();
        let mut shapes = Self::default();
        if drawn.iter().map(|(.., entities)| entities).sum::<usize>() > MOST_DRAWN {
            let most = number(MOST_DRAWN as u64);
            gaps.push(format!(
                "Roads and buildings: there are more than the limit of {most}"
            ));
            return shapes;
        }

        let (assets, mut lost, mut first_fault) = (Assets::of(save), 0, None);
        for (archetype, kind, entities) in drawn {
            if let Err(fault) = shapes.add_archetype(save, archetype, kind, &assets) {
                lost += entities;
                first_fault.get_or_insert(fault);
            }
        }
        let how_many = |number| count(number, "road or building", "roads and buildings");
        gaps.extend(first_fault.map(|fault| format!("{}: {fault}", how_many(lost))));
        if shapes.astray > 0 {
            gaps.push(format!(
                "{}: the position is on no map",
                how_many(shapes.astray)
            ));
        }
        shapes
    }

    fn add_archetype(
        &mut self,
        save: &Save,
        archetype: usize,
        kind: Kind,
        assets: &Assets,
    ) -> Result<(), Error> {
        let usual_width = kind.usual_width();
        let geometry = usual_width.map_or(TRANSFORM, |_| CURVE);
        let [geometry, references] = save.batches_in(archetype, [geometry, PREFAB_REF]);
        let prefabs = values(&references, "m_Prefab").unwrap_or_default();
        let prefabs: HashMap<Entity, Entity> = HashMap::from_iter(prefabs);
        let asset = |entity| {
            let prefab = prefabs.get(&entity).copied().unwrap_or(Entity::NULL);
            let is_missing = assets.missing.contains(&prefab);
            (prefab, if is_missing { Kind::Missing } else { kind })
        };

        if let Some(usual_width) = usual_width {
            for (entity, bezier) in values(&geometry, "m_Bezier")? {
                let (prefab, kind) = asset(entity);
                let width = assets.widths.get(&prefab).unwrap_or(&usual_width);
                self.add_curve(kind, bezier, *width);
            }
        } else {
            let rotations = values(&geometry, "m_Rotation")?;
            for ((entity, position), (_, rotation)) in
                values(&geometry, "m_Position")?.into_iter().zip(rotations)
            {
                let (prefab, kind) = asset(entity);
                let footprint = assets.footprints.get(&prefab).unwrap_or(&USUAL_FOOTPRINT);
                self.add_building(kind, position, rotation, *footprint);
            }
        }
        Ok(())
    }

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "a width is small and positive"
    )]
    fn add_curve(&mut self, kind: Kind, bezier: [[f32; 3]; 4], width: f32) {
        let [Some(a), Some(b), Some(c), Some(d)] = bezier.map(Point::of) else {
            self.astray += 1;
            return;
        };
        self.add(
            kind,
            Some(width.ceil() as u16),
            a,
            format!("M{a}C{b} {c} {d}"),
        );
    }

    fn add_building(
        &mut self,
        kind: Kind,
        position: [f32; 3],
        rotation: [f32; 4],
        [width, depth]: [f32; 2],
    ) {
        let Some(centre) = Point::of(position) else {
            self.astray += 1;
            return;
        };
        // Clockwise from north. This holds for a quaternion of any length.
        let [x, y, z, w] = rotation.map(f64::from);
        let heading = (2.0 * (x * z + w * y)).atan2(w * w + z * z - x * x - y * y);
        #[expect(clippy::cast_possible_truncation, reason = "it is an angle")]
        let (sine, cosine) = (heading as f32).sin_cos();
        let step = |right: f32, ahead: f32| Point {
            x: right * cosine + ahead * sine,
            y: right * sine - ahead * cosine,
        };
        let offset = step(-width / 2.0, -depth / 2.0);
        let corner = Point {
            x: centre.x + offset.x,
            y: centre.y + offset.y,
        };
        let [back, flank, front] = [step(width, 0.0), step(0.0, depth), step(-width, 0.0)];
        self.add(
            kind,
            None,
            centre,
            format!("M{corner}l{back} {flank} {front}z"),
        );
        self.buildings.push(centre);
    }

    fn add(&mut self, kind: Kind, width: Option<u16>, at: Point, outline: String) {
        *self.counts.entry(kind).or_default() += 1;
        self.groups
            .entry((kind, width))
            .or_default()
            .add(at, outline);
    }
}
