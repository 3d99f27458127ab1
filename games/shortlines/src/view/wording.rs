//! The words for the things that the rules speak of.

use igroteka_sdk::prelude::*;

use crate::rules::{
    CAMPAIGN, Career, Cause, Colour, Consist, Duty, Entry, Goal, Kind, Obstacle, Railway, Refusal,
    Rush, RushKind, SECOND, Scenario, Stage, Steps, Train,
};

pub fn refusal(refusal: Refusal) -> Words {
    match refusal {
        Refusal::LevelOver => tr("refused-level-over"),
        Refusal::Wood => tr("refused-wood"),
        Refusal::Pond => tr("refused-pond"),
        Refusal::StationGround => tr("refused-station-ground"),
        Refusal::Reserved => tr("refused-reserved"),
        Refusal::Outside => tr("refused-outside"),
        Refusal::Stub => tr("refused-stub"),
        Refusal::Damaged => tr("refused-damaged"),
        Refusal::CellFull => tr("refused-cell-full"),
        Refusal::AlreadyLaid => tr("refused-already-laid"),
        Refusal::AlreadyJoined => tr("refused-already-joined"),
        Refusal::NoWayThrough => tr("refused-no-way-through"),
        Refusal::NoTrack => tr("refused-no-track"),
        Refusal::UnderTrain => tr("refused-under-train"),
        Refusal::AheadOfTrain => tr("refused-ahead-of-train"),
        Refusal::NothingToUndo => tr("refused-nothing-to-undo"),
        Refusal::NoSwitch => tr("refused-no-switch"),
        Refusal::SwitchLocked => tr("refused-switch-locked"),
        Refusal::NoSignal => tr("refused-no-signal"),
        Refusal::NoStation => tr("refused-no-station"),
        Refusal::NoTrainReady => tr("refused-no-train-ready"),
        Refusal::StubOccupied => tr("refused-stub-occupied"),
        Refusal::CannotAfford => tr("refused-cannot-afford"),
        Refusal::NoTrain => tr("refused-no-train"),
        Refusal::StillMoving => tr("refused-still-moving"),
        Refusal::NoDamageHere => tr("refused-no-damage-here"),
        Refusal::AlreadyHeld => tr("refused-already-held"),
        Refusal::Mending => tr("refused-mending"),
        Refusal::Water => tr("refused-water"),
        Refusal::Rock => tr("refused-rock"),
        Refusal::Houses => tr("refused-houses"),
        Refusal::Crops => tr("refused-crops"),
        Refusal::OnlyStraight => tr("refused-only-straight"),
        Refusal::NoPiecesLeft => tr("refused-no-pieces-left"),
        Refusal::NoSignalsLeft => tr("refused-no-signals-left"),
        Refusal::SignalThere => tr("refused-signal-there"),
        Refusal::SignalInTunnel => tr("refused-signal-in-tunnel"),
        Refusal::NotOwnSignal => tr("refused-not-own-signal"),
        Refusal::NoDanger => tr("refused-no-danger"),
        Refusal::CannotAvert => tr("refused-cannot-avert"),
    }
}

pub fn cause(cause: Cause) -> Words {
    match cause {
        Cause::Delivery => tr("cause-delivery"),
        Cause::Forfeit => tr("cause-forfeit"),
        Cause::Delay => tr("cause-delay"),
        Cause::WrongStation => tr("cause-wrong-station"),
        Cause::RepairCall => tr("cause-repair-call"),
        Cause::Wreck => tr("cause-wreck"),
        Cause::LevelPassed => tr("cause-level-passed"),
    }
}

pub fn entry(entry: Entry) -> Words {
    both(signed(entry.points).into(), cause(entry.cause))
}

/// Writes a number with a true minus sign.
pub fn number(points: i64) -> String {
    points.to_string().replace('-', "−")
}

pub fn signed(points: i64) -> String {
    let plus = if points > 0 { "+" } else { "" };
    format!("{plus}{}", number(points))
}

pub fn both(first: Words, second: Words) -> Words {
    tr("two-facts").with("first", first).with("second", second)
}

pub fn clock(steps: Steps) -> String {
    let seconds = steps.div_ceil(SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn station(colour: Colour) -> Words {
    tr(format!("station-{}", colour.name()))
}

pub fn consist(consist: Consist) -> Words {
    let Some(to) = consist.to else {
        return tr("train-repair");
    };
    let kind = match consist.kind {
        Kind::Special if consist.interrupted => tr("train-special-stopped"),
        kind => tr(format!("train-{}", kind.name())),
    };
    let words = tr("consist").with("kind", kind).with("to", station(to));
    words.with("wagons", consist.wagons)
}

/// Why a train stands, if it does.
pub fn wait(railway: &Railway, train: &Train) -> Option<Words> {
    Some(match (train.duty, railway.obstacle(train)) {
        _ if !train.stands() => return None,
        (Duty::Mending { .. }, _) | (_, Some(Obstacle::Damage(_))) => tr("waits-mending"),
        (Duty::Held, _) => tr("waits-for-order"),
        (Duty::Running, Some(Obstacle::Signal(_))) => tr("waits-at-signal"),
        (Duty::Running, Some(Obstacle::Switch(_))) => tr("waits-at-switch"),
        (Duty::Running, Some(Obstacle::DeadEnd(_))) => tr("waits-at-dead-end"),
        (Duty::Running, None) => return None,
    })
}

pub fn level(career: &Career) -> Words {
    match &career.stage {
        Stage::Own(name) => name.as_str().into(),
        &Stage::Scenario(index) => scenario(index, "title"),
        Stage::Difficulty(difficulty) if career.level > CAMPAIGN => tr("endless-level")
            .with("level", career.level)
            .with("difficulty", *difficulty),
        Stage::Difficulty(_) => tr("level").with("level", career.level),
    }
}

pub fn year(railway: &Railway) -> Words {
    let years = railway.figures().years.0;
    tr("year").with("year", railway.year()).with("years", years)
}

/// The `title` or the `brief` of a built-in scenario.
pub fn scenario(index: usize, part: &str) -> Words {
    tr(format!("{}-{part}", Scenario::name(index)))
}

pub fn brief(career: &Career) -> Option<Words> {
    match career.stage {
        Stage::Scenario(index) => Some(scenario(index, "brief")),
        _ => Some(
            career
                .railway
                .figures()
                .scenario
                .as_ref()?
                .brief
                .as_deref()?
                .into(),
        ),
    }
}

/// The level, with the name of its land if it is of the campaign.
pub fn place(career: &Career) -> Words {
    let land = career.railway.field().land.name();
    match career.stage {
        Stage::Difficulty(_) => both(level(career), tr(format!("land-{land}"))),
        Stage::Own(_) | Stage::Scenario(_) => level(career),
    }
}

/// The year, or a scenario's time that is left.
pub fn calendar(railway: &Railway) -> Words {
    let left = railway.figures().level().saturating_sub(railway.clock());
    match railway.figures().scenario {
        Some(_) => tr("time-left").with("time", clock(left)),
        None => year(railway),
    }
}

pub fn goal(goal: Goal) -> Words {
    tr(format!("goal-{}", goal.feat.name().replace('_', "-")))
}

pub fn rush(railway: &Railway, rush: &Rush) -> Words {
    let name = match rush.kind {
        RushKind::Fair => tr(format!("fair-{}", railway.field().land.name())),
        kind => tr(kind.name()),
    };
    let when = match rush.begins.saturating_sub(railway.clock()) {
        0 => name,
        left => tr("rush-soon").with("name", name).with("time", clock(left)),
    };
    let trains = tr("more-trains").with("trains", rush.trains_to_come());
    let words = match (rush.from.map(station), rush.to.map(station)) {
        (Some(from), Some(to)) => tr("rush-from-to").with("from", from).with("to", to),
        (None, Some(to)) => tr("rush-to").with("to", to),
        (_, None) => tr("rush-anywhere"),
    };
    words.with("when", when).with("trains", trains)
}
