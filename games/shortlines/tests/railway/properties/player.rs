//! A careless player, who clicks at random but mostly where something is going on.

use igroteka_sdk::Rng;
use igroteka_sdk::property::{self, Rules};
use igroteka_sdk::proptest::prelude::{Just, Strategy, any, prop, prop_oneof};
use igroteka_sdk::rand::SeedableRng;
use igroteka_sdk::rand::seq::{IndexedRandom, IteratorRandom};
use shortlines::rules::{
    Colour, Command, Event, Field, Obstacle, Order, Piece, Rail, Railway, Refusal, Station, Steps,
    Train,
};

use crate::line_between;

/// With their pauses, this many turns outlast the level by a little.
const TURNS: usize = 950;
const LONGEST_PAUSE: Steps = 28;

pub struct Player;

/// A seed that picks an action's target from whatever exists when the action is taken.
type Dice = u64;
type Turn = property::Turn<(Action, Dice)>;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    JoinFirstStations,
    JoinStations,
    DragFromTrack,
    LayOnTrack,
    LayNearTrain,
    Demolish,
    DemolishNearTrain,
    Undo,
    Throw,
    ThrowNearTrain,
    ChangeSignal,
    PlaceSignal,
    RemoveSignal,
    ClearTheWay,
    Guide,
    Send,
    SendFlagged,
    CallRepair,
    Order(Order),
}

pub fn turns() -> impl Strategy<Value = Vec<Turn>> {
    let network = prop_oneof![
        8 => Just(Action::JoinStations),
        1 => Just(Action::DragFromTrack),
        1 => Just(Action::LayOnTrack),
        3 => Just(Action::LayNearTrain),
        1 => Just(Action::Demolish),
        2 => Just(Action::DemolishNearTrain),
        3 => Just(Action::Undo),
        1 => Just(Action::PlaceSignal),
        1 => Just(Action::RemoveSignal),
    ];
    // In a network no section is long enough for a block, so some players keep to one line.
    let one_line = prop_oneof![
        40 => Just(Action::JoinFirstStations),
        1 => Just(Action::LayNearTrain),
        1 => Just(Action::Undo),
    ];
    prop_oneof![2 => turns_with(network), 1 => turns_with(one_line)]
}

fn turns_with(building: impl Strategy<Value = Action>) -> impl Strategy<Value = Vec<Turn>> {
    let signalling = prop_oneof![
        2 => Just(Action::Throw),
        2 => Just(Action::ThrowNearTrain),
        3 => Just(Action::ChangeSignal),
        4 => Just(Action::ClearTheWay),
        10 => Just(Action::Guide),
    ];
    let dispatching = prop_oneof![
        2 => Just(Action::Send),
        4 => Just(Action::SendFlagged),
        1 => Just(Action::CallRepair),
        8 => Just(Action::Order(Order::Forward)),
        3 => Just(Action::Order(Order::Stop)),
        3 => Just(Action::Order(Order::Back)),
    ];
    let action = prop_oneof![2 => building, 6 => signalling, 3 => dispatching];
    let turn = (action, any::<Dice>(), 0..=LONGEST_PAUSE);
    let turn = turn.prop_map(|(action, dice, pause)| Turn::new((action, dice), pause));
    prop::collection::vec(turn, TURNS)
}

impl Rules for Player {
    type State = Railway;
    type Action = (Action, Dice);
    type Command = Command;
    type Refusal = Refusal;
    type Event = Event;

    fn choose(railway: &Railway, &(action, dice): &(Action, Dice)) -> Option<Command> {
        let rng = &mut Rng::seed_from_u64(dice);
        let rail = railway.track().rails().choose(rng)?;
        let (piece, colour) = (*Piece::ALL.choose(rng)?, *Colour::ALL.choose(rng)?);
        let train = railway.trains().choose(rng);
        Some(match action {
            Action::JoinFirstStations => join(railway, railway.stations().first_chunk()?)?,
            Action::JoinStations => join(railway, &railway.stations().sample_array(rng)?)?,
            Action::DragFromTrack => {
                let ends = [rail.cell, Field::cells().choose(rng)?];
                let [from, to] = ends.map(|cell| railway.anchor(cell.centre()));
                Command::Lay(railway.missing(&railway.survey(from, to).ok()?))
            }
            Action::LayOnTrack => Command::Lay(vec![rail.cell.rail(piece)]),
            Action::LayNearTrain => {
                Command::Lay(vec![near(railway, train?, rng)?.cell.rail(piece)])
            }
            Action::Demolish => Command::Demolish(vec![rail]),
            Action::DemolishNearTrain => Command::Demolish(vec![near(railway, train?, rng)?]),
            Action::Undo => Command::Undo,
            Action::Throw => Command::Throw(railway.track().junctions().choose(rng)?.0),
            Action::ThrowNearTrain => Command::Throw(near(railway, train?, rng)?.cell),
            Action::ChangeSignal => Command::ChangeSignal(*railway.signals().keys().choose(rng)?),
            Action::PlaceSignal => Command::PlaceSignal(rail.legs().choose(rng)?.entry()),
            Action::RemoveSignal => Command::RemoveSignal(*railway.signals().keys().choose(rng)?),
            Action::ClearTheWay => clear_the_way(railway, rng)?,
            Action::Guide => guide(railway, train?)?,
            Action::Send => Command::Send(colour),
            Action::SendFlagged => {
                let flag = railway.station(colour)?.queue.choose(rng)?;
                Command::SendFlagged(colour, flag.consist.to)
            }
            Action::CallRepair => Command::CallRepair(colour),
            Action::Order(order) => Command::Order(train?.id(), order),
        })
    }

    fn execute(railway: &mut Railway, command: &Command) -> Result<Vec<Event>, Refusal> {
        railway.command(command.clone())
    }

    fn step(railway: &mut Railway) -> Vec<Event> {
        railway.step()
    }

    fn is_over(railway: &Railway) -> bool {
        railway.outcome().is_some()
    }
}

fn join(railway: &Railway, [from, to]: &[Station; 2]) -> Option<Command> {
    let (mouth, shed) = (railway.site(from).mouth(), railway.site(to).shed);
    // Such a drag would seldom lay anything, and its search is the slowest part of the play.
    if railway.track().route(mouth, shed).is_some() {
        return None;
    }
    let line = line_between(railway, from, to).ok()?;
    Some(Command::Lay(railway.missing(&line)))
}

/// A rail under the train, or just ahead of it.
fn near(railway: &Railway, train: &Train, rng: &mut Rng) -> Option<Rail> {
    const CELLS_AHEAD: usize = 3;
    let ahead = railway.course(train.head_leg().onward()).legs;
    let legs = train.path().iter().chain(ahead.iter().take(CELLS_AHEAD));
    Some(legs.choose(rng)?.rail)
}

/// Lets some standing train go on, or turns it round, without a look at what else is coming.
fn clear_the_way(railway: &Railway, rng: &mut Rng) -> Option<Command> {
    let stopped = |train| Some((train, railway.obstacle(train)?));
    let (train, obstacle) = railway.trains().iter().filter_map(stopped).choose(rng)?;
    Some(match obstacle {
        Obstacle::Signal(post) => Command::ChangeSignal(post),
        Obstacle::Switch(cell) => Command::Throw(cell),
        _ if train.backwards => Command::Order(train.id(), Order::Forward),
        _ => Command::Order(train.id(), Order::Back),
    })
}

/// One click that helps a train toward its destination, so that some are delivered.
fn guide(railway: &Railway, train: &Train) -> Option<Command> {
    let shed = railway.site(railway.station(train.consist.to?)?).shed;
    let route = railway.track().route(train.head_leg().onward(), shed)?;
    route.into_iter().find_map(|leg| {
        let is_against = railway.track().is_set_against(leg.rail);
        let signal = railway.red_signal(leg.entry()).map(Command::ChangeSignal);
        signal.or(is_against.then_some(Command::Throw(leg.cell())))
    })
}
