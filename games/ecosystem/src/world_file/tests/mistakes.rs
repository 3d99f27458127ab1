//! What is said back when a world file is wrong.

use super::*;

#[test]
fn each_mistake_is_named_with_its_line() {
    let wide = format!("map = '{}'", ".".repeat(4097));
    let tall = format!("map = '''\n{}'''", ".\n".repeat(4097));
    let cases = [
        ("", 1, "world-no-map"),
        ("map = '''\n..\n.r'''", 3, "map-animal(kind: kind-rabbit"),
        (
            "\nmap = 'lake.png'",
            2,
            "world-no-such-file(name: lake.png)",
        ),
        ("map = '.'\nkinds.duck.eats = ['duck']", 2, "eats-own-kind"),
        ("map = '.'\nkinds.duck.eats = ['stone']", 2, "no-not-alive"),
        ("map = '.'\nkinds.tree.eats = []", 2, "must-apply"),
        ("map = '.'\nkinds.tree.heredity.walk = {}", 2, "must-apply"),
        (
            "map = '.'\nkinds.duck.heredity.fly.mutation = 101",
            2,
            "most: 100",
        ),
        ("\nmap = 'unfinished", 2, "toml-quotes"),
        (
            "map = '''\n...\n\n..\n'''",
            4,
            "map-ragged(cells: 2, first: 3)",
        ),
        (
            "map = '''...\r\n....'''",
            2,
            "map-ragged(cells: 4, first: 3)",
        ),
        (
            "\nmap = '''\r\n..\r\n.x'''",
            4,
            "map-bad-symbol(character: character-plain(symbol: x",
        ),
        ("map = '.\u{a0}.'", 1, "character-no-break-space"),
        ("map = '.'\ntitle = 5", 2, "must-be-text(key: title)"),
        ("map = ' '", 1, "map-empty"),
        (&wide, 1, "map-too-large(limit: 4096)"),
        (&tall, 4098, "map-too-large(limit: 4096)"),
        (
            "[terrain]\nwidth = 4097\nheight = 1\nwater = 0",
            2,
            "must-be-number(least: 1, most: 4096, key: width)",
        ),
        (
            "[terrain]\nwidth = 1\nheight = 1\nwater = 37",
            4,
            "must-be-share",
        ),
        (
            "\n[terrain]\nwidth = 1\nwater = 0",
            2,
            "missing-key(key: height)",
        ),
        ("map = '.'\n[terrain]", 2, "world-two-maps"),
        (
            "base = 'clasic'",
            1,
            "must-be-one-of(names: classic, balanced, foxes, evolution, name: clasic",
        ),
        (
            "map = '.'\nneeds = ['Hat']",
            2,
            "world-needs-addon(id: hat)",
        ),
        (
            "map = '.'\n[populaton]",
            2,
            "hint-nearest(nearest: population)",
        ),
        (
            "map = '.'\n[population]\nrabit = 1",
            3,
            "hint-nearest(nearest: rabbit)",
        ),
        (
            "map = '.'\n[population]\nrabbit = -1",
            3,
            "must-be-number(least: 0",
        ),
        (
            "map = '.'\n[population]\nrabbit = 1\nRabbit = 2",
            4,
            "must-not-repeat",
        ),
        (
            "map = '.'\n[population]\nfish = 1",
            3,
            "no-room(kind: kind-fish, cells: 0)",
        ),
        (
            "map = '..'\n[population]\ntree = 1\nstone = 2",
            4,
            "no-room(kind: kind-stone, cells: 1)",
        ),
        (
            "map = '.'\n[population]\nrabbit = 1000000000",
            3,
            "world-over-limit(limit: 10000)",
        ),
        (
            "map = '.'\n\nbase = 'classic'",
            3,
            "no-room(kind: kind-fish",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'fish'\nat = [0, 0]",
            4,
            "no-life-on-land(kind: kind-fish)",
        ),
        (
            "map = '~'\n[[object]]\nkind = 'tree'\nat = [0, 0]",
            4,
            "no-life-in-water(kind: kind-tree)",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'\nat = [1, 0]",
            4,
            "no-off-the-map(at: (1, 0), width: 1",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'\nat = [0, -1]",
            4,
            "must-be-number",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'\nat = [0]",
            4,
            "must-be-cell",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'",
            2,
            "missing-key(key: at)",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tre'\nat = [0, 0]",
            3,
            "hint-nearest(nearest: tree)",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'\nat = [0, 0]\nsex = 'male'",
            5,
            "must-apply",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'\nat = [0, 0]\nhealth = 0",
            5,
            "must-be-number(least: 1",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'duck'\nat = [0, 0]\nsex = 'male'\npregnancy = 1",
            6,
            "pregnant-male",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'duck'\nat = [0, 0]\nattributes.age = 1",
            5,
            "no-such-attribute",
        ),
        (
            "map = '.'\n[kinds.rabit]\nwalk = 1",
            2,
            "hint-nearest(nearest: rabbit)",
        ),
        (
            "map = '.'\n[kinds.rabbit]\nwlak = 1",
            3,
            "hint-nearest(nearest: walk)",
        ),
        (
            "map = '.'\n[kinds.rabbit]\nwalk = -2",
            3,
            "must-be-number(least: 0",
        ),
        ("map = '.'\n[kinds.rabbit]\nwalk = 1.5", 3, "must-be-number"),
        (
            "map = '.'\n[kinds.rabbit]\nlitter = 0",
            3,
            "must-be-number(least: 1",
        ),
        (
            "map = '.'\n[kinds.tree]\nwalk = 1",
            3,
            "must-apply(kind: kind-tree, key: walk)",
        ),
        (
            "map = '.'\n[kinds.tree]\nclass = 'animal'",
            3,
            "kind-keeps-class",
        ),
        (
            "map = '.'\n[kinds]\ntree.letter = 'r'\nfish.letter = 'r'",
            3,
            "letter-taken(kind: kind-fish)",
        ),
        ("[population]\nmap = '.'", 2, "hint-top"),
        (
            "map = '.'\n[kinds.rabbit]\nspeed = 1",
            3,
            "hint-all(names: class, ",
        ),
        ("map = '.'\n[object]", 2, "must-be-tables"),
        ("map = '.'\n[kinds.tree]\nletter = '3'", 3, "must-be-letter"),
        (
            "map = '.'\n[kinds.tree]\ncolour = 'green'",
            3,
            "must-be-colour",
        ),
        (
            "map = '.'\n[kinds.stone]\nedible = 'wholly'",
            3,
            "no-not-alive",
        ),
        (
            "map = '.'\n[kinds.'=1+1']\nclass = 'plant'",
            2,
            "no-bad-name",
        ),
        ("map = '.'\n[rules]\nnursing = 1", 3, "must-be-flag"),
        (
            "map = '.'\n[rules]\ncrowds = 1",
            3,
            "hint-nearest(nearest: crowd)",
        ),
    ];
    for (text, line, cause) in cases {
        let error = world(text, 1)
            .err()
            .unwrap_or_else(|| panic!("{text} was accepted"))
            .to_string();
        assert!(
            error.starts_with(&format!("about(subject: w:{line}, ")) && error.contains(cause),
            "{text:.60}: {error}"
        );
    }
}
