//! The studio's own side: a confined worker that decodes and draws what the host sends it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use igroteka_sdk::canvas::Figure;
use igroteka_sdk::tr;
use igroteka_sdk::wire::{self, Audio, Draw};
use serde::Serialize;
use serde_bytes::ByteBuf;

use super::cutout::Cutout;
use super::{Rasteriser, Stamp, Thumbnail};
use crate::Result;
use crate::assets::studio::{Job, LentFont, PackContents, Reply, Request, Survey};
use crate::assets::{Face, Pack, system_fonts};
use crate::background::locked;
use crate::language::Language;
use crate::worker::Inside;

const DEEPEST_LAYER: usize = 16;

struct Studio {
    inside: Arc<Mutex<Inside>>,
    /// By the host's serials.
    packs: HashMap<u64, Arc<Pack>>,
}

pub fn serve(inside: Inside) -> ! {
    let (inside, packs) = (Arc::new(Mutex::new(inside)), HashMap::new());
    let link = Arc::clone(&inside);
    system_fonts::borrow_from(move |letter| {
        let mut link = locked(&link);
        link.send(&Reply::<()>::NeedsFont(letter));
        let (file, index) = link.receive::<LentFont>()?;
        Face::new(file, index)
    });
    let mut studio = Studio { inside, packs };
    loop {
        let request = locked(&studio.inside).receive();
        match request {
            Request::Learn(contents) => studio.learn(contents),
            Request::Forget(serial) => _ = studio.packs.remove(&serial),
            Request::Do { pack, job } => studio.work(&studio.pack(pack), job),
        }
    }
}

impl Studio {
    fn pack(&self, serial: u64) -> Arc<Pack> {
        Arc::clone(&self.packs[&serial])
    }

    fn learn(&mut self, contents: PackContents) {
        let files = contents.files.into_iter();
        let files = files.map(|(path, bytes)| (path, bytes.into_vec()));
        let own = Pack::new(
            &contents.owner,
            files,
            contents.fallback.map(|it| self.pack(it)),
        );
        let pack = own.joined_by(contents.addons.iter().map(|&it| self.pack(it)).collect());
        pack.hush();
        self.packs.insert(contents.serial, pack);
    }

    fn work(&mut self, pack: &Pack, job: Job) {
        let rasteriser = |language| Rasteriser { pack, language };
        match job {
            Job::Say(words, language) => self.reply(Ok(pack.say(&words, language))),
            Job::OwnMessage(id, language) => self.reply(Ok(pack.own_message(&id, language))),
            Job::Sound(name) => self.reply(Ok(pack.sound(&name))),
            Job::SpriteSize(name) => self.reply(Ok(pack.sprite_size(&name))),
            Job::Stamp(figure, scale, language) => {
                let stamp = || rasteriser(language).stamp(&figure, scale);
                let checked = visit_within(&figure, 0, &mut |_| {});
                self.reply(checked.map(|()| stamp().map(Stamp::into_sent)));
            }
            Job::Thumbnail(list, language) => {
                let checked = visit(&list, 0, &mut |_| {});
                let png = || Thumbnail::png_of(list, &rasteriser(language));
                self.reply(checked.map(|()| ByteBuf::from(png())));
            }
            Job::Survey(survey) => self.reply(look_for(&survey, pack)),
            Job::Inspect(path) => {
                pack.inspect(&path);
                self.reply(Ok(()));
            }
        }
    }

    fn reply<T: Serialize>(&mut self, result: Result<T>) {
        let complaints = self.packs.values().flat_map(|pack| pack.take_complaints());
        locked(&self.inside).send(&Reply::Done(result, complaints.collect()));
    }
}

/// A pack complains of what it is asked for and lacks, and of a message that needs another variable.
fn look_for(survey: &Survey, pack: &Pack) -> Result<()> {
    let say = |words: &_| _ = Language::ALL.map(|language| pack.say(words, language));
    survey.words.iter().for_each(say);
    survey.sounds.iter().for_each(|name| _ = pack.sound(name));
    let (mut music, mut layers) = (None, Vec::new());
    visit(&survey.picture, 0, &mut |draw| match draw {
        Draw::Figure(_, Figure::Sprite(sprite)) => _ = pack.sprite(&sprite.name),
        Draw::Figure(_, Figure::StyledSprite(sprite, style)) => {
            _ = Cutout::of(pack, sprite, *style)
        }
        Draw::Figure(_, Figure::Text(text)) => say(&text.words),
        Draw::Figure(_, Figure::TextInFont(text, font)) => {
            pack.font(font);
            say(&text.words);
        }
        Draw::Widget { label, .. } => say(label),
        Draw::Audio(Audio::Music(name)) => music = pack.music(name),
        Draw::Audio(Audio::Layer { name, .. }) => layers.push(name.clone()),
        Draw::Audio(Audio::Ambience(ambience)) => _ = pack.sound(&ambience.name),
        _ => {}
    })?;
    if let Some(music) = music
        && let Some(known) = music.layers()
    {
        layers.iter().for_each(|it| music.expect_layer(it, &known));
    }
    Ok(())
}

/// Shows `visitor` every step of a picture that is `depth` layers deep, and those of its layers.
fn visit(picture: &[Draw], depth: usize, visitor: &mut impl FnMut(&Draw)) -> Result<()> {
    picture.iter().try_for_each(|draw| {
        visitor(draw);
        match draw {
            Draw::Figure(_, figure) => visit_within(figure, depth, visitor),
            _ => Ok(()),
        }
    })
}

fn visit_within(figure: &Figure, depth: usize, visitor: &mut impl FnMut(&Draw)) -> Result<()> {
    match figure {
        Figure::Layer(_) if depth == DEEPEST_LAYER => {
            Err(tr("layers-too-deep").with("limit", depth))
        }
        Figure::Layer(layer) => visit(&wire::decode(&layer.content), depth + 1, visitor),
        _ => Ok(()),
    }
}
