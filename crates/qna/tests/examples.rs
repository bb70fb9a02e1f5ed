//! Profiles, search and clashing merges, case by case.

use oraksil_qna::{Actor, Board, Event, Kind, PostId, Refusal};

#[derive(Clone, Default)]
struct Tab(Vec<Event>);

impl Tab {
    fn board(&self) -> Board {
        Board::replay(self.0.clone())
    }

    fn act(&mut self, name: &str, at: u64, action: impl Fn(Actor) -> Result<Event, Refusal>) -> Option<PostId> {
        let event = action(self.board().act(&name.parse().unwrap(), at)).unwrap();
        self.0.push(event);
        self.0.last()?.post()
    }

    fn merged(&self, other: &Self) -> Self {
        Self([self.0.clone(), other.0.clone()].concat())
    }
}

fn text<T: std::str::FromStr<Err: std::fmt::Debug>>(typed: &str) -> T {
    typed.parse().unwrap()
}

/// Mina's question, and her own answer to it.
fn thread() -> (Tab, PostId, PostId) {
    let mut tab = Tab::default();
    tab.act("Mina", 1, |mina| mina.join());
    tab.act("Joon", 2, |joon| joon.join());
    let question = tab.act("Mina", 3, |mina| mina.ask(1, text("What is 3BV?"), text("지뢰찾기 질문, École"))).unwrap();
    let answer = tab.act("Mina", 4, |mina| mina.answer(2, question, text("The fewest clicks."))).unwrap();
    (tab, question, answer)
}

#[test]
fn a_name_is_taken_whatever_its_case_and_spacing() {
    assert_eq!(thread().0.board().act(&text(" MINA "), 9).join(), Err(Refusal::NameTaken));
}

#[test]
fn posting_needs_a_profile() {
    assert_eq!(thread().0.board().act(&text("Sora"), 9).ask(5, text("a"), text("b")), Err(Refusal::UnknownProfile));
}

#[test]
fn search_wants_every_word_and_skips_deleted_posts() {
    let (mut tab, _, answer) = thread();
    assert_eq!(tab.board().search("3bv 지뢰 CLICKS mina").len(), 1);
    assert_eq!(tab.board().search("école").len(), 1);
    assert_eq!(tab.board().search("3bv bowling").len(), 0);
    tab.act("Mina", 5, |mina| mina.delete_answer(answer));
    assert_eq!(tab.board().search("clicks").len(), 0);
}

#[test]
fn an_unseen_answer_keeps_a_question_whichever_came_first() {
    for (deleted_at, answered_at) in [(10, 20), (20, 10)] {
        let (mut here, question, _) = thread();
        let mut there = here.clone();
        here.act("Mina", deleted_at, |mina| mina.delete_question(question));
        let late = there.act("Joon", answered_at, |joon| joon.answer(3, question, text("Clicks."))).unwrap();

        let mut merged = here.merged(&there);
        assert_eq!(merged.board().question(question).unwrap().answers().count(), 2);
        assert_eq!(merged.board().history(), []);

        merged.act("Joon", 30, |joon| joon.delete_answer(late));
        assert!(merged.board().question(question).is_ok(), "the lapsed deletion stays lapsed");
    }
}

#[test]
fn an_answer_deleted_in_its_own_right_does_not_return_with_its_question() {
    let (mut here, question, answer) = thread();
    let mut there = here.clone();
    here.act("Mina", 10, |mina| mina.delete_question(question));
    there.act("Mina", 20, |mina| mina.delete_answer(answer));
    there.act("Joon", 30, |joon| joon.answer(3, question, text("Clicks.")));

    let board = here.merged(&there).board();
    assert!(board.question(question).is_ok());
    assert_eq!(board.answer(answer), Err(Refusal::Deleted(Kind::Answer)));
}

#[test]
fn the_later_of_two_edits_shows() {
    let (mut here, _, answer) = thread();
    let mut there = here.clone();
    here.act("Mina", 20, |mina| mina.edit_answer(answer, text("later")));
    there.act("Mina", 10, |mina| mina.edit_answer(answer, text("earlier")));

    let board = here.merged(&there).board();
    let edited = board.answer(answer).unwrap();
    assert_eq!((edited.body().as_str(), edited.edited_at()), ("later", Some(20)));
}

#[test]
fn an_old_backup_does_not_undo_a_deletion() {
    let (mut tab, question, _) = thread();
    let backup = tab.clone();
    tab.act("Mina", 10, |mina| mina.delete_question(question));
    assert_eq!(tab.merged(&backup).board(), tab.board());
}

#[test]
fn names_that_look_alike_are_one_and_a_typo_can_be_mended() {
    let (mut tab, question, _) = thread();
    tab.act("민아", 9, |it| it.join());
    for twin in ["Mi\u{200b}na", "\u{1106}\u{1175}\u{11ab}\u{110b}\u{1161}"] {
        assert_eq!(tab.board().act(&text(twin), 9).join(), Err(Refusal::NameTaken));
    }
    assert!("\u{200b}".parse::<oraksil_qna::Name>().is_err());
    assert_eq!(tab.board().act(&text("Mina"), 9).rename(text("민아")), Err(Refusal::NameTaken));

    let mut stale = tab.clone();
    tab.act("Mina", 10, |it| it.rename(text("Minna")));
    let late = stale.act("Mina", 11, |it| it.answer(77, question, text("From an old tab"))).unwrap();
    let mut merged = tab.merged(&stale);
    merged.act("Mina", 12, |it| it.join());
    let board = merged.board();
    assert_eq!([question, late].map(|id| board.post(id).unwrap().author().as_str()), ["Minna"; 2]);
    assert!(board.act(&text("Minna"), 13).delete_question(question).is_ok());
    assert_eq!(board.act(&text("Mina"), 13).delete_question(question), Err(Refusal::MayNotDelete(Kind::Question)));
}

impl Tab {
    /// Says how many posts that added.
    fn open_link_from(&mut self, other: &Self, question: PostId) -> Result<usize, Refusal> {
        let events = self.board().receive(&other.board().question(question).unwrap().to_shared(), 1)?;
        self.0.extend(events.clone());
        Ok(events.len())
    }
}

#[test]
fn a_reply_by_link_joins_the_thread_once_and_belongs_to_no_profile() {
    let ((mut home, question, own), mut friend) = (thread(), Tab::default());
    assert_eq!(friend.open_link_from(&home, question), Ok(2));
    assert_eq!(friend.board().profiles(), []);
    friend.act("Mina", 50, |it| it.join());
    let reply = friend.act("Mina", 51, |it| it.answer(99, question, text("Reply"))).unwrap();
    assert_eq!(friend.board().act(&text("Mina"), 52).delete_answer(own), Err(Refusal::MayNotDelete(Kind::Answer)));

    home.act("Mina", 60, |it| it.delete_answer(own));
    home.act("Mina", 61, |it| it.edit_question(question, text("Edited"), text("Edited")));
    assert_eq!([(); 2].map(|()| home.open_link_from(&friend, question)), [Ok(1), Ok(0)]);
    let (board, mina) = (home.board(), text("Mina"));
    let thread = board.question(question).unwrap();
    assert_eq!((thread.title().as_str(), thread.answers().map(|it| it.id()).collect()), ("Edited", vec![reply]));
    assert_eq!(board.act(&mina, 70).edit_answer(reply, text("Mine")), Err(Refusal::MayNotEdit(Kind::Answer)));
    assert_eq!(board.act(&mina, 70).delete_question(question), Err(Refusal::AnsweredByOthers));

    // Backups are trusted more than links: they bring each post's own author.
    assert!(home.merged(&friend).board().act(&mina, 80).delete_question(question).is_ok());
}

#[test]
fn a_link_does_not_bring_back_a_deleted_question() {
    let ((mut home, question, _), mut friend) = (thread(), Tab::default());
    friend.open_link_from(&home, question).unwrap();
    home.act("Mina", 60, |it| it.delete_question(question));
    assert_eq!(home.open_link_from(&friend, question), Err(Refusal::Deleted(Kind::Question)));
}
