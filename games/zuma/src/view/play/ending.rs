//! The sheet that follows a win or a loss, with the nickname for the hall of fame.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::{Play as _, Tag};

use super::Play;
use super::top_bar::{CYCLE_KEY, REPLACE_KEY};
use crate::rules::Outcome;
use crate::view::campaign::{self, CAMPAIGN};
use crate::view::style::{self, FADED_INK, INK, RED, SMALL_BUTTON, YELLOW};
use crate::view::{Go, Lobby};

const NICKNAME: &str = "nickname";
const SUBMIT: &str = "submit";
const NEXT: &str = "next";
const AGAIN: &str = "again";
const LEVELS: &str = "levels";

const LONGEST_NICKNAME: usize = 16;

const SHEET: Rect = Rect::around(vec2(640.0, 420.0), vec2(680.0, 520.0));
const TEXT_WIDTH: f32 = 590.0;
const FIELD: Rect = SHEET.part(Rect::new(56.0, 322.0, 330.0, 54.0));
const SUBMIT_BUTTON: Rect =
    Rect::around(FIELD.at_right(-128.0), SMALL_BUTTON).shifted(vec2(0.0, 3.0));
const LEFT_BUTTON: Rect =
    Rect::around(SHEET.at_bottom(76.0), SMALL_BUTTON).shifted(vec2(-125.0, 0.0));
const RIGHT_BUTTON: Rect = LEFT_BUTTON.beside(1, 20.0);

const OPENING_TICKS: u32 = 18;
const RISE: f32 = 50.0;
/// The ways out appear only after this, so that a last hurried click or key chooses none.
const SETTLING_TICKS: u32 = 45;

#[derive(Serialize, Deserialize)]
pub struct Ending {
    outcome: Outcome,
    score: u32,
    nickname: String,
    is_record: bool,
    age: u32,
}

/// As much of a player's name as a nickname can hold.
fn nickname_of(profile: &Profile) -> String {
    profile.player.chars().take(LONGEST_NICKNAME).collect()
}

pub fn way_on(play: &Play, lobby: &mut Lobby, input: &Input) -> Option<Go> {
    Some(match input.pressed()? {
        SUBMIT if play.index < CAMPAIGN => {
            lobby.common.just_won = Some(play.index);
            Go::Open(&["levels", "hall"])
        }
        SUBMIT => Go::Open(&["levels"]),
        NEXT => Go::Start(lobby.start(play.index + 1)),
        AGAIN => Go::Start(play.restart(lobby)),
        _ => return None,
    })
}

impl Ending {
    /// A win's progress and record are stored at once, so that no way of leaving loses them.
    pub fn begin(play: &Play, outcome: Outcome, profile: &Profile, effects: &mut Effects) -> Self {
        let (level, score, nickname) = (&play.level, play.round.score(), nickname_of(profile));
        let is_win = outcome != Outcome::Lost;
        // A rewound win opens the next level, and is nobody's best.
        let counted = if profile.rewound { 0 } else { score.into() };
        if is_win && campaign::best(level, profile) < Some(counted) {
            effects.progress(level.id(profile), counted);
        }
        let record = campaign::record(level, profile).map(|record| record.score);
        let is_record = is_win && !profile.rewound && record < Some(score.into());
        if is_record {
            effects.record(level.id(profile), &nickname, score.into());
        }
        Self {
            outcome,
            score,
            nickname,
            is_record,
            age: 0,
        }
    }

    pub fn age(&self) -> u32 {
        self.age
    }

    fn is_win(&self) -> bool {
        self.outcome != Outcome::Lost
    }

    /// `index` is the level's place in the list.
    pub fn widgets(&self, index: usize) -> Vec<Widget> {
        let button = |id, rect, key| Widget::button(id, rect, tr(id)).key(key);
        let mut widgets = Vec::new();
        let field = Widget::field(NICKNAME, FIELD, &self.nickname, LONGEST_NICKNAME);
        let submit = button(SUBMIT, SUBMIT_BUTTON, None);
        if self.is_record {
            widgets.extend([field.hint(tr("nickname-hint")), submit.primary()]);
        } else if self.is_win() {
            let field = field.refused(Some(tr("nickname-refused")));
            widgets.extend([field.unfocusable(), submit.key(Key::F).unfocusable()]);
        }
        if self.age >= SETTLING_TICKS {
            let has_next = index + 1 < CAMPAIGN;
            widgets.push(button(LEVELS, LEFT_BUTTON, Some(Key::PAGE_UP)));
            let id = if self.is_win() && has_next {
                NEXT
            } else {
                AGAIN
            };
            let onward = button(id, RIGHT_BUTTON, self.is_record.then_some(Key::PAGE_DOWN));
            widgets.push(if self.is_record {
                onward
            } else {
                onward.primary()
            });
        }
        widgets
    }

    pub fn tick(&mut self, level: &Tag, input: &Input, effects: &mut Effects) {
        self.age = self.age.saturating_add(1);
        // A last tap on a key that was meant for the frog must not replace the name.
        let stray = self.age < SETTLING_TICKS
            && [CYCLE_KEY, REPLACE_KEY]
                .iter()
                .any(|&key| input.key_held(key));
        if let Some(nickname) = input.edited(NICKNAME).filter(|_| !stray) {
            self.nickname = nickname.to_owned();
            self.sign(level, input.profile(), effects);
        }
    }

    fn sign(&self, level: &Tag, profile: &Profile, effects: &mut Effects) {
        let holder = match self.nickname.trim() {
            "" => nickname_of(profile),
            typed => typed.to_owned(),
        };
        effects.sign_record(level.id(profile), &holder, self.score.into());
    }

    /// After a loss the sheet waits for the chain to pour into the hole.
    fn presence(&self) -> f32 {
        let delay = if self.is_win() { 0 } else { SETTLING_TICKS };
        ease::out(ease::progress(
            self.age.saturating_sub(delay),
            OPENING_TICKS,
        ))
    }

    pub fn draw(&self, play: &Play, canvas: &mut Canvas) {
        canvas
            .rect(SCREEN)
            .fill(INK)
            .opacity(0.45 * self.presence());
        canvas.group(
            Vec2::Y * RISE * (1.0 - self.presence()),
            self.presence(),
            |canvas| {
                canvas.sprite("panel", SHEET.centre());
                match self.outcome {
                    Outcome::Won { time_bonus } => self.draw_win(play, time_bonus, canvas),
                    Outcome::Lost => self.draw_loss(canvas),
                }
            },
        );
    }

    fn draw_win(&self, play: &Play, time_bonus: u32, canvas: &mut Canvas) {
        let [frog, title, points, sum, record] =
            [18.0, 152.0, 208.0, 248.0, 290.0].map(|y| SHEET.at_top(y));
        canvas
            .sprite(
                "frog-happy",
                frog - Vec2::Y * 10.0 * ease::wave(canvas.ticks(), 70).abs(),
            )
            .scale(0.84);
        let last = play.index + 1 == CAMPAIGN;
        let heading = tr(if last { "won-last" } else { "won" });
        style::shout(canvas, heading, title, 50.0)
            .colour(YELLOW)
            .fit(TEXT_WIDTH);
        style::write(
            canvas,
            tr("points").with("points", self.score),
            points,
            38.0,
        );
        let parts = tr("score-parts")
            .with("balls", self.score - time_bonus)
            .with("bonus", time_bonus);
        canvas.text(parts, sum).colour(FADED_INK).fit(TEXT_WIDTH);
        let profile = canvas.profile();
        let (words, colour) = match campaign::record(&play.level, &profile) {
            _ if profile.rewound && !self.is_record => (tr("rewound-no-record"), INK),
            Some(best) if !self.is_record => (
                tr("record-stands")
                    .with("holder", best.holder.as_str())
                    .with("points", best.score),
                INK,
            ),
            _ => (tr("new-record"), RED),
        };
        style::write(canvas, words, record, 22.0)
            .colour(colour)
            .fit(TEXT_WIDTH);
    }

    fn draw_loss(&self, canvas: &mut Canvas) {
        let [frog, title, points, tip] = [70.0, 230.0, 292.0, 356.0].map(|y| SHEET.at_top(y));
        canvas.sprite("frog-sad", frog);
        style::shout(canvas, tr("lost"), title, 50.0)
            .colour(RED)
            .fit(TEXT_WIDTH);
        style::write(
            canvas,
            tr("points").with("points", self.score),
            points,
            32.0,
        );
        canvas
            .text(tr("lost-tip"), tip)
            .colour(FADED_INK)
            .within(vec2(TEXT_WIDTH, 56.0));
    }

    pub fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        let opacity = match widget.id.as_str() {
            NICKNAME | SUBMIT => self.presence(),
            _ => ease::progress(self.age - SETTLING_TICKS, OPENING_TICKS),
        };
        let offset = Vec2::Y * RISE * (1.0 - self.presence());
        canvas.group(offset, opacity, |canvas| {
            style::draw_button(canvas, widget, feel)
        });
    }
}
