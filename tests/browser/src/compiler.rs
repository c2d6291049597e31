//! The compiler with 32-bit pointers and a small stack.

use coroscope::permalink::Permalink;
use coroscope::{Options, Scope, compile};
use coroscope_engine::examples::EXAMPLES;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn every_sound_example_compiles_to_assembly() {
    for example in EXAMPLES.iter().filter(|example| example.slug != "sil-ownership-error") {
        let compilation = compile(example.input.whole(), &Options::default());
        assert_eq!(compilation.error(), None, "{}", example.slug);
        assert!(
            compilation.assembly(Scope::Module).is_ok_and(|listing| !listing.sections.is_empty()),
            "{}",
            example.slug
        );
    }
}

#[wasm_bindgen_test]
fn a_frame_may_be_larger_than_the_address_space() {
    let input = EXAMPLES[0].input.whole().replace("[16 x i8]", "[8589934592 x i8]");
    assert_eq!(compile(&input, &Options::default()).frames().coroutines[0].size, (1 << 33) + 48);
}

#[wasm_bindgen_test]
fn deep_nesting_is_refused_before_the_stack_runs_out() {
    let input = format!("@g = external global {}i8{}", "[1 x ".repeat(100_000), "]".repeat(100_000));
    assert!(compile(&input, &Options::default()).error().is_some_and(|error| error.message.contains("nest")));
}

#[wasm_bindgen_test]
fn a_permalink_round_trips() {
    let link = Permalink::new(EXAMPLES[1].input.whole().to_owned(), Options::default(), Some(EXAMPLES[1].page()));
    let opened = Permalink::decode(&link.encode().unwrap()).unwrap();
    assert_eq!((opened.input, opened.page), (link.input, link.page));
}
