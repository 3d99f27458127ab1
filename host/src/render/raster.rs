//! Turns figures into pixels, at the scale at which they will be shown.

use std::borrow::Cow;
use std::f32::consts::TAU;

use igroteka_sdk::canvas::{Figure, Layer, Placement, SpriteStyle, Text};
use igroteka_sdk::wire::{self, Draw};
use igroteka_sdk::{Rect, Vec2, vec2};
use resvg::tiny_skia::{IntSize, Pixmap, Transform};
use serde_bytes::ByteBuf;

use super::bitmap;
use super::cutout::{self, Cutout, LONGEST_SIDE};
use super::drawing::{Drawing, Filter, Tint};
use super::ink::{self, Paths};
use crate::assets::Pack;
use crate::assets::studio::Job;
use crate::language::Language;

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
    Paths(Paths),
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
        let bounds = art.bounds();
        if let Art::Bitmap(pixmap, _) = art {
            // It has no finer detail to give, and the renderer stretches it faster.
            let stretch = bounds.size() / vec2(pixmap.width() as f32, pixmap.height() as f32);
            let pixmap = match figure.is_sharp() {
                true => pixmap,
                false => {
                    bitmap::reduced(Cow::Owned(pixmap), scale * stretch.max_element()).into_owned()
                }
            };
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
            let pixels = cutout::whole_pixels(bounds.size() * scale);
            (-pixels / 2.0, pixels, pixels / bounds.size())
        };
        let transform = Transform::from_row(stretch.x, 0.0, 0.0, stretch.y, -corner.x, -corner.y);
        let pixmap = Drawing::render(pixels, |drawing, to_strip| {
            self.paint(&art, 1.0, to_strip.pre_concat(transform), drawing)
        })?;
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

    /// Paints a draw list, whose coordinates `transform` takes to the drawing's pixels.
    pub(super) fn paint_list(&self, list: &[Draw], transform: Transform, drawing: &mut Drawing) {
        for part in list.chunk_by(|_, next| !matches!(next, Draw::Clip(_))) {
            let paint_figures = |drawing: &mut Drawing| {
                for draw in part {
                    if let Draw::Figure(placement, figure) = draw {
                        self.paint_placed(placement, figure, transform, drawing);
                    }
                }
            };
            match part[0] {
                Draw::Clip(Some(rect)) => drawing.clipped(rect, transform, paint_figures),
                _ => paint_figures(drawing),
            }
        }
    }

    fn paint_placed(
        &self,
        placement: &Placement,
        figure: &Figure,
        transform: Transform,
        drawing: &mut Drawing,
    ) {
        let transform = transform
            .pre_translate(placement.at.x, placement.at.y)
            .pre_rotate(placement.angle.to_degrees())
            .pre_scale(placement.scale, placement.scale);
        let opacity = placement.opacity.min(1.0);
        if figure.is_sharp() {
            if let Some(Stamp { pixmap, covers }) = self.stamp(figure, 1.0) {
                drawing.faded(opacity, |it| {
                    it.bitmap(pixmap, covers, Filter::Sharp, transform)
                });
            }
            return;
        }
        match self.prepare(figure).filter(|_| placement.opacity > 0.0) {
            Some(layer @ Art::Layer(..)) => drawing.clipped(layer.bounds(), transform, |it| {
                self.paint(&layer, opacity, transform, it)
            }),
            Some(art) => self.paint(&art, opacity, transform, drawing),
            None => {}
        }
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

    fn paint(&self, art: &Art, opacity: f32, transform: Transform, drawing: &mut Drawing) {
        let bounds = art.bounds();
        match art {
            Art::Sprite(cutout) => cutout.paint(opacity, transform, drawing),
            Art::Paths(paths) => drawing.nodes(&paths.nodes, Tint::NONE.faded(opacity), transform),
            Art::Bitmap(pixels, _) => drawing.faded(opacity, |it| {
                it.bitmap(pixels.clone(), bounds, Filter::Smooth, transform)
            }),
            Art::Layer(list, _) => {
                drawing.faded(opacity, |it| self.paint_list(list, transform, it))
            }
        }
    }
}

impl Art {
    fn bounds(&self) -> Rect {
        match self {
            Self::Sprite(cutout) => Rect::around(Vec2::ZERO, cutout.area.size()),
            Self::Bitmap(_, size) | Self::Layer(_, size) => Rect::around(Vec2::ZERO, *size),
            Self::Paths(paths) => paths.bounds,
        }
    }
}
