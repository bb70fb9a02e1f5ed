//! The people at this device.

use crate::words::Name;

/// A profile's place in the list, which stays the same when it is renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ProfileId(usize);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profiles {
    names: Vec<Name>,
    /// Every name that anyone has had, as typed and as its key. A later entry comes first.
    aliases: Vec<(Name, String, ProfileId)>,
}

impl Profiles {
    pub fn names(&self) -> &[Name] {
        &self.names
    }

    pub fn name(&self, ProfileId(index): ProfileId) -> &Name {
        &self.names[index]
    }

    /// Whoever has this name, or else had it last. Another tab or device may still know them by it.
    pub fn find(&self, name: &Name) -> Option<ProfileId> {
        // Nearly every event has a name exactly as it was typed, and then its key need not be worked out.
        if let Some(index) = self.names.iter().position(|present| present == name) {
            return Some(ProfileId(index));
        }
        let key = oraksil_names::key(name.as_str());
        self.aliases.iter().rfind(|(_, alias, _)| *alias == key).map(|&(.., profile)| profile)
    }

    /// Whoever has this name now.
    pub fn called(&self, name: &Name) -> Option<ProfileId> {
        let key = oraksil_names::key(name.as_str());
        let present = self.aliases.iter().find(|(typed, alias, profile)| *alias == key && self.name(*profile) == typed);
        present.map(|&(.., profile)| profile)
    }

    pub fn add(&mut self, name: Name) -> ProfileId {
        let profile = ProfileId(self.names.len());
        self.names.push(name.clone());
        self.rename(profile, name);
        profile
    }

    pub fn rename(&mut self, profile: ProfileId, name: Name) {
        self.aliases.push((name.clone(), oraksil_names::key(name.as_str()), profile));
        self.names[profile.0] = name;
    }
}
