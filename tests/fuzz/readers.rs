//! Gives libFuzzer's bytes to the reader that the variable READER names. `src/fuzz.rs` says what must hold.

#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let wanted = std::env::var("READER").unwrap_or_default();
    rungs::fuzz::READERS.iter().find(|(name, _)| *name == wanted).expect("READER names a reader").1
});

libfuzzer_sys::fuzz_target!(|file: &[u8]| READER(file));
