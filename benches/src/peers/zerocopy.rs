//! A packed struct for each layout, chosen once, viewed in place and mapped. A layout that is the
//! struct itself is copied.

use bytemuck::cast;
use fearless_simd::Simd;
use savegate_core::components::{
    Extractor, Hearse, TransportDepot, UnderConstruction, WeatherPhenomenon,
};
use savegate_core::{Version, gates};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::Peer;

pub(crate) struct Zerocopy;

/// Layouts come newest first. One that has a retired field lists it between two groups.
macro_rules! peer {
    ($component:ident: $(
        $wire:ident $(since $gate:ident)? { $($field:ident: $type:ty),+ }
        $(retired $retired:ident { $($late:ident: $late_type:ty),+ })? $(with $($absent:ident = $default:expr),+)?;
    )+) => {
        $(
            #[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
            #[repr(C, packed)]
            struct $wire { $($field: $type,)+ $($retired: f32, $($late: $late_type,)+)? }

            impl $wire {
                const IS_STRUCT: bool = size_of::<Self>() == size_of::<$component>();

                #[inline(always)]
                fn to_record(&self) -> $component {
                    let mut record = $component::default();
                    $(record.$field = cast(self.$field);)+
                    $($(record.$late = cast(self.$late);)+)?
                    $($(record.$absent = $default;)+)?
                    record
                }
            }
        )+

        impl Peer<Zerocopy> for $component {
            #[inline(always)]
            fn decode<S: Simd>(_: S, bytes: &[u8], version: Version, records: &mut Vec<Self>) -> Option<()> {
                $(if true $(&& version >= gates::$gate.version())? {
                    match bytemuck::try_cast_slice(bytes) {
                        Ok(same) if $wire::IS_STRUCT => records.extend_from_slice(same),
                        _ => records.extend(<[$wire]>::ref_from_bytes(bytes).ok()?.iter().map(|it| it.to_record())),
                    }
                } else)+ {}
                Some(())
            }

            #[inline(always)]
            fn encode<S: Simd>(_: S, records: &[Self], version: Version, bytes: &mut Vec<u8>) -> Option<()> {
                $(if true $(&& version >= gates::$gate.version())? {
                    if $wire::IS_STRUCT {
                        bytes.clear();
                        bytes.extend_from_slice(bytemuck::cast_slice(records));
                        return Some(());
                    }
                    // The buffer keeps its length from the last run, so nothing is zeroed.
                    bytes.resize(records.len() * size_of::<$wire>(), 0);
                    let mut is_kept = true;
                    for (wire, record) in <[$wire]>::mut_from_bytes(bytes).ok()?.iter_mut().zip(records) {
                        $(wire.$field = cast(record.$field);)+
                        $(wire.$retired = 0.0; $(wire.$late = cast(record.$late);)+)?
                        is_kept &= wire.to_record() == *record;
                    }
                    is_kept.then_some(())?;
                } else)+ {}
                Some(())
            }
        }
    };
}

peer! { Extractor:
    Extractor28 since totalExtractedResources {
        resource_amount: f32, max_concentration: f32, extracted_amount: f32, work_amount: f32,
        harvested_amount: f32, work_type: u32, total_extracted: f32
    };
    Extractor24 since resourceConcentration {
        resource_amount: f32, max_concentration: f32, extracted_amount: f32, work_amount: f32,
        harvested_amount: f32, work_type: u32
    };
    Extractor20 since harvestedResources {
        resource_amount: f32, extracted_amount: f32, work_amount: f32, harvested_amount: f32,
        work_type: u32
    };
    Extractor8 since extractedResources { resource_amount: f32, extracted_amount: f32 };
    Extractor4 { resource_amount: f32 };
}

peer! { TransportDepot:
    Depot10 since reverseServiceRequests {
        target_request: i32, flags: u8, available_vehicles: u8, maintenance_requirement: f32
    };
    Depot6 since taxiDispatchCenter {
        flags: u8, available_vehicles: u8, maintenance_requirement: f32
    };
    Depot5 since transportMaintenance { flags: u8, maintenance_requirement: f32 };
    Depot1 { flags: u8 };
}

peer! { UnderConstruction:
    Site6 since constructionSpeed { new_prefab: i32, progress: u8, speed: u8 };
    Site5 since constructionProgress { new_prefab: i32, progress: u8 } with speed = 50;
    Site4 { new_prefab: i32 } with progress = 255, speed = 50;
}

peer! { WeatherPhenomenon:
    Weather52 since weatherPhenomenonFix {
        phenomenon_position: [f32; 3], hotspot_position: [f32; 3], hotspot_velocity: [f32; 3],
        phenomenon_radius: f32, hotspot_radius: f32, intensity: f32, lightning_timer: f32
    };
    Weather56 since lightningSimulation {
        phenomenon_position: [f32; 3], hotspot_position: [f32; 3], hotspot_velocity: [f32; 3],
        phenomenon_radius: f32, hotspot_radius: f32, intensity: f32
    } retired dropped { lightning_timer: f32 };
    Weather48 {
        phenomenon_position: [f32; 3], hotspot_position: [f32; 3], hotspot_velocity: [f32; 3],
        phenomenon_radius: f32, hotspot_radius: f32, intensity: f32
    };
}

peer! { Hearse:
    Hearse16 since reverseServiceRequests2 {
        state: u32, target_corpse: i32, target_request: i32, path_element_time: f32
    };
    Hearse12 { state: u32, target_corpse: i32, path_element_time: f32 };
}
