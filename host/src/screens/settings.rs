//! The settings screen: volume, language and full screen.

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

const PAGE: Page = Page::sized(720.0, 412.0);
const ROW_GAP: f32 = 24.0;
const LABEL_WIDTH: f32 = 200.0;
const READOUT_WIDTH: f32 = 80.0;
const ROWS: [&str; 4] = ["volume", "sound", "language", "display"];

pub struct Settings;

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

impl Screen for Settings {
    fn name(&self) -> Option<&'static str> {
        Some("settings")
    }

    fn widgets(&self, view: &View) -> Vec<Widget> {
        let settings = view.settings;
        let rail = Rect {
            width: PAGE.inner_width() - LABEL_WIDTH - READOUT_WIDTH,
            ..option(0, 0)
        };
        let choice = |id: &str, rect, chosen| Widget::button(id, rect, tr(id)).chosen(chosen);
        let languages = Language::ALL
            .into_iter()
            .enumerate()
            .map(|(side, language)| {
                Widget::button(language_id(language), option(2, side), language.own_name())
                    .key(Key::for_item(side))
                    .chosen(language == view.language)
            });
        let sound = [
            Widget::slider("volume", rail, tr("volume"), settings.volume).hint(tr("volume-hint")),
            choice("sound-on", option(1, 0), !settings.muted).key(Key::S),
            choice("sound-off", option(1, 1), settings.muted).key(Key::M),
        ];
        let display = [
            choice("windowed", option(3, 0), !settings.full_screen).key(Key::W),
            choice("full-screen", option(3, 1), settings.full_screen)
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
        if let Some(volume) = input
            .slid("volume")
            .filter(|&it| it != view.settings.volume)
        {
            feedback.sound("click");
            return Some(Action::Change(Setting::Volume(volume)));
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
            let percent = format!("{:.0}%", 100.0 * view.settings.volume);
            canvas
                .text(percent, row(0).at_right(0.0))
                .align(Align::Right);
        });
    }
}

fn language_id(language: Language) -> String {
    format!("language-{}", language.code())
}
