//! Asking about something that keeps changing.

/// Sends one request at a time, and wants only the answer to the latest one. However fast the player draws or scrubs,
/// no queue builds up in the worker, and no answer is shown for a state that is gone.
#[derive(Debug, Default)]
pub enum Latest<R> {
    #[default]
    Idle,
    /// The request that is out is the latest.
    Awaited,
    /// The request that is out was cancelled, or replaced by `next`.
    Overtaken { next: Option<R> },
}

/// What to do when an answer arrives.
#[derive(Debug, PartialEq, Eq)]
pub enum Arrival<R> {
    Use,
    Drop,
    DropAndSend(R),
}

impl<R> Latest<R> {
    /// Returns the request if it is to be sent now. Otherwise it waits for the one that is out.
    pub fn ask(&mut self, request: R) -> Option<R> {
        if matches!(self, Self::Idle) {
            *self = Self::Awaited;
            return Some(request);
        }
        *self = Self::Overtaken { next: Some(request) };
        None
    }

    /// Gives up on everything asked so far.
    pub fn cancel(&mut self) {
        if !matches!(self, Self::Idle) {
            *self = Self::Overtaken { next: None };
        }
    }

    /// Takes note that the request that was out has been answered.
    pub fn arrive(&mut self) -> Arrival<R> {
        match std::mem::take(self) {
            Self::Awaited => Arrival::Use,
            Self::Idle | Self::Overtaken { next: None } => Arrival::Drop,
            Self::Overtaken { next: Some(request) } => {
                *self = Self::Awaited;
                Arrival::DropAndSend(request)
            }
        }
    }

    /// Whether an answer that will be used is still to come.
    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Awaited | Self::Overtaken { next: Some(_) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_three_quick_requests_the_middle_one_is_never_sent() {
        let mut latest = Latest::default();
        assert_eq!([1, 2, 3].map(|request| latest.ask(request)), [Some(1), None, None]);
        assert_eq!(latest.arrive(), Arrival::DropAndSend(3));
        assert_eq!(latest.arrive(), Arrival::Use);
    }

    /// Tries every sequence of eight steps, each an ask, a cancel or an answer.
    #[test]
    fn exactly_the_wanted_answer_is_used() {
        for steps in 0..3_u32.pow(8) {
            let (mut latest, mut out, mut wanted) = (Latest::default(), None, None);
            for turn in 0..8 {
                match steps / 3_u32.pow(turn) % 3 {
                    0 => {
                        wanted = Some(turn);
                        assert_eq!(latest.ask(turn), out.is_none().then_some(turn));
                        out = out.or(wanted);
                    }
                    1 => {
                        wanted = None;
                        latest.cancel();
                    }
                    _ if out.is_none() => {}
                    _ if out == wanted => {
                        assert_eq!(latest.arrive(), Arrival::Use);
                        (out, wanted) = (None, None);
                    }
                    _ => {
                        assert_eq!(latest.arrive(), wanted.map_or(Arrival::Drop, Arrival::DropAndSend));
                        out = wanted;
                    }
                }
                assert_eq!(latest.is_waiting(), wanted.is_some());
            }
        }
    }
}
