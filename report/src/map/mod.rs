//! The city from above, as SVG whose unit is the metre.
//!
//! Grids become embedded pictures, and roads and buildings become paths. Each part is drawn from
//! whatever can be read, and says what could not.

mod assets;
mod columns;
mod geometry;
mod group;
mod kind;
mod land;
mod layers;
mod places;
mod raster;
mod shapes;

pub(crate) use geometry::Point;
use geometry::Rectangle;
use land::Land;
use layers::Layer;
pub(crate) use places::places;
use savegate_save::Save;
use shapes::Shapes;

#[derive(Debug)]
pub(crate) struct Map {
    /// What is in view at first: the buildings, or else the whole map.
    pub(crate) city: Rectangle,
    pub(crate) land: Land,
    pub(crate) layers: Vec<Layer>,
    pub(crate) shapes: Shapes,
    /// What could not be drawn, and why.
    pub(crate) gaps: Vec<String>,
}

impl Map {
    pub(crate) fn of(save: &Save) -> Self {
        let [mut of_land, mut of_shapes, mut of_layers] = <[Vec<String>; 3]>::default();
        let (land, (shapes, layers)) = rayon::join(
            || Land::of(save, &mut of_land),
            || {
                (
                    Shapes::of(save, &mut of_shapes),
                    layers::all(save, &mut of_layers),
                )
            },
        );
        Self {
            city: Rectangle::around(&shapes.buildings).unwrap_or(land.area),
            land,
            layers,
            shapes,
            gaps: [of_land, of_shapes, of_layers].concat(),
        }
    }
}
