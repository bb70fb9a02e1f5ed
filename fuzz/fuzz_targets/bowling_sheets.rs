//! The reader of bowling spreadsheets and workbooks, and importing what it reads.

#![no_main]

use oraksil_bowling::sheet::{Choices, DateOrder, Preview, Source, Stored};
use oraksil_bowling_sheets::{export, preview};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = oraksil_workbooks::open(bytes, None) else { return };
    let mut choices = Choices { date_order: Some(DateOrder::MonthDayYear), year: Some(2026), ..Choices::default() };
    if bytes.len().is_multiple_of(3) {
        choices.league = "Tuesday".parse().expect("it is short");
    }
    let Ok(first) = preview(&source, &Choices::default(), &Stored::default(), None, 20) else { return };
    for (index, question) in first.mapping.questions.iter().enumerate() {
        choices.answer(question, (index + bytes.len()).is_multiple_of(2));
    }
    let Ok(Preview { import: Ok(import), .. }) = preview(&source, &choices, &Stored::default(), None, 20) else {
        return;
    };
    import.new_cards.iter().for_each(oraksil_fuzz::use_card);

    let stored =
        Stored { roster: import.roster, cards: import.new_cards, leagues: import.leagues, entrants: import.entrants };
    let again =
        |source: &Source, choices: &Choices| preview(source, choices, &stored, None, 0).and_then(|it| it.import);
    assert_eq!(again(&source, &choices).expect("it was read before").new_games, 0);
    if !stored.cards.is_empty() {
        let exported = again(&Source::Text(export(&stored.roster, &stored.cards)), &Choices::default());
        let exported = exported.expect("an export can be read");
        assert_eq!(exported.new_games + exported.corrected_games + exported.known_games, import.new_games);
    }
});
