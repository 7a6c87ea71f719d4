//! Fuzzes `properties::save_mutation`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(save_mutation);
