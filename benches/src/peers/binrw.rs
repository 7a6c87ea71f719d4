//! One `binrw` struct for each component, with the version as an argument.

use std::io::Cursor;

use binrw::{BinRead, BinWrite, binrw};
use bytemuck::cast;
use fearless_simd::Simd;
use savegate_core::components::{
    Extractor, Hearse, TransportDepot, UnderConstruction, WeatherPhenomenon,
};
use savegate_core::{Version, gates};

use super::Peer;
use super::cursor::Stored;

pub(crate) struct Binrw;

#[binrw]
#[brw(little, import(version: Version))]
struct WireExtractor {
    resource_amount: f32,
    #[brw(if(version >= gates::resourceConcentration.version()))]
    max_concentration: f32,
    #[brw(if(version >= gates::extractedResources.version()))]
    extracted_amount: f32,
    #[brw(if(version >= gates::harvestedResources.version()))]
    work_amount: f32,
    #[brw(if(version >= gates::harvestedResources.version()))]
    harvested_amount: f32,
    #[brw(if(version >= gates::harvestedResources.version()))]
    work_type: u32,
    #[brw(if(version >= gates::totalExtractedResources.version()))]
    total_extracted: f32,
}

#[binrw]
#[brw(little, import(version: Version))]
struct WireDepot {
    #[br(if(version >= gates::reverseServiceRequests.version(), -1))]
    #[bw(if(version >= gates::reverseServiceRequests.version()))]
    target_request: i32,
    flags: u8,
    #[brw(if(version >= gates::taxiDispatchCenter.version()))]
    available_vehicles: u8,
    #[brw(if(version >= gates::transportMaintenance.version()))]
    maintenance_requirement: f32,
}

#[binrw]
#[brw(little, import(version: Version))]
struct WireSite {
    new_prefab: i32,
    #[br(if(version >= gates::constructionProgress.version(), 255))]
    #[bw(if(version >= gates::constructionProgress.version()))]
    progress: u8,
    #[br(if(version >= gates::constructionSpeed.version(), 50))]
    #[bw(if(version >= gates::constructionSpeed.version()))]
    speed: u8,
}

#[binrw]
#[brw(little, import(version: Version))]
struct WireWeather {
    phenomenon_position: [f32; 3],
    hotspot_position: [f32; 3],
    hotspot_velocity: [f32; 3],
    phenomenon_radius: f32,
    hotspot_radius: f32,
    intensity: f32,
    #[br(temp)]
    #[bw(calc(0.0))]
    #[brw(if((gates::lightningSimulation.version()..gates::weatherPhenomenonFix.version()).contains(&version)))]
    retired: f32,
    #[brw(if(version >= gates::lightningSimulation.version()))]
    lightning_timer: f32,
}

#[binrw]
#[brw(little, import(version: Version))]
struct WireHearse {
    state: u32,
    target_corpse: i32,
    #[br(if(version >= gates::reverseServiceRequests2.version(), -1))]
    #[bw(if(version >= gates::reverseServiceRequests2.version()))]
    target_request: i32,
    path_element_time: f32,
}

macro_rules! peer {
    ($component:ident as $wire:ident: $($field:ident)+) => {
        impl Peer<Binrw> for $component {
            #[inline(always)]
            fn decode<S: Simd>(_: S, bytes: &[u8], version: Version, records: &mut Vec<Self>) -> Option<()> {
                let mut cursor = Cursor::new(bytes);
                while cursor.position() < bytes.len() as u64 {
                    let wire = $wire::read_args(&mut cursor, (version,)).ok()?;
                    let mut record = Self::default();
                    $(record.$field = cast(wire.$field);)+
                    records.push(record);
                }
                Some(())
            }

            #[inline(always)]
            fn encode<S: Simd>(_: S, records: &[Self], version: Version, bytes: &mut Vec<u8>) -> Option<()> {
                bytes.clear();
                let mut cursor = Cursor::new(bytes);
                records.iter().try_for_each(|record| {
                    record.is_stored_at(version).then_some(())?;
                    $wire { $($field: cast(record.$field)),+ }.write_args(&mut cursor, (version,)).ok()
                })
            }
        }
    };
}

peer!(Extractor as WireExtractor:
    resource_amount max_concentration extracted_amount work_amount harvested_amount work_type total_extracted);
peer!(TransportDepot as WireDepot: target_request flags available_vehicles maintenance_requirement);
peer!(UnderConstruction as WireSite: new_prefab progress speed);
peer!(WeatherPhenomenon as WireWeather:
    phenomenon_position hotspot_position hotspot_velocity phenomenon_radius hotspot_radius intensity lightning_timer);
peer!(Hearse as WireHearse: state target_corpse target_request path_element_time);
