//! What an add-on can declare, and what becomes of one that gets it wrong.

use super::*;

macro_rules! with_kinds {
    ($id:literal, $kinds:expr) => {{
        struct It;
        impl Objects for It {
            const INFO: Info = Info::new($id, "");
            fn kinds() -> Vec<Kind> {
                $kinds.into()
            }
        }
        addon::linked::<Exported<It>>()
    }};
}

fn moss(name: &str) -> Kind {
    Kind::plant(name, 'f', Rgba::BLACK)
}

#[test]
fn an_add_on_with_an_unsound_declaration_is_left_out_whole_and_the_others_are_not() {
    let cases = [
        (
            with_kinds!("bad", [moss("fern"), moss("tree")]),
            Objection::NameTaken("tree".into()),
        ),
        (
            with_kinds!("bad", [moss("fern"), moss("turn")]),
            Objection::NameTaken("turn".into()),
        ),
        (
            with_kinds!("bad", [moss("=1+1")]),
            Objection::BadName("=1+1".into()),
        ),
        (
            with_kinds!("bad", [moss("fern").health(0)]),
            Objection::Unsound("fern".into()),
        ),
        (addon!("eat", greet), Objection::NameTaken("eat".into())),
        (
            addon!("early", order::MOVEMENT, greet),
            Objection::Unsound("early".into()),
        ),
    ];
    for (bad, objection) in cases {
        let (book, faults) = Rulebook::with(&[bad, with_kinds!("good", [moss("moss")])]);
        assert_eq!(
            Vec::from_iter(faults.into_iter().map(|it| it.objection)),
            [objection]
        );
        assert_eq!(
            (book.find("fern"), book.find("moss"), book.attributes.len()),
            (None, Some(9), 0)
        );
    }
}

#[test]
fn a_kind_whose_letter_is_taken_gets_another() {
    let (book, _) = Rulebook::with(&[with_kinds!("two", [moss("moss"), moss("mint")])]);
    assert_eq!(
        [0, 9, 10].map(|kind| book.kind(kind).letter),
        ['f', 'F', 'm']
    );
}

#[test]
fn a_loaded_world_keeps_its_figures_and_gains_what_a_newer_add_on_declares() {
    let mut world = scene(".")
        .put("moss", 0, 0)
        .kinds("moss.health = 3")
        .addon(with_kinds!("it", [moss("moss")]))
        .start(0)
        .world;
    let installed = [
        with_kinds!("it", [moss("fern"), moss("moss")]),
        with_kinds!("later", [moss("reed")]),
    ];
    assert_eq!(world.resume(&installed), Some(vec![]));
    assert_eq!(
        (world.book.kind(9).figures.health, world.book.find("fern")),
        (3, Some(10))
    );
    assert_eq!(world.objects.census()[9..], [1, 0]);
}

#[test]
fn an_add_ons_animal_that_only_swims_lives_in_water() {
    let eel = with_kinds!("eel", [Kind::animal("eel", 'e', Rgba::BLACK).swims(2)]);
    let book = Rulebook::with(&[eel]).0;
    assert_eq!(
        [Medium::Land, Medium::Water].map(|medium| book.kind(9).can_be_in(medium)),
        [false, true]
    );
}

#[test]
fn an_add_ons_kind_is_scattered_in_proportion_where_it_belongs_unless_the_file_counts_it() {
    let addon = with_kinds!(
        "reef",
        [Kind::thing("reef", 'R', Rgba::BLACK)
            .habitat(Habitat::Water)
            .abundance(50)]
    );
    let reefs = |population: &str| {
        let text =
            format!("map = '.~~~~~~~~'\nscatter_addons = true\npopulation = {{ {population} }}");
        Run::of(&text, 1, &[addon]).count("reef")
    };
    assert_eq!(
        ["duck = 100", "duck = 1000", "duck = 100, reef = 1"].map(reefs),
        [5, 8, 1]
    );
}
