//! Reads binaries, and answers questions about saved frames. web/glue/workers/frames-worker.ts runs it.

use coroscope::binary;
use coroscope_engine::explore::{self, Question};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// As web/app/src/explorer.rs has it.
#[derive(Serialize)]
struct Reading {
    /// As `coroscope frames --json` saves them.
    frames: String,
    gaps: Vec<String>,
}

#[wasm_bindgen(js_name = readBinary)]
pub fn read_binary(bytes: Vec<u8>) -> Result<JsValue, JsValue> {
    let read = binary::read(&bytes).map_err(|error| match error {
        binary::Error::MissingFiles(_) => {
            format!("{error}. The page sees only the file that you give it; the command line finds those beside it")
        }
        _ => error.to_string(),
    })?;
    drop(bytes);
    Ok(serde_wasm_bindgen::to_value(&Reading { frames: read.report.to_json(), gaps: read.gaps })?)
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Explorer(explore::Explorer);

#[wasm_bindgen]
impl Explorer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn open(&mut self, json: &str) {
        self.0.open(json);
    }

    pub fn pin(&mut self, json: Option<String>) {
        self.0.pin(json.as_deref());
    }

    pub fn answer(&self, question: &[u8]) -> Result<Vec<u8>, String> {
        let question: Question = explore::decode(question).expect("the page sends only questions");
        Ok(explore::encode(&self.0.answer(&question)?))
    }
}
