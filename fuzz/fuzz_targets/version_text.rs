//! Fuzzes `properties::version_text`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(version_text);
