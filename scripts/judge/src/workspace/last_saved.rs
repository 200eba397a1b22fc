//! Finds the problem that the user is working on, by when its main.rs was saved.

use super::{Id, Workspace};
use crate::error::Result;
use std::path::Path;
use std::time::{Duration, SystemTime};

/// Files that were written this close together were written by a program, and not by a person.
const SAME_MOMENT: Duration = Duration::from_secs(2);
/// An archive from another time zone can date a file hours ahead, and it would then always be the last.
const WRONG_CLOCK: Duration = Duration::from_secs(2 * 60 * 60);

impl Workspace {
    /// An error when that is unclear, since copying the wrong solution is worse than asking.
    pub fn last_saved(&self) -> Result<Id> {
        let mut saves = Vec::new();
        for id in self.all()? {
            saves.extend(
                modified(&self.problem_folder(&id).join("src").join("main.rs"))
                    .map(|time| (time, id)),
            );
        }
        saves.sort_by_key(|(time, _)| *time);

        let Some((time, last)) = saves.pop() else {
            bail!("there is no problem yet. Create one with: {} new 1000", self.command());
        };
        let doubt = match saves.pop() {
            None => return Ok(last),
            Some((earlier, other)) if earlier + SAME_MOMENT > time => {
                format!("{other} and {last} were saved at the same time")
            }
            _ if self.was_checked_out_at(time) => format!("git wrote {last}"),
            _ if time > SystemTime::now() + WRONG_CLOCK => format!("{last} is dated in the future"),
            _ => return Ok(last),
        };
        bail!("ID is missing, and it is unclear which problem you saved last: {doubt}. Give the id")
    }

    /// A checkout writes the files, and then HEAD.
    fn was_checked_out_at(&self, time: SystemTime) -> bool {
        let head =
            self.root.ancestors().find_map(|folder| modified(&folder.join(".git").join("HEAD")));
        head.is_some_and(|head| (time..time + SAME_MOMENT).contains(&head))
    }
}

fn modified(file: &Path) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}
