//! The one table of which helpers a problem has, its own and borrowed ones.

use super::collection::Lent;
use super::{files, helper, FixedInput, HelperFile, Id, Owner, Role};
use crate::util::error::Result;
use std::path::Path;

#[derive(Default)]
pub struct Helpers {
    /// Those that are used. Within a role, they are in the order in which they are tried.
    pub files: Vec<HelperFile>,
    pub fixed_inputs: Vec<FixedInput>,
    /// The user's files that nobody has filled in. They do not count.
    starters: Vec<HelperFile>,
    /// The problem's folder in the collection, from the workspace's root.
    pub lent_from: String,
    /// About files that look like helpers, and have the wrong name.
    pub warnings: Vec<String>,
}

/// Whether a problem uses a helper in this role from this owner.
fn is_used(role: Role, owner: Owner, has_own: bool, is_interactive: bool) -> bool {
    match (role, owner) {
        // An interactive problem has no answers, and a checker is made for one interactor.
        (Role::Brute, _) | (Role::Checker, Owner::Collection) if is_interactive => false,
        (_, Owner::User) => true,
        (_, Owner::Collection) => !has_own,
    }
}

impl Helpers {
    pub(super) fn find(
        id: &Id,
        folder: &Path,
        lent: Lent,
        is_said_to_be_interactive: bool,
    ) -> Self {
        let mut helpers =
            Self { fixed_inputs: lent.inputs, lent_from: lent.label, ..Self::default() };
        let mut misnamed = Vec::new();

        for path in files::entries(folder) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let Some((role, language)) = helper::meant_by(&name) else { continue };

            let label = format!("problems/{id}/{name}");
            let file = HelperFile { role, language, path, label, owner: Owner::User };
            // Windows and macOS find Brute.rs under the right name too.
            let is_named_right = name.to_lowercase() == role.file_name(language)
                && folder.join(role.file_name(language)).exists();
            match (is_named_right, file.is_starter()) {
                (false, _) => misnamed.push(file),
                (true, true) => helpers.starters.push(file),
                (true, false) => helpers.files.push(file),
            }
        }

        let own_roles = Vec::from_iter(helpers.files.iter().map(|file| file.role));
        for HelperFile { role, language, label, .. } in misnamed {
            if !own_roles.contains(&role) {
                let right_name = role.file_name(language);
                helpers.warnings.push(format!(
                    "{label} is not used as the {role}; for that, name it {right_name}"
                ));
            }
        }

        let is_interactive = is_said_to_be_interactive || helpers.has_file_for(Role::Interactor);
        helpers.files.extend(lent.programs);
        helpers.files.retain(|file| {
            is_used(file.role, file.owner, own_roles.contains(&file.role), is_interactive)
        });
        helpers
    }

    /// An error if the user has written two.
    pub fn all(&self, role: Role) -> Result<Vec<&HelperFile>> {
        let files = Vec::from_iter(self.files.iter().filter(|file| file.role == role));

        match files[..] {
            [first, second, ..] if first.owner == Owner::User => {
                bail!("there are both {} and {}; keep one", first.label, second.name())
            }
            _ => Ok(files),
        }
    }

    pub fn first(&self, role: Role) -> Result<Option<&HelperFile>> {
        Ok(self.all(role)?.first().copied())
    }

    pub fn has(&self, role: Role) -> bool {
        self.files.iter().any(|file| file.role == role)
    }

    pub fn has_own(&self, role: Role) -> bool {
        self.files.iter().any(|file| file.role == role && file.owner == Owner::User)
    }

    /// Whether the user has one, even a starter.
    pub fn has_file_for(&self, role: Role) -> bool {
        self.has_own(role) || self.starters.iter().any(|file| file.role == role)
    }

    pub fn has_inputs(&self) -> bool {
        !self.fixed_inputs.is_empty() || self.files.iter().any(|file| file.role.gives_inputs())
    }

    /// What to say if the user's only file for this role is still a starter.
    pub fn about_starter(&self, role: Role) -> Option<String> {
        let starter = self.starters.iter().find(|file| file.role == role && !self.has_own(role))?;
        Some(format!(
            "{} does not count until you write the {role} in it, and delete any todo!",
            starter.label
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_users_own_wins_and_an_interactive_problem_borrows_only_inputs() {
        let (own, lent) = (Owner::User, Owner::Collection);

        for (role, owner, has_own, is_interactive, expected) in [
            (Role::Checker, lent, false, false, true),
            (Role::Checker, lent, true, false, false),
            (Role::Checker, lent, false, true, false),
            (Role::Checker, own, true, true, true),
            (Role::Brute, own, true, true, false),
            (Role::Brute, lent, false, true, false),
            (Role::Generator, lent, false, true, true),
        ] {
            assert_eq!(is_used(role, owner, has_own, is_interactive), expected, "{role}");
        }
    }
}
