//! The addresses of evenings and seasons, such as `#/bowling/evening?league=Tuesday&date=2027-01-05`.

use js_sys::Date;
use oraksil_bowling::{EveningId, Event, Scoring, When};

use crate::shell::route::Route;

const DAY_MILLIS: f64 = 86_400_000.0;
const SCORINGS: [(Scoring, &str); 2] = [(Scoring::CurrentFrame, "current-frame"), (Scoring::NoTap, "no-tap")];

pub fn of_evening(id: &EveningId) -> String {
    link("evening", id)
}

pub fn of_season(id: &EveningId) -> String {
    link("season", &EveningId { day: None, ..id.clone() })
}

fn link(part: &str, id: &EveningId) -> String {
    let event = match &id.event {
        Event::Practice => None,
        Event::League(name) => Some(("league", name.to_string())),
        Event::Tournament(name) => Some(("tournament", name.to_string())),
    };
    let scoring =
        SCORINGS.iter().find(|(scoring, _)| *scoring == id.scoring).map(|&(_, name)| ("scoring", name.into()));
    let pairs = [event, id.day.map(|day| ("date", iso_date(day))), scoring].into_iter().flatten();
    let pairs: Vec<_> = pairs.map(|(key, value)| format!("{key}={}", js_sys::encode_uri_component(&value))).collect();
    format!("#/bowling/{part}?{}", pairs.join("&"))
}

fn iso_date(day: i32) -> String {
    Date::new(&(f64::from(day) * DAY_MILLIS).into()).to_iso_string().slice(0, 10).into()
}

/// The evening that an address names. A season's has no day.
pub fn read(route: &Route) -> Option<EveningId> {
    let event = match (route.get("league"), route.get("tournament")) {
        (Some(name), _) => Event::League(name.parse().ok()?),
        (None, Some(name)) => Event::Tournament(name.parse().ok()?),
        (None, None) => Event::Practice,
    };
    let day = match route.get("date") {
        // Writing the day out again refuses whatever the browser had to guess at.
        Some(date) => {
            let day = When::new((Date::parse(&date) / DAY_MILLIS) as i32, None).ok()?.day();
            Some((iso_date(day) == date).then_some(day)?)
        }
        None => None,
    };
    let scoring = match route.get("scoring") {
        Some(wanted) => SCORINGS.iter().find(|(_, name)| *name == wanted)?.0,
        None => Scoring::Traditional,
    };
    Some(EveningId { day, event, scoring })
}
