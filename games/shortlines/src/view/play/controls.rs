//! From the player's clicks and keys to commands, and the buttons that are on offer.

use igroteka_sdk::prelude::*;

use super::bar::{self, Buttons, Mode};
use super::cursor::Gesture;
use super::missing_line::MissingLine;
use super::outlook::Outlook;
use super::popup::Popup;
use super::target::Target;
use super::{Play, advice, alarm, goals, signaller, skipping, timetable};
use crate::rules::{Command, Refusal};

impl Play {
    pub(super) fn buttons(&self) -> Buttons {
        Buttons {
            mode: self.mode,
            pace: self.pace,
            shows_timetable: self.shows_timetable,
            is_skipping: self.is_skipping,
            skip_refusal: skipping::refusal(self.railway(), &self.alarm),
            slows_down: !self.keeps_speed,
        }
    }

    /// The buttons in the corner of the lower strip.
    pub(super) fn corner(&self) -> Vec<Widget> {
        let is_line_offered = || self.missing_line().is_some_and(|it| it.rails.is_ok());
        match (self.alarm.rescue(self.railway()), self.mode) {
            (Some(rescue), _) => vec![bar::red_button(&rescue)],
            (None, Mode::Build) => self.builder.palette().collect(),
            (None, Mode::Dispatch) if is_line_offered() => vec![bar::lay_missing_button()],
            (None, _) => Vec::new(),
        }
    }

    /// The other modes need the lower strip for their own advice.
    pub(super) fn shows_timetable_now(&self) -> bool {
        self.shows_timetable && self.mode == Mode::Dispatch
    }

    /// Handles the buttons that change the view or the speed, and not the railway.
    pub(super) fn heed_buttons(&mut self, input: &Input, effects: &mut Effects) {
        self.pace.tick(input);
        self.keeps_speed = !alarm::slows_down(input.profile());
        if input.key(Key::ESCAPE) {
            self.back_out();
        }
        let pressed = input.pressed();
        let has_acted = pressed.is_some() || input.clicked(Button::Left).is_some();
        (self.goals).tick(
            pressed == Some(bar::GOALS),
            has_acted,
            self.pace.steps() > 0,
        );
        match pressed {
            Some(bar::SKIP) => {
                self.is_skipping = !self.is_skipping;
                effects.sound("skip");
            }
            Some(bar::TIMETABLE) => {
                self.shows_timetable = !self.shows_timetable_now();
                self.switch_to(Mode::Dispatch);
            }
            Some(bar::SLOW_DOWN) => {
                effects.progress(alarm::KEEPS_SPEED, (!self.keeps_speed).into())
            }
            Some(_) => self.is_skipping = false,
            None => {}
        }
        if let Some(mode) = Mode::chosen(input).filter(|&mode| mode != self.mode) {
            self.switch_to(mode);
        }
    }

    fn switch_to(&mut self, mode: Mode) {
        (self.mode, self.entrance) = (mode, Entrance::default());
        self.builder.let_go();
    }

    pub(super) fn can_back_out(&self) -> bool {
        self.goals == goals::Card::Open || self.popup.is_some() || self.mode != Mode::Dispatch
    }

    /// Closes the goals or the popup, or else drops the line in hand, or else returns to dispatching.
    fn back_out(&mut self) {
        if self.goals == goals::Card::Open {
            self.goals = goals::Card::Hidden;
        } else if self.popup.is_some() {
            self.popup = None;
        } else if self.builder.is_dragging() {
            self.builder.let_go();
        } else {
            self.switch_to(Mode::Dispatch);
        }
    }

    /// What the player asks of the railway in this tick.
    pub(super) fn wish(&mut self, input: &Input) -> Option<Result<Command, Refusal>> {
        let gesture = self.cursor.tick(&self.career.railway, self.mode, input);
        self.builder.choose_piece(input);
        match input.pressed() {
            Some(bar::UNDO) => return Some(Ok(Command::Undo)),
            Some(bar::EMERGENCY | bar::AVERT) => return self.alarm.rescue(self.railway()).map(Ok),
            pressed if pressed == Some(bar::LAY_MISSING) || input.key(Key::L) => {
                return Some(self.line_to_lay()?.rails.map(Command::Lay));
            }
            _ => {}
        }
        if let Some(command) = (self.popup.as_ref()).and_then(|popup| popup.command(input)) {
            self.popup = None;
            return Some(Ok(command));
        }
        if input.clicked(Button::Left).is_some()
            && let Some(card) = self.timetable_card()
        {
            return card.command().map(Ok);
        }
        self.follow(gesture)
    }

    fn follow(&mut self, gesture: Gesture) -> Option<Result<Command, Refusal>> {
        let (railway, at) = (&self.career.railway, self.cursor.at);
        match gesture {
            Gesture::RightClick if self.builder.is_dragging() => self.builder.let_go(),
            Gesture::RightClick => match (self.mode, Target::at(railway, at)) {
                (Mode::Signal, Some(Target::Signal(post))) => {
                    return Some(Ok(Command::RemoveSignal(post)));
                }
                _ => self.popup = Popup::for_point(railway, at),
            },
            Gesture::Press if self.mode.works_track() => {
                self.popup = None;
                self.builder.press(railway, self.mode, at);
            }
            Gesture::Press => {
                let target = self.hovered();
                self.popup = match target {
                    Some(Target::Train(id)) => Popup::for_train(railway, id),
                    _ => None,
                };
                return match target {
                    None if self.mode == Mode::Signal => Some(signaller::click(railway, at)),
                    target => self.click_on(target?).map(Ok),
                };
            }
            Gesture::Hold => self.builder.drag(railway, at),
            Gesture::Release => {
                self.builder.drag(railway, at);
                let clicked = self.hovered().filter(|_| self.builder.is_dragging());
                let work = self.builder.release(&self.career.railway);
                return clicked.and_then(|it| self.click_on(it)).map(Ok).or(work);
            }
            Gesture::Idle => self.builder.let_go(),
        }
        None
    }

    /// The command for a left click on this target, in the current mode.
    pub(super) fn click_on(&self, target: Target) -> Option<Command> {
        match target {
            Target::Signal(post)
                if self.mode == Mode::Demolish && self.railway().is_placed(post) =>
            {
                Some(Command::RemoveSignal(post))
            }
            _ => target.command(),
        }
    }

    /// The missing line of the train under the pointer, or else of the one that has waited longest.
    fn line_to_lay(&self) -> Option<MissingLine> {
        let pointed = (self.hovered()).and_then(|it| Outlook::of(self, it)?.missing);
        pointed.or_else(|| self.missing_line())
    }

    pub(super) fn missing_line(&self) -> Option<MissingLine> {
        self.missing_lines.oldest(self.railway())
    }

    fn timetable_card(&self) -> Option<Target> {
        let is_in_strip = self.shows_timetable_now() && bar::BOTTOM.contains(self.cursor.at);
        is_in_strip
            .then(|| timetable::target_at(self.railway(), advice::line(self), self.cursor.at))?
    }

    /// What a click would act on.
    pub(super) fn hovered(&self) -> Option<Target> {
        let (at, popup) = (self.cursor.at, self.popup.as_ref());
        if popup.is_some_and(|popup| popup.rect().contains(at)) || self.builder.has_moved() {
            return None;
        }
        let target = Target::at(self.railway(), at).or_else(|| self.timetable_card())?;
        (self.mode == Mode::Dispatch || target.stands_over(at)).then_some(target)
    }
}
