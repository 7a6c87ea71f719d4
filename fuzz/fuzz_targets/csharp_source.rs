//! Fuzzes `properties::csharp_source`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(csharp_source);
