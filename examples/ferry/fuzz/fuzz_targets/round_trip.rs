#![no_main]

use savegate_core::properties::ComponentCase;

libfuzzer_sys::fuzz_target!(|case: ComponentCase<ferry::Ferry>| case.check().unwrap());
