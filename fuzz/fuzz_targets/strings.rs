//! Fuzzes `properties::strings`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(strings);
