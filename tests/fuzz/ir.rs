#![no_main]

mod exercise;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let mut options = coroscope::Options::default();
    if source.len().is_multiple_of(2) {
        options.layout = coroscope::Layout::Tight;
    }
    exercise::exercise(source, &options);
});
