#![no_main]

use coroscope::frame::{Chains, Report};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(reading) = coroscope::binary::read(bytes) else { return };
    drop(Chains::new(&reading.report));
    let saved = Report::from_json(&reading.report.to_json()).unwrap();
    assert_eq!(saved, reading.report);
    assert!(saved.diff(&reading.report).coroutines.is_empty());
});
