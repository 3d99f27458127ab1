//! The tools that change the track: a drag that lays a line, a click that lays a piece, and a
//! sweep that demolishes.

use igroteka_sdk::prelude::*;

use super::bar::{self, CORNER, FIELD, Mode};
use super::markers;
use crate::rules::{Cell, Command, Leg, Piece, Rail, Railway, Refusal};
use crate::view::scene::{self, to_ground, to_screen};
use crate::view::style::{ALARM, BRASS, CREAM, ENAMEL, SMALL, THEME};
use crate::view::wording;

const PIECE: &str = "piece";
const FIRST_PIECE: Rect = Rect {
    width: 52.0,
    ..CORNER
};
const PIECE_KEYS: [Key; 6] = [
    Key::DIGIT_5,
    Key::DIGIT_6,
    Key::DIGIT_7,
    Key::DIGIT_8,
    Key::DIGIT_9,
    Key::DIGIT_0,
];
/// A press that moves less than this, in pixels, is a click.
const SLIP: f32 = 12.0;
/// A sweep looks for a rail this often along its way, in pixels.
const SWEEP_STEP: f32 = 6.0;

#[derive(Serialize, Deserialize)]
pub struct Builder {
    /// What a click lays.
    piece: Piece,
    drag: Option<Drag>,
}

#[derive(Serialize, Deserialize)]
struct Drag {
    /// The drag's two ends, on the screen.
    from: Vec2,
    to: Vec2,
    work: Work,
}

#[derive(Serialize, Deserialize)]
enum Work {
    /// The pointer has not left the place where it was pressed.
    Piece,
    Line(Result<Vec<Leg>, Refusal>),
    /// The rails that have been swept over.
    Demolition(Vec<Rail>),
}

impl Default for Builder {
    fn default() -> Self {
        Self {
            piece: Piece::ALL[0],
            drag: None,
        }
    }
}

impl Builder {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// The press under way has become more than a click.
    pub fn has_moved(&self) -> bool {
        let drag = self.drag.as_ref();
        drag.is_some_and(|it| matches!(it.work, Work::Line(_)) || it.from.distance(it.to) >= SLIP)
    }

    pub fn let_go(&mut self) {
        self.drag = None;
    }

    pub fn choose_piece(&mut self, input: &Input) {
        let turned = self.piece as i64 - i64::from(input.wheel());
        let turned = turned.rem_euclid(Piece::ALL.len() as i64) as usize;
        self.piece = Piece::ALL[input.pressed_item(PIECE).unwrap_or(turned)];
    }

    pub fn press(&mut self, railway: &Railway, mode: Mode, at: Vec2) {
        let work = match mode {
            Mode::Demolish => Work::Demolition(Vec::from_iter(rail_at(railway, at))),
            Mode::Build | Mode::Dispatch | Mode::Signal => Work::Piece,
        };
        let (from, to) = (at, at);
        self.drag = Some(Drag { from, to, work });
    }

    pub fn drag(&mut self, railway: &Railway, at: Vec2) {
        let Some(drag) = &mut self.drag else {
            return;
        };
        let (last, at) = (drag.to, FIELD.nearest_to(at));
        drag.to = at;
        let anchor = |point| railway.anchor(to_ground(point));
        match &mut drag.work {
            Work::Demolition(swept) => {
                let steps = (last.distance(at) / SWEEP_STEP).ceil() as u16;
                let points = (1..=steps).map(|it| last.lerp(at, f32::from(it) / f32::from(steps)));
                for rail in points.filter_map(|point| rail_at(railway, point)) {
                    if !swept.contains(&rail) {
                        swept.push(rail);
                    }
                }
            }
            Work::Piece if drag.from.distance(at) < SLIP || anchor(drag.from) == anchor(at) => {}
            Work::Line(_) if anchor(last) == anchor(at) => {}
            work => *work = Work::Line(survey(railway, drag.from, at)),
        }
    }

    pub fn release(&mut self, railway: &Railway) -> Option<Result<Command, Refusal>> {
        let Drag { from, to, work } = self.drag.take()?;
        Some(match work {
            Work::Piece => Ok(Command::Lay(vec![self.rail(from)])),
            Work::Line(Ok(line)) if is_still_good(railway, &line) => {
                Ok(Command::Lay(railway.missing(&line)))
            }
            Work::Line(_) => survey(railway, from, to).map(|it| Command::Lay(railway.missing(&it))),
            Work::Demolition(swept) => {
                // Skip the rails that cannot be lifted. If none can, send them all, to get the
                // refusal.
                let free =
                    Vec::from_iter(swept.iter().copied().filter(|&it| may_lift(railway, it)));
                Ok(Command::Demolish(if free.is_empty() {
                    swept
                } else {
                    free
                }))
            }
        })
    }

    fn rail(&self, at: Vec2) -> Rail {
        Cell::containing(to_ground(at)).rail(self.piece)
    }

    pub fn palette(&self) -> impl Iterator<Item = Widget> {
        const GAP: f32 = 4.0;
        let pieces = Piece::ALL.into_iter().zip(PIECE_KEYS).enumerate();
        pieces.map(|(index, (piece, key))| {
            let button = Widget::item(PIECE, index, FIRST_PIECE.beside(index, GAP), tr("piece"));
            button.key(key).chosen(piece == self.piece)
        })
    }

    /// Previews the drag in progress, or else what a click would do.
    pub fn draw(&self, railway: &Railway, mode: Mode, pointer: Vec2, canvas: &mut Canvas) {
        if mode == Mode::Build {
            draw_loose_ends(railway, canvas);
        }
        match self.drag.as_ref().map(|drag| &drag.work) {
            Some(Work::Line(Ok(line))) => draw_preview(railway, line, canvas),
            Some(Work::Line(Err(_))) => {}
            Some(Work::Demolition(swept)) => draw_demolition(railway, swept, canvas),
            _ if !FIELD.contains(pointer) => {}
            _ if mode == Mode::Demolish => {
                draw_demolition(railway, rail_at(railway, pointer).as_slice(), canvas)
            }
            _ => self.draw_ghost(railway, pointer, canvas),
        }
    }

    /// Says why the line in hand cannot be laid, or how many of a scenario's pieces it takes.
    pub fn draw_label(&self, railway: &Railway, canvas: &mut Canvas) {
        let Some(Drag {
            to,
            work: Work::Line(line),
            ..
        }) = &self.drag
        else {
            return;
        };
        let (words, plate) = match (line, railway.pieces_left()) {
            (Err(refusal), _) => (wording::refusal(*refusal), ALARM),
            (Ok(line), Some(left)) => {
                let needed = railway.missing(line).len();
                let words = tr("pieces-needed")
                    .with("needed", needed)
                    .with("left", left);
                (words, if needed <= left { ENAMEL } else { ALARM })
            }
            (Ok(_), None) => return,
        };
        THEME
            .write(canvas, words, bar::above(*to), SMALL)
            .plate(plate);
    }

    fn draw_ghost(&self, railway: &Railway, pointer: Vec2, canvas: &mut Canvas) {
        let rail = self.rail(pointer);
        let at = to_screen(rail.cell.centre());
        if railway.check(&Command::Lay(vec![rail])).is_ok() {
            canvas.sprite("cell", at).opacity(0.4);
            canvas.group(at, 0.6, |canvas| {
                scene::draw_piece(canvas, rail.piece, Vec2::ZERO)
            });
        } else if railway.check_ground(rail.cell).is_ok() {
            canvas.sprite("cell", at).opacity(0.25);
        }
    }
}

/// Whether a previewed line can still be laid. Damage may have struck since the preview.
fn is_still_good(railway: &Railway, line: &[Leg]) -> bool {
    !line.iter().any(|leg| railway.damage().contains(&leg.rail))
        && railway.check(&Command::Lay(railway.missing(line))).is_ok()
}

/// A drag that comes back to where it began asks for nothing.
fn survey(railway: &Railway, from: Vec2, to: Vec2) -> Result<Vec<Leg>, Refusal> {
    match [from, to].map(|point| railway.anchor(to_ground(point))) {
        [from, to] if from == to => Err(Refusal::NoWayThrough),
        [from, to] => railway.survey(from, to),
    }
}

/// Of the pieces in the cell under a point, the one whose middle is nearer.
fn rail_at(railway: &Railway, point: Vec2) -> Option<Rail> {
    let point = to_ground(point);
    let cell = Cell::containing(point);
    let distance = |rail: &Rail| {
        let [leg, _] = rail.legs();
        let quarters = (1..4).map(|quarter| leg.point(leg.length() * quarter / 4));
        quarters.fold(f32::MAX, |least, at| least.min(at.distance(point)))
    };
    let rails = railway.track().pieces(cell).map(|piece| cell.rail(piece));
    rails.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn may_lift(railway: &Railway, rail: Rail) -> bool {
    railway.check(&Command::Demolish(vec![rail])).is_ok()
}

fn draw_loose_ends(railway: &Railway, canvas: &mut Canvas) {
    let pulse = 0.8 + 0.2 * ease::wave(canvas.ticks(), 70);
    let stubs = railway.stations().iter().map(|it| railway.site(it).end());
    let stubs = stubs.filter(|&end| railway.track().goes_on(end));
    for end in stubs.chain(railway.dead_ends()) {
        let ring = canvas.sprite("ring", to_screen(end.point()));
        ring.scale(0.7).opacity(pulse);
    }
}

fn draw_preview(railway: &Railway, line: &[Leg], canvas: &mut Canvas) {
    for leg in line {
        scene::draw_band(canvas, leg.rail, CREAM, 0.6);
    }
    for rail in railway.missing(line) {
        let at = to_screen(rail.cell.centre());
        if railway.track().covers(rail.cell) {
            canvas.sprite("ring", at).tint(BRASS);
        }
        canvas.sprite(format!("rails-{}", scene::piece_name(rail.piece)), at);
    }
    let (mut trial, rails) = (railway.clone(), railway.missing(line));
    if trial.command(Command::Lay(rails)).is_ok() {
        let loops = trial.plan().loops.iter();
        for track in loops.filter(|it| !railway.plan().loops.contains(it)) {
            markers::draw_capacity(track, canvas);
        }
    }
}

fn draw_demolition(railway: &Railway, rails: &[Rail], canvas: &mut Canvas) {
    for &rail in rails.iter().filter(|&&rail| may_lift(railway, rail)) {
        scene::draw_band(canvas, rail, ALARM, 0.6);
    }
}

pub fn draw_widget(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    let Some(index) = widget.index_in(PIECE) else {
        return THEME.draw_bold_button(canvas, widget, feel);
    };
    let piece = Piece::ALL[index];
    THEME.draw_button_with(canvas, widget, feel, |canvas, _| {
        scene::draw_piece(canvas, piece, widget.rect.centre() - middle_of(piece))
    });
}

/// From the middle of a cell to that of a piece's picture, since an arc hugs a corner.
fn middle_of(piece: Piece) -> Vec2 {
    const ARC: Vec2 = vec2(13.0, 8.0);
    ARC * match piece {
        Piece::EastWest | Piece::NorthSouth => Vec2::ZERO,
        Piece::WestNorth => Vec2::NEG_Y,
        Piece::EastSouth => Vec2::Y,
        Piece::SouthWest => Vec2::NEG_X,
        Piece::NorthEast => Vec2::X,
    }
}
