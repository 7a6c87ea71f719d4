//! Fuzzes `properties::save_mutation`.
#![cfg_attr(all(fuzzing, feature = "save"), no_main)]

savegate_fuzz::target!(save_mutation, needs "save");
