//! The evening's result, and sharing it.

use leptos::prelude::*;
use oraksil_bowling::Ranking;
use oraksil_records::bowling::OpenEvening;
use oraksil_text::{
    Say,
    bowling::{
        club as text, page,
        results::{self, RankedTable},
    },
};
use oraksil_web::{bowling::titles::evening_title, lang, shell::share};

use super::editor::Editor;
use crate::club::{picture, tables};

pub fn view(editor: Editor) -> AnyView {
    let own_ranking = Memo::new(move |_| editor.open.read().grid().league().rules.ranking);
    let ranking = RwSignal::new(own_ranking.get_untracked());
    Effect::watch(move || own_ranking.get(), move |&own, _, _| ranking.set(own), false);
    let send = move |_| {
        let open = editor.open.read();
        let evening = open.grid().evening();
        share::text(results::message(lang(), &evening_title(&evening.id), evening, ranking.get(), open.roster()));
    };
    let draw = move |_| {
        let open = editor.open.read();
        let notes: Vec<_> = [ranking.get().say(lang())].into_iter().chain(high_game(&open)).collect();
        picture::share(&evening_title(&open.grid().evening().id), &notes.join(" · "), &both(&open, ranking.get()));
    };
    let limit = editor.row_limit();
    let result = move || {
        let (open, ranking) = (editor.open.read(), ranking.get());
        let Some(high_game) = high_game(&open) else {
            return view! { <p class="empty">{text::no_scores(lang())}</p> }.into_any();
        };
        let [teams, mut bowlers] = both(&open, ranking);
        bowlers.rows.truncate(limit.get());
        let [teams, bowlers] = [teams, bowlers].map(tables::ranked);
        let has_newcomer = open.grid().evening().rows.iter().any(|row| row.average.is_none() && row.pins().count > 0);
        let hints = [
            teams.is_some().then(|| text::points_hint(lang())),
            (ranking == Ranking::OverAverage && has_newcomer).then(|| text::newcomer_hint(lang())),
        ];
        view! {
            <div class="row share no-print">
                <button type="button" class="button" on:click=send>{text::share_text(lang())}</button>
                <button type="button" class="button" on:click=draw>{page::share_picture(lang())}</button>
            </div>
            {teams}
            {bowlers}
            <p>{high_game}</p>
            <p class="muted small">{hints.into_iter().flatten().collect::<Vec<_>>().join(" ")}</p>
        }
        .into_any()
    };
    view! { {tables::ranking_choice(ranking)} {result} }.into_any()
}

fn both(open: &OpenEvening, ranking: Ranking) -> [RankedTable; 2] {
    let evening = open.grid().evening();
    [results::teams(lang(), evening, ranking), results::bowlers(lang(), evening, ranking, open.roster())]
}

fn high_game(open: &OpenEvening) -> Option<String> {
    results::high_game(lang(), open.grid().evening(), open.roster())
}
