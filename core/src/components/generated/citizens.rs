// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Citizens.AttendingMeeting`.
    #[non_exhaustive]
    pub struct AttendingMeeting {
        /// `m_Meeting`. It is stored in every version.
        pub meeting: wire::Entity,
    }
}
catalogued!(AttendingMeeting as "Game.Citizens.AttendingMeeting");

fields! {
    /// The component `Game.Citizens.Citizen`.
    #[non_exhaustive]
    pub struct Citizen {
        /// `m_State`. It is stored in every version.
        pub state: citizens::CitizenFlags,
        /// `m_WellBeing`. It is stored in every version.
        pub well_being: u8,
        /// `m_Health`. It is stored in every version.
        pub health: u8,
        /// `m_LeisureCounter`. It is stored in every version.
        pub leisure_counter: u8,
        /// `m_PenaltyCounter`. It is stored since `penaltyCounter` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub penalty_counter: u8,
        /// `m_BirthDay`. It is stored in every version.
        pub birth_day: i16,
        /// `m_PseudoRandom`. It is stored since `snow` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub pseudo_random: u16,
        gap gap_10: [u8; 2],
        /// `m_UnemploymentCounter`. It is stored since `economyFix` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub unemployment_counter: i32,
        /// `m_UnemploymentTimeCounter`. It is stored with the tag `UnemploymentAffectHappiness`. Where nothing gives it a value, it is `0.0`.
        pub unemployment_time_counter: f32,
        /// `m_SicknessPenalty`. It is stored with the tag `SicknessHealthPenalty`. Where nothing gives it a value, it is `0`.
        pub sickness_penalty: i32,
    }
}
catalogued!(Citizen as "Game.Citizens.Citizen");

crate::flags! {
    /// `Game.Citizens.CitizenFlags`.
    pub struct CitizenFlags: i16 {
        None = 0,
        AgeBit1 = 1,
        AgeBit2 = 2,
        MovingAwayReachOC = 4,
        Male = 8,
        EducationBit1 = 16,
        EducationBit2 = 32,
        EducationBit3 = 64,
        FailedEducationBit1 = 128,
        FailedEducationBit2 = 256,
        Tourist = 512,
        Commuter = 1024,
        LookingForPartner = 2048,
        NeedsNewJob = 4096,
        BicycleUser = 8192,
    }
}

fields! {
    /// The component `Game.Citizens.CommuterHousehold`.
    #[non_exhaustive]
    pub struct CommuterHousehold {
        /// `m_OriginalFrom`. It is stored since `commuterOriginalFrom` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub original_from: wire::Entity,
    }
}
catalogued!(CommuterHousehold as "Game.Citizens.CommuterHousehold");

fields! {
    /// The component `Game.Citizens.CoordinatedMeeting`.
    #[non_exhaustive]
    pub struct CoordinatedMeeting {
        /// `m_Status`. It is stored in every version.
        pub status: citizens::MeetingStatus,
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Phase`. It is stored since `timoSerializationFlow` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub phase: i32,
        /// `m_PhaseEndTime`. It is stored since `timoSerializationFlow` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub phase_end_time: u32,
    }
}
catalogued!(CoordinatedMeeting as "Game.Citizens.CoordinatedMeeting");

fields! {
    /// An element of the buffer `Game.Citizens.CoordinatedMeetingAttendee`.
    #[non_exhaustive]
    pub struct CoordinatedMeetingAttendee {
        /// `m_Attendee`. It is stored in every version.
        pub attendee: wire::Entity,
    }
}
catalogued!(CoordinatedMeetingAttendee as "Game.Citizens.CoordinatedMeetingAttendee");

fields! {
    /// The component `Game.Citizens.CrimeVictim`.
    #[non_exhaustive]
    pub struct CrimeVictim {
        /// `m_Effect`. It is stored in every version.
        pub effect: u8,
    }
}
catalogued!(CrimeVictim as "Game.Citizens.CrimeVictim");

fields! {
    /// The component `Game.Citizens.Criminal`.
    #[non_exhaustive]
    pub struct Criminal {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
        /// `m_JailTime`. It is stored since `policeImprovement2` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub jail_time: u16,
        /// `m_Flags`. It is stored since `policeImprovement2` (by 1.1.11f1). It is stored as `u8` before `policeImprovement2` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: citizens::CriminalFlags,
    }
}
catalogued!(Criminal as "Game.Citizens.Criminal");

crate::flags! {
    /// `Game.Citizens.CriminalFlags`.
    pub struct CriminalFlags: u16 {
        Robber = 1,
        Prisoner = 2,
        Planning = 4,
        Preparing = 8,
        Monitored = 16,
        Arrested = 32,
        Sentenced = 64,
    }
}

fields! {
    /// The component `Game.Citizens.CurrentBuilding`.
    #[non_exhaustive]
    pub struct CurrentBuilding {
        /// `m_CurrentBuilding`. It is stored in every version.
        pub current_building: wire::Entity,
    }
}
catalogued!(CurrentBuilding as "Game.Citizens.CurrentBuilding");

fields! {
    /// The component `Game.Citizens.CurrentTransport`.
    #[non_exhaustive]
    pub struct CurrentTransport {
        /// `m_CurrentTransport`. It is stored in every version.
        pub current_transport: wire::Entity,
    }
}
catalogued!(CurrentTransport as "Game.Citizens.CurrentTransport");

fields! {
    /// The component `Game.Citizens.Followed`.
    #[non_exhaustive]
    pub struct Followed {
        /// `m_Priority`. It is stored since `localizationIndex` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub priority: u32,
        /// `m_StartedFollowingAsChild`. It is stored since `stalkerAchievement` (by 1.1.11f1). Where nothing gives it a value, it is `false`.
        pub started_following_as_child: wire::Bool,
        gap gap_5: [u8; 3],
    }
}
catalogued!(Followed as "Game.Citizens.Followed");

fields! {
    /// The component `Game.Citizens.HasSchoolSeeker`.
    #[non_exhaustive]
    pub struct HasSchoolSeeker {
        /// `m_Seeker`. It is stored since `seekerReferences` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub seeker: wire::Entity,
    }
}
catalogued!(HasSchoolSeeker as "Game.Citizens.HasSchoolSeeker");

fields! {
    /// The component `Game.Citizens.HealthProblem`.
    #[non_exhaustive]
    pub struct HealthProblem {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
        /// `m_HealthcareRequest`. It is stored in every version.
        pub healthcare_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: citizens::HealthProblemFlags,
        /// `m_Timer`. It is stored since `healthcareNotifications` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub timer: u8,
        gap gap_10: [u8; 2],
    }
}
catalogued!(HealthProblem as "Game.Citizens.HealthProblem");

crate::flags! {
    /// `Game.Citizens.HealthProblemFlags`.
    pub struct HealthProblemFlags: u8 {
        None = 0,
        Sick = 1,
        Dead = 2,
        Injured = 4,
        RequireTransport = 8,
        InDanger = 16,
        Trapped = 32,
        NoHealthcare = 64,
    }
}

fields! {
    /// The component `Game.Citizens.HomelessHousehold`.
    #[non_exhaustive]
    pub struct HomelessHousehold {
        /// `m_TempHome`. It is stored in every version.
        pub temp_home: wire::Entity,
    }
}
catalogued!(HomelessHousehold as "Game.Citizens.HomelessHousehold");

fields! {
    /// The component `Game.Citizens.Household`.
    ///
    /// Negative m_Resources load as 0. By two sources, 1.6.2f1 calls m_SalaryLastDay m_Income. Its key stays as it is.
    #[non_exhaustive]
    pub struct Household {
        /// `m_Flags`. It is stored in every version.
        pub flags: citizens::HouseholdFlags,
        gap gap_1: [u8; 3],
        /// `m_Resources`. It is stored in every version. It is repaired by `at_least_zero` in every version.
        pub resources: i32,
        /// `m_ConsumptionPerDay`. It is stored in every version.
        pub consumption_per_day: i16,
        gap gap_10: [u8; 2],
        /// `m_ShoppedValuePerDay`. It is stored with the tag `HouseholdConsumptionFix`. Where nothing gives it a value, it is `0`.
        pub shopped_value_per_day: u32,
        /// `m_ShoppedValueLastDay`. It is stored with the tag `HouseholdConsumptionFix`. Where nothing gives it a value, it is `0`.
        pub shopped_value_last_day: u32,
        /// `m_LastDayFrameIndex`. It is stored with the tag `HouseholdConsumptionFix`. Where nothing gives it a value, it is `0`.
        pub last_day_frame_index: u32,
        /// `m_SalaryLastDay`. It is stored with the tag `TrackCitizenEconomyStats`. Where nothing gives it a value, it is `0`.
        pub salary_last_day: i32,
        /// `m_MoneySpendOnBuildingLevelingLastDay`. It is stored with the tag `TrackCitizenEconomyStats`. Where nothing gives it a value, it is `0`.
        pub money_spend_on_building_leveling_last_day: i32,
    }
}
catalogued!(Household as "Game.Citizens.Household");

crate::flags! {
    /// `Game.Citizens.HouseholdFlags`.
    pub struct HouseholdFlags: u8 {
        None = 0,
        Tourist = 1,
        Commuter = 2,
        MovedIn = 4,
    }
}

fields! {
    /// The component `Game.Citizens.HouseholdMember`.
    #[non_exhaustive]
    pub struct HouseholdMember {
        /// `m_Household`. It is stored in every version.
        pub household: wire::Entity,
    }
}
catalogued!(HouseholdMember as "Game.Citizens.HouseholdMember");

fields! {
    /// The component `Game.Citizens.HouseholdNeed`.
    ///
    /// A positive amount of Money loads as 0.
    #[non_exhaustive]
    pub struct HouseholdNeed {
        /// `m_Resource`. It is stored as `i8` in every version. It is repaired by `no_need_of_money` in every version.
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version. It is repaired by `no_need_of_money` in every version.
        pub amount: i32,
        gap gap_12: [u8; 4],
    }
}
catalogued!(HouseholdNeed as "Game.Citizens.HouseholdNeed");

fields! {
    /// The component `Game.Citizens.HouseholdPet`.
    #[non_exhaustive]
    pub struct HouseholdPet {
        /// `m_Household`. It is stored in every version.
        pub household: wire::Entity,
    }
}
catalogued!(HouseholdPet as "Game.Citizens.HouseholdPet");

fields! {
    /// The component `Game.Citizens.JobSeekerCooldown`.
    #[non_exhaustive]
    pub struct JobSeekerCooldown {
        /// `m_SimulationFrame`. It is stored in every version.
        pub simulation_frame: u32,
    }
}
catalogued!(JobSeekerCooldown as "Game.Citizens.JobSeekerCooldown");

fields! {
    /// The component `Game.Citizens.Leisure`.
    #[non_exhaustive]
    pub struct Leisure {
        /// `m_TargetAgent`. It is stored in every version.
        pub target_agent: wire::Entity,
        /// `m_LastPossibleFrame`. It is stored in every version.
        pub last_possible_frame: u32,
    }
}
catalogued!(Leisure as "Game.Citizens.Leisure");

fields! {
    /// The component `Game.Citizens.LeisureSeekerCooldown`.
    ///
    /// Less certain: two sources list the type. The width of its field is inferred from SchoolSeekerCooldown.
    #[non_exhaustive]
    pub struct LeisureSeekerCooldown {
        /// `m_SimulationFrame`. It is stored in every version.
        pub simulation_frame: u32,
    }
}
catalogued!(LeisureSeekerCooldown as "Game.Citizens.LeisureSeekerCooldown");

fields! {
    /// An element of the buffer `Game.Citizens.LookingForPartner`.
    #[non_exhaustive]
    pub struct LookingForPartner {
        /// `m_Citizen`. It is stored in every version.
        pub citizen: wire::Entity,
        /// `m_PartnerType`. It is stored in every version.
        pub partner_type: citizens::PartnerType,
    }
}
catalogued!(LookingForPartner as "Game.Citizens.LookingForPartner");

fields! {
    /// The component `Game.Citizens.MailSender`.
    #[non_exhaustive]
    pub struct MailSender {
        /// `m_Amount`. It is stored in every version.
        pub amount: u16,
    }
}
catalogued!(MailSender as "Game.Citizens.MailSender");

crate::enumeration! {
    /// `Game.Citizens.MeetingStatus`.
    pub struct MeetingStatus: i32 {
        Waiting = 0,
        Traveling = 1,
        Attending = 2,
        Done = 3,
    }
}

crate::enumeration! {
    /// `Game.Citizens.PartnerType`.
    pub struct PartnerType: i32 {
        None = 0,
        Same = 1,
        Other = 2,
        Any = 3,
    }
}

fields! {
    /// An element of the buffer `Game.Citizens.PetTrip`.
    #[non_exhaustive]
    pub struct PetTrip {
        /// `m_Source`. It is stored in every version.
        pub source: wire::Entity,
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
    }
}
catalogued!(PetTrip as "Game.Citizens.PetTrip");

crate::enumeration! {
    /// `Game.Citizens.Purpose`.
    pub struct Purpose: u8 {
        None = 0,
        Shopping = 1,
        Leisure = 2,
        GoingHome = 3,
        GoingToWork = 4,
        Working = 5,
        Sleeping = 6,
        Exporting = 7,
        MovingAway = 8,
        Studying = 9,
        GoingToSchool = 10,
        StorageTransfer = 11,
        Hospital = 12,
        Delivery = 13,
        UpkeepDelivery = 14,
        Safety = 15,
        EmergencyShelter = 16,
        Crime = 17,
        GoingToJail = 18,
        GoingToPrison = 19,
        InJail = 20,
        InPrison = 21,
        Collect = 22,
        Escape = 23,
        InHospital = 24,
        Deathcare = 25,
        InDeathcare = 26,
        ReturnUnsortedMail = 27,
        ReturnLocalMail = 28,
        ReturnOutgoingMail = 29,
        Traveling = 30,
        Relaxing = 31,
        Sightseeing = 32,
        VisitAttractions = 33,
        ReturnGarbage = 34,
        SendMail = 35,
        Disappear = 36,
        WaitingHome = 37,
        PathFailed = 38,
        InEmergencyShelter = 39,
        CompanyShopping = 40,
        Count = 41,
    }
}

fields! {
    /// The component `Game.Citizens.ResourceBought`.
    #[non_exhaustive]
    pub struct ResourceBought {
        /// `m_Seller`. It is stored in every version.
        pub seller: wire::Entity,
        /// `m_Payer`. It is stored in every version.
        pub payer: wire::Entity,
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        /// `m_Distance`. It is stored in every version.
        pub distance: f32,
    }
}
catalogued!(ResourceBought as "Game.Citizens.ResourceBought");

fields! {
    /// The component `Game.Citizens.SchoolSeeker`.
    #[non_exhaustive]
    pub struct SchoolSeeker {
        /// `m_Level`. It is stored in every version.
        pub level: i32,
    }
}
catalogued!(SchoolSeeker as "Game.Citizens.SchoolSeeker");

fields! {
    /// The component `Game.Citizens.SchoolSeekerCooldown`.
    #[non_exhaustive]
    pub struct SchoolSeekerCooldown {
        /// `m_SimulationFrame`. It is stored in every version.
        pub simulation_frame: u32,
    }
}
catalogued!(SchoolSeekerCooldown as "Game.Citizens.SchoolSeekerCooldown");

fields! {
    /// The component `Game.Citizens.Student`.
    #[non_exhaustive]
    pub struct Student {
        /// `m_School`. It is stored in every version.
        pub school: wire::Entity,
        /// `m_LastCommuteTime`. It is stored in every version.
        pub last_commute_time: f32,
        /// `m_Level`. It is stored since `educationTrading` (by 1.1.11f1). Where nothing gives it a value, it is `255`.
        pub level: u8,
        gap gap_9: [u8; 3],
    }
}
catalogued!(Student as "Game.Citizens.Student");

fields! {
    /// The component `Game.Citizens.TouristHousehold`.
    #[non_exhaustive]
    pub struct TouristHousehold {
        /// `m_Hotel`. It is stored in every version.
        pub hotel: wire::Entity,
        /// `m_LeavingTime`. It is stored in every version.
        pub leaving_time: u32,
    }
}
catalogued!(TouristHousehold as "Game.Citizens.TouristHousehold");

fields! {
    /// The component `Game.Citizens.TravelPurpose`.
    #[non_exhaustive]
    pub struct TravelPurpose {
        /// `m_Purpose`. It is stored in every version.
        pub purpose: citizens::Purpose,
        gap gap_1: [u8; 3],
        /// `m_Data`. It is stored in every version.
        pub data: i32,
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
    }
}
catalogued!(TravelPurpose as "Game.Citizens.TravelPurpose");

fields! {
    /// An element of the buffer `Game.Citizens.TripNeeded`.
    ///
    /// Less certain: with TripPriority (by 1.6.0f1) it gains m_Priority, which is inferred to be its last byte.
    /// Records have that field only then.
    #[non_exhaustive]
    pub struct TripNeeded {
        /// `m_TargetAgent`. It is stored in every version.
        pub target_agent: wire::Entity,
        /// `m_Purpose`. It is stored in every version.
        pub purpose: citizens::Purpose,
        gap gap_5: [u8; 3],
        /// `m_Data`. It is stored in every version.
        pub data: i32,
        gap gap_12: [u8; 4],
        /// `m_Resource`. It is stored as `i8` since `resource32bitFix` (by 1.1.11f1). It is stored as `i32` before `resource32bitFix` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub resource: economy::Resource,
        /// `m_Priority`. It is stored with the tag `TripPriority`. Where nothing gives it a value, it is `128`.
        pub priority: u8 = 128,
        gap gap_25: [u8; 7],
    }
}
catalogued!(TripNeeded as "Game.Citizens.TripNeeded");

fields! {
    /// The component `Game.Citizens.Worker`.
    #[non_exhaustive]
    pub struct Worker {
        /// `m_Workplace`. It is stored in every version.
        pub workplace: wire::Entity,
        /// `m_LastCommuteTime`. It is stored in every version.
        pub last_commute_time: f32,
        /// `m_Level`. It is stored in every version.
        pub level: u8,
        /// `m_Shift`. It is stored in every version.
        pub shift: companies::Workshift,
        gap gap_10: [u8; 2],
    }
}
catalogued!(Worker as "Game.Citizens.Worker");
