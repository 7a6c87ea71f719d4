//! Fuzzes `properties::wrong_version`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(wrong_version);
