//! The reader of bowling spreadsheets, and importing what it reads.

#![no_main]

use oraksil_bowling::Roster;
use oraksil_bowling::sheet::{Choices, DateOrder};
use oraksil_bowling_sheets::{export, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choices = Choices { date_order: Some(DateOrder::MonthDayYear), ..Choices::default() };
    let sheet = read(bytes, &Choices::default()).or_else(|_| read(bytes, &choices));
    let Ok(import) = sheet.and_then(|sheet| sheet.import(&Roster::default(), &[])) else { return };
    import.cards.iter().for_each(oraksil_fuzz::use_card);
    if !import.cards.is_empty() {
        let exported = export(&import.roster, &import.cards);
        let again = read(exported.as_bytes(), &Choices::default()).expect("an export can be read");
        assert_eq!(again.games.len(), import.new_games());
    }
});
