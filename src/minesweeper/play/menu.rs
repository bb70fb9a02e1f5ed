//! Choosing a game: a deal, and then a level, a daily puzzle or a board of one's own.

use leptos::{html::Input, prelude::*};
use oraksil_minesweeper::{Deal, Grade, Level, Preset, Setup, Size};
use oraksil_records::minesweeper::Ending;
use oraksil_text::{
    Lang, Say,
    minesweeper::{self as words, play as text},
};
use oraksil_web::{
    lang,
    shell::clock,
    widgets::{Alert, Choice},
};

use crate::{new_game, prompt, results};

/// How the menu was left.
#[derive(Clone, Copy)]
pub enum Answer {
    Nothing,
    Play(Setup, Deal),
    PlayDaily(Level),
    /// It was closed with another deal chosen, but no board.
    PreferDeal,
}

pub async fn show(present: Setup, deal: Deal) -> Answer {
    let answer = ArcStoredValue::new(Answer::Nothing);
    let given = answer.clone();
    prompt::show(text::choose_game(lang()), move |open| choices(present, deal, given.clone().into(), open)).await;
    answer.get_value()
}

fn choices(present: Setup, deal: Deal, answer: StoredValue<Answer>, open: RwSignal<bool>) -> AnyView {
    let lang = lang();
    let (kind, grade) =
        (RwSignal::new(if deal.is_no_guess() { Deal::NoGuess } else { deal }), RwSignal::new(deal.grade()));
    let deal = Memo::new(move |_| Deal::asked_for(Some(kind.get()), grade.get()).unwrap_or(kind.get()));
    let prefer = move |deal| {
        new_game::prefer(deal);
        answer.set_value(Answer::PreferDeal);
    };
    Effect::watch(move || deal.get(), move |&deal, _, _| prefer(deal), false);
    let close_with = move |chosen| {
        answer.set_value(chosen);
        open.set(false);
    };
    let begin = move |setup| close_with(Answer::Play(setup, deal.get_untracked()));

    let level = |level: Preset| {
        let (size, mines) = (level.setup().size(), level.setup().mines());
        let note = move || match results::best_ms(level.setup(), level.deal(deal.get())) {
            Some(millis) => text::best(lang, &words::time(lang, millis)),
            None => format!("{}×{} · {mines}", size.width(), size.height()),
        };
        let play = move || close_with(Answer::Play(level.setup(), level.deal(deal.get_untracked())));
        tile(words::preset_name(lang, level), Signal::derive(note), Box::new(play))
    };
    let daily = |level: Level| {
        let play = move || close_with(Answer::PlayDaily(level));
        tile(words::level_name(lang, level), daily_note(level, lang).into(), Box::new(play))
    };
    let deals = Deal::ALL.map(|deal| (deal, words::deal_name(lang, deal))).to_vec();
    let mut grades = vec![(None, text::any_grade(lang))];
    grades.extend(Grade::ALL.map(|grade| (Some(grade), words::grade_name(lang, grade))));
    view! {
        <div>
            <Choice label=text::deal(lang) options=deals value=kind />
            <div class="grades" hidden=move || kind.get() != Deal::NoGuess>
                <Choice label=text::needs(lang) options=grades value=grade />
            </div>
            <p class="muted small promise">{move || words::deal_promise(lang, deal.get())}</p>
        </div>
        <div class="tiles levels" role="group" aria-label=text::level(lang)>{Vec::from(Preset::ALL.map(level))}</div>
        {custom(present, deal, Box::new(begin))}
        <h3>{words::daily(lang)}</h3>
        <div class="tiles" role="group" aria-label=words::daily(lang)>{Vec::from(Level::ALL.map(daily))}</div>
    }
    .into_any()
}

fn daily_note(level: Level, lang: Lang) -> String {
    let today = clock::today();
    let solved = results::tries(level, today).iter().any(|outcome| outcome.ending == Ending::Won);
    let state = if solved { text::solved(lang) } else { text::unsolved(lang) };
    match results::streak(level, today) {
        0 => state.into(),
        days => format!("{state}\n{}", text::streak(lang, days)),
    }
}

fn tile(name: &'static str, note: Signal<String>, choose: Box<dyn Fn()>) -> AnyView {
    view! {
        <button type="button" class="button" on:click=move |_| choose()>
            {name}
            <small>{move || note.get()}</small>
        </button>
    }
    .into_any()
}

fn custom(present: Setup, deal: Memo<Deal>, begin: Box<dyn Fn(Setup)>) -> AnyView {
    let lang = lang();
    let inputs @ [width, height, mines] = [(); 3].map(|()| NodeRef::<Input>::new());
    let refusal = RwSignal::new(String::new());
    let read = move || -> Result<Setup, String> {
        let number = |input: NodeRef<Input>| input.get_untracked()?.value().trim().replace(',', "").parse().ok();
        let [Some(width), Some(height), Some(mines)] = inputs.map(number) else {
            return Err(text::whole_numbers(lang).into());
        };
        let size = Size::new(width, height).map_err(|error| error.say(lang))?;
        Setup::for_deal(size, mines, deal.get_untracked()).map_err(|error| error.say(lang))
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        read().map_or_else(|message| refusal.set(message), &begin);
    };
    let field = |name: &'static str, input: NodeRef<Input>, value: usize| {
        view! {
            <label class="field">
                <span>{name}</span>
                <input inputmode="numeric" autocomplete="off" value=value.to_string() node_ref=input />
            </label>
        }
    };
    view! {
        <details open=Preset::ALL.iter().all(|preset| preset.setup() != present)>
            <summary>{text::custom_board(lang)}</summary>
            <form class="custom" on:submit=submit>
                {field(text::width(lang), width, present.size().width())}
                {field(text::height(lang), height, present.size().height())}
                {field(text::mines(lang), mines, present.mines())}
                <button class="button primary">{text::start(lang)}</button>
            </form>
            <Alert message=refusal />
        </details>
    }
    .into_any()
}
