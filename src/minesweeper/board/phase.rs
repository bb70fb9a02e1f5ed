//! What state a playable board is in.

use oraksil_minesweeper::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    /// A worker is making the board.
    Dealing,
    Playing,
    /// The clock stands still, so every cell is drawn closed.
    Paused,
    Won,
    Lost,
}

impl Phase {
    pub fn of(status: Status, is_paused: bool, is_dealing: bool) -> Self {
        match status {
            Status::Playing if is_paused => Self::Paused,
            _ if is_dealing => Self::Dealing,
            Status::Ready => Self::Ready,
            Status::Playing => Self::Playing,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
        }
    }

    pub fn takes_moves(self) -> bool {
        matches!(self, Self::Ready | Self::Playing)
    }

    /// The grid's `data-status`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Dealing => "dealing",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paused_game_stays_hidden_while_its_successor_is_dealt() {
        assert_eq!(Phase::of(Status::Playing, true, true), Phase::Paused);
    }

    #[test]
    fn only_a_game_under_way_can_be_paused() {
        let phases = [Status::Ready, Status::Won, Status::Lost].map(|status| Phase::of(status, true, false));
        assert_eq!(phases, [Phase::Ready, Phase::Won, Phase::Lost]);
    }

    #[test]
    fn no_move_is_taken_while_paused_dealing_or_finished() {
        for status in [Status::Ready, Status::Playing, Status::Won, Status::Lost] {
            assert_eq!(Phase::of(status, false, false).takes_moves(), !status.is_over());
            assert!(!Phase::of(status, false, true).takes_moves());
        }
        assert!(!Phase::of(Status::Playing, true, false).takes_moves());
    }
}
