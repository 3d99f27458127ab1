//! Where the window is on the desktop, and fitting it to a screen. Units are the system's points.

use igroteka_sdk::SCREEN;
use igroteka_sdk::glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowPlace {
    /// The window's client area, when it is neither maximised nor full screen.
    pub area: Area,
    pub is_maximised: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub corner: IVec2,
    pub size: IVec2,
}

impl Area {
    /// The canvas's own size in the middle of a screen, or as much of that as fits.
    pub fn usual_on(screen: Self) -> Self {
        let scale = (screen.size.as_vec2() / SCREEN.size()).min_element();
        let size = (SCREEN.size() * scale.min(1.0)).as_ivec2();
        let corner = screen.corner + (screen.size - size) / 2;
        Self { corner, size }
    }

    /// This area, moved and shrunk just enough to fit on the screen that it overlaps most.
    pub fn kept_on(self, screens: &[Self]) -> Self {
        let shared = |screen: &&Self| {
            let size = self
                .end()
                .min(screen.end())
                .saturating_sub(self.corner.max(screen.corner));
            i64::from(size.x.max(0)) * i64::from(size.y.max(0))
        };
        // `max_by_key` takes the last of equals, so reversing prefers the main screen, which is
        // first.
        let Some(screen) = screens.iter().rev().max_by_key(shared) else {
            return self;
        };
        let size = self.size.min(screen.size).max(IVec2::ONE);
        let corner = self.corner.min(screen.end() - size).max(screen.corner);
        Self { corner, size }
    }

    /// What is left of a screen for the inside of a window with such a frame.
    pub fn within_frame(self, [top, left, bottom, right]: [i32; 4]) -> Self {
        Self {
            corner: self.corner + ivec2(left, top),
            size: self.size - ivec2(left + right, top + bottom),
        }
    }

    fn end(self) -> IVec2 {
        self.corner.saturating_add(self.size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(x: i32, y: i32, width: i32, height: i32) -> Area {
        let (corner, size) = (ivec2(x, y), ivec2(width, height));
        Area { corner, size }
    }

    #[test]
    fn a_new_window_is_centred_and_shrinks_to_a_small_screen_and_its_title_bar() {
        let (large, small) = (area(0, 0, 1920, 1080), area(0, 0, 1024, 600));
        assert_eq!(Area::usual_on(large), area(320, 180, 1280, 720));
        assert_eq!(Area::usual_on(small), area(0, 12, 1024, 576));
        let framed = small.within_frame([30, 2, 2, 2]);
        assert_eq!(Area::usual_on(framed), area(7, 30, 1009, 568));
    }

    #[test]
    fn a_remembered_window_stays_on_its_screen_or_comes_back_to_the_main_one() {
        let screens = [area(0, 0, 1920, 1080), area(-1280, 0, 1280, 1024)];
        let on_second = area(-1200, 50, 800, 450);
        assert_eq!(on_second.kept_on(&screens), on_second);
        assert_eq!(on_second.kept_on(&screens[..1]), area(0, 50, 800, 450));
        assert_eq!(area(5000, 0, 2560, 1440).kept_on(&screens), screens[0]);
    }
}
