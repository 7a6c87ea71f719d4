use crate::version::gates::{
    extractedResources, harvestedResources, resourceConcentration, totalExtractedResources,
};
use crate::{component, enumeration};

component! {
    /// A resource extraction area.
    #[non_exhaustive]
    pub struct Extractor as "Game.Areas.Extractor, Game", unpadded {
        pub resource_amount as "m_ResourceAmount": f32,
        pub max_concentration as "m_MaxConcentration": f32 [since resourceConcentration],
        pub extracted_amount as "m_ExtractedAmount": f32 [since extractedResources],
        pub work_amount as "m_WorkAmount": f32 [since harvestedResources],
        pub harvested_amount as "m_HarvestedAmount": f32 [since harvestedResources],
        pub work_type as "m_WorkType": VehicleWorkType [since harvestedResources],
        pub total_extracted as "m_TotalExtracted": f32 [since totalExtractedResources],
    }
}

enumeration! {
    /// What a work vehicle does. The game writes it as an i32 and reads it as a u32.
    pub struct VehicleWorkType: u32 {
        None = 0,
        Harvest = 1,
        Collect = 2,
        Move = 3,
    }
}
