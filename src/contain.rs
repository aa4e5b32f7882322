//! Keeps a bug met in one file from ending the whole scan.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::panic::{self, AssertUnwindSafe, Location};
use std::sync::Once;

/// Running out of stack cannot be contained, so each thread has room for the deepest nesting that the readers accept.
pub const STACK_BYTES: usize = 16 << 20;

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
    static LAST: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// A panic, known by where it was raised. Its message is dropped, since it may quote the checkout.
#[derive(Debug, PartialEq)]
pub struct Bug(Option<String>);

impl Bug {
    const NAME: &str = "an internal error";

    /// Whether the reason for a gap is a bug.
    pub fn is_given_in(reason: &str) -> bool {
        reason.contains(Bug::NAME)
    }
}

/// "an internal error (at src/words.rs:12)".
impl fmt::Display for Bug {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(Bug::NAME)?;
        self.0.iter().try_for_each(|location| write!(formatter, " (at {location})"))
    }
}

/// Runs `work`, and prints nothing if it panics. Any other panic is reported as usual.
pub fn quietly<T>(work: impl FnOnce() -> T) -> Result<T, Bug> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |details| match IS_CONTAINED.get() {
            true => LAST.set(details.location().map(portable)),
            false => report(details),
        }));
    });
    let outer = IS_CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(outer);
    result.map_err(|_| Bug(LAST.take()))
}

fn portable(location: &Location) -> String {
    format!("{}:{}", from_its_crate(&location.file().replace('\\', "/")), location.line())
}

/// A dependency's path starts with the folders of the machine that built it, which no draft should show.
fn from_its_crate(path: &str) -> &str {
    let crate_folder = path.rfind("/src/").map(|end| &path[..end]);
    &path[crate_folder.and_then(|folder| folder.rfind('/')).map_or(0, |slash| slash + 1)..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_costs_only_its_own_work() {
        let results = [1, 0, 2].map(|divisor| quietly(|| 4 / divisor).ok());
        assert_eq!(results, [Some(4), None, Some(2)]);
        assert!(!IS_CONTAINED.get());
    }

    #[test]
    fn a_panic_says_where_it_was_but_not_what() {
        let (bug, line) = (quietly(|| panic!("a line of the checkout")).unwrap_err(), line!());
        assert_eq!(bug.to_string(), format!("an internal error (at src/contain.rs:{line})"));
        assert_eq!(from_its_crate("/home/ada/src/index/toml-1.2.3/src/de/mod.rs"), "toml-1.2.3/src/de/mod.rs");
    }
}
