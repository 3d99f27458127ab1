//! The settings screen: the volumes, language and full screen.

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::Widget;
use igroteka_sdk::{Input, Key, Rect, Vec2, tr};

use super::layout::{BACK, BUTTON_HEIGHT, GAP, Page, QUIET};
use super::{Action, Screen, View};
use crate::feedback::Feedback;
use crate::keys;
use crate::language::Language;
use crate::render::Frame;
use crate::storage::Setting;

const PAGE: Page = Page::sized(720.0, 412.0 + BUTTON_HEIGHT + ROW_GAP);
const ROW_GAP: f32 = 24.0;
const LABEL_WIDTH: f32 = 200.0;
const READOUT_WIDTH: f32 = 80.0;
const EFFECTS: &str = "volume";
const MUSIC: &str = "music-volume";
const ROWS: [&str; 5] = [EFFECTS, MUSIC, "sound", "language", "display"];

pub struct SettingsScreen;

impl SettingsScreen {
    pub const NAME: &str = "settings";
}

fn row(index: usize) -> Rect {
    PAGE.first(PAGE.inner_width(), BUTTON_HEIGHT)
        .below(index, ROW_GAP)
}

/// The left or right of a row's two options.
fn option(index: usize, side: usize) -> Rect {
    let width = (PAGE.inner_width() - LABEL_WIDTH - GAP) / 2.0;
    Rect {
        width,
        ..row(index)
    }
    .shifted(Vec2::X * LABEL_WIDTH)
    .beside(side, GAP)
}

impl Screen for SettingsScreen {
    fn name(&self) -> Option<&'static str> {
        Some(Self::NAME)
    }

    fn widgets(&self, view: &View) -> Vec<Widget> {
        let settings = view.settings;
        let rail = |index| Rect {
            width: PAGE.inner_width() - LABEL_WIDTH - READOUT_WIDTH,
            ..option(index, 0)
        };
        let choice = |id: &str, rect, chosen| Widget::button(id, rect, tr(id)).chosen(chosen);
        let languages = Language::ALL
            .into_iter()
            .enumerate()
            .map(|(side, language)| {
                Widget::button(language_id(language), option(3, side), language.own_name())
                    .key(Key::for_item(side))
                    .chosen(language == view.language)
            });
        let sound = [
            Widget::slider(EFFECTS, rail(0), tr(EFFECTS), settings.volume).hint(tr("volume-hint")),
            Widget::slider(MUSIC, rail(1), tr(MUSIC), settings.music_volume())
                .hint(tr("music-volume-hint")),
            choice("sound-on", option(2, 0), !settings.muted).key(Key::S),
            choice("sound-off", option(2, 1), settings.muted).key(Key::M),
        ];
        let display = [
            choice("windowed", option(4, 0), !settings.full_screen).key(Key::W),
            choice("full-screen", option(4, 1), settings.full_screen)
                .hint(tr("full-screen-hint").with("key", keys::FULL_SCREEN.legend())),
        ];
        sound
            .into_iter()
            .chain(languages)
            .chain(display)
            .chain([PAGE.back()])
            .collect()
    }

    fn tick(&mut self, input: &Input, view: &View, feedback: &mut Feedback) -> Option<Action> {
        if let Some(volume) = input.slid(EFFECTS).filter(|&it| it != view.settings.volume) {
            feedback.sound("click");
            return Some(Action::Change(Setting::Volume(volume)));
        }
        if let Some(volume) = input
            .slid(MUSIC)
            .filter(|&it| it != view.settings.music_volume())
        {
            return Some(Action::Change(Setting::MusicVolume(volume)));
        }
        Some(Action::Change(match input.pressed()? {
            BACK => return Some(Action::Back),
            "sound-on" => Setting::Muted(false),
            "sound-off" => Setting::Muted(true),
            "windowed" => Setting::FullScreen(false),
            "full-screen" => Setting::FullScreen(true),
            id => Setting::Language(
                Language::ALL
                    .into_iter()
                    .find(|&it| language_id(it) == id)?,
            ),
        }))
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| {
            PAGE.draw(canvas, tr("settings"));
            for (index, label) in ROWS.into_iter().enumerate() {
                let label = canvas
                    .text(tr(label), row(index).at_left(0.0))
                    .align(Align::Left);
                label.colour(QUIET).fit(LABEL_WIDTH - GAP);
            }
            let volumes = [view.settings.volume, view.settings.music_volume()];
            for (index, volume) in volumes.into_iter().enumerate() {
                let percent = format!("{:.0}%", 100.0 * volume);
                canvas
                    .text(percent, row(index).at_right(0.0))
                    .align(Align::Right);
            }
        });
    }
}

fn language_id(language: Language) -> String {
    format!("language-{}", language.code())
}
