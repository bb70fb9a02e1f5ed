//! Parts that several screens use, and that know no game. `style/widgets.css` styles them.

mod chart;
mod controls;
mod dialog;
mod file_button;
pub mod icon;
mod keyed;
mod keypad;
mod lists;
mod messages;
mod result_card;
mod send_link;
mod under_way;

pub use chart::{BarChart, LineChart, Series};
pub use controls::{Choice, Select, Toggle};
pub use dialog::{DeleteButton, Dialog, after_confirm, confirm};
pub use file_button::{FileButton, FilesButton, Picks};
pub use icon::{Icon, IconButton};
pub use keyed::{afresh, keyed};
pub use keypad::{Key, Keypad};
pub use lists::{ShowMore, Stat, Tabs};
pub use messages::{Alert, BadLink};
pub use result_card::{Best, Mood, ResultCard};
pub use send_link::{OpenLinkFile, SendLink};
pub use under_way::{Resumable, UnderWay};
