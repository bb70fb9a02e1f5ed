//! The words on a line, on the screen and in its picture.

use oraksil_bowling::{By, Line, Roster, Score};
use oraksil_text::bowling::page as text;
use oraksil_web::lang;

use crate::fields::distinct;

/// What stands beside a line's name: its team or its Baker line-up, its ball, how its handicap adds up, and the
/// series so far after the scores of its `earlier` games.
pub fn notes(line: &Line, roster: &Roster, earlier: &[u16]) -> String {
    let with = match &line.by {
        By::Bowler(_) => line.team.to_string(),
        By::Baker { lineup, .. } => distinct(lineup.iter().map(|&player| roster.title(player))).join(", "),
    };
    let handicap = Some(line.handicap.get()).filter(|&handicap| handicap > 0);
    let handicap = handicap.map(|handicap| text::with_handicap(lang(), line.score.scratch(), handicap));
    let series = (!earlier.is_empty()).then(|| {
        let games: Vec<_> = earlier.iter().map(u16::to_string).collect();
        let pins = earlier.iter().chain([&line.score.scratch()]).map(|&pins| u32::from(pins)).sum();
        text::series_so_far(lang(), &games.join(", "), pins)
    });
    let notes = [Some(with), Some(line.ball.to_string()), handicap, series];
    notes.into_iter().flatten().filter(|note| !note.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// What a line without balls shows in place of its frames.
pub fn in_place_of_frames(score: &Score) -> Option<&'static str> {
    match score {
        Score::Balls(_) => None,
        Score::Total(_) => Some(text::total_only(lang())),
        Score::Blind(_) => Some(text::blind(lang())),
    }
}
