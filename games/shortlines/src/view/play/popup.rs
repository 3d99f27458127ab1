//! The buttons that a right click opens: a train's three orders, or the call for a repair train.

use igroteka_sdk::prelude::*;

use super::bar::FIELD;
use super::outlook::Outlook;
use super::target::{self, Target};
use crate::rules::{Cell, Colour, Command, Ground, Order, Railway, Train, TrainId};
use crate::view::scene::{to_ground, to_screen};
use crate::view::style::{BRASS, ENAMEL};
use crate::view::{orders, wording};

const CALL: &str = "call-repair";

const PADDING: f32 = 5.0;
const ORDERS_SIZE: Vec2 = vec2(
    3.0 * orders::SIZE.x + 4.0 * PADDING,
    orders::SIZE.y + 2.0 * PADDING,
);
const CALL_SIZE: Vec2 = vec2(360.0, 52.0);
/// From a train to the middle of its buttons, and from a shed to that of the call.
const BELOW: Vec2 = vec2(0.0, 56.0);
/// The offsets that a train's popup may take instead, shortest first. Each may be mirrored.
const OFFSETS: [Vec2; 6] = [
    BELOW,
    vec2(70.0, BELOW.y),
    vec2(0.0, 90.0),
    vec2(115.0, BELOW.y),
    vec2(115.0, 90.0),
    vec2(170.0, 0.0),
];
const VEHICLE_SIZE: Vec2 = vec2(28.0, 28.0);
const RADIUS: f32 = 13.0;
const LINE_WIDTH: f32 = 2.0;

#[derive(Serialize, Deserialize)]
pub struct Popup {
    subject: Subject,
    /// The point on the screen that the popup belongs to.
    anchor: Vec2,
    /// From the anchor to the popup's middle.
    offset: Vec2,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Subject {
    Train(TrainId),
    Station(Colour),
}

impl Popup {
    /// The popup for the master, the train or else the station that is under a point.
    pub fn for_point(railway: &Railway, at: Vec2) -> Option<Self> {
        let colour = match (Target::at(railway, at), Target::train_at(railway, at)) {
            (Some(Target::Master(colour) | Target::Flag(colour, _)), _) => colour,
            (_, Some(id)) => return Self::for_train(railway, id),
            _ => match railway.field().ground(Cell::containing(to_ground(at))) {
                Ground::Town(site) | Ground::Stub(site) => railway.station_on(site)?.colour,
                _ => return None,
            },
        };
        Some(Self {
            subject: Subject::Station(colour),
            anchor: to_screen(railway.site(railway.station(colour)?).shed.centre()),
            offset: -BELOW,
        })
    }

    pub fn for_train(railway: &Railway, id: TrainId) -> Option<Self> {
        let train = railway.train(id)?;
        let ahead = train.head_leg().onward();
        let heads_down = to_screen(ahead.cell.centre()).y > to_screen(ahead.point()).y;
        let mut popup = Self {
            subject: Subject::Train(id),
            anchor: target::engine_point(train),
            offset: if heads_down { -BELOW } else { BELOW },
        };
        popup.offset = popup.clearest_offset(railway, train);
        Some(popup)
    }

    /// The offset at which the popup hides least: first of its train and what stops it, and then of
    /// all else that takes a click. The present offset wins a tie, and then the shortest.
    fn clearest_offset(&self, railway: &Railway, train: &Train) -> Vec2 {
        let obstacle = railway.obstacle(train).and_then(Target::of_obstacle);
        let vehicles = target::bodies(train).map(|at| Rect::around(at, VEHICLE_SIZE));
        let own = Vec::from_iter(vehicles.chain(obstacle.and_then(|it| it.bounds(railway))));
        let all = Vec::from_iter(Target::all(railway).filter_map(|it| it.bounds(railway)));
        let hidden = |offset: &Vec2| {
            let rect = place(target::engine_point(train) + *offset, ORDERS_SIZE);
            let is_hidden = |it: &&Rect| rect.overlap(**it).size().min_element() > 0.0;
            [&own, &all].map(|things| things.iter().filter(is_hidden).count())
        };
        let corners = [
            vec2(1.0, 1.0),
            vec2(-1.0, 1.0),
            vec2(1.0, -1.0),
            vec2(-1.0, -1.0),
        ];
        let others = OFFSETS
            .into_iter()
            .flat_map(|offset| corners.map(|it| it * offset));
        let offsets = [self.offset].into_iter().chain(others);
        offsets.min_by_key(hidden).unwrap_or(self.offset)
    }

    pub fn is_above(&self, train: TrainId) -> bool {
        self.train() == Some(train) && self.offset.y < 0.0
    }

    fn train(&self) -> Option<TrainId> {
        match self.subject {
            Subject::Train(id) => Some(id),
            Subject::Station(_) => None,
        }
    }

    /// Follows the locomotive, and moves aside once the train stands, but holds still under the
    /// pointer. `None` once the train is gone.
    pub fn follow(self, railway: &Railway, pointer: Vec2) -> Option<Self> {
        const EAGERNESS: f32 = 0.25;
        let Some(id) = self.train() else {
            return Some(self);
        };
        let train = railway.train(id)?;
        if self.rect().inset(-PADDING).contains(pointer) {
            return Some(self);
        }
        let offset = match train.stands() {
            true => self.clearest_offset(railway, train),
            false => self.offset,
        };
        // The anchor takes up a change of offset, so that the popup glides to its new place.
        let anchor =
            (self.anchor + self.offset - offset).lerp(target::engine_point(train), EAGERNESS);
        Some(Self {
            anchor,
            offset,
            ..self
        })
    }

    pub fn rect(&self) -> Rect {
        let size = match self.subject {
            Subject::Train(_) => ORDERS_SIZE,
            Subject::Station(_) => CALL_SIZE,
        };
        place(self.anchor + self.offset, size)
    }

    /// The rectangle of one of a train's buttons.
    fn order_rect(&self, place: usize) -> Rect {
        let first = Rect {
            width: orders::SIZE.x,
            ..self.rect().inset(PADDING)
        };
        first.beside(place, PADDING)
    }

    /// The order whose button is under the pointer.
    fn order_at(&self, pointer: Vec2) -> Option<Order> {
        let mut places = 0..orders::ALL.len();
        let place = places.find(|&place| self.order_rect(place).contains(pointer))?;
        Some(orders::ALL[place].0)
    }

    pub fn command_at(&self, pointer: Vec2) -> Option<Command> {
        Some(Command::Order(self.train()?, self.order_at(pointer)?))
    }

    /// Where its train would go on the order under the pointer, or else as it faces.
    pub fn outlook(&self, railway: &Railway, pointer: Vec2) -> Option<Outlook> {
        let order = self.order_at(pointer).unwrap_or(Order::Stop);
        let train = railway.train(self.train()?)?;
        Some(Outlook::after(railway, train, order))
    }

    fn choices(&self) -> Vec<(&'static str, Key, Command)> {
        match self.subject {
            Subject::Train(train) => orders::ALL
                .map(|(order, id, key)| (id, key, Command::Order(train, order)))
                .into(),
            Subject::Station(colour) => vec![(CALL, Key::R, Command::CallRepair(colour))],
        }
    }

    pub fn command(&self, input: &Input) -> Option<Command> {
        let mut choices = self.choices().into_iter();
        let (.., command) = choices.find(|&(id, ..)| input.pressed() == Some(id))?;
        Some(command)
    }

    pub fn widgets(&self, railway: &Railway) -> impl Iterator<Item = Widget> {
        let choices = self.choices().into_iter().enumerate();
        choices.map(move |(place, (id, key, command))| {
            let button = if id == CALL {
                let price = railway.figures().points.repair_call.0;
                let is_on_credit = !railway.can_pay_for_call() && railway.check(&command).is_ok();
                let label = tr(if is_on_credit { "call-on-credit" } else { id });
                Widget::button(id, self.rect().inset(PADDING), label.with("price", price))
                    .icon("mark-repair")
            } else {
                Widget::button(id, self.order_rect(place), tr(id)).hint(tr(format!("{id}-hint")))
            };
            let refusal = railway.check(&command).err().map(wording::refusal);
            button.key(key).refused(refusal)
        })
    }

    pub fn draw(&self, railway: &Railway, canvas: &mut Canvas) {
        let rect = self.rect();
        if let Some(train) = self.train().and_then(|id| railway.train(id)) {
            let engine = target::engine_point(train).round();
            canvas.line([rect.nearest_to(engine), engine], LINE_WIDTH, BRASS);
        }
        canvas
            .rounded(rect, RADIUS)
            .fill(ENAMEL)
            .outline(LINE_WIDTH, BRASS);
    }
}

/// A popup's rectangle about this point, moved as little as will keep it on the field.
fn place(middle: Vec2, size: Vec2) -> Rect {
    FIELD
        .inset(PADDING)
        .hold(Rect::around(middle.round(), size))
}
