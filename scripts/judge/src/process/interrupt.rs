//! Lets a command finish its work when the user presses Ctrl-C.

use super::os;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

static WAS_PRESSED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C does not end this process. The caller must look at `was_pressed`.
pub fn catch_ctrl_c() {
    os::handle_ctrl_c();
}

pub fn was_pressed() -> bool {
    WAS_PRESSED.load(Relaxed)
}

/// For a caller that goes on after a Ctrl-C that was meant for its child.
pub(super) fn forget_press() {
    WAS_PRESSED.store(false, Relaxed);
}

/// For the system's handler, which may do nothing more than this.
pub(super) fn note_press() {
    WAS_PRESSED.store(true, Relaxed);
}
