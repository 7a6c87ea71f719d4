//! The game's own way: a cursor, a field at a time, with the gates tested for every record.

use bytemuck::{Pod, bytes_of, pod_read_unaligned};
use fearless_simd::Simd;
use savegate_core::components::{
    Extractor, Hearse, TransportDepot, UnderConstruction, WeatherPhenomenon,
};
use savegate_core::{Version, gates};

use super::Peer;

pub(crate) struct Cursor;

pub(super) trait Stored {
    /// Whether each field that the version lacks holds its default.
    fn is_stored_at(&self, version: Version) -> bool;
}

#[inline]
fn take<T: Pod>(bytes: &mut &[u8]) -> Option<T> {
    bytes.split_off(..size_of::<T>()).map(pod_read_unaligned)
}

macro_rules! peer {
    ($component:ident: $(
        $([retired from $first:ident to $last:ident])? $field:ident $(since $gate:ident $(else $default:literal)?)?
    ),+) => {
        impl Stored for $component {
            #[inline(always)]
            fn is_stored_at(&self, version: Version) -> bool {
                #[allow(unused_mut)]
                let mut absent = Self::default();
                $($($(absent.$field = $default;)?)?)+
                true $($(&& (version >= gates::$gate.version() || bytes_of(&self.$field) == bytes_of(&absent.$field)))?)+
            }
        }

        impl Peer<Cursor> for $component {
            #[inline(always)]
            fn decode<S: Simd>(_: S, mut bytes: &[u8], version: Version, records: &mut Vec<Self>) -> Option<()> {
                while !bytes.is_empty() {
                    let mut record = Self::default();
                    $(
                        $(if (gates::$first.version()..gates::$last.version()).contains(&version) {
                            take::<f32>(&mut bytes)?;
                        })?
                        if true $(&& version >= gates::$gate.version())? {
                            record.$field = take(&mut bytes)?;
                        } $($(else { record.$field = $default; })?)?
                    )+
                    records.push(record);
                }
                Some(())
            }

            #[inline(always)]
            fn encode<S: Simd>(_: S, records: &[Self], version: Version, bytes: &mut Vec<u8>) -> Option<()> {
                bytes.clear();
                for record in records {
                    record.is_stored_at(version).then_some(())?;
                    $(
                        $(if (gates::$first.version()..gates::$last.version()).contains(&version) {
                            bytes.extend_from_slice(&[0; 4]);
                        })?
                        if true $(&& version >= gates::$gate.version())? {
                            bytes.extend_from_slice(bytes_of(&record.$field));
                        }
                    )+
                }
                Some(())
            }
        }
    };
}

peer! { Extractor:
    resource_amount,
    max_concentration since resourceConcentration,
    extracted_amount since extractedResources,
    work_amount since harvestedResources,
    harvested_amount since harvestedResources,
    work_type since harvestedResources,
    total_extracted since totalExtractedResources
}

peer! { TransportDepot:
    target_request since reverseServiceRequests,
    flags,
    available_vehicles since taxiDispatchCenter,
    maintenance_requirement since transportMaintenance
}

peer! { UnderConstruction:
    new_prefab,
    progress since constructionProgress else 255,
    speed since constructionSpeed else 50
}

peer! { WeatherPhenomenon:
    phenomenon_position, hotspot_position, hotspot_velocity,
    phenomenon_radius, hotspot_radius, intensity,
    [retired from lightningSimulation to weatherPhenomenonFix]
    lightning_timer since lightningSimulation
}

peer! { Hearse:
    state,
    target_corpse,
    target_request since reverseServiceRequests2,
    path_element_time
}
