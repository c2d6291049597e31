//! Links that hold a whole input, so that sharing needs no server.
//!
//! A permalink is a URL fragment: the format's version, a dot, then JSON, deflated, in base64url. The deflate stream
//! has zlib's framing, whose checksum keeps a damaged link from opening as different text.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::facade::Options;
use crate::prelude::*;

const VERSION: &str = "1";
const COMPRESSION_LEVEL: u8 = 7;

/// The longest fragment, in characters. Chromium opens no URL of more than 2 MiB.
pub const MAX_LENGTH: usize = 2_000_000;

/// The most bytes that a link may inflate to.
pub const MAX_INFLATED: usize = 64 << 20;

/// What a link holds. `Page` is whatever else the page wants restored, such as the selection.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Permalink<Page = ()> {
    /// IR or SIL.
    pub input: String,
    /// How to compile it.
    #[serde(default)]
    pub options: Options,
    /// Without it, the page shows the splitting of the first coroutine.
    pub page: Option<Page>,
}

/// Why a link cannot be made or opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The fragment is longer than [`MAX_LENGTH`].
    #[error("the link is too long: it has {0} characters, and browsers open at most {MAX_LENGTH}")]
    TooLong(usize),
    /// The contents are larger than [`MAX_INFLATED`].
    #[error("the link is too long: it holds more than {} MiB of text", MAX_INFLATED >> 20)]
    TooLarge,
    /// The link is in a format that this version does not know.
    #[error("the link is in format {0}, which needs a newer Coroscope")]
    UnknownVersion(u32),
    /// The link does not decode.
    #[error("the link is damaged, perhaps cut short when it was copied")]
    Damaged,
}

impl<Page> Permalink<Page> {
    /// A link to an input.
    pub fn new(input: String, options: Options, page: Option<Page>) -> Self {
        Self { input, options, page }
    }

    /// The fragment, without its `#`.
    pub fn encode(&self) -> Result<String, Error>
    where
        Page: Serialize,
    {
        let json = serde_json::to_vec(self).map_err(|_| Error::Damaged)?;
        if json.len() > MAX_INFLATED {
            return Err(Error::TooLarge);
        }
        let fragment = format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, COMPRESSION_LEVEL)));
        check_length(&fragment)?;
        Ok(fragment)
    }

    /// Reads a fragment, with or without its `#`.
    pub fn decode(fragment: &str) -> Result<Self, Error>
    where
        Page: DeserializeOwned,
    {
        let fragment = fragment.trim_start_matches('#');
        check_length(fragment)?;
        let (version, payload) = fragment.split_once('.').ok_or(Error::Damaged)?;
        if version != VERSION {
            return Err(version.parse().map_or(Error::Damaged, Error::UnknownVersion));
        }
        let deflated = URL_SAFE_NO_PAD.decode(payload).map_err(|_| Error::Damaged)?;
        let json = decompress_to_vec_zlib_with_limit(&deflated, MAX_INFLATED).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Error::TooLarge,
            _ => Error::Damaged,
        })?;
        serde_json::from_slice(&json).map_err(|_| Error::Damaged)
    }
}

fn check_length(fragment: &str) -> Result<(), Error> {
    if fragment.len() > MAX_LENGTH { Err(Error::TooLong(fragment.len())) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Layout;

    fn link_to(input: &str) -> Result<String, Error> {
        let options = Options { layout: Layout::Tight, ..Options::default() };
        Permalink::new(input.to_owned(), options, Some(7)).encode()
    }

    fn open(fragment: &str) -> Result<Permalink<u32>, Error> {
        Permalink::decode(fragment)
    }

    #[test]
    fn a_link_restores_input_options_and_page() {
        let input = "; caf\u{e9} \u{1f600} \"quoted\"\r\n";
        let link = open(&format!("#{}", link_to(input).unwrap())).unwrap();
        assert_eq!((link.input.as_str(), link.options.layout, link.page), (input, Layout::Tight, Some(7)));
    }

    #[test]
    fn a_link_cut_short_anywhere_is_damaged() {
        let fragment = link_to("define void @f() {\n  ret void\n}\n").unwrap();
        for length in 0..fragment.len() {
            assert_eq!(open(&fragment[..length]).err(), Some(Error::Damaged), "at {length}");
        }
    }

    #[test]
    fn a_link_with_one_character_changed_never_opens_as_other_text() {
        let input = "define i32 @f(i32 %n) {\n  %m = add i32 %n, 1\n  ret i32 %m\n}\n";
        let fragment = link_to(input).unwrap();
        for at in 2..fragment.len() {
            for replacement in ["A", "z", "-"] {
                let changed = [&fragment[..at], replacement, &fragment[at + 1..]].concat();
                assert!(open(&changed).ok().is_none_or(|link| link.input == input), "{changed}");
            }
        }
    }

    #[test]
    fn a_later_format_is_named() {
        assert_eq!(open("2.AAAA").err(), Some(Error::UnknownVersion(2)));
    }

    #[test]
    fn limits_are_enforced() {
        assert_eq!(open(&"1".repeat(MAX_LENGTH + 1)).err(), Some(Error::TooLong(MAX_LENGTH + 1)));
        let bomb = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b' '; MAX_INFLATED + 1], 1));
        assert_eq!(open(&format!("1.{bomb}")).err(), Some(Error::TooLarge));
    }
}
