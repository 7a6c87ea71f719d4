//! A second, plain reader: field by field, with a branch at every gate, as `docs/format.md` has it.
//!
//! It shares neither tables nor code with the codec, down to its own copy of each gate's value.

use savegate_core::components::{
    Curve, Extractor, Hearse, HearseFlags, Node, PrefabRef, TransportDepot, TransportDepotFlags,
    UnderConstruction, VehicleWorkType, WeatherPhenomenon,
};
use savegate_core::{Component, Entity};

const EXTRACTED_RESOURCES: i64 = 45037113216098157;
const TRANSPORT_MAINTENANCE: i64 = 49558292153721137;
const TAXI_DISPATCH_CENTER: i64 = 49558292154051845;
const HARVESTED_RESOURCES: i64 = 49628665206955845;
const RESOURCE_CONCENTRATION: i64 = 54061891807558016;
const TOTAL_EXTRACTED_RESOURCES: i64 = 58600675817259492;
const LIGHTNING_SIMULATION: i64 = 288232579797709209;
const WEATHER_PHENOMENON_FIX: i64 = 288232584093260954;
const REVERSE_SERVICE_REQUESTS: i64 = 288232584095623640;
const REVERSE_SERVICE_REQUESTS_2: i64 = 288232584095687964;
const CONSTRUCTION_PROGRESS: i64 = 288232584100537393;
const CONSTRUCTION_SPEED: i64 = 292772463337422165;

/// A component that the reference reader knows.
pub(crate) trait Reference: Component {
    /// Reads over a default value; `None` if the bytes run out.
    fn read(&mut self, input: &mut Input<'_>, version: i64) -> Option<()>;

    /// Reads whole records until one is cut or the bytes end, and says whether they ended.
    fn read_all(bytes: &[u8], version: i64) -> (Vec<Self>, bool) {
        let (mut input, mut records) = (Input(bytes), Vec::new());
        while !input.0.is_empty() {
            let mut record = Self::default();
            if record.read(&mut input, version).is_none() {
                return (records, false);
            }
            records.push(record);
        }
        (records, true)
    }
}

pub(crate) struct Input<'a>(&'a [u8]);

impl Input<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (bytes, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*bytes)
    }

    fn u8(&mut self) -> Option<u8> {
        self.take().map(u8::from_le_bytes)
    }

    fn u32(&mut self) -> Option<u32> {
        self.take().map(u32::from_le_bytes)
    }

    fn f32(&mut self) -> Option<f32> {
        self.take().map(f32::from_le_bytes)
    }

    fn float3(&mut self) -> Option<[f32; 3]> {
        Some([self.f32()?, self.f32()?, self.f32()?])
    }

    fn entity(&mut self) -> Option<Entity> {
        self.take().map(i32::from_le_bytes).map(Entity::new)
    }
}

impl Reference for Extractor {
    fn read(&mut self, input: &mut Input<'_>, version: i64) -> Option<()> {
        self.resource_amount = input.f32()?;
        if version >= RESOURCE_CONCENTRATION {
            self.max_concentration = input.f32()?;
        }
        if version >= EXTRACTED_RESOURCES {
            self.extracted_amount = input.f32()?;
        }
        if version >= HARVESTED_RESOURCES {
            self.work_amount = input.f32()?;
            self.harvested_amount = input.f32()?;
            self.work_type = VehicleWorkType(input.u32()?);
        }
        if version >= TOTAL_EXTRACTED_RESOURCES {
            self.total_extracted = input.f32()?;
        }
        Some(())
    }
}

impl Reference for TransportDepot {
    fn read(&mut self, input: &mut Input<'_>, version: i64) -> Option<()> {
        self.target_request = if version >= REVERSE_SERVICE_REQUESTS {
            input.entity()?
        } else {
            Entity::new(-1)
        };
        self.flags = TransportDepotFlags(input.u8()?);
        if version >= TAXI_DISPATCH_CENTER {
            self.available_vehicles = input.u8()?;
        }
        if version >= TRANSPORT_MAINTENANCE {
            self.maintenance_requirement = input.f32()?;
        }
        Some(())
    }
}

impl Reference for UnderConstruction {
    fn read(&mut self, input: &mut Input<'_>, version: i64) -> Option<()> {
        self.new_prefab = input.entity()?;
        self.progress = if version >= CONSTRUCTION_PROGRESS {
            input.u8()?
        } else {
            255
        };
        self.speed = if version >= CONSTRUCTION_SPEED {
            input.u8()?
        } else {
            50
        };
        Some(())
    }
}

impl Reference for WeatherPhenomenon {
    fn read(&mut self, input: &mut Input<'_>, version: i64) -> Option<()> {
        self.phenomenon_position = input.float3()?;
        self.hotspot_position = input.float3()?;
        self.hotspot_velocity = input.float3()?;
        self.phenomenon_radius = input.f32()?;
        self.hotspot_radius = input.f32()?;
        self.intensity = input.f32()?;
        if version >= LIGHTNING_SIMULATION {
            if version < WEATHER_PHENOMENON_FIX {
                input.f32()?;
            }
            self.lightning_timer = input.f32()?;
        }
        Some(())
    }
}

impl Reference for Hearse {
    fn read(&mut self, input: &mut Input<'_>, version: i64) -> Option<()> {
        self.state = HearseFlags(input.u32()?);
        self.target_corpse = input.entity()?;
        self.target_request = if version >= REVERSE_SERVICE_REQUESTS_2 {
            input.entity()?
        } else {
            Entity::new(-1)
        };
        self.path_element_time = input.f32()?;
        Some(())
    }
}

impl Reference for PrefabRef {
    fn read(&mut self, input: &mut Input<'_>, _: i64) -> Option<()> {
        self.prefab = input.entity()?;
        Some(())
    }
}

impl Reference for Curve {
    fn read(&mut self, input: &mut Input<'_>, _: i64) -> Option<()> {
        self.bezier = [
            input.float3()?,
            input.float3()?,
            input.float3()?,
            input.float3()?,
        ];
        Some(())
    }
}

impl Reference for Node {
    fn read(&mut self, input: &mut Input<'_>, _: i64) -> Option<()> {
        self.position = input.float3()?;
        self.rotation = [input.f32()?, input.f32()?, input.f32()?, input.f32()?];
        Some(())
    }
}
