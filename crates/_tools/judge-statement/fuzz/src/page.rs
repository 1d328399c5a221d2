#![no_main]

#[expect(dead_code, reason = "each target checks one property")]
#[path = "../../tests/statements/properties.rs"]
mod properties;

libfuzzer_sys::fuzz_target!(|text: &str| properties::page(text));
