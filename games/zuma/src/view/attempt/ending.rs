//! The end of a round: storing its result, the animation before the result panel, and the exits.

use igroteka_sdk::prelude::*;

use super::Attempt;
use super::sparks::Sparks;
use super::top_bar::{self, CYCLE_KEY, HOP_KEY, REPLACE_KEY, TO_EDITOR};
use crate::rules::{BALL_DIAMETER, MOST_COUNTED, Mode, Outcome, Round, Score};
use crate::view::Common;
use crate::view::chosen_level::ChosenLevel;

pub const NICKNAME: &str = "nickname";
pub const SUBMIT: &str = "submit";
pub const NEXT: &str = "next";
pub const AGAIN: &str = "again";
pub const LEVELS: &str = "levels";
pub const LONGEST_NICKNAME: usize = 16;
/// For this many ticks after the end, a late click or key meant for the frog must choose nothing.
pub const SETTLING_TICKS: u32 = 45;
/// The length of the animation after a loss, and the longest that it can be after a win.
const INTERLUDE_TICKS: u32 = 100;
const TICKS_PER_PLACE: u32 = 2;
const TICKS_PER_GULP: u32 = 7;
const TICKS_PER_STAR: u32 = 20;
const CLICK_TICKS: u32 = 4;

/// Where the player goes from a round.
pub enum Exit {
    Next,
    Again,
    /// To the hall of fame, with the index of the level that was won.
    Hall(usize),
    /// Back to the page on which the round was chosen.
    List,
}

#[derive(Serialize, Deserialize)]
pub struct Ending {
    pub nickname: String,
    pub is_record: bool,
    pub age: u32,
    /// The length in ticks of the animation before the result panel: a win's payout, or the chain
    /// draining after a loss.
    #[serde(default)]
    interlude: u32,
}

impl Exit {
    pub fn chosen(attempt: &Attempt, input: &Input) -> Option<Self> {
        Some(match input.pressed()? {
            NEXT => Self::Next,
            AGAIN => Self::Again,
            SUBMIT => hall_cell(attempt).map_or(Self::List, Self::Hall),
            LEVELS | TO_EDITOR => Self::List,
            _ => return None,
        })
    }
}

/// The index of this level's cell in the hall of fame, if the round competes for one.
pub fn hall_cell(attempt: &Attempt) -> Option<usize> {
    let index = attempt.chosen.classic_index();
    index.filter(|_| attempt.round.mode() != Mode::Endless)
}

/// Whether the round's score is a result: a win, or an endless round that has scored.
pub fn has_result(round: &Round) -> bool {
    round.outcome() == Some(Outcome::Won)
        || (round.mode() == Mode::Endless && round.score().total() > 0)
}

/// The length of empty track, in balls, for which a win scores.
fn empty_places(round: &Round) -> u32 {
    round.score().track / Score::EMPTY_PLACE
}

/// As much of a player's name as a nickname can hold.
fn nickname_of(profile: &Profile) -> String {
    profile.player.chars().take(LONGEST_NICKNAME).collect()
}

/// The progress to store: stars in the adventure, and else the score. A rewound win keeps its
/// stars, but its score counts as 0.
fn progress_of(chosen: &ChosenLevel, round: &Round, profile: &Profile) -> i64 {
    match (chosen, round.mode()) {
        (ChosenLevel::Stage(_), Mode::Adventure(_)) => round.stars().into(),
        _ if profile.rewound => 0,
        _ => round.score().total().into(),
    }
}

impl Ending {
    /// Stores the progress and any record at once, so that no way of leaving can lose them.
    pub fn begin(
        chosen: &ChosenLevel,
        round: &Round,
        common: &Common,
        profile: &Profile,
        effects: &mut Effects,
    ) -> Self {
        let typed = (common.nickname.clone()).filter(|(player, _)| *player == profile.player);
        let mut ending = Self {
            nickname: typed.map_or_else(|| nickname_of(profile), |(_, nickname)| nickname),
            is_record: false,
            age: 0,
            interlude: match round.outcome() {
                Some(Outcome::Won) => (TICKS_PER_PLACE * empty_places(round)).min(INTERLUDE_TICKS),
                _ => INTERLUDE_TICKS,
            },
        };
        let (mode, score) = (round.mode(), i64::from(round.score().total()));
        if let Some(key) = chosen
            .record_key(mode, profile)
            .filter(|_| has_result(round))
        {
            let progress = progress_of(chosen, round, profile);
            if chosen.progress(mode, profile) < Some(progress) {
                effects.progress(&key, progress);
            }
            let record = chosen.record(mode, profile).map_or(0, |it| it.score);
            ending.is_record = !profile.rewound && record < score;
            if ending.is_record {
                effects.record(&key, &ending.nickname, score);
            }
        }
        ending
    }

    pub fn is_valid(&self) -> bool {
        self.interlude <= MOST_COUNTED
    }

    /// The ticks since the result panel began to open.
    pub fn panel_age(&self) -> Option<u32> {
        self.age.checked_sub(self.interlude)
    }

    pub fn interlude_progress(&self) -> f32 {
        ease::progress(self.age.saturating_add(1), self.interlude + 1)
    }

    /// The ticks since the star with this index appeared on the result panel.
    pub fn star_age(&self, star: u32) -> Option<u32> {
        self.panel_age()?.checked_sub((star + 1) * TICKS_PER_STAR)
    }

    pub fn tick(
        &mut self,
        chosen: &ChosenLevel,
        round: &Round,
        common: &mut Common,
        input: &Input,
        effects: &mut Effects,
    ) {
        // Delay the panel while the pointer moves on the top bar, where its buttons wait unseen, so
        // that none moves away during a click.
        if self.panel_age().is_none()
            && input.pointer_moved()
            && top_bar::AREA.contains(input.pointer())
        {
            self.interlude = self.interlude.max(self.age + CLICK_TICKS);
        }
        self.age = self.age.saturating_add(1);
        // A last tap on a key that was meant for the frog must not replace the name.
        let frog_keys = [CYCLE_KEY, REPLACE_KEY, HOP_KEY, Key::SPACE];
        let is_stray = self.age < SETTLING_TICKS && frog_keys.iter().any(|&it| input.key_held(it));
        let Some(typed) = input.edited(NICKNAME).filter(|_| !is_stray) else {
            return;
        };
        let profile = input.profile();
        let holder = match typed.trim() {
            "" => nickname_of(profile),
            trimmed => trimmed.to_owned(),
        };
        if let Some(key) = chosen
            .record_key(round.mode(), profile)
            .filter(|_| self.is_record)
        {
            effects.sign_record(&key, &holder, round.score().total().into());
        }
        self.nickname = typed.to_owned();
        common.nickname = Some((profile.player.clone(), holder));
    }

    /// Plays this tick's part of the ending: the monster's gulps, the payout, and the stars.
    pub fn play_effects(&self, round: &Round, sparks: &mut Sparks, effects: &mut Effects) {
        if (0..round.stars()).any(|star| self.star_age(star) == Some(0)) {
            effects.sound("star");
        }
        if self.panel_age().is_some() {
            return;
        }
        if round.outcome() == Some(Outcome::Lost) {
            if self.age.is_multiple_of(TICKS_PER_GULP) {
                effects.sound("gulp");
            }
        } else if self.age.is_multiple_of(TICKS_PER_PLACE) {
            let (track, from) = round.last_burst();
            let paid = self.interlude_progress() * empty_places(round) as f32;
            let at = track.point(from + paid * BALL_DIAMETER);
            sparks.pay_out(at);
            (effects.at(at)).sound_at_pitch("payout", 1.0 + self.interlude_progress());
        }
    }
}
