//! Where the sample town's streets and buildings are.

use std::f64::consts::PI;
use std::iter;

use fastrand::Rng;

use super::land::{CENTRE, Point, WORKS, coast, distance, height, railway};

/// The town's live assets, in the order of its table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Asset {
    Street,
    Avenue,
    Railway,
    House,
    Shop,
    Factory,
}

impl Asset {
    pub(super) const NETS: [Self; 3] = [Self::Street, Self::Avenue, Self::Railway];
    pub(super) const BUILDINGS: [Self; 3] = [Self::House, Self::Shop, Self::Factory];

    /// Its width and, for a building, its depth.
    pub(super) fn size(self) -> [f64; 2] {
        match self {
            Self::Street => [12.0, 0.0],
            Self::Avenue => [22.0, 0.0],
            Self::Railway => [9.0, 0.0],
            Self::House => [16.0, 22.0],
            Self::Shop => [26.0, 34.0],
            Self::Factory => [44.0, 38.0],
        }
    }
}

pub(super) struct Edge {
    pub(super) asset: Asset,
    /// Indices into the plan's nodes.
    pub(super) ends: [usize; 2],
    pub(super) bezier: [Point; 4],
}

pub(super) struct Building {
    pub(super) asset: Asset,
    pub(super) at: Point,
    /// Which way it faces, in radians clockwise from north.
    pub(super) heading: f64,
}

#[derive(Default)]
pub(super) struct Plan {
    pub(super) nodes: Vec<Point>,
    pub(super) edges: Vec<Edge>,
    pub(super) buildings: Vec<Building>,
}

/// How many streets lie on each side of the middle, going east and going north.
const REACH: [i32; 2] = [9, 6];

impl Plan {
    pub(super) fn new() -> Self {
        let (mut plan, mut rng) = (Self::default(), Rng::with_seed(1));
        let [columns, rows] = REACH.map(|reach| -reach..=reach);
        let asset = |line: i32| {
            if line % 4 == 0 {
                Asset::Avenue
            } else {
                Asset::Street
            }
        };
        for row in rows.clone() {
            let crossings = columns.clone().map(|column| crossing(column, row));
            // Only an avenue has bridges.
            let is_reached = |at: &Option<Point>| at.is_some() || asset(row) == Asset::Street;
            plan.lay(asset(row), crossings.filter(is_reached));
        }
        for index in 0..plan.edges.len() {
            plan.build_along(index, &mut rng);
        }
        for column in columns {
            let mut is_kept = |_: &Point| asset(column) == Asset::Avenue || rng.u8(..8) > 0;
            let crossings = rows
                .clone()
                .map(|row| crossing(column, row).filter(&mut is_kept));
            plan.lay(asset(column), crossings);
        }
        for side in [-1, 1] {
            let last = (0..=REACH[0]).rev().find_map(|it| crossing(side * it, 0));
            let onward = (5..=17).map(|step| f64::from(side * step) * 420.0);
            let highway = onward.map(|x| Some([x, coast(x) + 560.0 + 3e5 / x.abs()]));
            plan.lay(Asset::Avenue, iter::once(last).chain(highway));
        }
        let stops = (-17..=17).map(|step| f64::from(step) * 420.0);
        plan.lay(Asset::Railway, stops.map(|x| Some([x, railway(x)])));
        plan
    }

    /// Lays a smooth line through each unbroken run of points.
    fn lay(&mut self, asset: Asset, points: impl Iterator<Item = Option<Point>>) {
        let points: Vec<_> = iter::once(None).chain(points).chain([None]).collect();
        for window in points.windows(4) {
            let &[before, Some(start), Some(end), after] = window else {
                continue;
            };
            if asset == Asset::Street && !is_dry(between(start, end, 0.5)) {
                continue;
            }
            let handle = |at: Point, behind: Option<Point>, ahead: Point| match behind {
                Some(behind) => [0, 1].map(|axis| at[axis] + (ahead[axis] - behind[axis]) / 6.0),
                None => between(at, ahead, 1.0 / 3.0),
            };
            let bezier = [
                start,
                handle(start, before, end),
                handle(end, after, start),
                end,
            ];
            let ends = [start, end].map(|at| self.node(at));
            self.edges.push(Edge {
                asset,
                ends,
                bezier,
            });
        }
    }

    fn node(&mut self, at: Point) -> usize {
        let found = self.nodes.iter().position(|node| distance(*node, at) < 1.0);
        found.unwrap_or_else(|| {
            self.nodes.push(at);
            self.nodes.len() - 1
        })
    }

    fn build_along(&mut self, edge: usize, rng: &mut Rng) {
        let Edge {
            asset: street,
            bezier: [start, .., end],
            ..
        } = self.edges[edge];
        let middle = between(start, end, 0.5);
        let asset = match [CENTRE, WORKS].map(|it| distance(middle, it)) {
            [..290.0, _] => Asset::Shop,
            [_, ..330.0] => Asset::Factory,
            _ => Asset::House,
        };
        let ([width, depth], length) = (asset.size(), distance(start, end));
        let along = (end[0] - start[0]).atan2(end[1] - start[1]);
        let setback = f64::midpoint(street.size()[0], depth) + 5.0;
        let lots = (0..).map(|lot| 16.0 + width / 2.0 + f64::from(lot) * (width + 6.0));
        for offset in lots.take_while(|offset| offset + width / 2.0 < length - 12.0) {
            for heading in [along + PI / 2.0, along - PI / 2.0] {
                let [x, z] = between(start, end, offset / length);
                let at = [x - setback * heading.sin(), z - setback * heading.cos()];
                // The town thins out toward its edge.
                if height(at) > 7.0 && rng.f64() < 1.9 - distance(at, CENTRE) / 1000.0 {
                    self.buildings.push(Building { asset, at, heading });
                }
            }
        }
    }
}

/// A crossing of the town's bent grid, unless it would be in the water or the countryside.
fn crossing(column: i32, row: i32) -> Option<Point> {
    let [x, z] = [f64::from(column) * 160.0, f64::from(row) * 112.0];
    let at = [x + 70.0 * (z / 380.0).sin(), z + 95.0 * (x / 560.0).cos()];
    (is_dry(at) && (x / 1460.0).hypot(z / 720.0) < 1.0).then_some(at)
}

fn is_dry(at: Point) -> bool {
    height(at) > 5.0
}

fn between(start: Point, end: Point, part: f64) -> Point {
    [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * part)
}
