//! A battle on screen: how one begins, the passing of time, and the order of drawing.

mod boss_bar;
mod ending;
mod hand;
mod hints;
mod hover;
mod inspector;
mod orders;
mod preview;
mod report;
mod shop;
mod sounds;
mod sparks;
mod spellbar;
mod top_bar;

use hand::Hand;
use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::{self, Page, Tag};
use igroteka_sdk::state::Tree;
use igroteka_sdk::ui::{Pace, Pager};
use orders::Intent;
use sparks::Sparks;

use super::common::Common;
use super::style::{THEME, WOOD};
use super::{Go, Listed, Lobby, progress, scene, upgrade, wording};
use crate::rules::{Battle, Difficulty, Event, MapFile, Mode, Outcome};
use crate::{TowerDefence, trial};

/// Where the map is on the screen.
const FIELD: Rect = scene::AREA.shifted(vec2(0.0, 64.0));
/// The part of the field in which a card may lie.
const CARD_ROOM: Rect = FIELD.inset(8.0);
/// The width of the line between the field and each bar.
const BAR_RIM: f32 = 2.0;

#[derive(Serialize, Deserialize)]
pub struct Play {
    map: Tag,
    pub battle: Battle,
    pace: Pace,
    hand: Hand,
    intent: Intent,
    #[serde(default)]
    shop_page: Pager,
    sparks: Sparks,
    /// Ticks since the battle was decided.
    aftermath: u32,
}

impl Play {
    fn new(map: Tag, battle: Battle) -> Self {
        Self {
            map,
            battle,
            pace: Pace::default(),
            hand: Hand::default(),
            intent: Intent::Nothing,
            shop_page: Pager::default(),
            sparks: Sparks::default(),
            aftermath: 0,
        }
    }

    pub(super) fn of(
        listed: &Listed,
        Common { addons, .. }: &Common,
        mode: Mode,
        difficulty: Difficulty,
    ) -> Result<Self, Words> {
        let battle = Battle::new(listed.level()?.map(addons)?, difficulty);
        Ok(Self::new(
            listed.tag(),
            battle.in_mode(mode).with_addons(addons),
        ))
    }

    fn advance_battle(&mut self, input: &Input, effects: &mut Effects) {
        self.battle.equip(progress::perks(input.profile()));
        self.pace.tick(input);
        let outlasted_before = self.battle.waves_outlasted();
        let mut events = self.apply_input(input, effects);
        for _ in 0..self.pace.steps() {
            events.extend(self.battle.step());
        }
        self.battle.roster_mut().tell_faults(effects);
        sounds::play(&events, &self.battle, effects);
        if self.battle.mode() == Mode::Endless {
            self.offer_record(outlasted_before, input.profile(), effects);
        }
        for event in events {
            self.store_progress(&event, input.profile(), effects);
            self.sparks.show(event, &self.battle);
        }
    }

    /// Offers each wave as it is outlasted, so that a battle which is abandoned has its record too.
    fn offer_record(&self, outlasted_before: usize, profile: &Profile, effects: &mut Effects) {
        let waves = self.battle.waves_outlasted();
        let is_due = match profile.rewound {
            false => waves > outlasted_before,
            // The host refuses it with a notice, which the player needs only once.
            true => waves > 0 && self.battle.outcome().is_some(),
        };
        if is_due {
            let board = progress::record_key(&self.map, profile);
            effects.record(&board, &profile.player, waves as i64);
        }
    }

    /// Stores what an event earns: the autosave after a wave, or a victory's stars.
    fn store_progress(&self, event: &Event, profile: &Profile, effects: &mut Effects) {
        let (map, battle) = (&self.map, &self.battle);
        let difficulty = battle.difficulty();
        match (event, battle.outcome()) {
            (Event::WaveCleared, _) => effects.autosave(),
            (Event::Ended, Some(Outcome::Won { stars }))
                if i64::from(stars) > progress::stars(map, difficulty, profile) =>
            {
                effects.progress(&progress::stars_key(map, difficulty, profile), stars.into())
            }
            _ => {}
        }
    }

    /// The buttons that give orders to the battle, which the frame can stop at.
    fn order_buttons(&self) -> Vec<Widget> {
        let mut buttons = Vec::from(spellbar::widgets(&self.battle, self.intent));
        buttons.extend(shop::widgets(self));
        if let Intent::Inspecting(inspector) = self.intent {
            buttons.extend(inspector.widgets(&self.battle));
        }
        buttons
    }

    fn draw_field(&self, canvas: &mut Canvas) {
        let (battle, is_live) = (&self.battle, self.battle.outcome().is_none());
        scene::draw_ground(battle, canvas);
        if is_live {
            self.hand.draw_on_ground(battle, self.intent, canvas);
        }
        scene::draw_standing(battle, canvas);
        if is_live {
            self.hand.draw_overhead(battle, self.intent, canvas);
        }
        self.sparks.draw(canvas);
    }
}

impl shell::Play for Play {
    const INFO: Info = super::INFO;
    const PAGES: &[&dyn Page<Self>] = super::PAGES;
    const LINKS: &[(&str, &str)] = &[("play", "maps")];
    const MENU_MUSIC: Option<&str> = Some("menu");
    type Level = MapFile;
    type Common = Common;

    fn read_level(file: &LevelFile) -> Result<MapFile, Words> {
        Ok(MapFile::parse(file)?)
    }

    fn level_title(name: &str) -> Words {
        tr(format!("map-{name}"))
    }

    fn start(listed: &Listed, common: &mut Common) -> Result<Self, Words> {
        Self::of(listed, common, Mode::Siege, Difficulty::Normal)
    }

    fn start_mode(name: &str, lobby: &mut Lobby) -> Option<Result<Self, Words>> {
        let first = lobby.levels.first().filter(|_| name == "endless")?;
        Some(Self::of(
            first,
            &lobby.common,
            Mode::Endless,
            Difficulty::Normal,
        ))
    }

    fn try_addons(common: &mut Common) -> Result<Option<Self>, Words> {
        let battle = trial::run(&common.addons)?;
        Ok(Some(Self::new(Tag::unlisted(tr("trial")), battle)))
    }

    /// Restarts from the map's file as it is now, or from the battle's own copy if the file is gone
    /// or broken.
    fn restart(&self, lobby: &mut Lobby) -> Result<Self, Words> {
        let (mode, difficulty) = (self.battle.mode(), self.battle.difficulty());
        let afresh = |index: usize| Self::of(&lobby.levels[index], &lobby.common, mode, difficulty);
        lobby
            .levels
            .position(&self.map)
            .and_then(afresh)
            .or_else(|_| {
                let battle = Battle::new(self.battle.map().clone(), difficulty).in_mode(mode);
                let battle = battle.with_addons(&lobby.common.addons);
                Ok(Self::new(self.map.clone(), battle))
            })
    }

    fn tick(&mut self, lobby: &mut Lobby, input: &Input, effects: &mut Effects) -> Option<Go> {
        self.sparks.tick();
        if self.battle.outcome().is_some() {
            self.aftermath = self.aftermath.saturating_add(1);
            return ending::chosen_exit(self, lobby, input);
        }
        if !matches!(input.pressed(), Some(top_bar::MENU | top_bar::HELP)) {
            self.advance_battle(input, effects);
        }
        None
    }

    fn soundscape(&self, sounds: &mut Soundscape) {
        sounds::declare(&self.battle, sounds);
    }

    fn draw_backdrop(_: &TowerDefence, canvas: &mut Canvas) {
        canvas.sprite("backdrop", SCREEN.centre());
    }

    fn widgets(&self, lobby: &Lobby) -> Vec<Widget> {
        if let Some(outcome) = self.battle.outcome() {
            let has_next_map = lobby.levels.after(&self.map).is_some();
            return ending::widgets(self, outcome, has_next_map);
        }
        let mut widgets = top_bar::widgets(self.pace);
        widgets.extend(self.order_buttons());
        // No widget takes the focus, since the arrows and Enter act on the field.
        widgets.into_iter().map(Widget::unfocusable).collect()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let battle = &self.battle;
        canvas.group(FIELD.corner(), 1.0, |canvas| self.draw_field(canvas));
        for strip in [top_bar::STRIP, shop::STRIP] {
            canvas.rect(strip.inset(-BAR_RIM)).fill(THEME.accent);
            canvas.rect(strip).fill(WOOD);
        }
        top_bar::draw(&self.map, battle, canvas);
        if let Some(outcome) = battle.outcome() {
            return ending::draw(self, outcome, canvas);
        }
        boss_bar::draw(battle, canvas);
        if let Intent::Inspecting(inspector) = self.intent {
            inspector.draw(battle, &self.hand, canvas);
        } else {
            hints::draw(self, canvas);
            preview::draw(battle, self.hand.pointer(), canvas);
        }
        shop::draw_card(self, canvas);
        self.hand.draw_creature_card(battle, self.intent, canvas);
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        let battle = &self.battle;
        if battle.outcome().is_some() {
            let opacity = ending::opacity(self.aftermath);
            canvas.group(Vec2::ZERO, opacity, |canvas| {
                THEME.draw_bold_button(canvas, widget, feel)
            });
        } else if let Some(spell) = spellbar::spell_of(&widget.id) {
            spellbar::draw_button(battle, spell, canvas, widget, feel);
        } else if let Some(price) = self.intent.price_on(widget, battle) {
            inspector::draw_priced_button(canvas, widget, feel, price);
        } else {
            shop::draw_widget(self, canvas, widget, feel);
        }
        if battle.outcome().is_none() && self.hand.is_framing(widget) {
            hover::draw_frame_on_button(canvas, widget);
        }
    }

    fn summary(&self) -> Option<Words> {
        let summary = wording::waves("summary", &self.battle).with("map", self.map.title());
        self.battle.outcome().is_none().then_some(summary)
    }

    fn takes_escape(&self) -> bool {
        let is_busy = self.hand.is_on_button() || !matches!(self.intent, Intent::Nothing);
        self.battle.outcome().is_none() && is_busy
    }

    fn report(&self, profile: &Profile) -> Json {
        report::of(self, profile)
    }

    fn needs(&self) -> Vec<String> {
        self.battle.needs()
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        match self.battle.resume(setup.addons()) {
            true => Ok(()),
            false => Err(tr("save-unsound").into()),
        }
    }

    fn upgrade(version: u32, state: &mut Tree) -> Result<()> {
        upgrade::from(version, state)
    }
}
