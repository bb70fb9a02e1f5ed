//! `oraksil minesweeper review`: judges a replay file, or converts it.

use std::path::{Path, PathBuf};

use oraksil_minesweeper::advice::{GuessComparison, Headline, JudgedMove, Review, Verdict};
use oraksil_minesweeper::files::{Contents, Diagram, Format, MAX_FILE_BYTES, Recording};
use oraksil_minesweeper::measures::{Difficulty, Summary, Survey};
use oraksil_minesweeper::{Cell, Layout, Setup};
use oraksil_minesweeper_formats::{self as formats, evf, mine};
use oraksil_text::minesweeper::budget;
use oraksil_text::minesweeper::figures::Figure;
use oraksil_text::minesweeper::review::{self as text, measures};
use oraksil_text::{
    Say,
    minesweeper::{coach::verdict_name, setup_name},
};
use serde_json::{Value, json};

use crate::console::{self, Console, Outcome, Stop, padded};
use crate::language::lang;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = text::file_help(lang()))]
    file: PathBuf,
    #[arg(long, value_name = "FILE", help = text::export_help(lang()))]
    export: Option<PathBuf>,
}

pub fn run(Arguments { file, export }: Arguments, console: &mut Console) -> Outcome {
    let name = file.to_string_lossy();
    let contents = formats::read(&name, &console::read_file(&file, MAX_FILE_BYTES)?)
        .map_err(|error| Stop::Refused(text::refused(lang(), &name, error)))?;
    match (contents, export) {
        (contents, Some(path)) => convert(contents, &path, console),
        (Contents::Game(recording), None) => show_game(&recording, console),
        (Contents::Board(layout), None) => show_board(&layout, console),
        (Contents::Position(_) | Contents::Reading(_), None) => Err(Stop::Refused(text::use_analyze(lang()).into())),
    }
}

fn convert(contents: Contents, path: &Path, console: &mut Console) -> Outcome {
    let name = path.to_string_lossy();
    let bytes = match (Format::of_name(&name), contents) {
        (Ok(Format::Evf), Contents::Game(game)) => evf::write(&game),
        (Ok(Format::Mbf), Contents::Game(game)) => game.replay.layout().to_mbf(),
        (Ok(Format::Mbf), Contents::Board(layout)) => layout.to_mbf(),
        (Ok(Format::Mine), Contents::Game(game)) => mine::write(&Diagram::of(&game.replay.final_game())).into(),
        (Ok(Format::Mine), Contents::Position(diagram)) => mine::write(&diagram).into(),
        _ => return Err(Stop::Refused(text::cannot_export(lang()).into())),
    };
    console::write_new_file(path, &bytes)?;
    if console.json {
        console.say_json(&json!({ "wrote": name }))
    } else {
        console.say(console::plain(&text::exported(lang(), &name)))
    }
}

fn show_board(layout: &Layout, console: &mut Console) -> Outcome {
    let (setup, board) = (Setup::of(layout), Survey::of(layout).difficulty());
    if console.json {
        return console.say_json(&board_json(setup, board));
    }
    console.say(setup_name(lang(), setup))?;
    let mut all = vec![measures::bbbv(lang(), &board)];
    all.extend(measures::of_board(lang(), &board));
    show_measures(&all, console)
}

fn show_game(recording: &Recording, console: &mut Console) -> Outcome {
    let (game, review) = (Summary::of(&recording.replay), oraksil_minesweeper_coach::review(&recording.replay));
    if console.json {
        return console.say_json(&game_json(recording, &game, &review));
    }
    console.say(format!("{}  {}", setup_name(lang(), game.setup), recording.player).trim_end())?;
    console.say(format!("{}\n", text::headline(lang(), review.headline, recording.mode)))?;
    let mut all = measures::of_game(lang(), &game);
    all.extend(measures::for_experts(lang(), &game));
    show_measures(&all, console)?;

    console.say(format!("\n{} ({})", text::key_moments(lang()), text::wasted_clicks(lang(), review.wasted.len())))?;
    let when = |time_ms: u32| padded(&text::seconds(lang(), time_ms.saturating_sub(game.start_ms)), 9);
    let place = |cell: Cell| {
        let (row, column) = game.setup.size().row_and_column(cell);
        text::place(lang(), row, column)
    };
    for JudgedMove { at, verdict, .. } in review.moves.iter().filter(|judged| judged.is_notable()) {
        console.say(format!("{}{}: {}", when(at.time_ms), verdict_name(lang(), verdict), place(at.cell)))?;
        console.say(format!("{:9}{}", "", verdict.say(lang())))?;
        if let Some(better) = verdict.better_cell().filter(|&better| better != at.cell) {
            console.say(format!("{:9}{}: {}", "", text::better_cell(lang()), place(better)))?;
        }
        if let Some(proof) = verdict.proof().filter(|proof| !proof.clues.is_empty()) {
            let clues: Vec<String> = proof.clues.iter().map(|&clue| place(clue)).collect();
            console.say(format!("{:9}{}: {}", "", text::clue_cells(lang()), clues.join("; ")))?;
        }
    }
    for wait in &review.hesitations {
        console.say(format!(
            "{}{}: {}",
            when(wait.at.time_ms),
            budget::hesitation(lang(), wait),
            place(wait.at.cell)
        ))?;
        if let Some((cell, theme)) = wait.nearest {
            console.say(format!("{:9}{}: {}", "", budget::nearest_move(lang(), theme), place(cell)))?;
        }
    }
    console.say(format!("\n{}", budget::title(lang())))?;
    let spent = oraksil_minesweeper_coach::time_budget(&recording.replay);
    spent.largest_first().into_iter().try_for_each(|(expense, millis)| {
        console.say(format!("{} {:>8}", padded(&expense.say(lang()), 24), text::seconds(lang(), millis)))
    })
}

fn show_measures(measures: &[Figure], console: &mut Console) -> Outcome {
    measures.iter().try_for_each(|measure| {
        console.say(format!("{} {} {}", padded(measure.name, 14), padded(&measure.value, 18), measure.meaning))
    })
}

fn board_json(setup: Setup, board: Difficulty) -> Value {
    json!({
        "width": setup.size().width(), "height": setup.size().height(), "mines": setup.mines(),
        "bbbv": board.bbbv, "openings": board.openings, "islands": board.islands, "zini_greedy": board.zini,
    })
}

fn game_json(recording: &Recording, game: &Summary, review: &Review) -> Value {
    let judged = Some(review.headline).filter(|_| !recording.mode.moves_mines());
    let played = json!({
        "bbbv_solved": game.solved_bbbv, "time_ms": game.time_ms, "won": game.won,
        "left": game.clicks.left, "right": game.clicks.right, "double": game.clicks.double,
        "effective": game.clicks.effective, "player": recording.player,
        "headline": text::headline(lang(), review.headline, recording.mode),
        "avoidable": judged.and_then(Headline::avoidable),
        "moves": review.moves.iter().map(|judged| move_json(judged, game)).collect::<Value>(),
    });
    joined(board_json(game.setup, game.board), played)
}

fn move_json(JudgedMove { at, kind, verdict, fatal }: &JudgedMove, game: &Summary) -> Value {
    let place = |cell| game.setup.size().row_and_column(cell);
    let judgement = match verdict {
        Verdict::First => json!({ "verdict": "first" }),
        Verdict::Safe => json!({ "verdict": "safe" }),
        Verdict::ForcedGuess { risk, best, comparison, .. } => json!({
            "verdict": "forced-guess", "risk": risk, "best": place(best.cell), "best_risk": best.risk,
            "comparison": match comparison {
                GuessComparison::Equal => "equal",
                GuessComparison::WinsLess { .. } => "wins-less",
                GuessComparison::Riskier => "riskier",
                GuessComparison::Poor => "poor",
            },
        }),
        Verdict::NeedlessGuess { risk, safe } => {
            json!({ "verdict": "needless-guess", "risk": risk, "safe": place(safe.cell), "reason": safe.say(lang()) })
        }
        Verdict::Mistake(proof) => json!({ "verdict": "mistake", "reason": proof.say(lang()) }),
        Verdict::Unknown => json!({ "verdict": "unknown" }),
    };
    let time_ms = at.time_ms.saturating_sub(game.start_ms);
    joined(json!({ "time_ms": time_ms, "cell": place(at.cell), "kind": kind.name(), "fatal": fatal }), judgement)
}

fn joined(first: Value, second: Value) -> Value {
    let fields = |object| if let Value::Object(fields) = object { Some(fields) } else { None };
    [first, second].into_iter().filter_map(fields).flatten().collect()
}
