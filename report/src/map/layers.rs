//! The cell maps, of which one at a time lies over the land.

use savegate_save::Save;

use super::raster::{Ramp, Raster, System};

/// Pixels on a side, which is as many as the game's finest cell map has.
const DETAIL: usize = 256;

const HARM: Ramp = ramp(&[0xffe9a020, 0xfdb44bc0, 0xe8502ae0, 0x7d0a3cf0]);
const GOOD: Ramp = ramp(&[0xb8ecd820, 0x4cc3b4c0, 0x2674b4e0, 0x2a1b78f0]);

/// A layer's name, and the path of its channel in a cell. A resource also has that of what is used up.
type Source = (&'static str, &'static str, Option<&'static str>);

#[rustfmt::skip]
const SYSTEMS: [(&str, &Ramp, &[Source]); 7] = [
    ("AirPollutionSystem", &HARM, &[("Air pollution", "m_Pollution", None)]),
    ("GroundPollutionSystem", &HARM, &[("Ground pollution", "m_Pollution", None)]),
    ("NoisePollutionSystem", &HARM, &[("Noise", "m_Pollution", None)]),
    ("LandValueSystem", &GOOD, &[("Land value", "m_LandValue", None)]),
    ("PopulationToGridSystem", &GOOD, &[("Population", "m_Population", None)]),
    ("GroundWaterSystem", &GOOD, &[("Groundwater", "m_Amount", None)]),
    ("NaturalResourceSystem", &GOOD, &[
        ("Fertile land", "m_Fertility.m_Base", Some("m_Fertility.m_Used")),
        ("Ore", "m_Ore.m_Base", Some("m_Ore.m_Used")),
        ("Oil", "m_Oil.m_Base", Some("m_Oil.m_Used")),
        ("Fish", "m_Fish.m_Base", Some("m_Fish.m_Used")),
    ]),
];

const fn ramp(stops: &'static [u32]) -> Ramp {
    Ramp {
        stops,
        top_level: 48,
        starts_clear: true,
    }
}

#[derive(Debug)]
pub(crate) struct Layer {
    pub(crate) name: &'static str,
    pub(crate) picture: String,
    /// The legend's colours, which run from 0 to `most`.
    pub(crate) gradient: String,
    pub(crate) most: f32,
}

pub(super) fn all(save: &Save, gaps: &mut Vec<String>) -> Vec<Layer> {
    let (mut layers, mut undrawn) = (Vec::new(), Vec::new());
    for (system, ramp, sources) in SYSTEMS {
        let system = System::read(save, system);
        for &(name, amount, used) in sources {
            let system = system.as_ref().map_err(String::clone);
            match system.and_then(|system| remaining(system, amount, used)) {
                Ok(raster) => layers.push(Layer::new(name, &raster, ramp)),
                Err(why) => undrawn.push((name, why)),
            }
        }
    }
    for run in undrawn.chunk_by(|(_, one), (_, next)| one == next) {
        let names: Vec<&str> = run.iter().map(|(name, _)| *name).collect();
        gaps.push(format!("{}: {}", names.join(", "), run[0].1));
    }
    layers
}

fn remaining(system: &System, amount: &str, used: Option<&str>) -> Result<Raster, String> {
    let raster = |path| system.raster(&format!("m_Map.{path}"), DETAIL);
    let mut amounts = raster(amount)?;
    if let Some(used) = used {
        for (amount, used) in amounts.values.iter_mut().zip(raster(used)?.values) {
            *amount -= used;
        }
    }
    Ok(amounts)
}

impl Layer {
    fn new(name: &'static str, raster: &Raster, ramp: &Ramp) -> Self {
        let finite = raster.values.iter().copied().filter(|it| it.is_finite());
        let most = finite.fold(0.0, f32::max).ceil();
        Self {
            name,
            picture: raster.picture(ramp, [0.0, most.max(1.0)]),
            gradient: ramp.gradient(),
            most,
        }
    }
}
