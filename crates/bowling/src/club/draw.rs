//! Drawing teams that are balanced by average.

use std::cmp::Reverse;

use rand::{Rng, seq::SliceRandom};

use crate::{Label, Points, Ratio};

/// The team, named A, B, C and so on, of each bowler in `averages`. Sizes differ by at most one, and no swap of two
/// bowlers brings the teams' means closer together. A bowler without an average is taken for a middling one.
pub fn draw_teams(averages: &[Option<Points>], teams: usize, rng: &mut impl Rng) -> Vec<Label> {
    let teams = teams.clamp(1, averages.len().max(1));
    let known: Ratio = averages.iter().flatten().map(|average| average.get()).collect();
    let middling = Points::mean(known).unwrap_or_default();
    let strengths: Vec<f64> = averages.iter().map(|average| average.unwrap_or(middling).get().into()).collect();

    // Each team gets one of the strongest, one of the next strongest, and so on, by lot.
    let mut order: Vec<usize> = (0..averages.len()).collect();
    order.shuffle(rng);
    tiny_sort::stable::sort_by_key(&mut order, |&bowler| Reverse(averages[bowler].unwrap_or(middling)));
    let mut team_of = vec![0; averages.len()];
    for tier in order.chunks_mut(teams) {
        tier.shuffle(rng);
        tier.iter().enumerate().for_each(|(team, &bowler)| team_of[bowler] = team);
    }
    even_out(&strengths, &mut team_of, teams);
    team_of.into_iter().map(team_name).collect()
}

/// Swaps bowlers for as long as that lowers the sum over teams of total² / size, which is least when the means agree.
fn even_out(strengths: &[f64], team_of: &mut [usize], teams: usize) {
    let (mut totals, mut sizes) = (vec![0.0; teams], vec![0.0; teams]);
    for (&team, strength) in team_of.iter().zip(strengths) {
        totals[team] += strength;
        sizes[team] += 1.0;
    }
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for (one, other) in (0..strengths.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let (from, to, moved) = (team_of[one], team_of[other], strengths[one] - strengths[other]);
            let spread =
                |moved: f64| (totals[from] - moved).powi(2) / sizes[from] + (totals[to] + moved).powi(2) / sizes[to];
            // The margin keeps rounding from swapping two bowlers back and forth.
            if from != to && spread(moved) < spread(0.0) - 1e-6 {
                totals[from] -= moved;
                totals[to] += moved;
                team_of.swap(one, other);
                improved = true;
            }
        }
    }
}

/// A to Z, then A2 to Z2, and so on.
fn team_name(team: usize) -> Label {
    let (letter, round) = (char::from(b'A' + (team % 26) as u8), team / 26 + 1);
    let name = if round == 1 { letter.to_string() } else { format!("{letter}{round}") };
    name.parse().expect("a team's name is short")
}
