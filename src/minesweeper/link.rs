//! Links that start a game, and the link to a finished one.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use leptos::prelude::*;
use oraksil_minesweeper::{Cell, Deal, Layout, Level, Setup, Size};
use oraksil_records::minesweeper::{OFFERED, Origin, Sitting};
use oraksil_text::{Lang, Say, common, minesweeper_page as text};
use oraksil_web::{
    lang, records,
    route::{self, Route, use_route},
};

use crate::{start, table::Table};

const PLAIN: &str = "#/minesweeper";

enum Request {
    Game(Box<Sitting>),
    Daily(Level),
}

/// Acts on each link once, and takes it out of the address so that a reload resumes the game.
pub fn follow(table: Table) {
    let route = use_route();
    let act = move |link: &Route| {
        if !link.has_query() && link.part(0).is_empty() {
            return;
        }
        let request = read(link, table.sitting.with_untracked(|sitting| sitting.game.setup()), lang());
        route::replace(route, PLAIN);
        match request {
            Ok(Some(request)) => start::asking_if(table.is_playing(), table, move || match request {
                Request::Game(sitting) => table.begin(*sitting),
                Request::Daily(level) => start::daily(table, level),
            }),
            Ok(None) => {}
            Err(cause) => table.refuse(&text::bad_link(lang(), &cause)),
        }
    };
    Effect::watch(move || route.get(), move |link, _, _| act(link), true);
}

/// Parameters that are not ours, such as a messenger adds, ask for nothing.
fn read(link: &Route, present: Setup, lang: Lang) -> Result<Option<Request>, String> {
    let level = |name: String| Level::named(name.trim()).ok_or(text::unknown_level(lang));
    let sitting = if !link.part(0).is_empty() {
        return Err(common::bad_link(lang).into());
    } else if let Some(name) = link.get("daily") {
        return Ok(Some(Request::Daily(level(name)?)));
    } else if let Some(board) = link.get("mbf") {
        read_board(&board, link.get("start"), lang)?
    } else if link.get("practice").is_some() {
        let game = records().load(&OFFERED).filter(|game| !game.status().is_over());
        records().clear(&OFFERED);
        Sitting::new(game.ok_or(text::nothing_offered(lang))?, Origin::Known)
    } else {
        let deal = link.get("deal").map(|name| Deal::named(name.trim()).ok_or(text::unknown_deal(lang))).transpose()?;
        let (size, mines) = match (link.get("level"), link.get("size"), link.get("mines")) {
            (None, None, None) if deal.is_none() => return Ok(None),
            (None, None, None) => (present.size(), present.mines()),
            (Some(name), ..) => level(name).map(Level::setup).map(|setup| (setup.size(), setup.mines()))?,
            (None, size, mines) => {
                let sides = size.and_then(|size| pair(&size, &['x', 'X', '×']));
                let ((width, height), mines) =
                    sides.zip(mines.as_deref().and_then(number)).ok_or(text::bad_size(lang))?;
                (Size::new(width, height).map_err(|error| error.say(lang))?, mines)
            }
        };
        let deal = deal.unwrap_or_default();
        start::dealt(Setup::for_deal(size, mines, deal).map_err(|error| error.say(lang))?, deal)
    };
    Ok(Some(Request::Game(Box::new(sitting))))
}

fn read_board(board: &str, start: Option<String>, lang: Lang) -> Result<Sitting, String> {
    let bytes = URL_SAFE_NO_PAD.decode(board.trim().trim_end_matches('=')).or(Err(text::bad_board(lang)))?;
    let layout = Layout::from_mbf(&bytes).map_err(|error| error.say(lang))?;
    let safe_cell = |start: String| {
        let cell = pair(&start, &[',']).and_then(|(row, column)| layout.size().cell(row, column));
        cell.filter(|&cell| !layout.is_mine(cell)).ok_or(text::bad_start(lang))
    };
    let start = start.map(safe_cell).transpose()?;
    Ok(start::known(layout, start, Origin::Known))
}

fn number(text: &str) -> Option<usize> {
    text.trim().parse().ok()
}

fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    number(first).zip(number(second))
}

pub fn to_board(layout: &Layout, start: Cell) -> String {
    let (row, column) = layout.size().row_and_column(start);
    route::link(&format!("{PLAIN}?mbf={}&start={row},{column}", URL_SAFE_NO_PAD.encode(layout.to_mbf())))
}
