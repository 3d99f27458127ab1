//! The hints of the five lessons. Like a new player's hints, each follows from the railway's state.

mod way;

use std::cmp::Reverse;

use way::{Way, is_cut_off, is_free, way_from};

use super::Play;
use super::bar::{self, Mode};
use super::hints::{self, Hand, Hint};
use super::target::Target;
use crate::rules::{
    Booking, Cell, Duty, Kind, Order, Railway, SECOND, Start, Station, Steps, Train,
};
use crate::view::scene::to_screen;

/// A train that leaves by itself within this time comes before any other.
const NOTICE: Steps = 20 * SECOND;

pub fn current(play: &Play) -> Option<Hint> {
    let railway = play.railway();
    let hint = meeting(play).or_else(|| {
        let mut trains = railway.trains().iter();
        let hint = trains.find_map(|train| for_train(railway, train));
        let hint = hint
            .or_else(|| late_line(play))
            .or_else(|| departure(play))?;
        when_dispatching(play, hint)
    });
    hint.or_else(|| match play.pace.steps() {
        0 => press(play, "hint-start", "speed-1"),
        _ => Hint::new(waiting(railway)?, Hand::Away),
    })
}

fn press(play: &Play, id: &'static str, button: &str) -> Option<Hint> {
    let widgets = play.buttons().widgets(play.railway());
    let button = widgets.iter().find(|widget| widget.id == button)?;
    Hint::new(id, Hand::Taps(button.rect))
}

/// Replaces a hint to click the field with one to return to dispatching, if the mode is another.
fn when_dispatching(play: &Play, hint: Hint) -> Option<Hint> {
    match hint.points_into_field() && play.mode != Mode::Dispatch {
        true => Hint::new("hint-dispatch", Hand::Taps(Mode::Dispatch.button())),
        false => Some(hint),
    }
}

/// The id of the hint that says what is going on while there is nothing to do.
fn waiting(railway: &Railway) -> Option<&'static str> {
    let mut trains = railway.trains().iter();
    let is_busy = |it: &&Train| !it.stands() || matches!(it.duty, Duty::Mending { .. });
    let Some(train) = trains.clone().find(is_busy) else {
        return railway.is_idle().then_some("hint-next");
    };
    let way = way_from(railway, train.head_leg().onward(), train.consist);
    Some(match train.duty {
        Duty::Mending { .. } => "hint-mending",
        Duty::Held => return None,
        _ if way.is_none() && is_astray(railway, train) => "hint-astray",
        _ if trains.any(|other| waits_to_pass(railway, other)) => "hint-pass",
        _ if way.is_some_and(|way| way.reversals > 0) => "hint-to-buffer",
        _ => "hint-running",
    })
}

/// Whether a train with no way ahead has missed its station, and is not just entering its shed.
fn is_astray(railway: &Railway, train: &Train) -> bool {
    let station = train.consist.to.and_then(|to| railway.station(to));
    let shed = station.map(|station| railway.site(station).shed);
    shed.is_some_and(|shed| train.path().iter().all(|leg| leg.cell() != shed))
}

fn waits_to_pass(railway: &Railway, train: &Train) -> bool {
    let way = way_from(railway, train.head_leg().onward(), train.consist);
    !railway.plan().loops.is_empty()
        && way.is_some_and(|way| !is_free(railway, &way.legs, train.consist))
}

/// The hint for the first two trains that will leave towards each other by themselves, and cannot
/// pass.
fn meeting(play: &Play) -> Option<Hint> {
    let bookings = play.railway().bookings();
    let leaving = Vec::from_iter(bookings.filter(|it| it.start == Start::Leaves));
    let mut pairs = leaving.windows(2).map(|pair| [pair[0], pair[1]]);
    pairs.find_map(|pair| passing(play, pair))
}

fn passing(play: &Play, pair: [&Booking; 2]) -> Option<Hint> {
    let railway = play.railway();
    if pair[0].from != pair[1].to {
        return None;
    }
    let site = |booking: &Booking| Some(railway.site(railway.station(booking.from)?));
    let [from, to] = [site(pair[0])?, site(pair[1])?];
    let route = railway.track().route(from.mouth(), to.shed)?;
    let is_on_route = |cell: Cell| route.iter().any(|leg| leg.cell() == cell);
    let mut trains = railway.trains().iter();
    if trains.any(|train| is_on_route(train.head_leg().cell())) {
        return None;
    }

    let tracks = railway.plan().loops.iter();
    let tracks = tracks.filter_map(|it| Some((it.wagons(), it.legs.last()?.onward().cell)));
    let shortest = tracks.filter(|&(_, switch)| is_on_route(switch)).min();
    let Some((room, switch)) = shortest else {
        let point = |quarter: usize| to_screen(route[route.len() * quarter / 4].cell().centre());
        return match play.mode {
            _ if play.pace.steps() > 0 => press(play, "hint-halt", "speed-0"),
            Mode::Build => Hint::new("hint-drag-loop", Hand::Drags(point(1), point(3))),
            _ => Hint::new("hint-build-loop", Hand::Taps(Mode::Build.button())),
        };
    };
    if pair.iter().all(|it| u32::from(it.wagons) > room) {
        return press(play, "hint-short-loop", bar::UNDO);
    }
    let [out, back] = [from, to].map(|site| railway.course(site.mouth()).legs);
    if !out.iter().any(|leg| back.contains(&leg.reversed())) {
        return None;
    }
    let hint = Hint::tap(railway, "hint-part", Target::Switch(switch))?;
    when_dispatching(play, hint)
}

/// The next step towards sending a train, once none is under way or about to leave.
fn departure(play: &Play) -> Option<Hint> {
    let railway = play.railway();
    let is_stranded = |it: &Train| it.stands() && is_cut_off(railway, it);
    let is_near = |it: &Booking| it.at < railway.clock() + NOTICE;
    let mut leaving = railway.bookings().filter(|it| it.start == Start::Leaves);
    if !railway.trains().iter().all(is_stranded) || leaving.any(is_near) {
        return None;
    }
    let has_repair_train = |it: &&Station| it.queue.iter().any(|it| it.consist.to.is_none());
    if let Some(station) = railway.stations().iter().find(has_repair_train) {
        let waiting = station.queue.iter().find(|it| it.consist.to.is_none())?;
        let way = way_from(railway, railway.site(station).mouth(), waiting.consist)?;
        let id = match railway.damage().is_empty() {
            true => "hint-send-spare",
            false => "hint-send-repair",
        };
        let send = || Hint::tap(railway, id, Target::Flag(station.colour, None));
        return set_way(railway, &way, send);
    }
    if !railway.damage().is_empty() {
        return Hint::tap(
            railway,
            "hint-call",
            Target::Master(railway.depot()?.colour),
        );
    }

    let stations = railway.stations().iter();
    let ready = stations.filter_map(|station| Some((station, station.queue.first()?)));
    let (station, waiting) = ready.min_by_key(|(_, it)| Reverse(it.waited))?;
    let way = way_from(railway, railway.site(station).mouth(), waiting.consist);
    let has_pieces = railway.pieces_left() != Some(0);
    match way.filter(|way| way.reversals == 0 || !has_pieces) {
        Some(way) => set_way(railway, &way, || {
            Hint::tap(railway, "hint-send", Target::Master(station.colour))
        }),
        None => join(play, [station, railway.station(waiting.consist.to?)?]),
    }
}

/// The hint to lay the line for a train that was sent without one.
fn late_line(play: &Play) -> Option<Hint> {
    let railway = play.railway();
    if railway.pieces_left() == Some(0) {
        return None;
    }
    railway.trains().iter().find_map(|train| {
        let mouth = |station| railway.site(station).mouth();
        let has_sent = |it: &_| {
            railway
                .track()
                .way_from(mouth(*it))
                .contains(&train.head_leg())
        };
        let (from, to) = (railway.stations().iter().find(has_sent)?, train.consist.to?);
        match railway.has_route(mouth(from), to) {
            true => None,
            false => join(play, [from, railway.station(to)?]),
        }
    })
}

fn join(play: &Play, stations: [&Station; 2]) -> Option<Hint> {
    let railway = play.railway();
    let ends = stations.map(|station| railway.site(station).end());
    let [from, to] = ends.map(|end| to_screen(end.point()));
    let id = match ends.into_iter().any(|end| railway.track().goes_on(end)) {
        true => "hint-drag-branch",
        false => "hint-drag",
    };
    match play.mode {
        Mode::Build => Hint::new(id, Hand::Drags(from, to)),
        _ => Hint::new("hint-build", Hand::Taps(Mode::Build.button())),
    }
}

/// The next step towards getting this train to its destination.
fn for_train(railway: &Railway, train: &Train) -> Option<Hint> {
    let order = |id| Hint::tap(railway, id, Target::Train(train.id()));
    if railway.is_in_danger(train) {
        return order("hint-stop");
    }
    if matches!(train.duty, Duty::Mending { .. }) || is_cut_off(railway, train) {
        return None;
    }
    let (onward, turn) = match train.backwards {
        false => (Order::Forward, Order::Back),
        true => (Order::Back, Order::Forward),
    };
    let choices = [onward].into_iter().chain(train.stands().then_some(turn));
    let ways = choices.filter_map(|choice| {
        let way = way_from(railway, train.gate_after(choice), train.consist)?;
        Some((choice, way))
    });
    let (choice, way) = ways.min_by_key(|(_, way)| way.reversals)?;
    if !is_free(railway, &way.legs, train.consist) {
        return None;
    }
    set_way(railway, &way, || match (choice, train.consist.kind) {
        _ if !train.stands() || (choice == onward && train.duty == Duty::Running) => None,
        (Order::Back, Kind::Repair) => order("hint-repair-back"),
        (_, Kind::Repair) => order("hint-repair-forward"),
        (Order::Back, _) => order("hint-back"),
        _ => order("hint-forward"),
    })
}

/// Points at the first switch or signal to change. If the way is set, gives the hint from `start`.
fn set_way(railway: &Railway, way: &Way, start: impl FnOnce() -> Option<Hint>) -> Option<Hint> {
    match hints::first_unset(railway, &way.legs) {
        Some(target) => Hint::change(railway, target),
        None => start(),
    }
}
