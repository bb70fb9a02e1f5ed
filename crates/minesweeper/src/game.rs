//! A game: a set-up, a layout once it is known, and the events played on it.

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::mouse::{Intent, Mouse, Press};
use crate::{Action, Cell, Click, ClickKind, Clicks, Event, Layout, Point, Position, Setup, Size, Tile};

/// The choices that change what a click does. The default is the classic mouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// A right click turns a flag into a question mark.
    pub question_marks: bool,
    /// A left click on an open cell chords.
    pub click_chords: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell is open, and the clock has not started.
    Ready,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// An event would open `first` before the mines are laid. Lay them, and play the event again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the mines have not been laid")]
pub struct NeedsLayout {
    pub first: Cell,
}

/// A layout is for another set-up, or the game already has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the layout does not belong to this game")]
pub struct WrongLayout;

/// ```
/// use oraksil_minesweeper::{Action, Game, Layout, Rules, Size, Status};
///
/// let layout = Layout::new(Size::new(4, 1).unwrap(), [3]).unwrap();
/// let mut game = Game::on(layout, Rules::default());
/// let click = game.act(Action::Open, 0, 0).unwrap().unwrap();
/// assert_eq!((click.opened, game.status()), (3, Status::Won));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    layout: Option<Layout>,
    pub(crate) first_rules: Rules,
    events: Vec<Event>,
    // The rest follows from the four above.
    rules: Rules,
    board: Board,
    mouse: Mouse,
    clicks: Clicks,
    used_flags: bool,
    /// The time and cell of the first opening.
    start: Option<(u32, Cell)>,
}

impl Game {
    /// A game whose mines are laid at the first click: see [`NeedsLayout`].
    pub fn new(setup: Setup, rules: Rules) -> Self {
        Self {
            setup,
            layout: None,
            first_rules: rules,
            events: Vec::new(),
            rules,
            board: Board::new(setup.size()),
            mouse: Mouse::default(),
            clicks: Clicks::default(),
            used_flags: false,
            start: None,
        }
    }

    /// A game on a known layout.
    pub fn on(layout: Layout, rules: Rules) -> Self {
        let setup = Setup::of(&layout);
        Self { layout: Some(layout), ..Self::new(setup, rules) }
    }

    /// # Errors
    /// The mines are already laid, or `layout` has another size or number of them.
    pub fn lay(&mut self, layout: Layout) -> Result<(), WrongLayout> {
        if self.layout.is_some() || Setup::of(&layout) != self.setup {
            return Err(WrongLayout);
        }
        self.layout = Some(layout);
        Ok(())
    }

    /// Plays and records an event, and returns the click that it completed. Once the game is over, events are
    /// ignored. One stamped earlier than the last takes the last one's time.
    ///
    /// # Errors
    /// The mines must be laid first; the game is unchanged.
    pub fn play(&mut self, mut event: Event) -> Result<Option<Click>, NeedsLayout> {
        if self.status().is_over() {
            return Ok(None);
        }
        event.time_ms = event.time_ms.max(self.last_event().map_or(0, |last| last.time_ms));
        let cell = event.at.cell(self.size());
        let mut mouse = self.mouse;
        let click = match mouse.follow(event.action, cell.is_some_and(|cell| self.board.tiles[cell].can_mark())) {
            Some(Intent::Click(kind)) => Some(self.click(kind, cell, event.time_ms)?),
            Some(Intent::WastedFlag) => Some(Click { kind: ClickKind::Flag, cell, effective: false, opened: 0 }),
            None => None,
        };
        self.mouse = mouse;
        self.rules.question_marks ^= event.action == Action::ToggleQuestionMarks;
        self.rules.click_chords ^= event.action == Action::ToggleClickChords;
        self.events.push(event);
        Ok(click.inspect(|&click| self.clicks.count(click)))
    }

    /// Plays an action at the centre of a cell.
    ///
    /// # Errors
    /// As for [`Game::play`].
    pub fn act(&mut self, action: Action, cell: Cell, time_ms: u32) -> Result<Option<Click>, NeedsLayout> {
        self.play(Event { time_ms, action, at: Point::centre(self.size(), cell) })
    }

    fn click(&mut self, mut kind: ClickKind, cell: Option<Cell>, time_ms: u32) -> Result<Click, NeedsLayout> {
        self.board.just_opened.clear();
        let mut marked = false;
        if let Some(cell) = cell {
            if kind == ClickKind::Open && self.chords_on_click(cell) {
                kind = ClickKind::Chord;
            }
            match (kind, &self.layout) {
                (ClickKind::Flag, _) => marked = self.board.mark(cell, self.rules.question_marks),
                (ClickKind::Open, Some(layout)) => self.board.open(cell, layout),
                (ClickKind::Chord, Some(layout)) => self.board.chord(cell, layout),
                (ClickKind::Open, None) if self.board.tiles[cell].can_open() => {
                    return Err(NeedsLayout { first: cell });
                }
                (_, None) => {}
            }
        }
        self.used_flags |= marked;
        self.start = self.start.or(self.board.just_opened.first().map(|&first| (time_ms, first)));
        let opened = self.board.just_opened.len();
        Ok(Click { kind, cell, effective: marked || opened > 0, opened })
    }

    fn chords_on_click(&self, cell: Cell) -> bool {
        self.rules.click_chords && self.board.tiles[cell].clue().is_some()
    }

    /// Changes the rules from here on, in a way that the replay keeps.
    pub fn set_rules(&mut self, rules: Rules) {
        if rules.question_marks != self.rules.question_marks {
            self.play_in_place(Action::ToggleQuestionMarks);
        }
        if rules.click_chords != self.rules.click_chords {
            self.play_in_place(Action::ToggleClickChords);
        }
    }

    /// Forgets any held buttons, without clicking.
    pub fn let_go(&mut self) {
        if self.mouse.is_held() {
            self.play_in_place(Action::Cancel);
        }
    }

    fn play_in_place(&mut self, action: Action) {
        let at = self.pointer().unwrap_or_default();
        self.play(Event { time_ms: 0, action, at }).expect("this action opens nothing");
    }

    pub fn status(&self) -> Status {
        if self.board.exploded {
            Status::Lost
        } else if self.safe_cells_left() == 0 {
            Status::Won
        } else if self.start.is_some() {
            Status::Playing
        } else {
            Status::Ready
        }
    }

    /// What a cell shows now: pressed under held buttons, flagged after a win, and its truth after a loss.
    pub fn tile(&self, cell: Cell) -> Tile {
        let tile = self.board.tiles[cell];
        let is_mine = || self.layout.as_ref().is_some_and(|layout| layout.is_mine(cell));
        match self.status() {
            Status::Won if tile.can_open() => Tile::Flag,
            Status::Lost if tile.can_open() && is_mine() => Tile::Mine,
            Status::Lost if tile == Tile::Flag && !is_mine() => Tile::WrongFlag,
            Status::Ready | Status::Playing if tile.can_open() && self.is_pressed(cell) => Tile::Pressed,
            _ => tile,
        }
    }

    fn is_pressed(&self, cell: Cell) -> bool {
        let Some(press) = self.mouse.press() else { return false };
        let Some(under) = self.pointer().and_then(|at| at.cell(self.size())) else { return false };
        let reach = usize::from(press == Press::Around || self.chords_on_click(under));
        let ((row, column), (under_row, under_column)) =
            (self.size().row_and_column(cell), self.size().row_and_column(under));
        row.abs_diff(under_row) <= reach && column.abs_diff(under_column) <= reach
    }

    /// What the player can see. An exploded mine counts as closed.
    pub fn position(&self) -> Position {
        self.position_without(&[])
    }

    /// What the player could see before the latest click.
    pub fn position_before_click(&self) -> Position {
        self.position_without(self.just_opened())
    }

    fn position_without(&self, closed: &[Cell]) -> Position {
        let mut clues: Vec<_> = self.board.tiles.iter().map(|tile| tile.clue()).collect();
        closed.iter().for_each(|&cell| clues[cell] = None);
        Position::new(self.size(), self.setup.mines(), clues).expect("a game's own cells fit its size")
    }

    /// The cells that the latest click opened, mines included: first those it aimed at, then the flood.
    pub fn just_opened(&self) -> &[Cell] {
        &self.board.just_opened
    }

    /// The cells that the player has flagged.
    pub fn flags(&self) -> impl Iterator<Item = Cell> {
        (0..self.size().area()).filter(|&cell| self.board.tiles[cell] == Tile::Flag)
    }

    /// Mines less flags, which may be negative. A win flags every mine.
    pub fn mines_left(&self) -> i32 {
        if self.status() == Status::Won { 0 } else { self.setup.mines() as i32 - self.board.flags as i32 }
    }

    pub fn safe_cells_left(&self) -> usize {
        self.size().area() - self.setup.mines() - self.board.open
    }

    /// The time from the first opened cell to the latest event, which for a finished game is its time.
    pub fn time_ms(&self) -> u32 {
        self.start.zip(self.last_event()).map_or(0, |((start_ms, _), last)| last.time_ms - start_ms)
    }

    pub fn first_opened(&self) -> Option<Cell> {
        self.start.map(|(_, cell)| cell)
    }

    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    pub fn used_flags(&self) -> bool {
        self.used_flags
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn size(&self) -> Size {
        self.setup.size()
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub fn pointer(&self) -> Option<Point> {
        self.last_event().map(|event| event.at)
    }

    pub fn is_button_held(&self) -> bool {
        self.mouse.is_held()
    }

    /// Whether a release would now open or chord.
    pub fn is_pressing(&self) -> bool {
        self.mouse.press().is_some()
    }

    /// The rules at the first event.
    pub fn first_rules(&self) -> Rules {
        self.first_rules
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn last_event(&self) -> Option<Event> {
        self.events().last().copied()
    }
}
