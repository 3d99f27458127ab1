//! What counts towards each goal, and the stars.

use super::*;

impl Scene {
    fn deliver(&mut self, kind: Kind, wagons: u8, wait: Steps) {
        self.ready(Red, kind, wagons, Blue);
        self.run(wait);
        self.obey(Command::Send(Red));
        self.run_until_empty();
    }

    fn counts<const N: usize>(&self, feats: [Feat; N]) -> [u32; N] {
        feats.map(|feat| self.count(feat))
    }
}

#[test]
fn a_train_is_on_time_only_if_it_leaves_within_its_minute() {
    let mut scene = Scene::line();
    let feats = [Feat::Trains, Feat::Wagons, Feat::OnTime, Feat::Passengers];
    scene.deliver(Passenger, 4, MINUTE - 1);
    assert_eq!(scene.counts(feats), [1, 4, 1, 1]);
    scene.deliver(Passenger, 2, MINUTE);
    assert_eq!(scene.counts(feats), [2, 6, 1, 1]);
    scene.deliver(Freight, 1, 0);
    assert_eq!(scene.counts(feats), [3, 7, 2, 1]);
}

#[test]
fn a_train_that_has_been_to_a_wrong_station_is_late_and_ends_the_streak() {
    let mut scene = Scene::line();
    scene.deliver(Freight, 1, 0);
    scene.start(Red, Freight, 1, Red);
    scene.run_until_empty();
    scene.obey(Command::Send(Blue));
    scene.run_until_empty();
    assert_eq!(
        scene.counts([Feat::Trains, Feat::OnTime, Feat::Streak]),
        [2, 1, 1]
    );
}

#[test]
fn a_fine_or_a_wreck_ends_the_streak_and_the_best_one_counts() {
    let mut scene = Scene::line();
    (0..2).for_each(|_| scene.deliver(Freight, 1, 0));
    scene.deliver(Freight, 1, 2 * MINUTE);
    scene.deliver(Freight, 1, 0);
    scene.start(Blue, Freight, 1, Red);
    scene.deliver(Freight, 1, 0);
    scene.deliver(Freight, 1, 0);
    assert_eq!(scene.counts([Feat::Trains, Feat::Streak]), [5, 2]);
}

#[test]
fn a_stop_on_the_way_spoils_a_special_and_a_non_stop_run() {
    let mut scene = Scene::line();
    scene.deliver(Special, 1, 0);
    let [post, _] = scene.block_posts();
    scene.obey(Command::ChangeSignal(post));
    let train = scene.start(Red, Special, 1, Blue);
    scene.run_until_standing(train);
    scene.obey(Command::ChangeSignal(post));
    scene.run_until_empty();
    assert_eq!(
        scene.counts([Feat::Trains, Feat::NonStop, Feat::Specials]),
        [2, 1, 1]
    );
}

#[test]
fn the_best_year_starts_again_at_new_year_and_only_a_rushs_trains_count_for_it() {
    let mut scene = Scene::line();
    (0..2).for_each(|_| scene.deliver(Freight, 1, 0));
    scene.run(5 * MINUTE);
    scene.ready(Red, Freight, 1, Blue);
    let red = scene.station_index(Red).unwrap();
    scene.stations[red].queue[0].consist.in_rush = true;
    scene.obey(Command::Send(Red));
    scene.run_until_empty();
    assert_eq!(
        scene.counts([Feat::Trains, Feat::BestYear, Feat::Rush]),
        [3, 2, 1]
    );
}

#[test]
fn each_goal_is_announced_once_and_earns_a_star() {
    let mut scene = Scene::line();
    scene.figures = figures("goals = { wagons = 5, repairs = 1, trains = 9 }").unwrap();
    let met = |scene: &mut Scene| {
        let goals = scene.log.drain(..).filter_map(|event| match event {
            Event::GoalMet(goal) => Some(goal.feat),
            _ => None,
        });
        (Vec::from_iter(goals), scene.stars())
    };
    scene.deliver(Freight, 4, 0);
    assert_eq!(met(&mut scene), (vec![], 0));
    scene.deliver(Freight, 1, 0);
    assert_eq!(met(&mut scene), (vec![Feat::Wagons], 1));
    scene.deliver(Freight, 1, 0);
    scene.break_at(1);
    scene.start(Red, Repair, 3, Red);
    scene.run(MINUTE);
    assert_eq!(met(&mut scene), (vec![Feat::Repairs], 2));
}

#[test]
fn a_level_without_goals_gets_three_in_proportion_to_its_traffic() {
    let goals = figures("years = 5\ntrains_a_year = 4").unwrap().goals();
    let goals = Vec::from_iter(goals.iter().map(|it| (it.feat, it.target)));
    assert_eq!(
        goals,
        [(Feat::Trains, 14), (Feat::OnTime, 12), (Feat::Streak, 6)]
    );
}

#[test]
fn seconds_to_spare_are_a_goal_only_in_a_scenario() {
    let error = figures("goals.seconds_left = 1").unwrap_err().to_string();
    assert!(error.contains("goal-needs-scenario"), "{error}");
}

#[test]
fn each_feat_has_its_own_name() {
    assert!(Feat::NAMES.iter().all(|&(name, feat)| feat.name() == name));
}

#[test]
fn a_lull_is_cut_short_only_where_the_level_says_so() {
    for (text, wait) in [("lull_seconds = 3", 3 * SECOND + 1), ("", MINUTE)] {
        let mut scene = Scene::new();
        scene.figures = figures(text).unwrap();
        (scene.clock, scene.timetable.next_train) = (MINUTE, 2 * MINUTE);
        assert_eq!(scene.run_until(|scene| !scene.is_idle()), wait);
    }
}

#[test]
fn a_lost_game_can_go_back_to_the_start_of_either_of_its_last_two_years() {
    let text = "year_seconds = 10\ndelay_seconds = 15\ntrains_a_year = 1\npoints.start = 2";
    let mut career = Career::on_own_level("own", figures(text).unwrap(), Rng::seed_from_u64(1));
    let mut starts = vec![career.railway.clone()];
    while career.railway.outcome().is_none() {
        if career.step().contains(&Event::YearBegan) {
            starts.push(career.railway.clone());
        }
    }
    let year = career.railway.year();
    assert_eq!(career.railway.outcome(), Some(Outcome::Lost));
    assert_eq!(
        Vec::from_iter(career.year_starts().map(Railway::year)),
        [year, year - 1]
    );
    for year in [year, year - 1] {
        assert_eq!(
            career.retry(year).unwrap().railway,
            starts[year as usize - 1]
        );
    }
    assert_eq!(career.retry(year - 2), None);
}
