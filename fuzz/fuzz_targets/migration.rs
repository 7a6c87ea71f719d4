//! Fuzzes `properties::migration`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(migration);
