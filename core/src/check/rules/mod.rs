//! When a path shows a hazard. The walk tells these rules of each access, death, lock and suspend.

mod dangling;
mod handoff;
mod locks;
mod thread_locals;

pub use handoff::Watch;
pub use locks::Held;

use super::path::Path;
use super::value::Val;
use super::walk::Walker;
use super::{Access, Hazard};

impl Walker<'_, '_> {
    /// `None` for a null pointer, which only a wrong guess leads to.
    pub fn touch(&mut self, path: &mut Path, address: Val, access: Access) -> Option<()> {
        self.check_thread_local(path, address.base, access);
        self.check_handed_off(path, address.base, access);
        self.check_alive(path, address, access)
    }

    /// For an access that is in order even while another thread has the coroutine.
    pub fn touch_only_if_dead(&mut self, path: &mut Path, address: Val, access: Access) -> Option<()> {
        self.check_thread_local(path, address.base, access);
        self.check_alive(path, address, access)
    }

    /// A trial may resume a coroutine out of turn, so it proves nothing but the use of what was dead before it.
    fn report(&mut self, hazard: Hazard) {
        let counts = self.trial.is_none() || matches!(hazard, Hazard::Dangling(_));
        if counts && self.hazards.last().is_none_or(|last| last.identity() != hazard.identity()) {
            self.hazards.push(hazard);
        }
    }
}
