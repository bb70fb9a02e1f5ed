//! What surrounds a screen: its route, its life, and the services of the browser.

pub mod asking;
pub mod boot;
pub mod clock;
pub mod device;
pub mod events;
pub mod files;
pub mod other_tabs;
pub mod random;
pub mod resume;
pub mod route;
pub mod screen;
pub mod share;
pub mod shelf;
pub mod sound;
pub mod storage;
pub mod worker;
