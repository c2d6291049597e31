//! The small things that the browser remembers. Where it allows no storage, they last only for the visit.

use gloo_utils::window;
use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum Setting {
    Theme,
    /// Present once the user has downloaded clang, which from then on runs unasked.
    HasClang,
    /// Each tab has its own.
    Pin,
}

impl Setting {
    fn key(self) -> &'static str {
        match self {
            Self::Theme => "coroscope-theme",
            Self::HasClang => "coroscope-has-clang",
            Self::Pin => "coroscope-pin",
        }
    }

    fn storage(self) -> Option<Storage> {
        let storage = match self {
            Self::Theme | Self::HasClang => window().local_storage(),
            Self::Pin => window().session_storage(),
        };
        storage.ok()?
    }

    pub fn get(self) -> Option<String> {
        self.storage()?.get_item(self.key()).ok()?
    }

    /// Whether the browser stored it.
    pub fn set(self, value: &str) -> bool {
        self.storage().is_some_and(|storage| storage.set_item(self.key(), value).is_ok())
    }

    pub fn clear(self) {
        if let Some(storage) = self.storage() {
            let _ = storage.remove_item(self.key());
        }
    }
}
