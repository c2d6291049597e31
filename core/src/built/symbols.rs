//! The coroutines that a symbol table shows, described or not.

use super::GCC_SUFFIX;

/// The C++ coroutine that a function resumes.
pub fn resumed_coroutine(symbol: &str) -> Option<&str> {
    symbol.strip_suffix(".resume").or_else(|| frame_owner(symbol.strip_suffix(".actor")?))
}

/// GCC's actor has a pointer to `SYMBOL.Frame` as its parameter, and a mangled name has its length in front.
fn frame_owner(actor: &str) -> Option<&str> {
    let end = actor.rfind(GCC_SUFFIX)?;
    let mut length = itoa::Buffer::new();
    let starts_name = |&start: &usize| {
        actor.is_char_boundary(start) && actor[..start].ends_with(length.format(end + GCC_SUFFIX.len() - start))
    };
    Some(&actor[(0..end).find(starts_name)?..end])
}

#[cfg(test)]
mod tests {
    use super::resumed_coroutine;

    #[test]
    fn an_actor_names_its_coroutine() {
        assert_eq!(resumed_coroutine("_Z3genP22_Z3genIiE4TaskT_.Frame.actor"), Some("_Z3genIiE4TaskT_"));
        assert_eq!(resumed_coroutine("_ZN1S1fEPNS_15_ZN1S1fEv.FrameE.actor"), Some("_ZN1S1fEv"));
        assert_eq!(resumed_coroutine("_Z1fv.resume"), Some("_Z1fv"));
        assert_eq!(resumed_coroutine("_Z1fv"), None);
    }
}
