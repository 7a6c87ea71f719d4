//! Fuzzes `properties::reference`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(reference);
