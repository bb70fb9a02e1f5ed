use oraksil_bowling::sheet::{
    Changed, Choices, ColumnChoice, ColumnName, Fault, Import, Mapping, Note, Question, SheetError, SheetText, Source,
    Stored,
};
use oraksil_bowling_sheets::{Reading, SheetGame, guess, open, plan, read, role_named};

pub fn source(file: impl AsRef<[u8]>) -> Result<Source, SheetError> {
    oraksil_workbooks::open(file.as_ref(), None)
}

pub fn workbook(sheets: &[(&str, &str)]) -> Source {
    Source::Workbook(sheets.iter().map(|&(name, csv)| SheetText { name: name.into(), csv: csv.into() }).collect())
}

pub fn read_source(source: &Source, choices: &Choices) -> Result<Reading, SheetError> {
    let workbook = open(source)?;
    read(&workbook, &guess(&workbook, choices)?)
}

pub fn read_with(file: impl AsRef<[u8]>, choices: &Choices) -> Result<Reading, SheetError> {
    read_source(&source(file)?, choices)
}

pub fn plain(file: impl AsRef<[u8]>) -> Result<Reading, SheetError> {
    read_with(file, &Choices::default())
}

pub fn sheet(file: &str) -> Reading {
    plain(file).unwrap_or_else(|error| panic!("{error} in\n{file}"))
}

pub fn mapping(file: impl AsRef<[u8]>) -> Mapping {
    guess(&open(&source(file).unwrap()).unwrap(), &Choices::default()).unwrap()
}

/// The choices that give one answer to all of the questions.
pub fn answering(questions: &[Question], holds_games: bool) -> Choices {
    assert!(!questions.is_empty(), "nothing is asked");
    let mut choices = Choices::default();
    questions.iter().for_each(|question| choices.answer(question, holds_games));
    choices
}

pub fn columns(roles: &[(&str, &str)]) -> Choices {
    let choice = |&(heading, role): &(&str, &str)| ColumnChoice {
        column: ColumnName::Typed(heading.into()),
        role: role_named(role).unwrap(),
    };
    Choices { columns: roles.iter().map(choice).collect(), ..Choices::default() }
}

pub fn summary(reading: &Reading) -> Vec<String> {
    let line = |game: &SheetGame| {
        format!("{} {} {}", game.bowler().unwrap_or_default(), game.date().unwrap_or_default(), game.score.scratch())
    };
    reading.games.iter().map(line).collect()
}

pub fn scores(reading: &Reading) -> Vec<u16> {
    reading.games.iter().map(|game| game.score.scratch()).collect()
}

pub fn faults(reading: &Reading) -> Vec<(usize, Fault)> {
    reading.report.faults.iter().map(|(id, fault)| (id.row, fault.clone())).collect()
}

pub fn notes(reading: &Reading) -> Vec<(usize, Note)> {
    reading.report.notes.iter().map(|(id, note)| (id.row, note.clone())).collect()
}

/// Records that take imports as the front ends' do.
#[derive(Clone, Default)]
pub struct Club(pub Stored);

impl Club {
    pub fn with(file: impl AsRef<[u8]>) -> Self {
        let mut club = Self::default();
        club.import(file);
        club
    }

    pub fn preview(&self, file: impl AsRef<[u8]>, choices: &Choices) -> Import {
        plan(&read_with(file, choices).unwrap(), &self.0, choices).unwrap()
    }

    /// Imports a file that raises no question.
    pub fn import(&mut self, file: impl AsRef<[u8]>) -> Import {
        let import = self.import_with(file, &Choices::default());
        assert!(!import.has_changed_games(), "{:?}", import.corrections);
        import
    }

    pub fn import_changed(&mut self, file: impl AsRef<[u8]>, changed: Changed) -> Import {
        assert!(self.preview(&file, &Choices::default()).has_changed_games(), "nothing is asked");
        self.import_with(file, &Choices { changed: Some(changed), ..Choices::default() })
    }

    pub fn import_with(&mut self, file: impl AsRef<[u8]>, choices: &Choices) -> Import {
        let import = self.preview(file, choices);
        let Stored { roster, cards, leagues, entrants } = &mut self.0;
        let mut kept: Vec<_> = cards.drain(..).map(Some).collect();
        import.changed_cards.iter().for_each(|(place, card)| kept[*place].clone_from(card));
        cards.extend(kept.into_iter().flatten().chain(import.new_cards.clone()));
        roster.clone_from(&import.roster);
        leagues.retain(|old| import.leagues.iter().all(|new| new.event != old.event));
        leagues.extend(import.leagues.clone());
        let gone = || import.entrants.iter().chain(&import.withdrawn);
        entrants.retain(|old| gone().all(|new| (&new.evening, new.player) != (&old.evening, old.player)));
        entrants.extend(import.entrants.clone());
        import
    }

    /// All stored scores, the lowest first.
    pub fn scores(&self) -> Vec<u16> {
        let lines = self.0.cards.iter().flat_map(|card| card.lines());
        let mut scores: Vec<_> = lines.map(|line| line.score.scratch()).collect();
        scores.sort_unstable();
        scores
    }
}
