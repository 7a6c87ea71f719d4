//! What a large city is made of.
//!
//! The totals are those reported of a real city: 339,000 citizens among 2,585,242 entities, in
//! 1,736 archetypes. How the other entities divide, and how long their buffers are, is an estimate.

use savegate_core::Version;
use savegate_core::catalogue::{self, Entry};

use super::{column_kind, game_type};
use crate::Kind;
use crate::column::Storage;

/// The entities of a real city of 339,000 people.
pub const REAL_ENTITIES: u32 = 2_585_242;

pub(super) const PREFAB_DATA: &str = "Prefabs.PrefabData";
const PREFAB_REF: &str = "Prefabs.PrefabRef";

/// How many rarer types an archetype has, unless it is the first of its family.
const RARE_TYPES_EACH: usize = 3;
const USUAL_BUFFER_LENGTH: u32 = 2;

/// Entities of one sort, such as trees.
struct Family {
    per_mille: u32,
    archetypes: u32,
    /// What the names of its rarer types start with.
    namespace: &'static str,
    /// The types that all of them have. `*N` gives the mean length of a buffer.
    types: &'static str,
}

/// Prefabs come first, so that their entities have the numbers of their ids.
#[rustfmt::skip]
const FAMILIES: [Family; 19] = [
    family(2, 150, "Prefabs", PREFAB_DATA),
    family(131, 150, "Citizens", "Citizens.Citizen Citizens.HouseholdMember Citizens.CurrentBuilding Citizens.TripNeeded*1 Agents.HasJobSeeker Simulation.UpdateFrame"),
    family(55, 50, "Agents", "Citizens.Household Citizens.HouseholdNeed Economy.Resources Buildings.PropertyRenter Agents.TaxPayer Simulation.UpdateFrame"),
    family(200, 20, "Objects", "Objects.Transform Objects.Tree Objects.Plant Objects.Static Common.PseudoRandomSeed Simulation.UpdateFrame"),
    family(190, 100, "Objects", "Objects.Transform Objects.Static Common.Owner Common.PseudoRandomSeed"),
    family(60, 40, "Net", "Net.Lane Net.Curve Net.EdgeLane Net.CarLane Net.LaneFlow Net.LaneCondition Common.Owner"),
    family(70, 40, "Net", "Net.Lane Net.Curve Net.NodeLane Net.CarLane Net.LaneReservation Common.Owner"),
    family(60, 30, "Net", "Net.Lane Net.Curve Net.EdgeLane Net.PedestrianLane Common.Owner"),
    family(90, 30, "Net", "Net.Lane Net.Curve Net.UtilityLane Common.Owner"),
    family(25, 100, "Creatures", "Objects.Transform Objects.Moving Objects.TransformFrame*4 Creatures.Creature Creatures.Human Creatures.Resident Creatures.HumanCurrentLane Creatures.HumanNavigation Pathfind.PathOwner Pathfind.PathElement*20 Common.Target Simulation.UpdateFrame"),
    family(30, 40, "Vehicles", "Objects.Transform Vehicles.Car Vehicles.PersonalCar Vehicles.ParkedCar Common.Owner Common.PseudoRandomSeed"),
    family(4, 150, "Vehicles", "Objects.Transform Objects.Moving Objects.TransformFrame*4 Vehicles.Car Vehicles.CarCurrentLane Vehicles.CarNavigation Vehicles.CarNavigationLane*6 Vehicles.Blocker Pathfind.PathOwner Pathfind.PathElement*30 Common.Target Simulation.UpdateFrame"),
    family(10, 350, "Buildings", "Objects.Transform Buildings.Building Buildings.BuildingCondition Buildings.ElectricityConsumer Buildings.WaterConsumer Buildings.GarbageProducer Buildings.MailProducer Buildings.CrimeProducer Common.PseudoRandomSeed Simulation.UpdateFrame"),
    family(8, 100, "Net", "Net.Edge Net.Curve Net.Road Net.BuildOrder Net.LandValue Net.Pollution Net.ServiceCoverage*8 Net.ResourceAvailability*30 Simulation.UpdateFrame"),
    family(7, 70, "Net", "Net.Node Net.Road Net.LandValue Net.Pollution Simulation.UpdateFrame"),
    family(12, 6, "Zones", "Zones.Block Zones.Cell*40 Zones.ValidArea Zones.BuildOrder Zones.CurvePosition Common.Owner"),
    family(15, 30, "Areas", "Areas.Area Areas.Node*6 Common.Owner"),
    family(28, 30, "Simulation", "Simulation.ElectricityFlowEdge"),
    family(3, 250, "", ""),
];

const fn family(
    per_mille: u32,
    archetypes: u32,
    namespace: &'static str,
    types: &'static str,
) -> Family {
    Family {
        per_mille,
        archetypes,
        namespace,
        types,
    }
}

/// One column of a [`city`](super::city).
#[derive(Debug, Clone, Copy)]
pub struct PlannedColumn {
    /// Its type.
    pub entry: &'static Entry,
    /// How it is stored.
    pub kind: Kind,
    /// The entities of its archetype.
    pub entities: u32,
    mean_length: u32,
}

impl PlannedColumn {
    /// How many records it stores: none for a tag, and one for a shared component.
    pub fn records(&self) -> u64 {
        match self.kind.storage() {
            Storage::Shared => 1,
            _ => (0..self.entities)
                .map(|index| u64::from(self.records_of(index)))
                .sum(),
        }
    }

    /// How many records the entity of this index has.
    pub(super) fn records_of(&self, index: u32) -> u32 {
        match self.kind.storage() {
            Storage::Tag => 0,
            Storage::Component | Storage::Shared => 1,
            Storage::Buffer => (index.wrapping_mul(0x9e37_79b9) >> 16) % (2 * self.mean_length + 1),
        }
    }
}

/// The columns of each archetype of [`city(entities)`](super::city), without generating a record.
pub fn census(entities: u32) -> Vec<Vec<PlannedColumn>> {
    let shares = FAMILIES.iter().map(|family| family.per_mille.into());
    (FAMILIES.iter().zip(divide(entities, shares)))
        .flat_map(|(family, entities)| family.archetypes(entities))
        .collect()
}

impl Family {
    fn archetypes(&self, entities: u32) -> Vec<Vec<PlannedColumn>> {
        let count = self.archetypes.min(entities);
        // Each has an entity, and the first few have nearly all the others.
        let weights = (1..=u64::from(count)).map(|rank| (1 << 30) / (rank * rank));
        let (common, mut rare) = (self.common_types(), self.rare_types().cycle());
        let sizes = divide(entities - count, weights).into_iter().enumerate();
        let columns = |(rank, others): (usize, u32)| {
            let rare = rare.by_ref().take(rank.min(1) * RARE_TYPES_EACH);
            let mut types = common.clone();
            types.extend(rare.map(|entry| (entry, USUAL_BUFFER_LENGTH)));
            types.sort_by_key(|(entry, _)| entry.name().full());
            types.dedup_by_key(|(entry, _)| entry.name());
            let column = |(entry, mean_length)| PlannedColumn {
                entry,
                kind: column_kind(entry),
                entities: 1 + others,
                mean_length,
            };
            types.into_iter().map(column).collect()
        };
        sizes.map(columns).collect()
    }

    /// Each with the mean length of its buffers.
    fn common_types(&self) -> Vec<(&'static Entry, u32)> {
        let reference = (self.types != PREFAB_DATA).then_some(PREFAB_REF);
        let parse = |word: &str| match word.split_once('*') {
            Some((name, length)) => (game_type(name), length.parse().expect("a number")),
            None => (game_type(word), USUAL_BUFFER_LENGTH),
        };
        let words = self.types.split_whitespace().chain(reference);
        words.map(parse).collect()
    }

    fn rare_types(&self) -> impl Iterator<Item = &'static Entry> + Clone {
        let (prefix, prefab_data) = (format!("Game.{}", self.namespace), game_type(PREFAB_DATA));
        catalogue::entries().iter().filter(move |entry| {
            Kind::of(entry.kind()).is_some()
                && entry.name().full().starts_with(&prefix)
                && entry.name() != prefab_data.name()
                && entry.first_build() <= Some(Version::CURRENT)
                && entry
                    .last_build()
                    .is_none_or(|last| last >= Version::CURRENT)
        })
    }
}

/// Parts in proportion to `weights`, which add up to `total` exactly. Earlier ones are rounded up.
fn divide(total: u32, weights: impl Iterator<Item = u64> + Clone) -> Vec<u32> {
    let (mut left, mut weight_left) = (total, weights.clone().sum::<u64>());
    let part = |weight: u64| {
        let part = (u64::from(left) * weight).div_ceil(weight_left);
        let part = u32::try_from(part).unwrap_or(left);
        (left, weight_left) = (left - part, weight_left - weight);
        part
    };
    weights.map(part).collect()
}
