//! The pictures and fonts that a library brings, on the screen. Each is drawn both in the host and
//! in the studio, as a stranger's are.

use igroteka_sdk::{Canvas, Rect, Vec2, vec2};
use resvg::tiny_skia::{IntSize, Pixmap};

use super::*;
use crate::language::Language;
use crate::platform::{Display, Offscreen};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const MAGENTA: [u8; 4] = [255, 0, 255, 255];
const AT: Vec2 = vec2(100.0, 100.0);
const HEAVY: &[u8] = include_bytes!("../../../../assets/host/fonts/Nunito-Black.ttf");

fn png(columns: u32, pixels: &[[u8; 4]]) -> Vec<u8> {
    let size = IntSize::from_wh(columns, pixels.len() as u32 / columns).unwrap();
    Pixmap::from_vec(pixels.concat(), size)
        .unwrap()
        .encode_png()
        .unwrap()
}

fn svg(content: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80">{content}</svg>"#)
        .into()
}

/// The picture, and the pack's complaints.
fn shown(files: &[(&str, Vec<u8>)], draw: impl Fn(&mut Canvas)) -> (Pixmap, Vec<String>) {
    let files = || {
        files
            .iter()
            .map(|(path, it)| (path.to_string(), it.clone()))
    };
    let packs = [
        Pack::new("game", files(), Some(Pack::of_host())),
        Pack::foreign("game", files(), &Pack::of_host()),
    ];
    let [own, foreign] = packs.map(|pack| {
        pack.hush();
        let mut frame = Frame::new(Language::En);
        frame.draw(&pack, &draw);
        let picture = Offscreen::new().unwrap().capture(&frame).unwrap();
        (picture, Vec::from_iter(pack.take_complaints()))
    });
    assert!(own == foreign, "the studio draws it differently");
    own
}

fn picture(files: &[(&str, Vec<u8>)], draw: impl Fn(&mut Canvas)) -> Pixmap {
    let (picture, complaints) = shown(files, draw);
    assert_eq!(complaints, [""; 0]);
    picture
}

fn pixel(picture: &Pixmap, x: u32, y: u32) -> [u8; 4] {
    picture.data().as_chunks().0[(y * picture.width() + x) as usize]
}

fn writing(files: &[(&str, Vec<u8>)], text: &str, font: Option<&str>) -> Pixmap {
    picture(files, |canvas| {
        let text = canvas.text(text, AT).size(40.0);
        font.map(|font| text.font(font));
    })
}

#[test]
fn a_png_is_drawn_at_its_own_size_and_a_sheets_frames_go_round_with_nothing_of_their_neighbours() {
    let files = [("sprites/sheet.PNG", png(2, &[RED, GREEN, BLUE, WHITE]))];
    let whole = picture(&files, |canvas| {
        _ = canvas.sprite("sheet", AT).mirrored(true)
    });
    let row = [98, 99, 100, 101].map(|x| pixel(&whole, x, 99));
    assert_eq!(row, [BLACK, GREEN, RED, BLACK]);
    for (number, colour) in [(0, RED), (1, GREEN), (2, BLUE), (u64::MAX, WHITE)] {
        let frame = picture(&files, |canvas| {
            _ = canvas
                .sprite("sheet", AT)
                .frame(number, Vec2::ONE)
                .scale(16.0)
        });
        let diagonal = [91, 92, 107, 108].map(|at| pixel(&frame, at, at));
        assert_eq!(diagonal, [BLACK, colour, colour, BLACK]);
    }
}

#[test]
fn an_svg_sheet_is_cut_into_frames_too() {
    let sheet =
        svg(r#"<path d="M0 0h40v80H0z" fill="red"/><path d="M40 0h40v80H40z" fill="blue"/>"#);
    let frame = picture(&[("sprites/sheet.svg", sheet)], |canvas| {
        canvas.layer(SCREEN, |canvas| {
            _ = canvas.sprite("sheet", AT).frame(1, vec2(40.0, 80.0))
        });
    });
    assert_eq!(
        [79, 80, 119, 120].map(|x| pixel(&frame, x, 100)),
        [BLACK, BLUE, BLUE, BLACK]
    );
}

#[test]
fn sharp_pixels_meet_with_no_blend_in_a_layer_or_out_of_one() {
    let files = [("sprites/pair.png", png(2, &[RED, BLUE, RED, BLUE]))];
    let square = Rect::around(AT, Vec2::splat(50.0));
    let ways: [&dyn Fn(&mut Canvas); 2] = [
        &|canvas| _ = canvas.sprite("pair", AT).scale(25.0).sharp(),
        &|canvas| _ = canvas.pixels(square, 2, [RED, BLUE].concat()).sharp(),
    ];
    for draw in ways {
        for sharp in [
            picture(&files, draw),
            picture(&files, |canvas| _ = canvas.layer(SCREEN, draw)),
        ] {
            let row = [74, 75, 99, 100, 124, 125].map(|x| pixel(&sharp, x, 100));
            assert_eq!(row, [BLACK, RED, RED, BLUE, BLUE, BLACK]);
        }
    }
    let smooth = picture(&files, |canvas| _ = canvas.sprite("pair", AT).scale(25.0));
    assert!(pixel(&smooth, 99, 100)[2] > 100);
}

#[test]
fn fine_stripes_in_a_png_or_a_block_of_pixels_that_is_shrunk_become_their_mean() {
    let stripes = [WHITE, BLACK, BLACK, BLACK].repeat(64 * 256);
    let sprite = picture(&[("sprites/a.png", png(256, &stripes))], |canvas| {
        _ = canvas.sprite("a", AT).scale(0.125)
    });
    let block = picture(&[], |canvas| {
        _ = canvas.pixels(Rect::around(AT, Vec2::splat(32.0)), 256, stripes.concat())
    });
    for small in [sprite, block] {
        assert!((60..68).contains(&pixel(&small, 100, 100)[0]));
    }
}

#[test]
fn a_sprite_that_is_missing_or_has_no_such_frames_is_a_placeholder() {
    let files = [("sprites/frog.png", png(1, &[GREEN]))];
    for (name, side, complaint) in [
        (
            "frgo",
            1.0,
            "the sprite frgo is missing (the nearest is frog)",
        ),
        (
            "frog",
            2.0,
            "the sprite frog is [1, 1], and has no frames of [2, 2]",
        ),
        (
            "frog",
            f32::NAN,
            "the sprite frog is [1, 1], and has no frames of [NaN, NaN]",
        ),
    ] {
        let (picture, complaints) = shown(&files, |canvas| {
            _ = canvas.sprite(name, AT).frame(0, Vec2::splat(side))
        });
        assert_eq!(
            (pixel(&picture, 118, 82), complaints),
            (MAGENTA, vec![complaint.to_owned()])
        );
    }
}

#[test]
fn an_svg_shows_the_pictures_that_it_embeds_or_names() {
    const BLUE_GIF: &str = "R0lGODlhAQABAIAAAAAA/wAAACwAAAAAAQABAAACAkQBADs=";
    let collage = svg(&format!(
        r#"<image href="red.png" width="40" height="40"/>
        <image href="data:image/gif;base64,{BLUE_GIF}" x="40" width="40" height="40"/>"#
    ));
    let files = [
        ("sprites/collage.svg", collage),
        ("sprites/red.png", png(1, &[RED])),
    ];
    let picture = picture(&files, |canvas| _ = canvas.sprite("collage", AT));
    assert_eq!([80, 120].map(|x| pixel(&picture, x, 80)), [RED, BLUE]);
}

#[test]
fn an_svgs_text_is_in_the_font_that_it_names_or_else_in_the_usual_one() {
    let sign = |attributes: &str| {
        let sign = svg(&format!(
            r#"<text y="60" font-size="60" fill="white" {attributes}>Ё</text>"#
        ));
        let files = [
            ("sprites/sign.svg", sign),
            ("fonts/heavy.otf", HEAVY.to_vec()),
        ];
        picture(&files, |canvas| _ = canvas.sprite("sign", AT))
    };
    let ink = |picture: &Pixmap| picture.pixels().iter().filter(|it| it.red() > 127).count();
    let [usual, bold] = [sign(""), sign(r#"font-weight="bold""#)];
    assert!(ink(&usual) > 300 && ink(&bold) > ink(&usual) * 5 / 4);
    assert!(sign(r#"font-family="Arial""#) == usual);
    assert!(sign(r#"font-family="Heavy""#) == bold && sign(r#"font-family="Nunito""#) == bold);
}

#[test]
fn a_librarys_font_serves_by_name_or_for_all_its_text() {
    let bold = picture(&[], |canvas| _ = canvas.text("Wag", AT).size(40.0).bold());
    let heavy = [("fonts/heavy.TTF", HEAVY.to_vec())];
    assert!(writing(&heavy, "Wag", None) != bold);
    assert!(writing(&heavy, "Wag", Some("heavy")) == bold);
    assert!(writing(&[("fonts/regular.ttf", HEAVY.to_vec())], "Wag", None) == bold);

    let (usual, complaints) = shown(&heavy, |canvas| {
        _ = canvas.text("Wag", AT).size(40.0).font("hevy")
    });
    assert!(usual == writing(&[], "Wag", None));
    assert_eq!(
        complaints,
        ["the font hevy is missing (the nearest is heavy)"]
    );
}

/// `scripts/setup test` installs fonts with these.
#[test]
fn a_character_that_the_font_lacks_comes_from_the_systems_fonts() {
    let unassigned = writing(&[], "\u{378}", None);
    let signs = ["♥", "→", "★", "山", "田"].map(|text| writing(&[], text, None));
    for (number, sign) in signs.iter().enumerate() {
        assert!(
            *sign != unassigned && !signs[..number].contains(sign),
            "{number}"
        );
    }
}

#[test]
fn a_name_that_is_read_from_the_right_is_set_from_the_right() {
    let reversed = writing(&[], "\u{202d}Ann \u{5d1}\u{5d0}", None);
    assert!(writing(&[], "Ann \u{5d0}\u{5d1}", None) == reversed);
}
