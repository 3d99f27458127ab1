//! The hints of the five lessons. As with a new player's, each follows from the railway's state.

use super::Play;
use super::bar::{FIRST_SPEED, Mode};
use super::hints::{self, Hand, Hint};
use super::outlook;
use super::target::Target;
use crate::rules::{Duty, Kind, Leg, Obstacle, Railway, Start, Train};
use crate::view::scene::to_screen;

pub fn current(play: &Play) -> Option<Hint> {
    let (railway, mode) = (play.railway(), play.mode);
    let hint = passing(railway, mode).or_else(|| match railway.trains() {
        [] if railway.damage().is_empty() => hints::towards_departure(railway, mode),
        _ if mode != Mode::Dispatch => {
            Hint::new("hint-dispatch", Hand::Taps(Mode::Dispatch.button()))
        }
        [] => repair(play),
        trains => trains.iter().find_map(|train| for_train(railway, train)),
    });
    match hint {
        Some(Hint {
            hand: Hand::Away, ..
        })
        | None
            if play.pace.steps() == 0 =>
        {
            Hint::new("hint-start", Hand::Taps(FIRST_SPEED.beside(1, 3.0)))
        }
        hint => hint,
    }
}

/// For two trains that will leave towards each other by themselves.
fn passing(railway: &Railway, mode: Mode) -> Option<Hint> {
    let leaving = Vec::from_iter(railway.bookings().filter(|it| it.start == Start::Leaves));
    let [one, other, ..] = leaving[..] else {
        return None;
    };
    if one.from != other.to || !railway.trains().is_empty() {
        return None;
    }
    let [from, to] =
        [railway.station(one.from)?, railway.station(one.to)?].map(|it| railway.site(it));
    let route = railway.track().route(from.mouth(), to.shed)?;
    let Some(track) = railway.plan().loops.first() else {
        let point = |quarter: usize| to_screen(route[route.len() * quarter / 4].cell().centre());
        return match mode {
            Mode::Build => Hint::new("hint-drag-loop", Hand::Drags(point(1), point(3))),
            _ => Hint::new("hint-build-loop", Hand::Taps(Mode::Build.button())),
        };
    };
    if mode != Mode::Dispatch {
        return Hint::new("hint-dispatch", Hand::Taps(Mode::Dispatch.button()));
    }
    let [out, back] = [from, to].map(|site| railway.course(site.mouth()).legs);
    match out.iter().any(|leg| back.contains(&leg.reversed())) {
        true => {
            let switch = Target::Switch(track.legs.last()?.onward().cell);
            Hint::tap(railway, "hint-part", switch)
        }
        false => Hint::new("hint-pass", Hand::Away),
    }
}

/// With damage, and no train on the line.
fn repair(play: &Play) -> Option<Hint> {
    let railway = play.railway();
    let mut stations = railway.stations().iter();
    let Some(depot) = stations.find(|it| it.queue.iter().any(|it| it.consist.kind == Kind::Repair))
    else {
        return Hint::tap(railway, "hint-call", Target::Master(play.needs.depot?));
    };
    let (mouth, mut damage) = (railway.site(depot).mouth(), railway.damage().iter());
    let route = damage.find_map(|rail| railway.track().route(mouth, rail.cell))?;
    match hints::first_unset(railway, &route) {
        Some(target) => Hint::change(railway, target),
        None => Hint::tap(
            railway,
            "hint-send-repair",
            Target::Flag(depot.colour, None),
        ),
    }
}

/// What would take a train on to its station.
fn for_train(railway: &Railway, train: &Train) -> Option<Hint> {
    let order = |id| Hint::tap(railway, id, Target::Train(train.id()));
    let [onward, turn] = match train.backwards {
        false => ["hint-forward", "hint-back"],
        true => ["hint-back", "hint-forward"],
    };
    let (is_held, is_repair) = (train.duty == Duty::Held, train.consist.kind == Kind::Repair);
    let Some(route) = route_ahead(railway, train) else {
        return match railway.obstacle(train) {
            _ if !train.stands() || matches!(train.duty, Duty::Mending { .. }) => None,
            _ if is_repair && is_held => order("hint-home"),
            Some(Obstacle::Signal(post)) if is_repair => {
                Hint::change(railway, Target::Signal(post))
            }
            Some(Obstacle::Switch(cell)) if is_repair => {
                Hint::change(railway, Target::Switch(cell))
            }
            None if !is_held => None,
            _ => order(turn),
        };
    };
    let mut others = railway.trains().iter().filter(|it| it.id() != train.id());
    if others.any(|other| !other.stands() && outlook::opposes(railway, other, &route)) {
        return None;
    }
    match hints::first_unset(railway, &route) {
        Some(target) => Hint::change(railway, target),
        None => order(onward).filter(|_| is_held),
    }
}

fn route_ahead(railway: &Railway, train: &Train) -> Option<Vec<Leg>> {
    let (shed, gate) = (
        railway.site(railway.station(train.consist.to?)?).shed,
        train.head_leg().onward(),
    );
    match gate.cell == shed {
        true => Some(Vec::new()),
        false => railway.track().route(gate, shed),
    }
}
