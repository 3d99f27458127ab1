//! Which pictures and sounds a kind has: the game's, an add-on's, or another kind's in a new colour.

use igroteka_sdk::prelude::*;

use crate::rules::{Kind, Kinds, Model, Rank};

const FRAMES_OF_A_WALK: u32 = 4;

pub struct TowerLook {
    /// `id:` for an add-on's assets, and empty for the game's.
    asset_prefix: String,
    kind: Kind,
    branch: Option<Kind>,
    pub rank: Rank,
    pub tint: Option<Rgba>,
}

pub struct CreatureLook {
    asset_prefix: String,
    kind: Kind,
    pub tint: Option<Rgba>,
    /// The creature uses a boss's picture, which is taller.
    pub is_large: bool,
}

/// The prefix of the names of the assets that come with a kind.
pub fn asset_prefix(kinds: &Kinds, kind: Kind) -> String {
    kinds
        .owner(kind)
        .map_or(String::new(), |id| format!("{id}:"))
}

/// The prefix and the kind under which a kind's pictures are found, and the table that describes them.
fn asset_source(kinds: &Kinds, kind: Kind, looks_like: Option<Kind>) -> (String, Kind, &Kinds) {
    match (looks_like, kinds.owner(kind)) {
        (None, Some(_)) => (asset_prefix(kinds, kind), kind, kinds),
        _ => (String::new(), looks_like.unwrap_or(kind), Kinds::built_in()),
    }
}

fn colour([red, green, blue]: [u8; 3]) -> Rgba {
    Rgba::hex(u32::from_be_bytes([0, red, green, blue]))
}

impl TowerLook {
    pub fn of(kinds: &Kinds, model: Model) -> Self {
        let armament = kinds.towers.get(&model.kind);
        let looks_like = armament.and_then(|it| it.looks_like);
        let (asset_prefix, kind, table) = asset_source(kinds, model.kind, looks_like);
        let branch = table.towers.get(&kind).and_then(|it| it.branch(model.rank));
        Self {
            asset_prefix,
            kind,
            branch: branch.map(|it| it.id),
            rank: model.rank,
            tint: armament.and_then(|it| it.tint).map(colour),
        }
    }

    /// The sprite for a `part`: `keeper`, `missile` or `hit`. These vary by branch, but not by level.
    pub fn sprite(&self, part: &str) -> String {
        let Self {
            asset_prefix, kind, ..
        } = self;
        match self.branch {
            Some(branch) => format!("{asset_prefix}{part}-{kind}-{branch}"),
            None => format!("{asset_prefix}{part}-{kind}"),
        }
    }

    pub fn building(&self) -> String {
        match self.branch {
            Some(_) => self.sprite("tower"),
            None => format!("{}-{}", self.sprite("tower"), self.rank.number()),
        }
    }

    pub fn sound(&self) -> String {
        format!("{}shoot-{}", self.asset_prefix, self.kind)
    }
}

impl CreatureLook {
    pub fn of(kinds: &Kinds, kind: Kind) -> Self {
        let breed = kinds.units.get(&kind);
        let (asset_prefix, kind, table) =
            asset_source(kinds, kind, breed.and_then(|it| it.looks_like));
        Self {
            asset_prefix,
            kind,
            tint: breed.and_then(|it| it.tint).map(colour),
            is_large: table.units.get(&kind).is_some_and(|it| it.boss),
        }
    }

    pub fn walking(&self, stride: u32) -> String {
        let frame = 1 + stride % FRAMES_OF_A_WALK;
        format!("{}{}-{frame}", self.asset_prefix, self.kind)
    }

    /// Draws the creature walking on the spot. A boss is shrunk to the size of the others.
    pub fn draw_portrait(&self, canvas: &mut Canvas, at: Vec2, scale: f32) {
        const TICKS_OF_A_FRAME: u64 = 12;
        const SHRUNK: f32 = 0.66;
        const LOWERED: Vec2 = vec2(0.0, 9.0);
        let (at, scale) = match self.is_large {
            true => (at + LOWERED * scale, SHRUNK * scale),
            false => (at, scale),
        };
        let sprite = self.walking((canvas.ticks() / TICKS_OF_A_FRAME) as u32);
        canvas.sprite(sprite, at).scale(scale).tint(self.tint);
    }
}
