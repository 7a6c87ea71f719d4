//! Fuzzes `properties::kernel`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(kernel);
