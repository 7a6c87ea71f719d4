//! Fuzzes `properties::csharp_source`.
#![cfg_attr(all(fuzzing, feature = "csharp"), no_main)]

savegate_fuzz::target!(csharp_source, needs "csharp");
