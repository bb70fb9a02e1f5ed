//! The board beside a model that follows the written rules with one flat list of posts.

use oraksil_qna::{Board, Event, Kind, Name, PostId, Refusal};
use proptest::{prelude::*, test_runner::RngSeed};

const PEOPLE: [&str; 3] = ["Mina", "Joon", "하늘"];

#[derive(Clone, Copy, Debug)]
enum Verb {
    Ask,
    Answer,
    Edit(Kind),
    Delete(Kind),
}

/// `target` counts the posts in order of writing, and may name one that does not exist.
#[derive(Clone, Copy, Debug)]
struct Step {
    who: usize,
    verb: Verb,
    target: u64,
    at: u64,
}

fn steps(most: usize) -> impl Strategy<Value = Vec<Step>> {
    let kind = || prop_oneof![Just(Kind::Question), Just(Kind::Answer)];
    let verb = prop_oneof![
        2 => Just(Verb::Ask),
        5 => Just(Verb::Answer),
        2 => kind().prop_map(Verb::Edit),
        5 => kind().prop_map(Verb::Delete),
    ];
    // One busy person makes questions with only their author's answers common. The clock jumps both ways.
    let who = prop_oneof![2 => Just(0), 1 => 0..PEOPLE.len()];
    let target = prop_oneof![0..3_u64, 0..12_u64];
    let step = (who, verb, target, 0..500_u64).prop_map(|(who, verb, target, at)| Step { who, verb, target, at });
    prop::collection::vec(step, 0..most)
}

fn id(number: u64) -> PostId {
    format!("{number:x}").parse().unwrap()
}

/// A board and the events that made it. New posts are numbered from `first_id`.
#[derive(Clone)]
struct Device {
    board: Board,
    events: Vec<Event>,
    first_id: u64,
}

impl Device {
    fn new() -> Self {
        let mut device = Self { board: Board::default(), events: Vec::new(), first_id: 0 };
        for name in PEOPLE {
            device.keep(device.board.act(&name.parse().unwrap(), 0).join().unwrap());
        }
        device
    }

    fn keep(&mut self, event: Event) {
        self.events.push(event.clone());
        self.board.apply(event);
    }

    fn take(&mut self, step: Step, text: &str) -> Result<(), Refusal> {
        let name: Name = PEOPLE[step.who].parse().unwrap();
        let actor = self.board.act(&name, step.at);
        let (target, title, body) = (id(step.target), text.parse().unwrap(), text.parse().unwrap());
        let event = match step.verb {
            Verb::Ask => actor.ask(self.first_id, title, body),
            Verb::Answer => actor.answer(self.first_id, target, body),
            Verb::Edit(Kind::Question) => actor.edit_question(target, title, body),
            Verb::Edit(Kind::Answer) => actor.edit_answer(target, body),
            Verb::Delete(Kind::Question) => actor.delete_question(target),
            Verb::Delete(Kind::Answer) => actor.delete_answer(target),
        }?;
        self.keep(event);
        Ok(())
    }

    /// Goes on from here, apart from any other device.
    fn fork(&self, first_id: u64, steps: &[Step]) -> Self {
        let mut device = Self { first_id, ..self.clone() };
        for &step in steps {
            device.take(step, "text").ok();
        }
        device
    }
}

struct ModelPost {
    parent: Option<u64>,
    author: usize,
    text: String,
    deleted: bool,
}

#[derive(Default)]
struct Model {
    posts: Vec<ModelPost>,
    history: Vec<(Kind, PostId, &'static str, u64)>,
}

impl Model {
    fn take(&mut self, Step { who, verb, target, at }: Step, text: &str) -> Result<(), Refusal> {
        let post = |parent| ModelPost { parent, author: who, text: text.into(), deleted: false };
        match verb {
            Verb::Ask => self.posts.push(post(None)),
            Verb::Answer => {
                self.author(target, Kind::Question)?;
                self.posts.push(post(Some(target)));
            }
            Verb::Edit(kind) if self.author(target, kind)? != who => return Err(Refusal::MayNotEdit(kind)),
            Verb::Edit(_) => self.posts[target as usize].text = text.into(),
            Verb::Delete(kind) if self.author(target, kind)? != who => return Err(Refusal::MayNotDelete(kind)),
            Verb::Delete(kind) => {
                let answers = self.live(Some(target));
                if answers.iter().any(|&answer| self.posts[answer as usize].author != who) {
                    return Err(Refusal::AnsweredByOthers);
                }
                for number in [target].into_iter().chain(answers) {
                    self.posts[number as usize].deleted = true;
                    self.history.push((
                        if number == target { kind } else { Kind::Answer },
                        id(number),
                        PEOPLE[who],
                        at,
                    ));
                }
            }
        }
        Ok(())
    }

    fn author(&self, number: u64, kind: Kind) -> Result<usize, Refusal> {
        match self.posts.get(number as usize).filter(|post| post.parent.is_some() == (kind == Kind::Answer)) {
            None => Err(Refusal::Missing(kind)),
            Some(post) if post.deleted => Err(Refusal::Deleted(kind)),
            Some(post) => Ok(post.author),
        }
    }

    fn live(&self, parent: Option<u64>) -> Vec<u64> {
        (0..).zip(&self.posts).filter(|(_, post)| post.parent == parent && !post.deleted).map(|(n, _)| n).collect()
    }

    fn assert_matches(&self, board: &Board) {
        for (number, expected) in (0..).zip(&self.posts) {
            let post = board.post(id(number)).expect("every post is kept");
            assert_eq!(
                (post.author().as_str(), post.body().as_str(), post.is_deleted()),
                (PEOPLE[expected.author], expected.text.as_str(), expected.deleted)
            );
        }
        let thread =
            |n| (id(n), self.posts[n as usize].text.as_str(), self.live(Some(n)).into_iter().map(id).collect());
        let expected: Vec<(_, _, Vec<_>)> = self.live(None).into_iter().rev().map(thread).collect();
        let shown = board.questions().map(|q| (q.id(), q.title().as_str(), q.answers().map(|a| a.id()).collect()));
        assert_eq!(shown.collect::<Vec<_>>(), expected);
        let history = board.history().iter().map(|entry| (entry.kind, entry.post, entry.by.as_str(), entry.at));
        assert_eq!(history.collect::<Vec<_>>(), self.history);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 500, ..ProptestConfig::default() })]

    #[test]
    fn every_action_has_the_models_outcome(steps in steps(60)) {
        let (mut device, mut model) = (Device::new(), Model::default());
        for (index, step) in steps.into_iter().enumerate() {
            let text = format!("text {index}");
            prop_assert_eq!(device.take(step, &text), model.take(step, &text));
            model.assert_matches(&device.board);
        }
    }

    #[test]
    fn events_in_any_order_and_with_repeats_give_the_same_board(
        (board, shuffled) in steps(60).prop_flat_map(|steps| {
            let Device { board, events, .. } = Device::new().fork(0, &steps);
            (Just(board), Just([events.clone(), events].concat()).prop_shuffle())
        })
    ) {
        prop_assert_eq!(Board::replay(shuffled), board);
    }

    #[test]
    fn a_merge_keeps_every_post_and_every_rule(shared in steps(20), here in steps(20), there in steps(20)) {
        let shared = Device::new().fork(0, &shared);
        let sides = [shared.fork(100, &here), shared.fork(200, &there)];
        let events: Vec<_> = sides.iter().flat_map(|side| side.events.clone()).collect();
        let merged = Board::replay(events.clone());

        for post in events.iter().filter_map(Event::post) {
            let deleted = merged.post(post).expect("every post is kept").is_deleted();
            let entries = merged.history().iter().filter(|entry| entry.post == post);
            prop_assert_eq!(entries.clone().count(), usize::from(deleted));
            for entry in entries {
                prop_assert_eq!(&entry.by, merged.post(post).unwrap().author());
            }
            let shown = merged.questions().any(|q| q.id() == post || q.answers().any(|answer| answer.id() == post));
            prop_assert_eq!(shown, !deleted);
        }
    }
}
