//! What a target's name says about it.

const APPLE_SYSTEMS: [&str; 7] = ["apple", "darwin", "macos", "ios", "tvos", "watchos", "macho"];
const WINDOWS_SYSTEMS: [&str; 4] = ["windows", "win32", "mingw", "uefi"];

/// Such as `aarch64-unknown-linux-gnu`. All but the first part may be missing, or carry a version.
#[derive(Clone, Copy)]
pub struct Triple<'a>(pub &'a str);

impl<'a> Triple<'a> {
    pub fn architecture(self) -> &'a str {
        self.0.split_once('-').map_or(self.0, |(architecture, _)| architecture)
    }

    /// Whether it names this vendor, system or environment.
    pub fn has(self, name: &str) -> bool {
        self.0.split('-').skip(1).any(|part| part.starts_with(name))
    }

    /// In any variant, also those with 32-bit pointers.
    pub fn is_aarch64(self) -> bool {
        self.0.starts_with("aarch64") || self.0.starts_with("arm64")
    }

    pub fn is_x86_64(self) -> bool {
        self.0.starts_with("x86_64")
    }

    pub fn is_powerpc(self) -> bool {
        self.0.starts_with("powerpc") || self.0.starts_with("ppc")
    }

    pub fn is_wasm(self) -> bool {
        self.0.starts_with("wasm")
    }

    pub fn is_apple(self) -> bool {
        APPLE_SYSTEMS.iter().any(|system| self.has(system))
    }

    pub fn is_windows(self) -> bool {
        WINDOWS_SYSTEMS.iter().any(|system| self.has(system))
    }
}
