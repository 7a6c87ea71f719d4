// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

#![allow(clippy::pedantic, clippy::identity_op, clippy::redundant_slicing, unused_assignments)]

use super::conversions::{coded, old};
use super::repairs::*;
use crate::description::apply;
use crate::engine::loops::*;

pub(super) static LOOPS: Loops = Loops { decoding: &[

// Game.Areas.Area
(0x50254476b0af1a03, |wire, output| decode_fixed(wire, output, |wire: &[u8; 1], record: &mut [u8; 1]| {
    let mut image = [0; 1];
    put(&mut image[..], 0, get::<1>(&wire[..], 0));
    apply(mark_complete, &mut image, &[0]);
    put(&mut record[..], 0, get::<1>(&image[..], 0));
})),

// Game.Buildings.ElectricityConsumer
(0xaf328d43a0e58fd4, |wire, output| decode_fixed(wire, output, |wire: &[u8; 13], record: &mut [u8; 11]| {
    let mut image = [0; 12];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 11, get::<1>(&wire[..], 12));
    apply(old::load_connected, &mut image, &[11, 10]);
    put(&mut record[..], 0, get::<11>(&image[..], 0));
})),

// Game.Buildings.ElectricityConsumer
(0x7a47b47d8ca385d8, |wire, output| decode_fixed(wire, output, |wire: &[u8; 17], record: &mut [u8; 11]| {
    let mut image = [0; 12];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 11, get::<1>(&wire[..], 12));
    apply(old::load_connected, &mut image, &[11, 10]);
    put(&mut record[..], 0, get::<11>(&image[..], 0));
})),

// Game.Buildings.ElectricityConsumer
(0x0bfbaa72092dd10f, |wire, output| decode_fixed(wire, output, |wire: &[u8; 15], record: &mut [u8; 11]| {
    let mut image = [0; 12];
    put(&mut image[..], 0, get::<10>(&wire[..], 0));
    put(&mut image[..], 11, get::<1>(&wire[..], 10));
    apply(old::load_connected, &mut image, &[11, 10]);
    put(&mut record[..], 0, get::<11>(&image[..], 0));
})),

// Game.Buildings.ResourceNeeding
(0xef97418545891a22, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9], record: &mut [u8; 16]| {
    let mut image = [0; 17];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 16, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[16, 0]);
    put(&mut record[..], 0, get::<16>(&image[..], 0));
})),

// Game.Buildings.ResourceNeeding, Game.Economy.ResourceInfo
(0x43c1cdc77e75226e, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9], record: &mut [u8; 16]| {
    let mut image = [0; 17];
    put(&mut image[..], 8, get::<8>(&wire[..], 1));
    put(&mut image[..], 16, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[16, 0]);
    put(&mut record[..], 0, get::<16>(&image[..], 0));
})),

// Game.Citizens.Household
(0x54539dbdada94bda, |wire, output| decode_fixed(wire, output, |wire: &[u8; 11], record: &mut [u8; 27]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<1>(&wire[..], 0));
    put(&mut image[..], 1, get::<6>(&wire[..], 5));
    apply(at_least_zero, &mut image, &[1]);
    put(&mut record[..], 0, get::<27>(&image[..], 0));
})),

// Game.Citizens.Household
(0xb97bad15665c8885, |wire, output| decode_fixed(wire, output, |wire: &[u8; 7], record: &mut [u8; 27]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<7>(&wire[..], 0));
    apply(at_least_zero, &mut image, &[1]);
    put(&mut record[..], 0, get::<27>(&image[..], 0));
})),

// Game.Citizens.Household
(0xd7f69fbced50b333, |wire, output| decode_fixed(wire, output, |wire: &[u8; 19], record: &mut [u8; 27]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<19>(&wire[..], 0));
    apply(at_least_zero, &mut image, &[1]);
    put(&mut record[..], 0, get::<27>(&image[..], 0));
})),

// Game.Citizens.Household
(0x44f4de57ae3b322b, |wire, output| decode_fixed(wire, output, |wire: &[u8; 27], record: &mut [u8; 27]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<27>(&wire[..], 0));
    apply(at_least_zero, &mut image, &[1]);
    put(&mut record[..], 0, get::<27>(&image[..], 0));
})),

// Game.Citizens.Household
(0xd57d12734ef2dccb, |wire, output| decode_fixed(wire, output, |wire: &[u8; 27], record: &mut [u8; 32]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<27>(&wire[..], 0));
    apply(at_least_zero, &mut image, &[1]);
    put(&mut record[..], 0, get::<1>(&image[..], 0));
    put(&mut record[..], 4, get::<6>(&image[..], 1));
    put(&mut record[..], 12, get::<8>(&image[..], 7));
    put(&mut record[..], 20, get::<8>(&image[..], 15));
    put(&mut record[..], 28, get::<4>(&image[..], 23));
})),

// Game.Citizens.HouseholdNeed
(0x7c1c40ddf70209cc, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5], record: &mut [u8; 12]| {
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    apply(no_need_of_money, &mut image, &[0, 8]);
    put(&mut record[..], 0, get::<12>(&image[..], 0));
})),

// Game.Citizens.HouseholdNeed
(0x344ce099f2bafe50, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5], record: &mut [u8; 16]| {
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    apply(no_need_of_money, &mut image, &[0, 8]);
    put(&mut record[..], 0, get::<12>(&image[..], 0));
})),

// Game.Citizens.ResourceBought
(0xf418538f6e3f02b7, |wire, output| decode_fixed(wire, output, |wire: &[u8; 17], record: &mut [u8; 24]| {
    let mut image = [0; 25];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 16, get::<8>(&wire[..], 9));
    put(&mut image[..], 24, get::<1>(&wire[..], 8));
    apply(coded::load_bit::<i8>, &mut image, &[24, 8]);
    put(&mut record[..], 0, get::<24>(&image[..], 0));
})),

// Game.Citizens.TravelPurpose
(0xb7709e468ca177d4, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6], record: &mut [u8; 13]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[13, 5]);
    put(&mut record[..], 0, get::<13>(&image[..], 0));
})),

// Game.Citizens.TravelPurpose
(0xd27efe4aac8da162, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6], record: &mut [u8; 16]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[13, 5]);
    put(&mut record[..], 0, get::<1>(&image[..], 0));
    put(&mut record[..], 4, get::<12>(&image[..], 1));
})),

// Game.Citizens.TripNeeded
(0xf08394adf72aa0c1, |wire, output| decode_fixed(wire, output, |wire: &[u8; 13], record: &mut [u8; 18]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 19, get::<4>(&wire[..], 9));
    apply(old::load_i32_as_i64, &mut image, &[19, 9]);
    put(&mut record[..], 0, get::<18>(&image[..], 0));
})),

// Game.Citizens.TripNeeded
(0x42ca71cb229fcc4c, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10], record: &mut [u8; 18]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    put(&mut record[..], 0, get::<18>(&image[..], 0));
})),

// Game.Citizens.TripNeeded
(0xa8321cc5bef343cc, |wire, output| decode_fixed(wire, output, |wire: &[u8; 11], record: &mut [u8; 18]| {
    let mut image = [0; 23];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 10));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    put(&mut record[..], 0, get::<18>(&image[..], 0));
})),

// Game.Citizens.TripNeeded
(0x5438303596cff8a8, |wire, output| decode_fixed(wire, output, |wire: &[u8; 11], record: &mut [u8; 32]| {
    let mut image = [0; 23];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 10));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    put(&mut record[..], 0, get::<5>(&image[..], 0));
    put(&mut record[..], 8, get::<4>(&image[..], 5));
    put(&mut record[..], 16, get::<9>(&image[..], 9));
})),

// Game.Citizens.TripNeeded
(0xcac74b3b7a59bccc, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10], record: &mut [u8; 32]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    put(&mut record[..], 0, get::<5>(&image[..], 0));
    put(&mut record[..], 8, get::<4>(&image[..], 5));
    put(&mut record[..], 16, get::<9>(&image[..], 9));
})),

// Game.City.CityStatistic
(0x98b3144f7fb380d0, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8], record: &mut [u8; 16]| {
    let mut image = [0; 40];
    put(&mut image[..], 16, get::<8>(&wire[..], 0));
    apply(old::load_i32_as_f64, &mut image, &[16, 0]);
    apply(old::load_i32_as_f64, &mut image, &[20, 8]);
    put(&mut record[..], 0, get::<16>(&image[..], 0));
})),

// Game.City.CityStatistic
(0x1dc88320d6069b63, |wire, output| decode_fixed(wire, output, |wire: &[u8; 16], record: &mut [u8; 16]| {
    let mut image = [0; 40];
    put(&mut image[..], 24, get::<16>(&wire[..], 0));
    apply(old::load_i64_as_f64, &mut image, &[24, 0]);
    apply(old::load_i64_as_f64, &mut image, &[32, 8]);
    put(&mut record[..], 0, get::<16>(&image[..], 0));
})),

// Game.City.ServiceFee
(0x7b0c1ec84606edef, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8], record: &mut [u8; 8]| {
    let mut image = [0; 8];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    apply(reset_water_fee, &mut image, &[0, 4]);
    put(&mut record[..], 0, get::<8>(&image[..], 0));
})),

// Game.City.StatisticsEvent
(0xaf069d36837ff79e, |wire, output| decode_fixed(wire, output, |wire: &[u8; 12], record: &mut [u8; 12]| {
    let mut image = [0; 16];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 12, get::<4>(&wire[..], 8));
    apply(old::load_i32_as_f32, &mut image, &[12, 8]);
    put(&mut record[..], 0, get::<12>(&image[..], 0));
})),

// Game.Companies.CurrentTrading
(0x1e62674a4a2e9d23, |wire, output| decode_fixed(wire, output, |wire: &[u8; 13], record: &mut [u8; 20]| {
    let mut image = [0; 21];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<8>(&wire[..], 5));
    put(&mut image[..], 20, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[20, 4]);
    put(&mut record[..], 0, get::<20>(&image[..], 0));
})),

// Game.Companies.CurrentTrading
(0x59f37af742f05084, |wire, output| decode_fixed(wire, output, |wire: &[u8; 13], record: &mut [u8; 24]| {
    let mut image = [0; 21];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<8>(&wire[..], 5));
    put(&mut image[..], 20, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[20, 4]);
    put(&mut record[..], 0, get::<4>(&image[..], 0));
    put(&mut record[..], 8, get::<16>(&image[..], 4));
})),

// Game.Companies.ResourceBuyer
(0x586c41b095074121, |wire, output| decode_fixed(wire, output, |wire: &[u8; 22], record: &mut [u8; 29]| {
    let mut image = [0; 30];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<16>(&wire[..], 6));
    put(&mut image[..], 29, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[29, 5]);
    put(&mut record[..], 0, get::<29>(&image[..], 0));
})),

// Game.Companies.ResourceBuyer
(0xec567b42ec08116a, |wire, output| decode_fixed(wire, output, |wire: &[u8; 22], record: &mut [u8; 32]| {
    let mut image = [0; 30];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<16>(&wire[..], 6));
    put(&mut image[..], 29, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[29, 5]);
    put(&mut record[..], 0, get::<5>(&image[..], 0));
    put(&mut record[..], 8, get::<8>(&image[..], 5));
    put(&mut record[..], 16, get::<8>(&image[..], 13));
    put(&mut record[..], 24, get::<8>(&image[..], 21));
})),

// Game.Companies.ResourceExporter, Game.Companies.StorageTransfer, Game.Economy.Resources, Game.Prefabs.ResourceStack, Game.Vehicles.LoadingResources, Game.Vehicles.ReturnLoad
(0xef206dfd1c78f3c2, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5], record: &mut [u8; 12]| {
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    put(&mut record[..], 0, get::<12>(&image[..], 0));
})),

// Game.Companies.ResourceExporter, Game.Companies.StorageTransfer, Game.Economy.Resources, Game.Prefabs.ResourceStack, Game.Vehicles.LoadingResources, Game.Vehicles.ReturnLoad
(0xecfc49f86b917906, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5], record: &mut [u8; 16]| {
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    put(&mut record[..], 0, get::<12>(&image[..], 0));
})),

// Game.Companies.StorageTransferRequest
(0xe4d3e693bfaef998, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10], record: &mut [u8; 17]| {
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<1>(&wire[..], 0));
    put(&mut image[..], 9, get::<8>(&wire[..], 2));
    put(&mut image[..], 17, get::<1>(&wire[..], 1));
    apply(coded::load_bit::<i8>, &mut image, &[17, 1]);
    put(&mut record[..], 0, get::<17>(&image[..], 0));
})),

// Game.Companies.StorageTransferRequest
(0xdc24d544feb8dff7, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10], record: &mut [u8; 24]| {
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<1>(&wire[..], 0));
    put(&mut image[..], 9, get::<8>(&wire[..], 2));
    put(&mut image[..], 17, get::<1>(&wire[..], 1));
    apply(coded::load_bit::<i8>, &mut image, &[17, 1]);
    put(&mut record[..], 0, get::<1>(&image[..], 0));
    put(&mut record[..], 8, get::<16>(&image[..], 1));
})),

// Game.Companies.TradeCost
(0x51bf7a1dff44235a, |wire, output| decode_fixed(wire, output, |wire: &[u8; 17], record: &mut [u8; 24]| {
    let mut image = [0; 25];
    put(&mut image[..], 8, get::<16>(&wire[..], 1));
    put(&mut image[..], 24, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[24, 0]);
    apply(nan_to_zero, &mut image, &[8]);
    apply(nan_to_zero, &mut image, &[12]);
    put(&mut record[..], 0, get::<24>(&image[..], 0));
})),

// Game.Creatures.Creature
(0xe2b567c0ae217eeb, |wire, output| decode_varying(wire, output, |wire: &[u8; 20], record: &mut [u8; 20]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut image[..], 16, get::<4>(&wire[..], at)); at += 4; }
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut image[..], 4, get::<4>(&wire[..], at + 0)); put(&mut image[..], 8, get::<4>(&wire[..], at + 4)); put(&mut image[..], 12, get::<4>(&wire[..], at + 8)); at += 12; }
    put(&mut record[..], 0, get::<20>(&image[..], 0));
    at
})),

// Game.Creatures.Divert
(0x24064c7cf8226691, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10], record: &mut [u8; 17]| {
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[17, 9]);
    put(&mut record[..], 0, get::<17>(&image[..], 0));
})),

// Game.Creatures.Divert
(0xd28136a378854969, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10], record: &mut [u8; 24]| {
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[17, 9]);
    put(&mut record[..], 0, get::<5>(&image[..], 0));
    put(&mut record[..], 8, get::<4>(&image[..], 5));
    put(&mut record[..], 16, get::<8>(&image[..], 9));
})),

// Game.Creatures.Queue
(0xcf9f48832a1b57b6, |wire, output| decode_varying(wire, output, |wire: &[u8; 22], record: &mut [u8; 22]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 4, get::<2>(&wire[..], at)); at += 2;
    put(&mut image[..], 6, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut image[..], 10, get::<4>(&wire[..], at + 0)); put(&mut image[..], 14, get::<4>(&wire[..], at + 4)); put(&mut image[..], 18, get::<4>(&wire[..], at + 8)); at += 12; }
    put(&mut record[..], 0, get::<22>(&image[..], 0));
    at
})),

// Game.Creatures.Queue
(0x6603622602a60db7, |wire, output| decode_varying(wire, output, |wire: &[u8; 22], record: &mut [u8; 24]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 4, get::<2>(&wire[..], at)); at += 2;
    put(&mut image[..], 6, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut image[..], 10, get::<4>(&wire[..], at + 0)); put(&mut image[..], 14, get::<4>(&wire[..], at + 4)); put(&mut image[..], 18, get::<4>(&wire[..], at + 8)); at += 12; }
    put(&mut record[..], 0, get::<6>(&image[..], 0));
    put(&mut record[..], 8, get::<16>(&image[..], 6));
    at
})),

// Game.Creatures.Resident
(0xc83e77980eaed7ac, |wire, output| decode_fixed(wire, output, |wire: &[u8; 4], record: &mut [u8; 8]| {
    let mut image = [0; 8];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    apply(clear_ignore_areas, &mut image, &[0]);
    put(&mut record[..], 0, get::<8>(&image[..], 0));
})),

// Game.Creatures.Resident
(0xa1da967acfe16a6c, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8], record: &mut [u8; 8]| {
    let mut image = [0; 8];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    apply(clear_ignore_areas, &mut image, &[0]);
    put(&mut record[..], 0, get::<8>(&image[..], 0));
})),

// Game.Economy.Resources
(0x1989b15544ad916d, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5], record: &mut [u8; 12]| {
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    apply(clamp_stock, &mut image, &[0, 8]);
    put(&mut record[..], 0, get::<12>(&image[..], 0));
})),

// Game.Net.CarLane
(0xe1a5abed2e5891c8, |wire, output| decode_fixed(wire, output, |wire: &[u8; 14], record: &mut [u8; 27]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 0, 255, 0, 0];
    put(&mut image[..], 4, get::<8>(&wire[..], 0));
    put(&mut image[..], 12, get::<10>(&wire[..], 4));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    put(&mut record[..], 0, get::<27>(&image[..], 0));
})),

// Game.Net.CarLane
(0x09434ae6a8abb0f4, |wire, output| decode_fixed(wire, output, |wire: &[u8; 16], record: &mut [u8; 27]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 0, 0];
    put(&mut image[..], 4, get::<8>(&wire[..], 0));
    put(&mut image[..], 12, get::<12>(&wire[..], 4));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    put(&mut record[..], 0, get::<27>(&image[..], 0));
})),

// Game.Net.CarLane
(0x4d479ba8b86d17c9, |wire, output| decode_fixed(wire, output, |wire: &[u8; 20], record: &mut [u8; 27]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 0, 0];
    put(&mut image[..], 4, get::<20>(&wire[..], 0));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    put(&mut record[..], 0, get::<27>(&image[..], 0));
})),

// Game.Net.CarLane
(0xb17cccfbe6035e15, |wire, output| decode_fixed(wire, output, |wire: &[u8; 22], record: &mut [u8; 27]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 4, get::<22>(&wire[..], 0));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    put(&mut record[..], 0, get::<27>(&image[..], 0));
})),

// Game.Net.CarLane
(0x2108ea8e37355f69, |wire, output| decode_fixed(wire, output, |wire: &[u8; 23], record: &mut [u8; 27]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 4, get::<23>(&wire[..], 0));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    put(&mut record[..], 0, get::<27>(&image[..], 0));
})),

// Game.Net.CarLane
(0xc9710b73f88f65d5, |wire, output| decode_fixed(wire, output, |wire: &[u8; 27], record: &mut [u8; 27]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<27>(&wire[..], 0));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    put(&mut record[..], 0, get::<27>(&image[..], 0));
})),

// Game.Net.EdgeLane
(0x3c7d7aab693837ae, |wire, output| decode_varying(wire, output, |wire: &[u8; 9], record: &mut [u8; 8]| {
    let mut image = [0; 9];
    let mut at = 0;
    put(&mut image[..], 8, get::<1>(&wire[..], at)); at += 1;
    if !(1..=6).contains(&wire[0]) { put(&mut image[..], 0, get::<8>(&wire[..], at)); at += 8; keep_branch(); }
    apply(coded::load_common_delta, &mut image, &[8, 0]);
    put(&mut record[..], 0, get::<8>(&image[..], 0));
    at
})),

// Game.Net.Lane
(0xb11c0d6fdb67eebe, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24], record: &mut [u8; 24]| {
    let mut image = [0; 48];
    put(&mut image[..], 24, get::<24>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[24, 28, 0]);
    apply(coded::load_search_key, &mut image, &[32, 36, 8]);
    apply(coded::load_search_key, &mut image, &[40, 44, 16]);
    put(&mut record[..], 0, get::<24>(&image[..], 0));
})),

// Game.Net.NodeLane
(0x1bdf502633662cb6, |wire, output| decode_varying(wire, output, |wire: &[u8; 9], record: &mut [u8; 9]| {
    let mut image = [0; 9];
    let mut at = 0;
    put(&mut image[..], 8, get::<1>(&wire[..], at)); at += 1;
    if wire[0] & 1 == 1 { put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4; }
    if wire[0] & 2 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    put(&mut record[..], 0, get::<9>(&image[..], 0));
    at
})),

// Game.Net.NodeLane
(0xd65a667a3b0a0f4e, |wire, output| decode_varying(wire, output, |wire: &[u8; 9], record: &mut [u8; 12]| {
    let mut image = [0; 9];
    let mut at = 0;
    put(&mut image[..], 8, get::<1>(&wire[..], at)); at += 1;
    if wire[0] & 1 == 1 { put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4; }
    if wire[0] & 2 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    put(&mut record[..], 0, get::<9>(&image[..], 0));
    at
})),

// Game.Net.ParkingLane
(0xad4316dd423fd813, |wire, output| decode_fixed(wire, output, |wire: &[u8; 16], record: &mut [u8; 28]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 12, get::<8>(&wire[..], 8));
    put(&mut image[..], 28, get::<8>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    put(&mut record[..], 0, get::<28>(&image[..], 0));
})),

// Game.Net.ParkingLane
(0xe22704e4be78fab7, |wire, output| decode_fixed(wire, output, |wire: &[u8; 20], record: &mut [u8; 28]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 12, get::<12>(&wire[..], 8));
    put(&mut image[..], 28, get::<8>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    put(&mut record[..], 0, get::<28>(&image[..], 0));
})),

// Game.Net.ParkingLane
(0x35a46568a1706d4b, |wire, output| decode_fixed(wire, output, |wire: &[u8; 22], record: &mut [u8; 28]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 12, get::<14>(&wire[..], 8));
    put(&mut image[..], 28, get::<8>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    put(&mut record[..], 0, get::<28>(&image[..], 0));
})),

// Game.Net.ParkingLane
(0x61916e06d3692158, |wire, output| decode_fixed(wire, output, |wire: &[u8; 26], record: &mut [u8; 28]| {
    let mut image = [0; 36];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<14>(&wire[..], 12));
    put(&mut image[..], 28, get::<8>(&wire[..], 4));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    put(&mut record[..], 0, get::<28>(&image[..], 0));
})),

// Game.Net.ParkingLane
(0xd719aff23c842394, |wire, output| decode_fixed(wire, output, |wire: &[u8; 28], record: &mut [u8; 28]| {
    let mut image = [0; 36];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<16>(&wire[..], 12));
    put(&mut image[..], 28, get::<8>(&wire[..], 4));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    put(&mut record[..], 0, get::<28>(&image[..], 0));
})),

// Game.Net.ParkingLane
(0xfa644268d86e98a9, |wire, output| decode_fixed(wire, output, |wire: &[u8; 28], record: &mut [u8; 32]| {
    let mut image = [0; 36];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<16>(&wire[..], 12));
    put(&mut image[..], 28, get::<8>(&wire[..], 4));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    put(&mut record[..], 0, get::<4>(&image[..], 0));
    put(&mut record[..], 8, get::<8>(&image[..], 4));
    put(&mut record[..], 16, get::<8>(&image[..], 12));
    put(&mut record[..], 24, get::<8>(&image[..], 20));
})),

// Game.Net.Pollution
(0xa23da435a6e3fc3f, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8], record: &mut [u8; 16]| {
    let mut image = [0; 16];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    apply(old::load_doubled, &mut image, &[0, 8]);
    put(&mut record[..], 0, get::<16>(&image[..], 0));
})),

// Game.Net.Road
(0x54c9ee3f41782845, |wire, output| decode_fixed(wire, output, |wire: &[u8; 33], record: &mut [u8; 65]| {
    let mut image = [0; 65];
    put(&mut image[..], 0, get::<16>(&wire[..], 0));
    put(&mut image[..], 32, get::<16>(&wire[..], 16));
    put(&mut image[..], 64, get::<1>(&wire[..], 32));
    apply(old::load_halves, &mut image, &[0, 16]);
    apply(old::load_halves, &mut image, &[32, 48]);
    put(&mut record[..], 0, get::<65>(&image[..], 0));
})),

// Game.Net.Upgraded, Game.Prefabs.CompositionFlags, Game.Prefabs.NetObjectData
(0xb099d966898add36, |wire, output| decode_fixed(wire, output, |wire: &[u8; 4], record: &mut [u8; 12]| {
    let mut image = [0; 16];
    put(&mut image[..], 12, get::<4>(&wire[..], 0));
    apply(old::load_track_sides, &mut image, &[12, 4, 8]);
    put(&mut record[..], 0, get::<12>(&image[..], 0));
})),

// Game.Objects.Moving
(0xeb16a9d65b9f29cf, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24], record: &mut [u8; 24]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<24>(&wire[..], 0));
    apply(stop_unless_finite, &mut image, &[0, 12]);
    put(&mut record[..], 0, get::<24>(&image[..], 0));
})),

// Game.Objects.Transform
(0x6e0bb1bc2e78ec8a, |wire, output| decode_fixed(wire, output, |wire: &[u8; 28], record: &mut [u8; 28]| {
    let mut image = [0; 28];
    put(&mut image[..], 0, get::<28>(&wire[..], 0));
    apply(reset_if_lost, &mut image, &[0, 12]);
    put(&mut record[..], 0, get::<28>(&image[..], 0));
})),

// Game.Pathfind.PathElement
(0x55fb5a3a5de9381b, |wire, output| decode_varying(wire, output, |wire: &[u8; 13], record: &mut [u8; 13]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 13, get::<1>(&wire[..], at)); at += 1;
    if wire[4] & 15 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    if wire[4] & 240 == 32 { put(&mut image[..], 8, get::<4>(&wire[..], at)); at += 4; }
    apply(coded::load_nibbles, &mut image, &[13, 4]);
    put(&mut record[..], 0, get::<13>(&image[..], 0));
    at
})),

// Game.Pathfind.PathElement
(0x8e4fd68527640f0c, |wire, output| decode_varying(wire, output, |wire: &[u8; 14], record: &mut [u8; 13]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 13, get::<1>(&wire[..], at)); at += 1;
    if wire[4] & 15 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    if wire[4] & 240 == 32 { put(&mut image[..], 8, get::<4>(&wire[..], at)); at += 4; }
    put(&mut image[..], 12, get::<1>(&wire[..], at)); at += 1;
    apply(coded::load_nibbles, &mut image, &[13, 4]);
    put(&mut record[..], 0, get::<13>(&image[..], 0));
    at
})),

// Game.Pathfind.PathElement
(0x1747ea53347d4ecd, |wire, output| decode_varying(wire, output, |wire: &[u8; 14], record: &mut [u8; 16]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 13, get::<1>(&wire[..], at)); at += 1;
    if wire[4] & 15 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    if wire[4] & 240 == 32 { put(&mut image[..], 8, get::<4>(&wire[..], at)); at += 4; }
    put(&mut image[..], 12, get::<1>(&wire[..], at)); at += 1;
    apply(coded::load_nibbles, &mut image, &[13, 4]);
    put(&mut record[..], 0, get::<13>(&image[..], 0));
    at
})),

// Game.Pathfind.PathInformation
(0x0a690f9019822d8e, |wire, output| decode_fixed(wire, output, |wire: &[u8; 16], record: &mut [u8; 24]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<16>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[22]);
    put(&mut record[..], 0, get::<24>(&image[..], 0));
})),

// Game.Pathfind.PathInformation
(0x4a6116f256e397fa, |wire, output| decode_fixed(wire, output, |wire: &[u8; 20], record: &mut [u8; 24]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<20>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[22]);
    put(&mut record[..], 0, get::<24>(&image[..], 0));
})),

// Game.Pathfind.PathInformation
(0x01ba42e3241e6616, |wire, output| decode_fixed(wire, output, |wire: &[u8; 22], record: &mut [u8; 24]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<22>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[22]);
    put(&mut record[..], 0, get::<24>(&image[..], 0));
})),

// Game.Pathfind.PathInformation, Game.Pathfind.PathInformations
(0x9782cabb6540997a, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24], record: &mut [u8; 24]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<24>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[22]);
    put(&mut record[..], 0, get::<24>(&image[..], 0));
})),

// Game.Pathfind.PathNode
(0x423cf71531dae4d7, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8], record: &mut [u8; 8]| {
    let mut image = [0; 16];
    put(&mut image[..], 8, get::<8>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[8, 12, 0]);
    put(&mut record[..], 0, get::<8>(&image[..], 0));
})),

// Game.Pathfind.PathOwner
(0x1bfca5fa5260d14a, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6], record: &mut [u8; 6]| {
    let mut image = [0; 6];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[4]);
    put(&mut record[..], 0, get::<6>(&image[..], 0));
})),

// Game.Pathfind.PathOwner
(0xd679e07dcb805668, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6], record: &mut [u8; 8]| {
    let mut image = [0; 6];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[4]);
    put(&mut record[..], 0, get::<6>(&image[..], 0));
})),

// Game.Prefabs.IndustrialProcessData
(0x48d372a052761765, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24], record: &mut [u8; 45]| {
    let mut image = [0; 48];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 20, get::<4>(&wire[..], 6));
    put(&mut image[..], 32, get::<13>(&wire[..], 11));
    put(&mut image[..], 45, get::<1>(&wire[..], 0));
    put(&mut image[..], 46, get::<1>(&wire[..], 5));
    put(&mut image[..], 47, get::<1>(&wire[..], 10));
    apply(coded::load_bit::<i8>, &mut image, &[45, 0]);
    apply(coded::load_bit::<i8>, &mut image, &[46, 12]);
    apply(coded::load_bit::<i8>, &mut image, &[47, 24]);
    put(&mut record[..], 0, get::<45>(&image[..], 0));
})),

// Game.Prefabs.IndustrialProcessData
(0x49cdacb9afbbc51f, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24], record: &mut [u8; 64]| {
    let mut image = [0; 48];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 20, get::<4>(&wire[..], 6));
    put(&mut image[..], 32, get::<13>(&wire[..], 11));
    put(&mut image[..], 45, get::<1>(&wire[..], 0));
    put(&mut image[..], 46, get::<1>(&wire[..], 5));
    put(&mut image[..], 47, get::<1>(&wire[..], 10));
    apply(coded::load_bit::<i8>, &mut image, &[45, 0]);
    apply(coded::load_bit::<i8>, &mut image, &[46, 12]);
    apply(coded::load_bit::<i8>, &mut image, &[47, 24]);
    put(&mut record[..], 0, get::<12>(&image[..], 0));
    put(&mut record[..], 16, get::<12>(&image[..], 12));
    put(&mut record[..], 32, get::<12>(&image[..], 24));
    put(&mut record[..], 48, get::<9>(&image[..], 36));
})),

// Game.Prefabs.LeisureProviderData
(0xd23dea9c5b452736, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6], record: &mut [u8; 13]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 5));
    put(&mut image[..], 13, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[13, 4]);
    put(&mut record[..], 0, get::<13>(&image[..], 0));
})),

// Game.Prefabs.LeisureProviderData
(0x0592e102d23bfddd, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6], record: &mut [u8; 24]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 5));
    put(&mut image[..], 13, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[13, 4]);
    put(&mut record[..], 0, get::<4>(&image[..], 0));
    put(&mut record[..], 8, get::<9>(&image[..], 4));
})),

// Game.Prefabs.PlaceableObjectData
(0xf25bef5ebf260619, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24], record: &mut [u8; 24]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<24>(&wire[..], 0));
    apply(clear_has_probability, &mut image, &[20]);
    put(&mut record[..], 0, get::<24>(&image[..], 0));
})),

// Game.Prefabs.PollutionData
(0xe2992c5c8a5421ae, |wire, output| decode_fixed(wire, output, |wire: &[u8; 12], record: &mut [u8; 13]| {
    let mut image = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 13, get::<12>(&wire[..], 0));
    apply(old::load_i32_as_f32, &mut image, &[13, 1]);
    apply(old::load_i32_as_f32, &mut image, &[17, 5]);
    apply(old::load_i32_as_f32, &mut image, &[21, 9]);
    put(&mut record[..], 0, get::<13>(&image[..], 0));
})),

// Game.Prefabs.ResourceProductionData
(0xb91e51e6dc6f14cd, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9], record: &mut [u8; 16]| {
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 16, get::<1>(&wire[..], 8));
    apply(coded::load_bit::<i8>, &mut image, &[16, 8]);
    put(&mut record[..], 0, get::<16>(&image[..], 0));
})),

// Game.Prefabs.UpkeepModifierData
(0x0d89e5c4346bcc49, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9], record: &mut [u8; 12]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 8));
    apply(coded::load_bit::<i8>, &mut image, &[12, 4]);
    put(&mut record[..], 0, get::<12>(&image[..], 0));
})),

// Game.Prefabs.UpkeepModifierData
(0x84dfd791d6008f91, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5], record: &mut [u8; 12]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[12, 4]);
    put(&mut record[..], 0, get::<12>(&image[..], 0));
})),

// Game.Prefabs.UpkeepModifierData
(0x9c1cb816e2772134, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5], record: &mut [u8; 16]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[12, 4]);
    put(&mut record[..], 0, get::<4>(&image[..], 0));
    put(&mut record[..], 8, get::<8>(&image[..], 4));
})),

// Game.Simulation.CollectedCityServiceFeeData
(0x5b34bd6288d41e1e, |wire, output| decode_fixed(wire, output, |wire: &[u8; 28], record: &mut [u8; 28]| {
    let mut image = [0; 40];
    put(&mut image[..], 0, get::<16>(&wire[..], 0));
    put(&mut image[..], 28, get::<12>(&wire[..], 16));
    apply(old::load_i32_as_f32, &mut image, &[28, 16]);
    apply(old::load_i32_as_f32, &mut image, &[32, 20]);
    apply(old::load_i32_as_f32, &mut image, &[36, 24]);
    put(&mut record[..], 0, get::<28>(&image[..], 0));
})),

// Game.Simulation.GoodsDeliveryRequest
(0x0bcd080bc98b9cd5, |wire, output| decode_fixed(wire, output, |wire: &[u8; 14], record: &mut [u8; 18]| {
    let mut image = [0; 22];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    put(&mut image[..], 14, get::<4>(&wire[..], 10));
    put(&mut image[..], 18, get::<4>(&wire[..], 6));
    apply(coded::load_bit::<i32>, &mut image, &[18, 6]);
    put(&mut record[..], 0, get::<18>(&image[..], 0));
})),

// Game.Simulation.GoodsDeliveryRequest
(0xb1b3dbb39a96b456, |wire, output| decode_fixed(wire, output, |wire: &[u8; 14], record: &mut [u8; 24]| {
    let mut image = [0; 22];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    put(&mut image[..], 14, get::<4>(&wire[..], 10));
    put(&mut image[..], 18, get::<4>(&wire[..], 6));
    apply(coded::load_bit::<i32>, &mut image, &[18, 6]);
    put(&mut record[..], 0, get::<6>(&image[..], 0));
    put(&mut record[..], 8, get::<12>(&image[..], 6));
})),

// Game.Vehicles.Blocker
(0xa642da24258c9d92, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8], record: &mut [u8; 6]| {
    let mut image = [0; 10];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 6, get::<4>(&wire[..], 4));
    apply(old::load_speed, &mut image, &[6, 5]);
    put(&mut record[..], 0, get::<6>(&image[..], 0));
})),

// Game.Vehicles.DeliveryTruck
(0x30ce2d3c88e978d1, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9], record: &mut [u8; 16]| {
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<4>(&wire[..], 5));
    put(&mut image[..], 16, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[16, 4]);
    put(&mut record[..], 0, get::<16>(&image[..], 0));
})),

// Game.Vehicles.DeliveryTruck
(0x4faf8f7323fdf7c6, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9], record: &mut [u8; 24]| {
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<4>(&wire[..], 5));
    put(&mut image[..], 16, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[16, 4]);
    put(&mut record[..], 0, get::<4>(&image[..], 0));
    put(&mut record[..], 8, get::<12>(&image[..], 4));
})),

// Game.Vehicles.Train
(0x85ef1e3069052ae2, |wire, output| decode_fixed(wire, output, |wire: &[u8; 4], record: &mut [u8; 4]| {
    let mut image = [0; 4];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    apply(set_pantograph, &mut image, &[0]);
    put(&mut record[..], 0, get::<4>(&image[..], 0));
})),

// Game.Vehicles.TrainBogieLane
(0xfc8b71e7820746aa, |wire, output| decode_fixed(wire, output, |wire: &[u8; 20], record: &mut [u8; 24]| {
    let mut image = [0; 36];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 20, get::<4>(&wire[..], 16));
    put(&mut image[..], 24, get::<12>(&wire[..], 4));
    apply(old::load_middle_twice, &mut image, &[24, 4]);
    put(&mut record[..], 0, get::<24>(&image[..], 0));
})),

// Game.Vehicles.TrainCurrentLane
(0xd7e55b316d563aea, |wire, output| decode_fixed(wire, output, |wire: &[u8; 72], record: &mut [u8; 88]| {
    let mut image = [0; 112];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 20, get::<8>(&wire[..], 16));
    put(&mut image[..], 44, get::<36>(&wire[..], 36));
    put(&mut image[..], 88, get::<12>(&wire[..], 4));
    put(&mut image[..], 100, get::<12>(&wire[..], 24));
    apply(old::load_middle_twice, &mut image, &[88, 4]);
    apply(old::load_middle_twice, &mut image, &[100, 28]);
    put(&mut record[..], 0, get::<88>(&image[..], 0));
})),

], encoding: &[

// Game.Buildings.ResourceNeeding, Game.Economy.ResourceInfo
(0x18daa6dec5a7eb9b, |records, output| encode_fixed(records, output, |record: &[u8; 16], wire: &mut [u8; 9]| {
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<16>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[16, 0]);
    put(&mut wire[..], 0, get::<1>(&image[..], 16));
    put(&mut wire[..], 1, get::<8>(&image[..], 8));
    let mut image = [0; 17];
    put(&mut image[..], 8, get::<8>(&wire[..], 1));
    put(&mut image[..], 16, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[16, 0]);
    let mut is_kept = true;
    is_kept &= get::<8>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept
})),

// Game.Citizens.Household
(0xf24c9a4fd7e36aa2, |records, output| encode_fixed(records, output, |record: &[u8; 27], wire: &mut [u8; 27]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<27>(&record[..], 0));
    put(&mut wire[..], 0, get::<27>(&image[..], 0));
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<27>(&wire[..], 0));
    apply(at_least_zero, &mut image, &[1]);
    let mut is_kept = true;
    is_kept &= get::<1>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 1) == get(&record[..], 1);
    is_kept &= get::<2>(&image[..], 5) == get(&record[..], 5);
    is_kept &= get::<4>(&image[..], 7) == get(&record[..], 7);
    is_kept &= get::<4>(&image[..], 11) == get(&record[..], 11);
    is_kept &= get::<4>(&image[..], 15) == get(&record[..], 15);
    is_kept &= get::<4>(&image[..], 19) == get(&record[..], 19);
    is_kept &= get::<4>(&image[..], 23) == get(&record[..], 23);
    is_kept
})),

// Game.Citizens.Household
(0xcdb75cbe7c876107, |records, output| encode_fixed(records, output, |record: &[u8; 32], wire: &mut [u8; 27]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<1>(&record[..], 0));
    put(&mut image[..], 1, get::<6>(&record[..], 4));
    put(&mut image[..], 7, get::<20>(&record[..], 12));
    put(&mut wire[..], 0, get::<27>(&image[..], 0));
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<27>(&wire[..], 0));
    apply(at_least_zero, &mut image, &[1]);
    let mut is_kept = true;
    is_kept &= get::<1>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 1) == get(&record[..], 4);
    is_kept &= get::<2>(&image[..], 5) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 7) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 11) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 15) == get(&record[..], 20);
    is_kept &= get::<4>(&image[..], 19) == get(&record[..], 24);
    is_kept &= get::<4>(&image[..], 23) == get(&record[..], 28);
    is_kept
})),

// Game.Citizens.HouseholdNeed
(0x75a79b109a29f31c, |records, output| encode_fixed(records, output, |record: &[u8; 12], wire: &mut [u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<12>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[12, 0]);
    put(&mut wire[..], 0, get::<1>(&image[..], 12));
    put(&mut wire[..], 1, get::<4>(&image[..], 8));
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    apply(no_need_of_money, &mut image, &[0, 8]);
    let mut is_kept = true;
    is_kept &= get::<8>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept
})),

// Game.Citizens.HouseholdNeed
(0x1e78a62f6286fef8, |records, output| encode_fixed(records, output, |record: &[u8; 16], wire: &mut [u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<12>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[12, 0]);
    put(&mut wire[..], 0, get::<1>(&image[..], 12));
    put(&mut wire[..], 1, get::<4>(&image[..], 8));
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    apply(no_need_of_money, &mut image, &[0, 8]);
    let mut is_kept = true;
    is_kept &= get::<8>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept
})),

// Game.Citizens.ResourceBought
(0xdf8a8115c6fbc3c6, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 17]| {
    let mut image = [255, 255, 255, 255, 255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<24>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[24, 8]);
    put(&mut wire[..], 0, get::<8>(&image[..], 0));
    put(&mut wire[..], 8, get::<1>(&image[..], 24));
    put(&mut wire[..], 9, get::<8>(&image[..], 16));
    let mut image = [0; 25];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 16, get::<8>(&wire[..], 9));
    put(&mut image[..], 24, get::<1>(&wire[..], 8));
    apply(coded::load_bit::<i8>, &mut image, &[24, 8]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<8>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 20) == get(&record[..], 20);
    is_kept
})),

// Game.Citizens.TravelPurpose
(0xf65893c23992a2ed, |records, output| encode_fixed(records, output, |record: &[u8; 13], wire: &mut [u8; 6]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<13>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[13, 5]);
    put(&mut wire[..], 0, get::<5>(&image[..], 0));
    put(&mut wire[..], 5, get::<1>(&image[..], 13));
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[13, 5]);
    let mut is_kept = true;
    is_kept &= get::<1>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 1) == get(&record[..], 1);
    is_kept &= get::<8>(&image[..], 5) == get(&record[..], 5);
    is_kept
})),

// Game.Citizens.TravelPurpose
(0xfd4684347638700d, |records, output| encode_fixed(records, output, |record: &[u8; 16], wire: &mut [u8; 6]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<1>(&record[..], 0));
    put(&mut image[..], 1, get::<12>(&record[..], 4));
    apply(coded::store_bit::<i8>, &mut image, &[13, 5]);
    put(&mut wire[..], 0, get::<5>(&image[..], 0));
    put(&mut wire[..], 5, get::<1>(&image[..], 13));
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[13, 5]);
    let mut is_kept = true;
    is_kept &= get::<1>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 1) == get(&record[..], 4);
    is_kept &= get::<8>(&image[..], 5) == get(&record[..], 8);
    is_kept
})),

// Game.Citizens.TripNeeded
(0x73577304e7286865, |records, output| encode_fixed(records, output, |record: &[u8; 18], wire: &mut [u8; 11]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<18>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[18, 9]);
    put(&mut wire[..], 0, get::<9>(&image[..], 0));
    put(&mut wire[..], 9, get::<1>(&image[..], 18));
    put(&mut wire[..], 10, get::<1>(&image[..], 17));
    let mut image = [0; 23];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 10));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<1>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 5) == get(&record[..], 5);
    is_kept &= get::<8>(&image[..], 9) == get(&record[..], 9);
    is_kept &= get::<1>(&image[..], 17) == get(&record[..], 17);
    is_kept
})),

// Game.Citizens.TripNeeded
(0x250b6016549d8172, |records, output| encode_fixed(records, output, |record: &[u8; 32], wire: &mut [u8; 11]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<5>(&record[..], 0));
    put(&mut image[..], 5, get::<4>(&record[..], 8));
    put(&mut image[..], 9, get::<9>(&record[..], 16));
    apply(coded::store_bit::<i8>, &mut image, &[18, 9]);
    put(&mut wire[..], 0, get::<9>(&image[..], 0));
    put(&mut wire[..], 9, get::<1>(&image[..], 18));
    put(&mut wire[..], 10, get::<1>(&image[..], 17));
    let mut image = [0; 23];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 10));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<1>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 5) == get(&record[..], 8);
    is_kept &= get::<8>(&image[..], 9) == get(&record[..], 16);
    is_kept &= get::<1>(&image[..], 17) == get(&record[..], 24);
    is_kept
})),

// Game.Citizens.TripNeeded
(0x0199de272a8499c1, |records, output| encode_fixed(records, output, |record: &[u8; 18], wire: &mut [u8; 10]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<18>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[18, 9]);
    put(&mut wire[..], 0, get::<9>(&image[..], 0));
    put(&mut wire[..], 9, get::<1>(&image[..], 18));
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<1>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 5) == get(&record[..], 5);
    is_kept &= get::<8>(&image[..], 9) == get(&record[..], 9);
    is_kept &= get::<1>(&image[..], 17) == get(&record[..], 17);
    is_kept
})),

// Game.Citizens.TripNeeded
(0x885ecf9de810a6da, |records, output| encode_fixed(records, output, |record: &[u8; 32], wire: &mut [u8; 10]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<5>(&record[..], 0));
    put(&mut image[..], 5, get::<4>(&record[..], 8));
    put(&mut image[..], 9, get::<9>(&record[..], 16));
    apply(coded::store_bit::<i8>, &mut image, &[18, 9]);
    put(&mut wire[..], 0, get::<9>(&image[..], 0));
    put(&mut wire[..], 9, get::<1>(&image[..], 18));
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<1>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 5) == get(&record[..], 8);
    is_kept &= get::<8>(&image[..], 9) == get(&record[..], 16);
    is_kept &= get::<1>(&image[..], 17) == get(&record[..], 24);
    is_kept
})),

// Game.Companies.CurrentTrading
(0x173b8530f73ff57b, |records, output| encode_fixed(records, output, |record: &[u8; 20], wire: &mut [u8; 13]| {
    let mut image = [0; 21];
    put(&mut image[..], 0, get::<20>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[20, 4]);
    put(&mut wire[..], 0, get::<4>(&image[..], 0));
    put(&mut wire[..], 4, get::<1>(&image[..], 20));
    put(&mut wire[..], 5, get::<8>(&image[..], 12));
    let mut image = [0; 21];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<8>(&wire[..], 5));
    put(&mut image[..], 20, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[20, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 16);
    is_kept
})),

// Game.Companies.CurrentTrading
(0x20da19152b20606b, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 13]| {
    let mut image = [0; 21];
    put(&mut image[..], 0, get::<4>(&record[..], 0));
    put(&mut image[..], 4, get::<16>(&record[..], 8));
    apply(coded::store_bit::<i8>, &mut image, &[20, 4]);
    put(&mut wire[..], 0, get::<4>(&image[..], 0));
    put(&mut wire[..], 4, get::<1>(&image[..], 20));
    put(&mut wire[..], 5, get::<8>(&image[..], 12));
    let mut image = [0; 21];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<8>(&wire[..], 5));
    put(&mut image[..], 20, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[20, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 4) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 20);
    is_kept
})),

// Game.Companies.ResourceBuyer
(0x4c5a767c3361238b, |records, output| encode_fixed(records, output, |record: &[u8; 29], wire: &mut [u8; 22]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<29>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[29, 5]);
    put(&mut wire[..], 0, get::<5>(&image[..], 0));
    put(&mut wire[..], 5, get::<1>(&image[..], 29));
    put(&mut wire[..], 6, get::<16>(&image[..], 13));
    let mut image = [0; 30];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<16>(&wire[..], 6));
    put(&mut image[..], 29, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[29, 5]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<1>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<8>(&image[..], 5) == get(&record[..], 5);
    is_kept &= get::<4>(&image[..], 13) == get(&record[..], 13);
    is_kept &= get::<4>(&image[..], 17) == get(&record[..], 17);
    is_kept &= get::<4>(&image[..], 21) == get(&record[..], 21);
    is_kept &= get::<4>(&image[..], 25) == get(&record[..], 25);
    is_kept
})),

// Game.Companies.ResourceBuyer
(0x78624bac046bff00, |records, output| encode_fixed(records, output, |record: &[u8; 32], wire: &mut [u8; 22]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<5>(&record[..], 0));
    put(&mut image[..], 5, get::<24>(&record[..], 8));
    apply(coded::store_bit::<i8>, &mut image, &[29, 5]);
    put(&mut wire[..], 0, get::<5>(&image[..], 0));
    put(&mut wire[..], 5, get::<1>(&image[..], 29));
    put(&mut wire[..], 6, get::<16>(&image[..], 13));
    let mut image = [0; 30];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<16>(&wire[..], 6));
    put(&mut image[..], 29, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[29, 5]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<1>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<8>(&image[..], 5) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 13) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 17) == get(&record[..], 20);
    is_kept &= get::<4>(&image[..], 21) == get(&record[..], 24);
    is_kept &= get::<4>(&image[..], 25) == get(&record[..], 28);
    is_kept
})),

// Game.Companies.ResourceExporter, Game.Companies.StorageTransfer, Game.Economy.Resources, Game.Prefabs.ResourceStack, Game.Vehicles.LoadingResources, Game.Vehicles.ReturnLoad
(0x08945bd2c3543c56, |records, output| encode_fixed(records, output, |record: &[u8; 12], wire: &mut [u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<12>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[12, 0]);
    put(&mut wire[..], 0, get::<1>(&image[..], 12));
    put(&mut wire[..], 1, get::<4>(&image[..], 8));
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    let mut is_kept = true;
    is_kept &= get::<8>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept
})),

// Game.Companies.ResourceExporter, Game.Companies.StorageTransfer, Game.Economy.Resources, Game.Prefabs.ResourceStack, Game.Vehicles.LoadingResources, Game.Vehicles.ReturnLoad
(0x6557c66b65401a72, |records, output| encode_fixed(records, output, |record: &[u8; 16], wire: &mut [u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<12>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[12, 0]);
    put(&mut wire[..], 0, get::<1>(&image[..], 12));
    put(&mut wire[..], 1, get::<4>(&image[..], 8));
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    let mut is_kept = true;
    is_kept &= get::<8>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept
})),

// Game.Companies.StorageTransferRequest
(0x5dc2b65f62ef4301, |records, output| encode_fixed(records, output, |record: &[u8; 17], wire: &mut [u8; 10]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 0];
    put(&mut image[..], 0, get::<17>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[17, 1]);
    put(&mut wire[..], 0, get::<1>(&image[..], 0));
    put(&mut wire[..], 1, get::<1>(&image[..], 17));
    put(&mut wire[..], 2, get::<8>(&image[..], 9));
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<1>(&wire[..], 0));
    put(&mut image[..], 9, get::<8>(&wire[..], 2));
    put(&mut image[..], 17, get::<1>(&wire[..], 1));
    apply(coded::load_bit::<i8>, &mut image, &[17, 1]);
    let mut is_kept = true;
    is_kept &= get::<1>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 1) == get(&record[..], 1);
    is_kept &= get::<4>(&image[..], 9) == get(&record[..], 9);
    is_kept &= get::<4>(&image[..], 13) == get(&record[..], 13);
    is_kept
})),

// Game.Companies.StorageTransferRequest
(0xe04728a9b51ca7bb, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 10]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 0];
    put(&mut image[..], 0, get::<1>(&record[..], 0));
    put(&mut image[..], 1, get::<16>(&record[..], 8));
    apply(coded::store_bit::<i8>, &mut image, &[17, 1]);
    put(&mut wire[..], 0, get::<1>(&image[..], 0));
    put(&mut wire[..], 1, get::<1>(&image[..], 17));
    put(&mut wire[..], 2, get::<8>(&image[..], 9));
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<1>(&wire[..], 0));
    put(&mut image[..], 9, get::<8>(&wire[..], 2));
    put(&mut image[..], 17, get::<1>(&wire[..], 1));
    apply(coded::load_bit::<i8>, &mut image, &[17, 1]);
    let mut is_kept = true;
    is_kept &= get::<1>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 1) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 9) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 13) == get(&record[..], 20);
    is_kept
})),

// Game.Companies.TradeCost
(0x50c7ef0a095698fa, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 17]| {
    let mut image = [0; 25];
    put(&mut image[..], 0, get::<24>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[24, 0]);
    put(&mut wire[..], 0, get::<1>(&image[..], 24));
    put(&mut wire[..], 1, get::<16>(&image[..], 8));
    let mut image = [0; 25];
    put(&mut image[..], 8, get::<16>(&wire[..], 1));
    put(&mut image[..], 24, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[24, 0]);
    apply(nan_to_zero, &mut image, &[8]);
    apply(nan_to_zero, &mut image, &[12]);
    let mut is_kept = true;
    is_kept &= get::<8>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<8>(&image[..], 16) == get(&record[..], 16);
    is_kept
})),

// Game.Creatures.Creature
(0xfcad6c359bd95a6d, |records, output| encode_varying(records, output, |record: &[u8; 20], wire: &mut [u8; 20]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255];
    put(&mut image[..], 0, get::<20>(&record[..], 0));
    let mut at = 0;
    put(&mut wire[..], at, get::<4>(&image[..], 0)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut wire[..], at, get::<4>(&image[..], 16)); at += 4; }
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut wire[..], at + 0, get::<4>(&image[..], 4)); put(&mut wire[..], at + 4, get::<4>(&image[..], 8)); put(&mut wire[..], at + 8, get::<4>(&image[..], 12)); at += 12; }
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut image[..], 16, get::<4>(&wire[..], at)); at += 4; }
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut image[..], 4, get::<4>(&wire[..], at + 0)); put(&mut image[..], 8, get::<4>(&wire[..], at + 4)); put(&mut image[..], 12, get::<4>(&wire[..], at + 8)); at += 12; }
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 16);
    (is_kept, at)
})),

// Game.Creatures.Divert
(0x29d41cebebcb93c9, |records, output| encode_fixed(records, output, |record: &[u8; 17], wire: &mut [u8; 10]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<17>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[17, 9]);
    put(&mut wire[..], 0, get::<9>(&image[..], 0));
    put(&mut wire[..], 9, get::<1>(&image[..], 17));
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[17, 9]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<1>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 5) == get(&record[..], 5);
    is_kept &= get::<8>(&image[..], 9) == get(&record[..], 9);
    is_kept
})),

// Game.Creatures.Divert
(0x426d2025dfcbcb40, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 10]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<5>(&record[..], 0));
    put(&mut image[..], 5, get::<4>(&record[..], 8));
    put(&mut image[..], 9, get::<8>(&record[..], 16));
    apply(coded::store_bit::<i8>, &mut image, &[17, 9]);
    put(&mut wire[..], 0, get::<9>(&image[..], 0));
    put(&mut wire[..], 9, get::<1>(&image[..], 17));
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[17, 9]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<1>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 5) == get(&record[..], 8);
    is_kept &= get::<8>(&image[..], 9) == get(&record[..], 16);
    is_kept
})),

// Game.Creatures.Queue
(0xa59d47cdb1209064, |records, output| encode_varying(records, output, |record: &[u8; 22], wire: &mut [u8; 22]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<22>(&record[..], 0));
    let mut at = 0;
    put(&mut wire[..], at, get::<4>(&image[..], 0)); at += 4;
    put(&mut wire[..], at, get::<2>(&image[..], 4)); at += 2;
    put(&mut wire[..], at, get::<4>(&image[..], 6)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut wire[..], at + 0, get::<4>(&image[..], 10)); put(&mut wire[..], at + 4, get::<4>(&image[..], 14)); put(&mut wire[..], at + 8, get::<4>(&image[..], 18)); at += 12; }
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 4, get::<2>(&wire[..], at)); at += 2;
    put(&mut image[..], 6, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut image[..], 10, get::<4>(&wire[..], at + 0)); put(&mut image[..], 14, get::<4>(&wire[..], at + 4)); put(&mut image[..], 18, get::<4>(&wire[..], at + 8)); at += 12; }
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<2>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 6) == get(&record[..], 6);
    is_kept &= get::<4>(&image[..], 10) == get(&record[..], 10);
    is_kept &= get::<4>(&image[..], 14) == get(&record[..], 14);
    is_kept &= get::<4>(&image[..], 18) == get(&record[..], 18);
    (is_kept, at)
})),

// Game.Creatures.Queue
(0x0ef2b8c2c5ab2110, |records, output| encode_varying(records, output, |record: &[u8; 24], wire: &mut [u8; 22]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<6>(&record[..], 0));
    put(&mut image[..], 6, get::<16>(&record[..], 8));
    let mut at = 0;
    put(&mut wire[..], at, get::<4>(&image[..], 0)); at += 4;
    put(&mut wire[..], at, get::<2>(&image[..], 4)); at += 2;
    put(&mut wire[..], at, get::<4>(&image[..], 6)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut wire[..], at + 0, get::<4>(&image[..], 10)); put(&mut wire[..], at + 4, get::<4>(&image[..], 14)); put(&mut wire[..], at + 8, get::<4>(&image[..], 18)); at += 12; }
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 4, get::<2>(&wire[..], at)); at += 2;
    put(&mut image[..], 6, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut image[..], 10, get::<4>(&wire[..], at + 0)); put(&mut image[..], 14, get::<4>(&wire[..], at + 4)); put(&mut image[..], 18, get::<4>(&wire[..], at + 8)); at += 12; }
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<2>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 6) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 10) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 14) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 18) == get(&record[..], 20);
    (is_kept, at)
})),

// Game.Events.WaterLevelChange
(0x7ea9a2d8ba062596, |records, output| encode_fixed(records, output, |record: &[u8; 20], wire: &mut [u8; 20]| {
    let mut image = [0; 20];
    put(&mut image[..], 0, get::<20>(&record[..], 0));
    put(&mut wire[..], 0, get::<20>(&image[..], 0));
    let mut image = [0; 20];
    put(&mut image[..], 0, get::<12>(&wire[..], 0));
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 16);
    is_kept
})),

// Game.Net.EdgeLane
(0x362e068390e7d528, |records, output| encode_varying(records, output, |record: &[u8; 8], wire: &mut [u8; 9]| {
    let mut image = [0; 9];
    put(&mut image[..], 0, get::<8>(&record[..], 0));
    apply(coded::store_common_delta, &mut image, &[8, 0]);
    let mut at = 0;
    put(&mut wire[..], at, get::<1>(&image[..], 8)); at += 1;
    if !(1..=6).contains(&wire[0]) { put(&mut wire[..], at, get::<8>(&image[..], 0)); at += 8; keep_branch(); }
    let mut image = [0; 9];
    let mut at = 0;
    put(&mut image[..], 8, get::<1>(&wire[..], at)); at += 1;
    if !(1..=6).contains(&wire[0]) { put(&mut image[..], 0, get::<8>(&wire[..], at)); at += 8; keep_branch(); }
    apply(coded::load_common_delta, &mut image, &[8, 0]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    (is_kept, at)
})),

// Game.Net.Lane
(0xf4a14e09904b31b3, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 24]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 0, 0, 0, 0, 255, 255, 255, 255, 0, 0, 0, 0, 255, 255, 255, 255, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<24>(&record[..], 0));
    apply(coded::store_search_key, &mut image, &[40, 44, 16]);
    apply(coded::store_search_key, &mut image, &[32, 36, 8]);
    apply(coded::store_search_key, &mut image, &[24, 28, 0]);
    put(&mut wire[..], 0, get::<24>(&image[..], 24));
    let mut image = [0; 48];
    put(&mut image[..], 24, get::<24>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[24, 28, 0]);
    apply(coded::load_search_key, &mut image, &[32, 36, 8]);
    apply(coded::load_search_key, &mut image, &[40, 44, 16]);
    let mut is_kept = true;
    is_kept &= get::<8>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<8>(&image[..], 16) == get(&record[..], 16);
    is_kept
})),

// Game.Net.NodeLane
(0xe174fd086dfeb83d, |records, output| encode_varying(records, output, |record: &[u8; 9], wire: &mut [u8; 9]| {
    let mut image = [0; 9];
    put(&mut image[..], 0, get::<9>(&record[..], 0));
    let mut at = 0;
    put(&mut wire[..], at, get::<1>(&image[..], 8)); at += 1;
    if wire[0] & 1 == 1 { put(&mut wire[..], at, get::<4>(&image[..], 0)); at += 4; }
    if wire[0] & 2 == 2 { put(&mut wire[..], at, get::<4>(&image[..], 4)); at += 4; }
    let mut image = [0; 9];
    let mut at = 0;
    put(&mut image[..], 8, get::<1>(&wire[..], at)); at += 1;
    if wire[0] & 1 == 1 { put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4; }
    if wire[0] & 2 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<1>(&image[..], 8) == get(&record[..], 8);
    (is_kept, at)
})),

// Game.Net.NodeLane
(0x0fdb86133817ede5, |records, output| encode_varying(records, output, |record: &[u8; 12], wire: &mut [u8; 9]| {
    let mut image = [0; 9];
    put(&mut image[..], 0, get::<9>(&record[..], 0));
    let mut at = 0;
    put(&mut wire[..], at, get::<1>(&image[..], 8)); at += 1;
    if wire[0] & 1 == 1 { put(&mut wire[..], at, get::<4>(&image[..], 0)); at += 4; }
    if wire[0] & 2 == 2 { put(&mut wire[..], at, get::<4>(&image[..], 4)); at += 4; }
    let mut image = [0; 9];
    let mut at = 0;
    put(&mut image[..], 8, get::<1>(&wire[..], at)); at += 1;
    if wire[0] & 1 == 1 { put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4; }
    if wire[0] & 2 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<1>(&image[..], 8) == get(&record[..], 8);
    (is_kept, at)
})),

// Game.Net.ParkingLane
(0x16948017c06873f5, |records, output| encode_fixed(records, output, |record: &[u8; 28], wire: &mut [u8; 28]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<28>(&record[..], 0));
    apply(coded::store_search_key, &mut image, &[28, 32, 4]);
    put(&mut wire[..], 0, get::<4>(&image[..], 0));
    put(&mut wire[..], 4, get::<8>(&image[..], 28));
    put(&mut wire[..], 12, get::<16>(&image[..], 12));
    let mut image = [0; 36];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<16>(&wire[..], 12));
    put(&mut image[..], 28, get::<8>(&wire[..], 4));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 16);
    is_kept &= get::<2>(&image[..], 20) == get(&record[..], 20);
    is_kept &= get::<2>(&image[..], 22) == get(&record[..], 22);
    is_kept &= get::<2>(&image[..], 24) == get(&record[..], 24);
    is_kept &= get::<2>(&image[..], 26) == get(&record[..], 26);
    is_kept
})),

// Game.Net.ParkingLane
(0xef3ab3a204cf0a10, |records, output| encode_fixed(records, output, |record: &[u8; 32], wire: &mut [u8; 28]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<4>(&record[..], 0));
    put(&mut image[..], 4, get::<24>(&record[..], 8));
    apply(coded::store_search_key, &mut image, &[28, 32, 4]);
    put(&mut wire[..], 0, get::<4>(&image[..], 0));
    put(&mut wire[..], 4, get::<8>(&image[..], 28));
    put(&mut wire[..], 12, get::<16>(&image[..], 12));
    let mut image = [0; 36];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<16>(&wire[..], 12));
    put(&mut image[..], 28, get::<8>(&wire[..], 4));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 4) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 20);
    is_kept &= get::<2>(&image[..], 20) == get(&record[..], 24);
    is_kept &= get::<2>(&image[..], 22) == get(&record[..], 26);
    is_kept &= get::<2>(&image[..], 24) == get(&record[..], 28);
    is_kept &= get::<2>(&image[..], 26) == get(&record[..], 30);
    is_kept
})),

// Game.Objects.Moving
(0x682cba54c4da826f, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 24]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<24>(&record[..], 0));
    put(&mut wire[..], 0, get::<24>(&image[..], 0));
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<24>(&wire[..], 0));
    apply(stop_unless_finite, &mut image, &[0, 12]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 20) == get(&record[..], 20);
    is_kept
})),

// Game.Objects.Relative
(0xda9cb0f18726646b, |records, output| encode_fixed(records, output, |record: &[u8; 40], wire: &mut [u8; 32]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255];
    put(&mut image[..], 0, get::<40>(&record[..], 0));
    put(&mut wire[..], 0, get::<32>(&image[..], 0));
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255];
    put(&mut image[..], 0, get::<32>(&wire[..], 0));
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 20) == get(&record[..], 20);
    is_kept &= get::<4>(&image[..], 24) == get(&record[..], 24);
    is_kept &= get::<4>(&image[..], 28) == get(&record[..], 28);
    is_kept &= get::<4>(&image[..], 32) == get(&record[..], 32);
    is_kept &= get::<4>(&image[..], 36) == get(&record[..], 36);
    is_kept
})),

// Game.Objects.Transform
(0xbe0232ec6ff79a83, |records, output| encode_fixed(records, output, |record: &[u8; 28], wire: &mut [u8; 28]| {
    let mut image = [0; 28];
    put(&mut image[..], 0, get::<28>(&record[..], 0));
    put(&mut wire[..], 0, get::<28>(&image[..], 0));
    let mut image = [0; 28];
    put(&mut image[..], 0, get::<28>(&wire[..], 0));
    apply(reset_if_lost, &mut image, &[0, 12]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 20) == get(&record[..], 20);
    is_kept &= get::<4>(&image[..], 24) == get(&record[..], 24);
    is_kept
})),

// Game.Pathfind.PathElement
(0xe8b4eda271d626f7, |records, output| encode_varying(records, output, |record: &[u8; 13], wire: &mut [u8; 14]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<13>(&record[..], 0));
    apply(coded::store_nibbles, &mut image, &[13, 4]);
    let mut at = 0;
    put(&mut wire[..], at, get::<4>(&image[..], 0)); at += 4;
    put(&mut wire[..], at, get::<1>(&image[..], 13)); at += 1;
    if wire[4] & 15 == 2 { put(&mut wire[..], at, get::<4>(&image[..], 4)); at += 4; }
    if wire[4] & 240 == 32 { put(&mut wire[..], at, get::<4>(&image[..], 8)); at += 4; }
    put(&mut wire[..], at, get::<1>(&image[..], 12)); at += 1;
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 13, get::<1>(&wire[..], at)); at += 1;
    if wire[4] & 15 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    if wire[4] & 240 == 32 { put(&mut image[..], 8, get::<4>(&wire[..], at)); at += 4; }
    put(&mut image[..], 12, get::<1>(&wire[..], at)); at += 1;
    apply(coded::load_nibbles, &mut image, &[13, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<1>(&image[..], 12) == get(&record[..], 12);
    (is_kept, at)
})),

// Game.Pathfind.PathElement
(0x30b976de97da5334, |records, output| encode_varying(records, output, |record: &[u8; 16], wire: &mut [u8; 14]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<13>(&record[..], 0));
    apply(coded::store_nibbles, &mut image, &[13, 4]);
    let mut at = 0;
    put(&mut wire[..], at, get::<4>(&image[..], 0)); at += 4;
    put(&mut wire[..], at, get::<1>(&image[..], 13)); at += 1;
    if wire[4] & 15 == 2 { put(&mut wire[..], at, get::<4>(&image[..], 4)); at += 4; }
    if wire[4] & 240 == 32 { put(&mut wire[..], at, get::<4>(&image[..], 8)); at += 4; }
    put(&mut wire[..], at, get::<1>(&image[..], 12)); at += 1;
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 13, get::<1>(&wire[..], at)); at += 1;
    if wire[4] & 15 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    if wire[4] & 240 == 32 { put(&mut image[..], 8, get::<4>(&wire[..], at)); at += 4; }
    put(&mut image[..], 12, get::<1>(&wire[..], at)); at += 1;
    apply(coded::load_nibbles, &mut image, &[13, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<1>(&image[..], 12) == get(&record[..], 12);
    (is_kept, at)
})),

// Game.Pathfind.PathInformation, Game.Pathfind.PathInformations
(0xf8abdd344a369ee4, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 24]| {
    let mut image = [255, 255, 255, 255, 255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<24>(&record[..], 0));
    put(&mut wire[..], 0, get::<24>(&image[..], 0));
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<24>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[22]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 16);
    is_kept &= get::<2>(&image[..], 20) == get(&record[..], 20);
    is_kept &= get::<2>(&image[..], 22) == get(&record[..], 22);
    is_kept
})),

// Game.Pathfind.PathNode
(0x780f986224d3f784, |records, output| encode_fixed(records, output, |record: &[u8; 8], wire: &mut [u8; 8]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<8>(&record[..], 0));
    apply(coded::store_search_key, &mut image, &[8, 12, 0]);
    put(&mut wire[..], 0, get::<8>(&image[..], 8));
    let mut image = [0; 16];
    put(&mut image[..], 8, get::<8>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[8, 12, 0]);
    let mut is_kept = true;
    is_kept &= get::<8>(&image[..], 0) == get(&record[..], 0);
    is_kept
})),

// Game.Pathfind.PathOwner
(0xac72fe3cf5461a58, |records, output| encode_fixed(records, output, |record: &[u8; 6], wire: &mut [u8; 6]| {
    let mut image = [0; 6];
    put(&mut image[..], 0, get::<6>(&record[..], 0));
    put(&mut wire[..], 0, get::<6>(&image[..], 0));
    let mut image = [0; 6];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<2>(&image[..], 4) == get(&record[..], 4);
    is_kept
})),

// Game.Pathfind.PathOwner
(0x41f9942d47551cda, |records, output| encode_fixed(records, output, |record: &[u8; 8], wire: &mut [u8; 6]| {
    let mut image = [0; 6];
    put(&mut image[..], 0, get::<6>(&record[..], 0));
    put(&mut wire[..], 0, get::<6>(&image[..], 0));
    let mut image = [0; 6];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<2>(&image[..], 4) == get(&record[..], 4);
    is_kept
})),

// Game.Prefabs.IndustrialProcessData
(0xfae34880fb52265f, |records, output| encode_fixed(records, output, |record: &[u8; 45], wire: &mut [u8; 24]| {
    let mut image = [0; 48];
    put(&mut image[..], 0, get::<45>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[47, 24]);
    apply(coded::store_bit::<i8>, &mut image, &[46, 12]);
    apply(coded::store_bit::<i8>, &mut image, &[45, 0]);
    put(&mut wire[..], 0, get::<1>(&image[..], 45));
    put(&mut wire[..], 1, get::<4>(&image[..], 8));
    put(&mut wire[..], 5, get::<1>(&image[..], 46));
    put(&mut wire[..], 6, get::<4>(&image[..], 20));
    put(&mut wire[..], 10, get::<1>(&image[..], 47));
    put(&mut wire[..], 11, get::<13>(&image[..], 32));
    let mut image = [0; 48];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 20, get::<4>(&wire[..], 6));
    put(&mut image[..], 32, get::<13>(&wire[..], 11));
    put(&mut image[..], 45, get::<1>(&wire[..], 0));
    put(&mut image[..], 46, get::<1>(&wire[..], 5));
    put(&mut image[..], 47, get::<1>(&wire[..], 10));
    apply(coded::load_bit::<i8>, &mut image, &[45, 0]);
    apply(coded::load_bit::<i8>, &mut image, &[46, 12]);
    apply(coded::load_bit::<i8>, &mut image, &[47, 24]);
    let mut is_kept = true;
    is_kept &= get::<8>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<8>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 20) == get(&record[..], 20);
    is_kept &= get::<8>(&image[..], 24) == get(&record[..], 24);
    is_kept &= get::<4>(&image[..], 32) == get(&record[..], 32);
    is_kept &= get::<4>(&image[..], 36) == get(&record[..], 36);
    is_kept &= get::<4>(&image[..], 40) == get(&record[..], 40);
    is_kept &= get::<1>(&image[..], 44) == get(&record[..], 44);
    is_kept
})),

// Game.Prefabs.IndustrialProcessData
(0x05756f2279944c7c, |records, output| encode_fixed(records, output, |record: &[u8; 64], wire: &mut [u8; 24]| {
    let mut image = [0; 48];
    put(&mut image[..], 0, get::<12>(&record[..], 0));
    put(&mut image[..], 12, get::<12>(&record[..], 16));
    put(&mut image[..], 24, get::<12>(&record[..], 32));
    put(&mut image[..], 36, get::<9>(&record[..], 48));
    apply(coded::store_bit::<i8>, &mut image, &[47, 24]);
    apply(coded::store_bit::<i8>, &mut image, &[46, 12]);
    apply(coded::store_bit::<i8>, &mut image, &[45, 0]);
    put(&mut wire[..], 0, get::<1>(&image[..], 45));
    put(&mut wire[..], 1, get::<4>(&image[..], 8));
    put(&mut wire[..], 5, get::<1>(&image[..], 46));
    put(&mut wire[..], 6, get::<4>(&image[..], 20));
    put(&mut wire[..], 10, get::<1>(&image[..], 47));
    put(&mut wire[..], 11, get::<13>(&image[..], 32));
    let mut image = [0; 48];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 20, get::<4>(&wire[..], 6));
    put(&mut image[..], 32, get::<13>(&wire[..], 11));
    put(&mut image[..], 45, get::<1>(&wire[..], 0));
    put(&mut image[..], 46, get::<1>(&wire[..], 5));
    put(&mut image[..], 47, get::<1>(&wire[..], 10));
    apply(coded::load_bit::<i8>, &mut image, &[45, 0]);
    apply(coded::load_bit::<i8>, &mut image, &[46, 12]);
    apply(coded::load_bit::<i8>, &mut image, &[47, 24]);
    let mut is_kept = true;
    is_kept &= get::<8>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<8>(&image[..], 12) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 20) == get(&record[..], 24);
    is_kept &= get::<8>(&image[..], 24) == get(&record[..], 32);
    is_kept &= get::<4>(&image[..], 32) == get(&record[..], 40);
    is_kept &= get::<4>(&image[..], 36) == get(&record[..], 48);
    is_kept &= get::<4>(&image[..], 40) == get(&record[..], 52);
    is_kept &= get::<1>(&image[..], 44) == get(&record[..], 56);
    is_kept
})),

// Game.Prefabs.LeisureProviderData
(0xb9c00890f21e82df, |records, output| encode_fixed(records, output, |record: &[u8; 13], wire: &mut [u8; 6]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<13>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[13, 4]);
    put(&mut wire[..], 0, get::<4>(&image[..], 0));
    put(&mut wire[..], 4, get::<1>(&image[..], 13));
    put(&mut wire[..], 5, get::<1>(&image[..], 12));
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 5));
    put(&mut image[..], 13, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[13, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<1>(&image[..], 12) == get(&record[..], 12);
    is_kept
})),

// Game.Prefabs.LeisureProviderData
(0x41850dc2b23463ac, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 6]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<4>(&record[..], 0));
    put(&mut image[..], 4, get::<9>(&record[..], 8));
    apply(coded::store_bit::<i8>, &mut image, &[13, 4]);
    put(&mut wire[..], 0, get::<4>(&image[..], 0));
    put(&mut wire[..], 4, get::<1>(&image[..], 13));
    put(&mut wire[..], 5, get::<1>(&image[..], 12));
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 5));
    put(&mut image[..], 13, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[13, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 4) == get(&record[..], 8);
    is_kept &= get::<1>(&image[..], 12) == get(&record[..], 16);
    is_kept
})),

// Game.Prefabs.NetGeometryData
(0xeed8a063024c4d10, |records, output| encode_fixed(records, output, |record: &[u8; 72], wire: &mut [u8; 68]| {
    let mut image = [0; 72];
    put(&mut image[..], 0, get::<72>(&record[..], 0));
    put(&mut wire[..], 0, get::<68>(&image[..], 0));
    let mut image = [0; 72];
    put(&mut image[..], 0, get::<68>(&wire[..], 0));
    put(&mut image[..], 68, get::<4>(&wire[..], 28));
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 20) == get(&record[..], 20);
    is_kept &= get::<4>(&image[..], 24) == get(&record[..], 24);
    is_kept &= get::<4>(&image[..], 28) == get(&record[..], 28);
    is_kept &= get::<4>(&image[..], 32) == get(&record[..], 32);
    is_kept &= get::<4>(&image[..], 36) == get(&record[..], 36);
    is_kept &= get::<4>(&image[..], 40) == get(&record[..], 40);
    is_kept &= get::<4>(&image[..], 44) == get(&record[..], 44);
    is_kept &= get::<4>(&image[..], 48) == get(&record[..], 48);
    is_kept &= get::<4>(&image[..], 52) == get(&record[..], 52);
    is_kept &= get::<4>(&image[..], 56) == get(&record[..], 56);
    is_kept &= get::<4>(&image[..], 60) == get(&record[..], 60);
    is_kept &= get::<4>(&image[..], 64) == get(&record[..], 64);
    is_kept &= get::<4>(&image[..], 68) == get(&record[..], 68);
    is_kept
})),

// Game.Prefabs.PlaceableObjectData
(0x0684e792978c5391, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 24]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<24>(&record[..], 0));
    put(&mut wire[..], 0, get::<24>(&image[..], 0));
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<24>(&wire[..], 0));
    apply(clear_has_probability, &mut image, &[20]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 16) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 20) == get(&record[..], 20);
    is_kept
})),

// Game.Prefabs.PollutionData
(0x0639a2dc7a891cd6, |records, output| encode_fixed(records, output, |record: &[u8; 13], wire: &mut [u8; 13]| {
    let mut image = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<13>(&record[..], 0));
    put(&mut wire[..], 0, get::<12>(&image[..], 1));
    put(&mut wire[..], 12, get::<1>(&image[..], 0));
    let mut image = [0; 25];
    put(&mut image[..], 0, get::<13>(&wire[..], 0));
    let mut is_kept = true;
    is_kept &= get::<1>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 1) == get(&record[..], 1);
    is_kept &= get::<4>(&image[..], 5) == get(&record[..], 5);
    is_kept &= get::<4>(&image[..], 9) == get(&record[..], 9);
    is_kept
})),

// Game.Prefabs.PollutionData
(0xf106082a2c208fc8, |records, output| encode_fixed(records, output, |record: &[u8; 16], wire: &mut [u8; 13]| {
    let mut image = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<1>(&record[..], 0));
    put(&mut image[..], 1, get::<12>(&record[..], 4));
    put(&mut wire[..], 0, get::<12>(&image[..], 1));
    put(&mut wire[..], 12, get::<1>(&image[..], 0));
    let mut image = [0; 25];
    put(&mut image[..], 0, get::<13>(&wire[..], 0));
    let mut is_kept = true;
    is_kept &= get::<1>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 1) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 5) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 9) == get(&record[..], 12);
    is_kept
})),

// Game.Prefabs.ResourceProductionData
(0x812106579e99b445, |records, output| encode_fixed(records, output, |record: &[u8; 16], wire: &mut [u8; 9]| {
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<16>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[16, 8]);
    put(&mut wire[..], 0, get::<8>(&image[..], 0));
    put(&mut wire[..], 8, get::<1>(&image[..], 16));
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 16, get::<1>(&wire[..], 8));
    apply(coded::load_bit::<i8>, &mut image, &[16, 8]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<8>(&image[..], 8) == get(&record[..], 8);
    is_kept
})),

// Game.Prefabs.RouteData
(0xc40766d0ba762420, |records, output| encode_fixed(records, output, |record: &[u8; 13], wire: &mut [u8; 9]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<13>(&record[..], 0));
    put(&mut wire[..], 0, get::<9>(&image[..], 0));
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 9, get::<4>(&wire[..], 1));
    let mut is_kept = true;
    is_kept &= get::<1>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 1) == get(&record[..], 1);
    is_kept &= get::<4>(&image[..], 5) == get(&record[..], 5);
    is_kept &= get::<4>(&image[..], 9) == get(&record[..], 9);
    is_kept
})),

// Game.Prefabs.RouteData
(0x29982f7bcc532398, |records, output| encode_fixed(records, output, |record: &[u8; 16], wire: &mut [u8; 9]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<1>(&record[..], 0));
    put(&mut image[..], 1, get::<12>(&record[..], 4));
    put(&mut wire[..], 0, get::<9>(&image[..], 0));
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 9, get::<4>(&wire[..], 1));
    let mut is_kept = true;
    is_kept &= get::<1>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 1) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 5) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 9) == get(&record[..], 12);
    is_kept
})),

// Game.Prefabs.UpkeepModifierData
(0x88823e90b53dfeb0, |records, output| encode_fixed(records, output, |record: &[u8; 12], wire: &mut [u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<12>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[12, 4]);
    put(&mut wire[..], 0, get::<4>(&image[..], 0));
    put(&mut wire[..], 4, get::<1>(&image[..], 12));
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[12, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 4) == get(&record[..], 4);
    is_kept
})),

// Game.Prefabs.UpkeepModifierData
(0x08335aba3e706bf1, |records, output| encode_fixed(records, output, |record: &[u8; 16], wire: &mut [u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<4>(&record[..], 0));
    put(&mut image[..], 4, get::<8>(&record[..], 8));
    apply(coded::store_bit::<i8>, &mut image, &[12, 4]);
    put(&mut wire[..], 0, get::<4>(&image[..], 0));
    put(&mut wire[..], 4, get::<1>(&image[..], 12));
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[12, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 4) == get(&record[..], 8);
    is_kept
})),

// Game.Simulation.GoodsDeliveryRequest
(0xe3dbbd00052287dd, |records, output| encode_fixed(records, output, |record: &[u8; 18], wire: &mut [u8; 14]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<18>(&record[..], 0));
    apply(coded::store_bit::<i32>, &mut image, &[18, 6]);
    put(&mut wire[..], 0, get::<6>(&image[..], 0));
    put(&mut wire[..], 6, get::<4>(&image[..], 18));
    put(&mut wire[..], 10, get::<4>(&image[..], 14));
    let mut image = [0; 22];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    put(&mut image[..], 14, get::<4>(&wire[..], 10));
    put(&mut image[..], 18, get::<4>(&wire[..], 6));
    apply(coded::load_bit::<i32>, &mut image, &[18, 6]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<2>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<8>(&image[..], 6) == get(&record[..], 6);
    is_kept &= get::<4>(&image[..], 14) == get(&record[..], 14);
    is_kept
})),

// Game.Simulation.GoodsDeliveryRequest
(0xd5439d25b25b1868, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 14]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<6>(&record[..], 0));
    put(&mut image[..], 6, get::<12>(&record[..], 8));
    apply(coded::store_bit::<i32>, &mut image, &[18, 6]);
    put(&mut wire[..], 0, get::<6>(&image[..], 0));
    put(&mut wire[..], 6, get::<4>(&image[..], 18));
    put(&mut wire[..], 10, get::<4>(&image[..], 14));
    let mut image = [0; 22];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    put(&mut image[..], 14, get::<4>(&wire[..], 10));
    put(&mut image[..], 18, get::<4>(&wire[..], 6));
    apply(coded::load_bit::<i32>, &mut image, &[18, 6]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<2>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<8>(&image[..], 6) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 14) == get(&record[..], 16);
    is_kept
})),

// Game.Simulation.PostVanRequest
(0x829d724597ec6438, |records, output| encode_fixed(records, output, |record: &[u8; 8], wire: &mut [u8; 9]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<8>(&record[..], 0));
    put(&mut wire[..], 0, get::<5>(&image[..], 0));
    put(&mut wire[..], 6, get::<3>(&image[..], 5));
    let mut image = [0; 8];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 5, get::<3>(&wire[..], 6));
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<1>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<2>(&image[..], 5) == get(&record[..], 5);
    is_kept &= get::<1>(&image[..], 7) == get(&record[..], 7);
    is_kept
})),

// Game.Simulation.PostVanRequest
(0x2befed35c40f7ce8, |records, output| encode_fixed(records, output, |record: &[u8; 12], wire: &mut [u8; 9]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<5>(&record[..], 0));
    put(&mut image[..], 5, get::<3>(&record[..], 6));
    put(&mut wire[..], 0, get::<5>(&image[..], 0));
    put(&mut wire[..], 6, get::<3>(&image[..], 5));
    let mut image = [0; 8];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 5, get::<3>(&wire[..], 6));
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<1>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<2>(&image[..], 5) == get(&record[..], 6);
    is_kept &= get::<1>(&image[..], 7) == get(&record[..], 8);
    is_kept
})),

// Game.Vehicles.DeliveryTruck
(0x78da46923a4b7a2f, |records, output| encode_fixed(records, output, |record: &[u8; 16], wire: &mut [u8; 9]| {
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<16>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[16, 4]);
    put(&mut wire[..], 0, get::<4>(&image[..], 0));
    put(&mut wire[..], 4, get::<1>(&image[..], 16));
    put(&mut wire[..], 5, get::<4>(&image[..], 12));
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<4>(&wire[..], 5));
    put(&mut image[..], 16, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[16, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept
})),

// Game.Vehicles.DeliveryTruck
(0xd1124424959aa36c, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 9]| {
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<4>(&record[..], 0));
    put(&mut image[..], 4, get::<12>(&record[..], 8));
    apply(coded::store_bit::<i8>, &mut image, &[16, 4]);
    put(&mut wire[..], 0, get::<4>(&image[..], 0));
    put(&mut wire[..], 4, get::<1>(&image[..], 16));
    put(&mut wire[..], 5, get::<4>(&image[..], 12));
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<4>(&wire[..], 5));
    put(&mut image[..], 16, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[16, 4]);
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<8>(&image[..], 4) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 16);
    is_kept
})),

] };
