// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

#![allow(clippy::pedantic, clippy::redundant_slicing, unused_assignments)]

use super::conversions::{coded, old};
use super::repairs::*;
use crate::description::apply;
use crate::engine::loops::*;

pub(super) static LOOPS: Loops = Loops { decoding: &[

// Game.Areas.Area
(0x6a03abff520fc9f0, |wire, output| decode_fixed(wire, output, |wire: &[u8; 1]| {
    let mut image = [0; 1];
    put(&mut image[..], 0, get::<1>(&wire[..], 0));
    apply(mark_complete, &mut image, &[0]);
    let mut record = [0; 1];
    put(&mut record[..], 0, get::<1>(&image[..], 0));
    record
})),

// Game.Buildings.ElectricityConsumer
(0x4ed26fffb571551d, |wire, output| decode_fixed(wire, output, |wire: &[u8; 13]| {
    let mut image = [0; 12];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 11, get::<1>(&wire[..], 12));
    apply(old::load_connected, &mut image, &[11, 10]);
    let mut record = [0; 11];
    put(&mut record[..], 0, get::<11>(&image[..], 0));
    record
})),

// Game.Buildings.ElectricityConsumer
(0xba324bedc6936561, |wire, output| decode_fixed(wire, output, |wire: &[u8; 17]| {
    let mut image = [0; 12];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 11, get::<1>(&wire[..], 12));
    apply(old::load_connected, &mut image, &[11, 10]);
    let mut record = [0; 11];
    put(&mut record[..], 0, get::<11>(&image[..], 0));
    record
})),

// Game.Buildings.ElectricityConsumer
(0xabe40fd6f140c96a, |wire, output| decode_fixed(wire, output, |wire: &[u8; 15]| {
    let mut image = [0; 12];
    put(&mut image[..], 0, get::<10>(&wire[..], 0));
    put(&mut image[..], 11, get::<1>(&wire[..], 10));
    apply(old::load_connected, &mut image, &[11, 10]);
    let mut record = [0; 11];
    put(&mut record[..], 0, get::<11>(&image[..], 0));
    record
})),

// Game.Buildings.ResourceNeeding
(0xc0b66867aecd5e41, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9]| {
    let mut image = [0; 17];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 16, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[16, 0]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<16>(&image[..], 0));
    record
})),

// Game.Buildings.ResourceNeeding, Game.Economy.ResourceInfo
(0x12e4a72f1c2fda25, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9]| {
    let mut image = [0; 17];
    put(&mut image[..], 8, get::<8>(&wire[..], 1));
    put(&mut image[..], 16, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[16, 0]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<16>(&image[..], 0));
    record
})),

// Game.Citizens.Household
(0xf693f15a9d73553b, |wire, output| decode_fixed(wire, output, |wire: &[u8; 11]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<1>(&wire[..], 0));
    put(&mut image[..], 1, get::<6>(&wire[..], 5));
    apply(at_least_zero, &mut image, &[1]);
    let mut record = [0; 27];
    put(&mut record[..], 0, get::<27>(&image[..], 0));
    record
})),

// Game.Citizens.Household
(0x499d88857e41227c, |wire, output| decode_fixed(wire, output, |wire: &[u8; 7]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<7>(&wire[..], 0));
    apply(at_least_zero, &mut image, &[1]);
    let mut record = [0; 27];
    put(&mut record[..], 0, get::<27>(&image[..], 0));
    record
})),

// Game.Citizens.Household
(0x36766fb7d1d5ee90, |wire, output| decode_fixed(wire, output, |wire: &[u8; 19]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<19>(&wire[..], 0));
    apply(at_least_zero, &mut image, &[1]);
    let mut record = [0; 27];
    put(&mut record[..], 0, get::<27>(&image[..], 0));
    record
})),

// Game.Citizens.Household
(0x36346ff8c30e5aae, |wire, output| decode_fixed(wire, output, |wire: &[u8; 27]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<27>(&wire[..], 0));
    apply(at_least_zero, &mut image, &[1]);
    let mut record = [0; 27];
    put(&mut record[..], 0, get::<27>(&image[..], 0));
    record
})),

// Game.Citizens.Household
(0x172b7cfa03135fd1, |wire, output| decode_fixed(wire, output, |wire: &[u8; 27]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<27>(&wire[..], 0));
    apply(at_least_zero, &mut image, &[1]);
    let mut record = [0; 32];
    put(&mut record[..], 0, get::<1>(&image[..], 0));
    put(&mut record[..], 4, get::<6>(&image[..], 1));
    put(&mut record[..], 12, get::<20>(&image[..], 7));
    record
})),

// Game.Citizens.HouseholdNeed
(0x617560bb0ea22c5f, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    apply(no_need_of_money, &mut image, &[0, 8]);
    let mut record = [0; 12];
    put(&mut record[..], 0, get::<12>(&image[..], 0));
    record
})),

// Game.Citizens.HouseholdNeed
(0x4e5ee276f5de3843, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    apply(no_need_of_money, &mut image, &[0, 8]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<12>(&image[..], 0));
    record
})),

// Game.Citizens.ResourceBought
(0xeccdeba36993ed4e, |wire, output| decode_fixed(wire, output, |wire: &[u8; 17]| {
    let mut image = [0; 25];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 16, get::<8>(&wire[..], 9));
    put(&mut image[..], 24, get::<1>(&wire[..], 8));
    apply(coded::load_bit::<i8>, &mut image, &[24, 8]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<24>(&image[..], 0));
    record
})),

// Game.Citizens.TravelPurpose
(0xba5485b60d9a4309, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[13, 5]);
    let mut record = [0; 13];
    put(&mut record[..], 0, get::<13>(&image[..], 0));
    record
})),

// Game.Citizens.TravelPurpose
(0x3338efdade17184b, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[13, 5]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<1>(&image[..], 0));
    put(&mut record[..], 4, get::<12>(&image[..], 1));
    record
})),

// Game.Citizens.TripNeeded
(0xf2815c51478307c6, |wire, output| decode_fixed(wire, output, |wire: &[u8; 13]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 19, get::<4>(&wire[..], 9));
    apply(old::load_i32_as_i64, &mut image, &[19, 9]);
    let mut record = [0; 18];
    put(&mut record[..], 0, get::<18>(&image[..], 0));
    record
})),

// Game.Citizens.TripNeeded
(0x899a01a5892f162f, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    let mut record = [0; 18];
    put(&mut record[..], 0, get::<18>(&image[..], 0));
    record
})),

// Game.Citizens.TripNeeded
(0xccef22be2870d171, |wire, output| decode_fixed(wire, output, |wire: &[u8; 11]| {
    let mut image = [0; 23];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 10));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    let mut record = [0; 18];
    put(&mut record[..], 0, get::<18>(&image[..], 0));
    record
})),

// Game.Citizens.TripNeeded
(0x357088c713d39e01, |wire, output| decode_fixed(wire, output, |wire: &[u8; 11]| {
    let mut image = [0; 23];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 10));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    let mut record = [0; 32];
    put(&mut record[..], 0, get::<5>(&image[..], 0));
    put(&mut record[..], 8, get::<4>(&image[..], 5));
    put(&mut record[..], 16, get::<9>(&image[..], 9));
    record
})),

// Game.Citizens.TripNeeded
(0x731c423c3e21ce13, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 18, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[18, 9]);
    let mut record = [0; 32];
    put(&mut record[..], 0, get::<5>(&image[..], 0));
    put(&mut record[..], 8, get::<4>(&image[..], 5));
    put(&mut record[..], 16, get::<9>(&image[..], 9));
    record
})),

// Game.City.CityStatistic
(0x35b4510e1c1f2eb5, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8]| {
    let mut image = [0; 40];
    put(&mut image[..], 16, get::<8>(&wire[..], 0));
    apply(old::load_i32_as_f64, &mut image, &[16, 0]);
    apply(old::load_i32_as_f64, &mut image, &[20, 8]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<16>(&image[..], 0));
    record
})),

// Game.City.CityStatistic
(0x6662b3c8d78d8d72, |wire, output| decode_fixed(wire, output, |wire: &[u8; 16]| {
    let mut image = [0; 40];
    put(&mut image[..], 24, get::<16>(&wire[..], 0));
    apply(old::load_i64_as_f64, &mut image, &[24, 0]);
    apply(old::load_i64_as_f64, &mut image, &[32, 8]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<16>(&image[..], 0));
    record
})),

// Game.City.ServiceFee
(0x196c82e4ebc6e05e, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8]| {
    let mut image = [0; 8];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    apply(reset_water_fee, &mut image, &[0, 4]);
    let mut record = [0; 8];
    put(&mut record[..], 0, get::<8>(&image[..], 0));
    record
})),

// Game.City.StatisticsEvent
(0xff57de5096eb460d, |wire, output| decode_fixed(wire, output, |wire: &[u8; 12]| {
    let mut image = [0; 16];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 12, get::<4>(&wire[..], 8));
    apply(old::load_i32_as_f32, &mut image, &[12, 8]);
    let mut record = [0; 12];
    put(&mut record[..], 0, get::<12>(&image[..], 0));
    record
})),

// Game.Companies.CurrentTrading
(0x7fc2118ee6ef0122, |wire, output| decode_fixed(wire, output, |wire: &[u8; 13]| {
    let mut image = [0; 21];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<8>(&wire[..], 5));
    put(&mut image[..], 20, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[20, 4]);
    let mut record = [0; 20];
    put(&mut record[..], 0, get::<20>(&image[..], 0));
    record
})),

// Game.Companies.CurrentTrading
(0xf0a49a7ea689695f, |wire, output| decode_fixed(wire, output, |wire: &[u8; 13]| {
    let mut image = [0; 21];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<8>(&wire[..], 5));
    put(&mut image[..], 20, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[20, 4]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<4>(&image[..], 0));
    put(&mut record[..], 8, get::<16>(&image[..], 4));
    record
})),

// Game.Companies.ResourceBuyer
(0x240248d00aa40796, |wire, output| decode_fixed(wire, output, |wire: &[u8; 22]| {
    let mut image = [0; 30];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<16>(&wire[..], 6));
    put(&mut image[..], 29, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[29, 5]);
    let mut record = [0; 29];
    put(&mut record[..], 0, get::<29>(&image[..], 0));
    record
})),

// Game.Companies.ResourceBuyer
(0xef366d67a60f779d, |wire, output| decode_fixed(wire, output, |wire: &[u8; 22]| {
    let mut image = [0; 30];
    put(&mut image[..], 0, get::<5>(&wire[..], 0));
    put(&mut image[..], 13, get::<16>(&wire[..], 6));
    put(&mut image[..], 29, get::<1>(&wire[..], 5));
    apply(coded::load_bit::<i8>, &mut image, &[29, 5]);
    let mut record = [0; 32];
    put(&mut record[..], 0, get::<5>(&image[..], 0));
    put(&mut record[..], 8, get::<24>(&image[..], 5));
    record
})),

// Game.Companies.ResourceExporter, Game.Companies.StorageTransfer, Game.Economy.Resources, Game.Prefabs.ResourceStack, Game.Vehicles.LoadingResources, Game.Vehicles.ReturnLoad
(0xff5db6e2736f88d1, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    let mut record = [0; 12];
    put(&mut record[..], 0, get::<12>(&image[..], 0));
    record
})),

// Game.Companies.ResourceExporter, Game.Companies.StorageTransfer, Game.Economy.Resources, Game.Prefabs.ResourceStack, Game.Vehicles.LoadingResources, Game.Vehicles.ReturnLoad
(0xbd02c8e0c846d6bd, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<12>(&image[..], 0));
    record
})),

// Game.Companies.StorageTransferRequest
(0x847374d4646bf227, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10]| {
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<1>(&wire[..], 0));
    put(&mut image[..], 9, get::<8>(&wire[..], 2));
    put(&mut image[..], 17, get::<1>(&wire[..], 1));
    apply(coded::load_bit::<i8>, &mut image, &[17, 1]);
    let mut record = [0; 17];
    put(&mut record[..], 0, get::<17>(&image[..], 0));
    record
})),

// Game.Companies.StorageTransferRequest
(0x5e6cdcfbcae39766, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10]| {
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<1>(&wire[..], 0));
    put(&mut image[..], 9, get::<8>(&wire[..], 2));
    put(&mut image[..], 17, get::<1>(&wire[..], 1));
    apply(coded::load_bit::<i8>, &mut image, &[17, 1]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<1>(&image[..], 0));
    put(&mut record[..], 8, get::<16>(&image[..], 1));
    record
})),

// Game.Companies.TradeCost
(0x95d5cf165632d627, |wire, output| decode_fixed(wire, output, |wire: &[u8; 17]| {
    let mut image = [0; 25];
    put(&mut image[..], 8, get::<16>(&wire[..], 1));
    put(&mut image[..], 24, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[24, 0]);
    apply(nan_to_zero, &mut image, &[8]);
    apply(nan_to_zero, &mut image, &[12]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<24>(&image[..], 0));
    record
})),

// Game.Creatures.Creature
(0x0bdee94e8d040f18, |wire, output| decode_varying(wire, output, |wire: &[u8; 20]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut image[..], 16, get::<4>(&wire[..], at)); at += 4; }
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut image[..], 4, get::<12>(&wire[..], at)); at += 12; }
    let mut record = [0; 20];
    put(&mut record[..], 0, get::<20>(&image[..], 0));
    (record, at)
})),

// Game.Creatures.Divert
(0xed270b29c18d3e18, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10]| {
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[17, 9]);
    let mut record = [0; 17];
    put(&mut record[..], 0, get::<17>(&image[..], 0));
    record
})),

// Game.Creatures.Divert
(0x264c44ba072b271c, |wire, output| decode_fixed(wire, output, |wire: &[u8; 10]| {
    let mut image = [0; 18];
    put(&mut image[..], 0, get::<9>(&wire[..], 0));
    put(&mut image[..], 17, get::<1>(&wire[..], 9));
    apply(coded::load_bit::<i8>, &mut image, &[17, 9]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<5>(&image[..], 0));
    put(&mut record[..], 8, get::<4>(&image[..], 5));
    put(&mut record[..], 16, get::<8>(&image[..], 9));
    record
})),

// Game.Creatures.Queue
(0xa243881f21489a8e, |wire, output| decode_varying(wire, output, |wire: &[u8; 22]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 4, get::<2>(&wire[..], at)); at += 2;
    put(&mut image[..], 6, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut image[..], 10, get::<12>(&wire[..], at)); at += 12; }
    let mut record = [0; 22];
    put(&mut record[..], 0, get::<22>(&image[..], 0));
    (record, at)
})),

// Game.Creatures.Queue
(0x8961c19f78f5747f, |wire, output| decode_varying(wire, output, |wire: &[u8; 22]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 4, get::<2>(&wire[..], at)); at += 2;
    put(&mut image[..], 6, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut image[..], 10, get::<12>(&wire[..], at)); at += 12; }
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<6>(&image[..], 0));
    put(&mut record[..], 8, get::<16>(&image[..], 6));
    (record, at)
})),

// Game.Creatures.Resident
(0xb1a8ff81e859a86d, |wire, output| decode_fixed(wire, output, |wire: &[u8; 4]| {
    let mut image = [0; 8];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    apply(clear_ignore_areas, &mut image, &[0]);
    let mut record = [0; 8];
    put(&mut record[..], 0, get::<8>(&image[..], 0));
    record
})),

// Game.Creatures.Resident
(0xac4f6c8ede2c5e75, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8]| {
    let mut image = [0; 8];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    apply(clear_ignore_areas, &mut image, &[0]);
    let mut record = [0; 8];
    put(&mut record[..], 0, get::<8>(&image[..], 0));
    record
})),

// Game.Economy.Resources
(0x05c8aa82a10838bc, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 8, get::<4>(&wire[..], 1));
    put(&mut image[..], 12, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[12, 0]);
    apply(clamp_stock, &mut image, &[0, 8]);
    let mut record = [0; 12];
    put(&mut record[..], 0, get::<12>(&image[..], 0));
    record
})),

// Game.Net.CarLane
(0x7d25d28bbcead1a7, |wire, output| decode_fixed(wire, output, |wire: &[u8; 14]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 0, 255, 0, 0];
    put(&mut image[..], 4, get::<8>(&wire[..], 0));
    put(&mut image[..], 12, get::<10>(&wire[..], 4));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    let mut record = [0; 27];
    put(&mut record[..], 0, get::<27>(&image[..], 0));
    record
})),

// Game.Net.CarLane
(0xda3e926109f1f19f, |wire, output| decode_fixed(wire, output, |wire: &[u8; 16]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 0, 0];
    put(&mut image[..], 4, get::<8>(&wire[..], 0));
    put(&mut image[..], 12, get::<12>(&wire[..], 4));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    let mut record = [0; 27];
    put(&mut record[..], 0, get::<27>(&image[..], 0));
    record
})),

// Game.Net.CarLane
(0x14cf4daeb03a1846, |wire, output| decode_fixed(wire, output, |wire: &[u8; 20]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 0, 0];
    put(&mut image[..], 4, get::<20>(&wire[..], 0));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    let mut record = [0; 27];
    put(&mut record[..], 0, get::<27>(&image[..], 0));
    record
})),

// Game.Net.CarLane
(0x2afafea6902d56a6, |wire, output| decode_fixed(wire, output, |wire: &[u8; 22]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 4, get::<22>(&wire[..], 0));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    let mut record = [0; 27];
    put(&mut record[..], 0, get::<27>(&image[..], 0));
    record
})),

// Game.Net.CarLane
(0x5d30f562da3f173c, |wire, output| decode_fixed(wire, output, |wire: &[u8; 23]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 4, get::<23>(&wire[..], 0));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    let mut record = [0; 27];
    put(&mut record[..], 0, get::<27>(&image[..], 0));
    record
})),

// Game.Net.CarLane
(0x3cd7ee396f3c842c, |wire, output| decode_fixed(wire, output, |wire: &[u8; 27]| {
    let mut image = [0; 27];
    put(&mut image[..], 0, get::<27>(&wire[..], 0));
    apply(side_connection_if_unsafe, &mut image, &[4]);
    let mut record = [0; 27];
    put(&mut record[..], 0, get::<27>(&image[..], 0));
    record
})),

// Game.Net.EdgeLane
(0xfe6f2d9dfd7338fa, |wire, output| decode_varying(wire, output, |wire: &[u8; 9]| {
    let mut image = [0; 9];
    let mut at = 0;
    put(&mut image[..], 8, get::<1>(&wire[..], at)); at += 1;
    if !(1..=6).contains(&wire[0]) { put(&mut image[..], 0, get::<8>(&wire[..], at)); at += 8; }
    apply(coded::load_common_delta, &mut image, &[8, 0]);
    let mut record = [0; 8];
    put(&mut record[..], 0, get::<8>(&image[..], 0));
    (record, at)
})),

// Game.Net.Lane
(0x94be3834dab4f3c1, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24]| {
    let mut image = [0; 48];
    put(&mut image[..], 24, get::<24>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[24, 28, 0]);
    apply(coded::load_search_key, &mut image, &[32, 36, 8]);
    apply(coded::load_search_key, &mut image, &[40, 44, 16]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<24>(&image[..], 0));
    record
})),

// Game.Net.NodeLane
(0x741ce51a4e2644bc, |wire, output| decode_varying(wire, output, |wire: &[u8; 9]| {
    let mut image = [0; 9];
    let mut at = 0;
    put(&mut image[..], 8, get::<1>(&wire[..], at)); at += 1;
    if wire[0] & 1 == 1 { put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4; }
    if wire[0] & 2 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    let mut record = [0; 9];
    put(&mut record[..], 0, get::<9>(&image[..], 0));
    (record, at)
})),

// Game.Net.NodeLane
(0x6f87c260ff102772, |wire, output| decode_varying(wire, output, |wire: &[u8; 9]| {
    let mut image = [0; 9];
    let mut at = 0;
    put(&mut image[..], 8, get::<1>(&wire[..], at)); at += 1;
    if wire[0] & 1 == 1 { put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4; }
    if wire[0] & 2 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    let mut record = [0; 12];
    put(&mut record[..], 0, get::<9>(&image[..], 0));
    (record, at)
})),

// Game.Net.ParkingLane
(0x95215b9b826960bc, |wire, output| decode_fixed(wire, output, |wire: &[u8; 16]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 12, get::<8>(&wire[..], 8));
    put(&mut image[..], 28, get::<8>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    let mut record = [0; 28];
    put(&mut record[..], 0, get::<28>(&image[..], 0));
    record
})),

// Game.Net.ParkingLane
(0x951f16e3dddd1c20, |wire, output| decode_fixed(wire, output, |wire: &[u8; 20]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 12, get::<12>(&wire[..], 8));
    put(&mut image[..], 28, get::<8>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    let mut record = [0; 28];
    put(&mut record[..], 0, get::<28>(&image[..], 0));
    record
})),

// Game.Net.ParkingLane
(0xb85afda575d7470c, |wire, output| decode_fixed(wire, output, |wire: &[u8; 22]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 12, get::<14>(&wire[..], 8));
    put(&mut image[..], 28, get::<8>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    let mut record = [0; 28];
    put(&mut record[..], 0, get::<28>(&image[..], 0));
    record
})),

// Game.Net.ParkingLane
(0x90f7f2660151a5a1, |wire, output| decode_fixed(wire, output, |wire: &[u8; 26]| {
    let mut image = [0; 36];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<14>(&wire[..], 12));
    put(&mut image[..], 28, get::<8>(&wire[..], 4));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    let mut record = [0; 28];
    put(&mut record[..], 0, get::<28>(&image[..], 0));
    record
})),

// Game.Net.ParkingLane
(0xa64e8b486424d4e9, |wire, output| decode_fixed(wire, output, |wire: &[u8; 28]| {
    let mut image = [0; 36];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<16>(&wire[..], 12));
    put(&mut image[..], 28, get::<8>(&wire[..], 4));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    let mut record = [0; 28];
    put(&mut record[..], 0, get::<28>(&image[..], 0));
    record
})),

// Game.Net.ParkingLane
(0xf8fc0bbeeabc4138, |wire, output| decode_fixed(wire, output, |wire: &[u8; 28]| {
    let mut image = [0; 36];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<16>(&wire[..], 12));
    put(&mut image[..], 28, get::<8>(&wire[..], 4));
    apply(coded::load_search_key, &mut image, &[28, 32, 4]);
    let mut record = [0; 32];
    put(&mut record[..], 0, get::<4>(&image[..], 0));
    put(&mut record[..], 8, get::<24>(&image[..], 4));
    record
})),

// Game.Net.Pollution
(0x79b14dddbf497100, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8]| {
    let mut image = [0; 16];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    apply(old::load_doubled, &mut image, &[0, 8]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<16>(&image[..], 0));
    record
})),

// Game.Net.Road
(0x08acc3d7f412785a, |wire, output| decode_fixed(wire, output, |wire: &[u8; 33]| {
    let mut image = [0; 65];
    put(&mut image[..], 0, get::<16>(&wire[..], 0));
    put(&mut image[..], 32, get::<16>(&wire[..], 16));
    put(&mut image[..], 64, get::<1>(&wire[..], 32));
    apply(old::load_halves, &mut image, &[0, 16]);
    apply(old::load_halves, &mut image, &[32, 48]);
    let mut record = [0; 65];
    put(&mut record[..], 0, get::<65>(&image[..], 0));
    record
})),

// Game.Net.Upgraded, Game.Prefabs.CompositionFlags, Game.Prefabs.NetObjectData
(0xab5a751cd2e64a5f, |wire, output| decode_fixed(wire, output, |wire: &[u8; 4]| {
    let mut image = [0; 16];
    put(&mut image[..], 12, get::<4>(&wire[..], 0));
    apply(old::load_track_sides, &mut image, &[12, 4, 8]);
    let mut record = [0; 12];
    put(&mut record[..], 0, get::<12>(&image[..], 0));
    record
})),

// Game.Objects.Moving
(0x08c01f994d23293a, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<24>(&wire[..], 0));
    apply(stop_unless_finite, &mut image, &[0, 12]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<24>(&image[..], 0));
    record
})),

// Game.Objects.Transform
(0x10e3e8c2cc24fa0b, |wire, output| decode_fixed(wire, output, |wire: &[u8; 28]| {
    let mut image = [0; 28];
    put(&mut image[..], 0, get::<28>(&wire[..], 0));
    apply(reset_if_lost, &mut image, &[0, 12]);
    let mut record = [0; 28];
    put(&mut record[..], 0, get::<28>(&image[..], 0));
    record
})),

// Game.Pathfind.PathElement
(0xc79dc7389c0c1fe7, |wire, output| decode_varying(wire, output, |wire: &[u8; 13]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 13, get::<1>(&wire[..], at)); at += 1;
    if wire[4] & 15 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    if wire[4] & 240 == 32 { put(&mut image[..], 8, get::<4>(&wire[..], at)); at += 4; }
    apply(coded::load_nibbles, &mut image, &[13, 4]);
    let mut record = [0; 13];
    put(&mut record[..], 0, get::<13>(&image[..], 0));
    (record, at)
})),

// Game.Pathfind.PathElement
(0x964ae51ab97ddc04, |wire, output| decode_varying(wire, output, |wire: &[u8; 14]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 13, get::<1>(&wire[..], at)); at += 1;
    if wire[4] & 15 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    if wire[4] & 240 == 32 { put(&mut image[..], 8, get::<4>(&wire[..], at)); at += 4; }
    put(&mut image[..], 12, get::<1>(&wire[..], at)); at += 1;
    apply(coded::load_nibbles, &mut image, &[13, 4]);
    let mut record = [0; 13];
    put(&mut record[..], 0, get::<13>(&image[..], 0));
    (record, at)
})),

// Game.Pathfind.PathElement
(0x9247340ffa831e21, |wire, output| decode_varying(wire, output, |wire: &[u8; 14]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 13, get::<1>(&wire[..], at)); at += 1;
    if wire[4] & 15 == 2 { put(&mut image[..], 4, get::<4>(&wire[..], at)); at += 4; }
    if wire[4] & 240 == 32 { put(&mut image[..], 8, get::<4>(&wire[..], at)); at += 4; }
    put(&mut image[..], 12, get::<1>(&wire[..], at)); at += 1;
    apply(coded::load_nibbles, &mut image, &[13, 4]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<13>(&image[..], 0));
    (record, at)
})),

// Game.Pathfind.PathInformation
(0x1b0dccfcf68487eb, |wire, output| decode_fixed(wire, output, |wire: &[u8; 16]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<16>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[22]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<24>(&image[..], 0));
    record
})),

// Game.Pathfind.PathInformation
(0x96b25cded9e53a79, |wire, output| decode_fixed(wire, output, |wire: &[u8; 20]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<20>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[22]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<24>(&image[..], 0));
    record
})),

// Game.Pathfind.PathInformation
(0x892d2821705ce2dd, |wire, output| decode_fixed(wire, output, |wire: &[u8; 22]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<22>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[22]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<24>(&image[..], 0));
    record
})),

// Game.Pathfind.PathInformation, Game.Pathfind.PathInformations
(0x1d98fef863a49609, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<24>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[22]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<24>(&image[..], 0));
    record
})),

// Game.Pathfind.PathNode
(0xecd7e45a89be7b52, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8]| {
    let mut image = [0; 16];
    put(&mut image[..], 8, get::<8>(&wire[..], 0));
    apply(coded::load_search_key, &mut image, &[8, 12, 0]);
    let mut record = [0; 8];
    put(&mut record[..], 0, get::<8>(&image[..], 0));
    record
})),

// Game.Pathfind.PathOwner
(0xab4bd3c085a57921, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6]| {
    let mut image = [0; 6];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[4]);
    let mut record = [0; 6];
    put(&mut record[..], 0, get::<6>(&image[..], 0));
    record
})),

// Game.Pathfind.PathOwner
(0x67e5b0a56000721b, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6]| {
    let mut image = [0; 6];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    apply(pending_to_obsolete, &mut image, &[4]);
    let mut record = [0; 8];
    put(&mut record[..], 0, get::<6>(&image[..], 0));
    record
})),

// Game.Prefabs.IndustrialProcessData
(0x908afc34b5a38d2a, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24]| {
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
    let mut record = [0; 45];
    put(&mut record[..], 0, get::<45>(&image[..], 0));
    record
})),

// Game.Prefabs.IndustrialProcessData
(0x9222e44d5f3b540e, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24]| {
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
    let mut record = [0; 64];
    put(&mut record[..], 0, get::<12>(&image[..], 0));
    put(&mut record[..], 16, get::<12>(&image[..], 12));
    put(&mut record[..], 32, get::<12>(&image[..], 24));
    put(&mut record[..], 48, get::<9>(&image[..], 36));
    record
})),

// Game.Prefabs.LeisureProviderData
(0x4cc5b10914526d95, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 5));
    put(&mut image[..], 13, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[13, 4]);
    let mut record = [0; 13];
    put(&mut record[..], 0, get::<13>(&image[..], 0));
    record
})),

// Game.Prefabs.LeisureProviderData
(0x2e2fc84ceb8cdb58, |wire, output| decode_fixed(wire, output, |wire: &[u8; 6]| {
    let mut image = [0; 14];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 5));
    put(&mut image[..], 13, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[13, 4]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<4>(&image[..], 0));
    put(&mut record[..], 8, get::<9>(&image[..], 4));
    record
})),

// Game.Prefabs.PlaceableObjectData
(0xc6fcfede5d7d650c, |wire, output| decode_fixed(wire, output, |wire: &[u8; 24]| {
    let mut image = [0; 24];
    put(&mut image[..], 0, get::<24>(&wire[..], 0));
    apply(clear_has_probability, &mut image, &[20]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<24>(&image[..], 0));
    record
})),

// Game.Prefabs.PollutionData
(0x17a2331e5887a1c1, |wire, output| decode_fixed(wire, output, |wire: &[u8; 12]| {
    let mut image = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 13, get::<12>(&wire[..], 0));
    apply(old::load_i32_as_f32, &mut image, &[13, 1]);
    apply(old::load_i32_as_f32, &mut image, &[17, 5]);
    apply(old::load_i32_as_f32, &mut image, &[21, 9]);
    let mut record = [0; 13];
    put(&mut record[..], 0, get::<13>(&image[..], 0));
    record
})),

// Game.Prefabs.ResourceProductionData
(0xa90eed6f37af5c10, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9]| {
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<8>(&wire[..], 0));
    put(&mut image[..], 16, get::<1>(&wire[..], 8));
    apply(coded::load_bit::<i8>, &mut image, &[16, 8]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<16>(&image[..], 0));
    record
})),

// Game.Prefabs.UpkeepModifierData
(0x00cf639c809eb6a4, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 8));
    apply(coded::load_bit::<i8>, &mut image, &[12, 4]);
    let mut record = [0; 12];
    put(&mut record[..], 0, get::<12>(&image[..], 0));
    record
})),

// Game.Prefabs.UpkeepModifierData
(0x577865717db13204, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[12, 4]);
    let mut record = [0; 12];
    put(&mut record[..], 0, get::<12>(&image[..], 0));
    record
})),

// Game.Prefabs.UpkeepModifierData
(0x851a93a42f039a43, |wire, output| decode_fixed(wire, output, |wire: &[u8; 5]| {
    let mut image = [0; 13];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[12, 4]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<4>(&image[..], 0));
    put(&mut record[..], 8, get::<8>(&image[..], 4));
    record
})),

// Game.Simulation.CollectedCityServiceFeeData
(0x9be809ba25fc1375, |wire, output| decode_fixed(wire, output, |wire: &[u8; 28]| {
    let mut image = [0; 40];
    put(&mut image[..], 0, get::<16>(&wire[..], 0));
    put(&mut image[..], 28, get::<12>(&wire[..], 16));
    apply(old::load_i32_as_f32, &mut image, &[28, 16]);
    apply(old::load_i32_as_f32, &mut image, &[32, 20]);
    apply(old::load_i32_as_f32, &mut image, &[36, 24]);
    let mut record = [0; 28];
    put(&mut record[..], 0, get::<28>(&image[..], 0));
    record
})),

// Game.Simulation.GoodsDeliveryRequest
(0xdeadaa9b08f5bd24, |wire, output| decode_fixed(wire, output, |wire: &[u8; 14]| {
    let mut image = [0; 22];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    put(&mut image[..], 14, get::<4>(&wire[..], 10));
    put(&mut image[..], 18, get::<4>(&wire[..], 6));
    apply(coded::load_bit::<i32>, &mut image, &[18, 6]);
    let mut record = [0; 18];
    put(&mut record[..], 0, get::<18>(&image[..], 0));
    record
})),

// Game.Simulation.GoodsDeliveryRequest
(0x2ee3e22d6ce79037, |wire, output| decode_fixed(wire, output, |wire: &[u8; 14]| {
    let mut image = [0; 22];
    put(&mut image[..], 0, get::<6>(&wire[..], 0));
    put(&mut image[..], 14, get::<4>(&wire[..], 10));
    put(&mut image[..], 18, get::<4>(&wire[..], 6));
    apply(coded::load_bit::<i32>, &mut image, &[18, 6]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<6>(&image[..], 0));
    put(&mut record[..], 8, get::<12>(&image[..], 6));
    record
})),

// Game.Vehicles.Blocker
(0x1ed35e4fbc9207a9, |wire, output| decode_fixed(wire, output, |wire: &[u8; 8]| {
    let mut image = [0; 10];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 6, get::<4>(&wire[..], 4));
    apply(old::load_speed, &mut image, &[6, 5]);
    let mut record = [0; 6];
    put(&mut record[..], 0, get::<6>(&image[..], 0));
    record
})),

// Game.Vehicles.DeliveryTruck
(0x3e8d966918b67478, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9]| {
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<4>(&wire[..], 5));
    put(&mut image[..], 16, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[16, 4]);
    let mut record = [0; 16];
    put(&mut record[..], 0, get::<16>(&image[..], 0));
    record
})),

// Game.Vehicles.DeliveryTruck
(0xbdcd657f9c00b237, |wire, output| decode_fixed(wire, output, |wire: &[u8; 9]| {
    let mut image = [0; 17];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 12, get::<4>(&wire[..], 5));
    put(&mut image[..], 16, get::<1>(&wire[..], 4));
    apply(coded::load_bit::<i8>, &mut image, &[16, 4]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<4>(&image[..], 0));
    put(&mut record[..], 8, get::<12>(&image[..], 4));
    record
})),

// Game.Vehicles.Train
(0x4038f7e94268f643, |wire, output| decode_fixed(wire, output, |wire: &[u8; 4]| {
    let mut image = [0; 4];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    apply(set_pantograph, &mut image, &[0]);
    let mut record = [0; 4];
    put(&mut record[..], 0, get::<4>(&image[..], 0));
    record
})),

// Game.Vehicles.TrainBogieLane
(0x4358b020b82e817b, |wire, output| decode_fixed(wire, output, |wire: &[u8; 20]| {
    let mut image = [0; 36];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 20, get::<4>(&wire[..], 16));
    put(&mut image[..], 24, get::<12>(&wire[..], 4));
    apply(old::load_middle_twice, &mut image, &[24, 4]);
    let mut record = [0; 24];
    put(&mut record[..], 0, get::<24>(&image[..], 0));
    record
})),

// Game.Vehicles.TrainCurrentLane
(0x092509de4736e667, |wire, output| decode_fixed(wire, output, |wire: &[u8; 72]| {
    let mut image = [0; 112];
    put(&mut image[..], 0, get::<4>(&wire[..], 0));
    put(&mut image[..], 20, get::<8>(&wire[..], 16));
    put(&mut image[..], 44, get::<36>(&wire[..], 36));
    put(&mut image[..], 88, get::<12>(&wire[..], 4));
    put(&mut image[..], 100, get::<12>(&wire[..], 24));
    apply(old::load_middle_twice, &mut image, &[88, 4]);
    apply(old::load_middle_twice, &mut image, &[100, 28]);
    let mut record = [0; 88];
    put(&mut record[..], 0, get::<88>(&image[..], 0));
    record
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

// Game.Citizens.HouseholdNeed, Game.Companies.ResourceExporter, Game.Companies.StorageTransfer, Game.Economy.Resources, Game.Prefabs.ResourceStack, Game.Vehicles.LoadingResources, Game.Vehicles.ReturnLoad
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

// Game.Citizens.HouseholdNeed, Game.Companies.ResourceExporter, Game.Companies.StorageTransfer, Game.Economy.Resources, Game.Prefabs.ResourceStack, Game.Vehicles.LoadingResources, Game.Vehicles.ReturnLoad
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
(0xdd86d3a30795157b, |records, output| encode_fixed(records, output, |record: &[u8; 24], wire: &mut [u8; 17]| {
    let mut image = [0; 25];
    put(&mut image[..], 0, get::<24>(&record[..], 0));
    apply(coded::store_bit::<i8>, &mut image, &[24, 0]);
    put(&mut wire[..], 0, get::<1>(&image[..], 24));
    put(&mut wire[..], 1, get::<16>(&image[..], 8));
    let mut image = [0; 25];
    put(&mut image[..], 8, get::<16>(&wire[..], 1));
    put(&mut image[..], 24, get::<1>(&wire[..], 0));
    apply(coded::load_bit::<i8>, &mut image, &[24, 0]);
    let mut is_kept = true;
    is_kept &= get::<8>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<4>(&image[..], 8) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 12) == get(&record[..], 12);
    is_kept &= get::<8>(&image[..], 16) == get(&record[..], 16);
    is_kept
})),

// Game.Creatures.Creature
(0xfed8b77e217a302b, |records, output| encode_varying(records, output, |record: &[u8; 20], wire: &mut [u8; 20]| {
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255];
    put(&mut image[..], 0, get::<20>(&record[..], 0));
    let mut at = 0;
    put(&mut wire[..], at, get::<4>(&image[..], 0)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut wire[..], at, get::<4>(&image[..], 16)); at += 4; }
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut wire[..], at, get::<12>(&image[..], 4)); at += 12; }
    let mut image = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut image[..], 16, get::<4>(&wire[..], at)); at += 4; }
    if f32::from_le_bytes(get(&wire[..], 0)) > 0.0 { put(&mut image[..], 4, get::<12>(&wire[..], at)); at += 12; }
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
(0x9eb418822d68b0d8, |records, output| encode_varying(records, output, |record: &[u8; 22], wire: &mut [u8; 22]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<22>(&record[..], 0));
    let mut at = 0;
    put(&mut wire[..], at, get::<4>(&image[..], 0)); at += 4;
    put(&mut wire[..], at, get::<2>(&image[..], 4)); at += 2;
    put(&mut wire[..], at, get::<4>(&image[..], 6)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut wire[..], at, get::<12>(&image[..], 10)); at += 12; }
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 4, get::<2>(&wire[..], at)); at += 2;
    put(&mut image[..], 6, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut image[..], 10, get::<12>(&wire[..], at)); at += 12; }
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
(0xeb26df40498b7864, |records, output| encode_varying(records, output, |record: &[u8; 24], wire: &mut [u8; 22]| {
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    put(&mut image[..], 0, get::<6>(&record[..], 0));
    put(&mut image[..], 6, get::<16>(&record[..], 8));
    let mut at = 0;
    put(&mut wire[..], at, get::<4>(&image[..], 0)); at += 4;
    put(&mut wire[..], at, get::<2>(&image[..], 4)); at += 2;
    put(&mut wire[..], at, get::<4>(&image[..], 6)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut wire[..], at, get::<12>(&image[..], 10)); at += 12; }
    let mut image = [255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut at = 0;
    put(&mut image[..], 0, get::<4>(&wire[..], at)); at += 4;
    put(&mut image[..], 4, get::<2>(&wire[..], at)); at += 2;
    put(&mut image[..], 6, get::<4>(&wire[..], at)); at += 4;
    if f32::from_le_bytes(get(&wire[..], 6)) > 0.0 { put(&mut image[..], 10, get::<12>(&wire[..], at)); at += 12; }
    let mut is_kept = true;
    is_kept &= get::<4>(&image[..], 0) == get(&record[..], 0);
    is_kept &= get::<2>(&image[..], 4) == get(&record[..], 4);
    is_kept &= get::<4>(&image[..], 6) == get(&record[..], 8);
    is_kept &= get::<4>(&image[..], 10) == get(&record[..], 12);
    is_kept &= get::<4>(&image[..], 14) == get(&record[..], 16);
    is_kept &= get::<4>(&image[..], 18) == get(&record[..], 20);
    (is_kept, at)
})),

// Game.Net.EdgeLane
(0xcfb11b6fdc921d70, |records, output| encode_varying(records, output, |record: &[u8; 8], wire: &mut [u8; 9]| {
    let mut image = [0; 9];
    put(&mut image[..], 0, get::<8>(&record[..], 0));
    apply(coded::store_common_delta, &mut image, &[8, 0]);
    let mut at = 0;
    put(&mut wire[..], at, get::<1>(&image[..], 8)); at += 1;
    if !(1..=6).contains(&wire[0]) { put(&mut wire[..], at, get::<8>(&image[..], 0)); at += 8; }
    let mut image = [0; 9];
    let mut at = 0;
    put(&mut image[..], 8, get::<1>(&wire[..], at)); at += 1;
    if !(1..=6).contains(&wire[0]) { put(&mut image[..], 0, get::<8>(&wire[..], at)); at += 8; }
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
