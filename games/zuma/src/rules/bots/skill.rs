//! How quick, exact and knowing a bot is.

/// A bot's abilities. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The mean time from a shot to the choice of the next target.
    pub thinking: f32,
    /// The time from the last look at the target to the shot.
    pub reaction: f32,
    /// The time to turn by a radian.
    pub turning: f32,
    /// The time for a click that cycles the balls. A hop takes two clicks.
    pub click: f32,
    /// The standard deviation of the aim, in radians.
    pub scatter: f32,
    /// The share of a target's movement that it allows for: the mean and the standard deviation.
    pub lead: (f32, f32),
    /// The chance that it notices a given run of balls when it chooses a target.
    pub attention: f32,
    /// From 0 to 1: how much it values combinations, gaps, coins and power-ups.
    pub bonus_weight: f32,
    /// The chance that it thinks of replacing its balls when none of them would burst anything.
    pub replacing: f32,
}

impl Skill {
    /// A shot about every 1.3 seconds.
    pub const WEAK: Self = Self {
        thinking: 0.58,
        reaction: 0.4,
        turning: 0.25,
        click: 0.25,
        scatter: 0.055,
        lead: (0.6, 0.3),
        attention: 0.6,
        bonus_weight: 0.15,
        replacing: 0.1,
    };

    /// A shot about every 0.9 seconds.
    pub const MIDDLING: Self = Self {
        thinking: 0.36,
        reaction: 0.3,
        turning: 0.18,
        click: 0.18,
        scatter: 0.042,
        lead: (0.75, 0.25),
        attention: 0.7,
        bonus_weight: 0.5,
        replacing: 0.4,
    };

    /// A shot about every 0.6 seconds.
    pub const BEST: Self = Self {
        thinking: 0.22,
        reaction: 0.2,
        turning: 0.13,
        click: 0.13,
        scatter: 0.032,
        lead: (0.85, 0.2),
        attention: 0.8,
        bonus_weight: 1.0,
        replacing: 0.8,
    };

    /// Five shots a second, with none of a person's limits.
    pub const EXACT: Self = Self {
        thinking: 0.0,
        reaction: 0.0,
        turning: 0.0,
        click: 0.0,
        scatter: 0.0,
        lead: (1.0, 0.0),
        attention: 1.0,
        bonus_weight: 1.0,
        replacing: 1.0,
    };

    /// A shot a second at any match, with no thought of bonuses.
    pub const SIMPLE: Self = Self {
        thinking: 1.0,
        bonus_weight: 0.0,
        replacing: 0.0,
        ..Self::EXACT
    };
}
