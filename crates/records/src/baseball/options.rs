//! The rules last chosen.

use oraksil_baseball::{Rules, Zero};

use crate::{Record, Records, Setting};

/// The rules' number, or 0 while none have been chosen.
const RULES: Setting<u16> = Setting::new("baseball-rules", 0);

/// The rules for the next game.
pub fn rules(records: &Records) -> Rules {
    Rules::thaw(records.setting(&RULES)).or_else(|| chosen_in_first_release(records)).unwrap_or_default()
}

pub fn set_rules(records: &Records, rules: Rules) {
    records.set_setting(&RULES, rules.freeze());
}

/// Release 0.1.0 kept each rule in a setting of its own.
fn chosen_in_first_release(records: &Records) -> Option<Rules> {
    let length = records.setting(&Setting::new("baseball-length", Rules::MIN_LENGTH));
    let zero = if records.setting(&Setting::new("baseball-zero", false)) { Zero::Anywhere } else { Zero::Never };
    let innings = records.setting(&Setting::new("baseball-nine-innings", false)).then_some(Rules::INNINGS);
    Rules::default().with_zero(zero).with_innings(innings).ok()?.with_length(length).ok()
}
