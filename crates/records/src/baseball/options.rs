//! The rules last chosen.

use oraksil_baseball::Rules;

use crate::{Records, Setting};

const LENGTH: Setting<usize> = Setting::new("baseball-length", Rules::MIN_LENGTH);
const ZERO: Setting<bool> = Setting::new("baseball-zero", false);
const LIMITED: Setting<bool> = Setting::new("baseball-nine-innings", false);

/// The rules for the next game.
pub fn rules(records: &Records) -> Rules {
    let rules = Rules::default().with_zero(records.setting(&ZERO)).with_limit(records.setting(&LIMITED));
    rules.with_length(records.setting(&LENGTH)).unwrap_or(rules)
}

pub fn set_rules(records: &Records, rules: Rules) {
    records.set_setting(&LENGTH, rules.length());
    records.set_setting(&ZERO, rules.has_zero());
    records.set_setting(&LIMITED, rules.is_limited());
}
