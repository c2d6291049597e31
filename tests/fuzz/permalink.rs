#![no_main]

use coroscope::permalink::Permalink;

libfuzzer_sys::fuzz_target!(|text: &str| {
    drop(Permalink::<()>::decode(text));
    let link = Permalink::<()>::new(text.to_owned(), coroscope::Options::default(), None).encode().unwrap();
    assert_eq!(Permalink::<()>::decode(&link).unwrap().input, text);
});
