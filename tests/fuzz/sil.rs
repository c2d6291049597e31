#![no_main]

mod exercise;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let mut options = coroscope::Options::default();
    options.goal = coroscope::Goal::LoweredSil;
    exercise::exercise(source, &options);
});
