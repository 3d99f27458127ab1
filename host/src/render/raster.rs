//! Turns figures into pixels, at the scale at which they will be shown.

use std::f32::consts::TAU;

use igroteka_sdk::canvas::{Figure, Layer, Placement, SpriteStyle, Text};
use igroteka_sdk::wire::{self, Draw};
use igroteka_sdk::{Rect, Rgba, Vec2};
use resvg::tiny_skia::{FillRule, IntSize, Mask, Pixmap, PixmapPaint, Transform};
use serde_bytes::ByteBuf;

use super::bitmap;
use super::cutout::{self, Cutout};
use super::ink::{self, Inked};
use crate::assets::Pack;
use crate::assets::studio::Job;
use crate::language::Language;

/// A figure that would be larger is rasterised at this size, and stretched.
const LONGEST_SIDE: f32 = 8192.0;

/// A sprite up to this size is rasterised afresh for each of this many angles.
const SMALL_DIAGONAL: f32 = 48.0;
const ANGLE_STEPS: f32 = 128.0;

/// A figure as pixels.
pub struct Stamp {
    pub pixmap: Pixmap,
    /// What the pixels cover, in canvas units from the figure's anchor.
    pub covers: Rect,
}

pub struct Rasteriser<'a> {
    pub pack: &'a Pack,
    pub language: Language,
}

/// A figure with its names looked up and its text set.
enum Art {
    Sprite(Cutout),
    Paths(Vec<Inked>),
    Bitmap(Pixmap, Vec2),
    Layer(Vec<Draw>, Vec2),
}

/// A stamp as the studio sends it: what it covers, its width and height, and its pixels.
pub(super) type SentStamp = (Rect, u32, u32, ByteBuf);

impl Stamp {
    pub(super) fn into_sent(self) -> SentStamp {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        (self.covers, width, height, self.pixmap.take().into())
    }

    fn from_sent((covers, width, height, pixels): SentStamp) -> Option<Self> {
        let pixmap = Pixmap::from_vec(pixels.into_vec(), IntSize::from_wh(width, height)?)?;
        Some(Self { pixmap, covers })
    }
}

impl Rasteriser<'_> {
    /// `None` if there is nothing to see.
    pub fn stamp(&self, figure: &Figure, scale: f32) -> Option<Stamp> {
        if self.pack.is_foreign() {
            let job = Job::Stamp(figure.clone(), scale, self.language);
            return Stamp::from_sent(self.pack.in_studio::<Option<_>>(job)??);
        }
        let art = self.prepare(figure)?;
        let bounds = art.bounds()?;
        if let Art::Bitmap(pixmap, _) = art {
            // It has no finer detail to give, and the renderer stretches it faster.
            return Some(Stamp {
                pixmap,
                covers: bounds,
            });
        }
        // Whoever stretches a sharp sprite keeps its pixels square.
        let scale = if figure.is_sharp() { 1.0 } else { scale };
        let scale = scale.min(LONGEST_SIDE / bounds.size().max_element());
        let (corner, pixels, stretch) = if let Art::Paths(_) = art {
            let corner = (bounds.corner() * scale).floor();
            let end = ((bounds.corner() + bounds.size()) * scale).ceil();
            (corner, end - corner, Vec2::splat(scale))
        } else {
            // Filling whole pixels keeps an opaque picture opaque, and tiles free of seams.
            let pixels = (bounds.size() * scale - 0.01).ceil();
            (-pixels / 2.0, pixels, pixels / bounds.size())
        };
        let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32)?;
        let transform = Transform::from_row(stretch.x, 0.0, 0.0, stretch.y, -corner.x, -corner.y);
        self.paint(&art, transform, &mut pixmap);
        if let Some(colour) = tint(figure) {
            bitmap::multiply(&mut pixmap, colour);
        }
        let (corner, size) = (corner / scale, pixels / scale);
        Some(Stamp {
            pixmap,
            covers: Rect::new(corner.x, corner.y, size.x, size.y),
        })
    }

    /// The figure in the form that is best kept as an image, if that is another.
    pub fn recast(&self, placement: &Placement, figure: &Figure) -> Option<(Placement, Figure)> {
        let Figure::StyledSprite(sprite, style) = figure else {
            return self.turned_in_advance(placement, figure);
        };
        // An animation's frames then share their images, however high their numbers go.
        let (number, size) = style.frame?;
        let number = cutout::wrapped(self.pack.sprite_size(&sprite.name)?, number, size)?;
        let frame = Some((number, size));
        Some((
            *placement,
            Figure::StyledSprite(sprite.clone(), SpriteStyle { frame, ..*style }),
        ))
    }

    /// A small sprite at an angle, as an upright figure with the turn drawn into it. A renderer
    /// without a GPU turns slowly and misses the centre by a pixel, which shows on a rolling ball.
    fn turned_in_advance(
        &self,
        placement: &Placement,
        figure: &Figure,
    ) -> Option<(Placement, Figure)> {
        let Figure::Sprite(sprite) = figure else {
            return None;
        };
        let size = (placement.angle != 0.0).then(|| self.pack.sprite_size(&sprite.name))??;
        let diagonal = Some(size.length()).filter(|&it| it <= SMALL_DIAGONAL)?;
        let step = (placement.angle / TAU * ANGLE_STEPS).round() as i64;
        let angle = step.rem_euclid(ANGLE_STEPS as i64) as f32 * TAU / ANGLE_STEPS;
        let turned = Draw::Figure(
            Placement {
                angle,
                ..Placement::new(Vec2::ZERO, 1.0)
            },
            figure.clone(),
        );
        let layer = Layer {
            size: Vec2::splat(2.0 * (diagonal / 2.0).ceil()),
            content: wire::encode([turned]),
        };
        Some((
            Placement {
                angle: 0.0,
                ..*placement
            },
            Figure::Layer(layer),
        ))
    }

    /// Paints a draw list, whose coordinates `transform` takes to the pixmap's.
    pub(super) fn paint_list(&self, list: &[Draw], transform: Transform, pixmap: &mut Pixmap) {
        let mut clip = None;
        for draw in list {
            match draw {
                Draw::Figure(placement, figure) => {
                    self.paint_placed(placement, figure, transform, clip.as_ref(), pixmap);
                }
                Draw::Clip(rect) => clip = rect.and_then(|rect| mask(rect, transform, pixmap)),
                _ => {}
            }
        }
    }

    fn paint_placed(
        &self,
        placement: &Placement,
        figure: &Figure,
        transform: Transform,
        clip: Option<&Mask>,
        pixmap: &mut Pixmap,
    ) -> Option<()> {
        let Placement {
            at,
            scale,
            angle,
            opacity,
        } = *placement;
        let transform = transform
            .pre_translate(at.x, at.y)
            .pre_rotate(angle.to_degrees());
        let transform = transform.pre_scale(scale, scale);
        let plain = opacity >= 1.0 && clip.is_none() && tint(figure).is_none();
        if plain
            && !matches!(
                figure,
                Figure::Layer(_) | Figure::StyledSprite(..) | Figure::SharpPixels(_)
            )
        {
            self.paint(&self.prepare(figure)?, transform, pixmap);
        } else {
            // Fading, tinting, clipping and cutting apply to the figure as a whole, so it is flattened first.
            let stamp = self.stamp(figure, transform.sx.hypot(transform.ky))?;
            let paint = PixmapPaint {
                opacity,
                ..bitmap::filter(figure.is_sharp())
            };
            bitmap::paint(
                (&stamp.pixmap, stamp.covers),
                paint,
                transform,
                clip,
                pixmap,
            );
        }
        Some(())
    }

    fn prepare(&self, figure: &Figure) -> Option<Art> {
        let words = |text: &Text| self.pack.say(&text.words, self.language);
        let typeface = |text: &Text, font| self.pack.typeface(font, text.bold);
        Some(match figure {
            Figure::Sprite(sprite) => {
                Art::Sprite(Cutout::of(self.pack, sprite, SpriteStyle::default()))
            }
            Figure::StyledSprite(sprite, style) => {
                Art::Sprite(Cutout::of(self.pack, sprite, *style))
            }
            Figure::Shape(shape) => Art::Paths(ink::shape(shape)?),
            Figure::Text(text) => Art::Paths(ink::text(&words(text), &typeface(text, None), text)?),
            Figure::TextInFont(text, font) => {
                Art::Paths(ink::text(&words(text), &typeface(text, Some(font)), text)?)
            }
            Figure::Highlight(band) => Art::Paths(ink::highlight(
                &words(&band.text),
                &typeface(&band.text, None),
                band,
            )?),
            Figure::Pixels(pixels) | Figure::SharpPixels(pixels) => {
                Art::Bitmap(bitmap::of(pixels)?, pixels.size)
            }
            Figure::Layer(layer) => Art::Layer(wire::decode(&layer.content), layer.size),
            _ => return None,
        })
    }

    fn paint(&self, art: &Art, transform: Transform, pixmap: &mut Pixmap) {
        match art {
            Art::Sprite(cutout) => cutout.paint(transform, pixmap),
            Art::Paths(paths) => paths
                .iter()
                .for_each(|inked| inked.paint(transform, pixmap)),
            Art::Bitmap(pixels, size) => {
                let over = Rect::around(Vec2::ZERO, *size);
                bitmap::paint(
                    (pixels, over),
                    bitmap::filter(false),
                    transform,
                    None,
                    pixmap,
                );
            }
            Art::Layer(list, _) => self.paint_list(list, transform, pixmap),
        }
    }
}

impl Art {
    fn bounds(&self) -> Option<Rect> {
        let size = match self {
            Self::Sprite(cutout) => cutout.area.size(),
            Self::Bitmap(_, size) | Self::Layer(_, size) => *size,
            Self::Paths(paths) => {
                let extents = paths.iter().map(Inked::extent);
                let (low, high) = extents.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
                return Some(Rect::around(low.midpoint(high), high - low));
            }
        };
        Some(Rect::around(Vec2::ZERO, size))
    }
}

fn tint(figure: &Figure) -> Option<Rgba> {
    figure.sprite()?.tint
}

fn mask(rect: Rect, transform: Transform, over: &Pixmap) -> Option<Mask> {
    let mut mask = Mask::new(over.width(), over.height())?;
    mask.fill_path(
        &ink::rounded_box(rect, 0.0)?,
        FillRule::Winding,
        false,
        transform,
    );
    Some(mask)
}
