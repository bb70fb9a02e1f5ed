//! A league's rules, and what it has entered for each member.

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_bowling::{Allowance, Averaging, Bowler, Event, League, Points};
use oraksil_records::bowling as stored;
use oraksil_text::{
    bowling::{club as text, setup},
    common,
};
use oraksil_web::{
    lang, records,
    widgets::{Alert, Dialog, IconButton, Select, Toggle, icon},
};

use super::tables;
use crate::fields::{TextField, optional, required, written};

/// The window that is offered first, in evenings.
const USUAL_WINDOW: u8 = 3;

pub fn button(event: Event, on_saved: Callback<()>) -> AnyView {
    let open = RwSignal::new(false);
    let saved = Callback::new(move |()| {
        open.set(false);
        on_saved.run(());
    });
    view! {
        <IconButton path=icon::RULE_BOOK label=text::rules(lang()) on:click=move |_| open.set(true) />
        <Dialog open title=text::rules(lang())>{form(stored::league(&records(), &event), saved)}</Dialog>
    }
    .into_any()
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Season,
    Recent,
    Entered,
}

/// A member's starting average, fixed handicap and bonus, as typed.
#[derive(Clone)]
struct Member {
    bowler: Bowler,
    fields: [RwSignal<String>; 3],
}

impl Member {
    fn new(bowler: Bowler, league: &League) -> Self {
        let Allowance { starting_average, fixed_handicap, .. } = league.allowance(bowler.id);
        let entered = [starting_average, fixed_handicap, league.rules.bonuses.get(&bowler.id).copied()];
        Self { bowler, fields: entered.map(|points| RwSignal::new(written(points))) }
    }

    fn headings() -> [&'static str; 3] {
        [setup::starting_average(lang()), setup::fixed_handicap(lang()), text::bonus(lang())]
    }

    fn label(&self, field: usize) -> String {
        format!("{}, {}", self.bowler.title(), Self::headings()[field])
    }

    fn enter_in(&self, league: &mut League) -> Result<(), String> {
        let (bowler, read) = (self.bowler.id, |field| optional::<Points>(&self.label(field), self.fields[field]));
        league.allow(Allowance { bowler, starting_average: read(0)?, fixed_handicap: read(1)? });
        league.rules.bonuses.remove(&bowler);
        league.rules.bonuses.extend(read(2)?.map(|bonus| (bowler, bonus)));
        Ok(())
    }

    fn view(&self) -> AnyView {
        let cell = |field: usize| {
            let value = self.fields[field];
            view! {
                <td>
                    <input
                        type="text"
                        inputmode="numeric"
                        aria-label=self.label(field)
                        value=value.get_untracked()
                        on:input=move |event| value.set(event_target_value(&event))
                    />
                </td>
            }
        };
        view! { <tr><th scope="row">{self.bowler.title()}</th>{[0, 1, 2].map(cell)}</tr> }.into_any()
    }
}

fn form(league: League, on_saved: Callback<()>) -> AnyView {
    let (source, window) = match league.rules.averaging {
        Averaging::Season => (Source::Season, USUAL_WINDOW),
        Averaging::Recent(evenings) => (Source::Recent, evenings.get()),
        Averaging::Entered => (Source::Entered, USUAL_WINDOW),
    };
    let typed =
        [league.basis.to_string(), league.percent.get().to_string(), written(league.rules.cap), window.to_string()];
    let [basis, percent, cap, window] = typed.map(RwSignal::new);
    let (source, ranking) = (RwSignal::new(source), RwSignal::new(league.rules.ranking));
    let (handicapped, refusal) = (RwSignal::new(league.handicapped), RwSignal::new(String::new()));
    let members: Vec<_> = stored::members(&records()).into_iter().map(|bowler| Member::new(bowler, &league)).collect();
    let member_rows = members.iter().map(Member::view).collect_view();
    let has_members = !members.is_empty();

    let entered = move || {
        let mut league = League { handicapped: handicapped.get(), ..league.clone() };
        if league.handicapped {
            league.basis = required(setup::basis(lang()), basis)?;
            league.percent = required(setup::percent(lang()), percent)?;
            league.rules.cap = optional(text::cap(lang()), cap)?;
        }
        league.rules.ranking = ranking.get();
        league.rules.averaging = match source.get() {
            Source::Season => Averaging::Season,
            Source::Recent => Averaging::Recent(window.read().trim().parse().or(Err(text::bad_window(lang())))?),
            Source::Entered => Averaging::Entered,
        };
        members.iter().try_for_each(|member| member.enter_in(&mut league))?;
        Ok(league)
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match entered() {
            Ok(league) => {
                stored::save_league(&records(), &league);
                on_saved.run(());
            }
            Err(reason) => refusal.set(reason),
        }
    };
    let sources = vec![
        (Source::Season, text::whole_season(lang())),
        (Source::Recent, text::recent_evenings(lang())),
        (Source::Entered, text::entered_averages(lang())),
    ];
    view! {
        <form class="stack" on:submit=submit>
            <Select label=text::rank_by(lang()) options=tables::rankings() value=ranking />
            <Select label=text::averaging(lang()) options=sources value=source />
            <div hidden=move || source.get() != Source::Recent>
                <TextField label=text::window(lang()) value=window numeric=true />
            </div>
            <Toggle label=setup::handicapped(lang()) value=handicapped />
            <div class="trio" hidden=move || !handicapped.get()>
                <TextField label=setup::basis(lang()) value=basis numeric=true />
                <TextField label=setup::percent(lang()) value=percent numeric=true />
                <TextField label=text::cap(lang()) value=cap numeric=true />
            </div>
            <details hidden=!has_members>
                <summary>{text::members(lang())}</summary>
                <table class="score-grid members">
                    <thead><tr><th scope="col">{text::name(lang())}</th>{Member::headings().map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
                    <tbody>{member_rows}</tbody>
                </table>
            </details>
            <p class="muted small">{text::rules_hint(lang())}</p>
            <Alert message=refusal />
            <button class="button primary">{common::save(lang())}</button>
        </form>
    }
    .into_any()
}
