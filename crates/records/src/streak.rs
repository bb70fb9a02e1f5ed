//! Streaks of daily puzzles.

/// For how many days in a row a puzzle has been solved. An unsolved `today` does not yet break the streak.
pub fn days_in_a_row(solved_days: &[i32], today: i32) -> usize {
    let earlier = (i32::MIN..today).rev().take_while(|day| solved_days.contains(day)).count();
    earlier + usize::from(solved_days.contains(&today))
}
