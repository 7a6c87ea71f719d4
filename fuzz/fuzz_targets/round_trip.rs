//! Fuzzes `properties::round_trip`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(round_trip);
