use oraksil_minesweeper::{
    Deal, Grade, InvalidLink, InvalidMbf, Layout, Level, Link, Preset, Setup, Size, TooManyMines,
};

fn read(query: &str) -> Result<Option<Link>, InvalidLink> {
    let parameter =
        |name: &str| query.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()));
    Link::read(&parameter, Level::Intermediate.setup())
}

#[test]
fn each_kind_of_link_is_read() {
    let custom = Setup::new(Size::new(40, 30).unwrap(), 200).unwrap();
    let layout = Layout::new(Size::new(3, 2).unwrap(), [2]).unwrap();
    for (query, link) in [
        ("level=Expert&utm_source=chat", Link::Dealt(Level::Expert.setup(), Deal::Classic)),
        ("size=40 X 30&mines=200&deal=opening", Link::Dealt(custom, Deal::Opening)),
        ("deal=no-guess", Link::Dealt(Level::Intermediate.setup(), Deal::NoGuess)),
        ("deal=no-guess&needs=Count", Link::Dealt(Level::Intermediate.setup(), Deal::Graded(Grade::Count))),
        ("level=expert&needs=pairs", Link::Dealt(Level::Expert.setup(), Deal::Graded(Grade::Pairs))),
        ("level=evil", Link::Dealt(Preset::Evil.setup(), Deal::Graded(Grade::Chain))),
        ("daily=beginner", Link::Daily(Level::Beginner)),
        ("mbf=AwIAAQIA", Link::Board(layout.clone(), None)),
        (&Link::board_query(&layout, 4), Link::Board(layout, Some(4))),
    ] {
        assert_eq!(read(query), Ok(Some(link)), "{query}");
    }
    assert_eq!(read("utm_source=chat"), Ok(None));
}

#[test]
fn a_bad_link_names_its_cause() {
    for (query, cause) in [
        ("level=easy", InvalidLink::UnknownLevel),
        ("level=expert&deal=fair", InvalidLink::UnknownDeal),
        ("needs=luck", InvalidLink::UnknownGrade),
        ("deal=classic&needs=chain", InvalidLink::UnknownGrade),
        ("size=9x9", InvalidLink::UnreadableSize),
        ("size=9x9&mines=99999999999999999999", InvalidLink::UnreadableSize),
        ("size=9x9&mines=80&deal=opening", TooManyMines { most: 72 }.into()),
        ("mbf=!", InvalidLink::UnreadableBoard),
        ("mbf=AwIAAQI", InvalidMbf::WrongLength.into()),
        ("mbf=AwIAAQIA&start=0,2", InvalidLink::UnsafeStart),
        ("mbf=AwIAAQIA&start=2,0", InvalidLink::UnsafeStart),
    ] {
        assert_eq!(read(query), Err(cause), "{query}");
    }
}
