//! Maps and query files.

use crate::support::*;

const GRID: &str = "S.#.\n.#..\n#..E\n";
const FIELD: &str = "0,1,-1,-1\n1,-1,-1,-1\n-1,-1,-1,-1\n";
const MOVING_AI: &str = "type octile\nheight 3\nwidth 4\nmap\nS.@G\n.T..\nW...\n";

fn field(map: impl AsRef<[u8]>, flags: &str) -> Ran {
    feed(&format!("field 0,0 --map - --piece wazir --format csv {flags}"), map)
}

#[test]
fn maps_as_people_save_them() {
    let separated = |separator: &str, quote: &str| {
        let row = |line: &str| {
            line.chars()
                .map(|cell| format!("{quote}{cell}{quote}"))
                .collect::<Vec<_>>()
                .join(separator)
                + "\n"
        };
        GRID.lines().map(row).collect::<String>()
    };
    let mut maps = [" ", "\t", ",", ";", ", "].map(|separator| separated(separator, "")).to_vec();
    maps.extend([GRID.into(), MOVING_AI.into(), separated(",", "\""), MOVING_AI.to_uppercase()]);
    maps.extend([format!("My first maze\n{GRID}"), format!("Arena 2\n{MOVING_AI}")]);
    maps.extend(["*", "@", "x", "X"].map(|blocked| GRID.replace('#', blocked)));
    for saved in maps.iter().flat_map(|map| saved_forms(map)) {
        assert_eq!(field(&saved, "").answer(), FIELD, "{}", saved.escape_ascii());
    }
    assert_eq!(feed("path S e --map - --piece 2,3", GRID).answer().lines().next(), Some("S E"));
}

#[test]
fn open_says_which_characters_are_open() {
    for (open, blocked) in [("0", "1"), ("1", "0"), ("~", "#"), ("·", "█"), ("O", "W"), ("-", ".")]
    {
        let cell = |symbol| match symbol {
            '.' => open.replace('~', " "),
            '#' => blocked.into(),
            other => other.to_string(),
        };
        let map: String = GRID.chars().map(cell).collect();
        assert_eq!(field(&map, &format!("--open {open}")).answer(), FIELD, "{map}");
        field(&map, "").fails(2, &["column", "--open"]);
    }
}

#[test]
fn a_heading_is_never_taken_for_a_row() {
    field("0,1,2\n0,0,1\n0,0,0\n", "--open 0").fails(2, &["line 1, column 5", "heading"]);
    field("Maze\n....\n.#..\n", "--open .").fails(2, &["line 1, column 2", "heading"]);
    field("0,0,-1\n", "--open 0").fails(2, &["line 1, column 6", "more than one character"]);
    assert_eq!(field(".w\n.w\n", "--open .").answer(), "0,-1\n1,-1\n");
}

#[test]
fn wide_rows_on_both_sides_of_each_word() {
    for width in [63, 64, 65, 127, 128, 129, 70_000] {
        let map = format!("{0}\n{1}.\n{0}\n", ".".repeat(width), "#".repeat(width - 1));
        for saved in [map.clone(), map.replace('\n', "\r\n")] {
            assert_eq!(
                feed("distance 0,0 0,2 --map - --piece wazir", saved).answer(),
                format!("{}\n", 2 * width)
            );
        }
    }
}

#[test]
fn faults_in_maps_have_a_place_and_a_cause() {
    let header = |old, new| MOVING_AI.replace(old, new);
    for (map, phrases) in [
        ("...\n..\n".into(), ["line 2, column 3", "ragged"]),
        ("...\n.1.\n".into(), ["line 2, column 2", "--open"]),
        (".A.\n.A.\n".into(), ["line 2, column 2", "twice"]),
        (".,,.\n.,,.\n".into(), ["line 1, column 4", "empty"]),
        ("#.\n..\n".into(), ["0,0", "blocked"]),
        ("\n \n".into(), ["standard input", "empty"]),
        (header("octile", "hex"), ["line 1", "'hex'"]),
        (header("height 3", "height 2"), ["line 7", "height 2"]),
        (header("height 3", "height 1000000000000"), ["line 2", "has 3 rows"]),
        (header("width 4", "width 1000000000000"), ["line 5", "width 1000000000000"]),
        (header("map\n", ""), ["line 4", "header"]),
    ] {
        field(map, "").fails(2, &phrases);
    }
}

#[test]
fn reverse_measures_toward_the_squares() {
    assert_eq!(run("field 2,0 --board 4x1 --moves 1,0 --format csv").answer(), "-1,-1,0,1\n");
    assert_eq!(
        run("field 2,0 --board 4x1 --moves 1,0 --format csv --reverse").answer(),
        "2,1,0,-1\n"
    );
    run("field 0,0 --board infinite --within 1 --format csv").fails(0, &["-2,-2"]);
    run("field 0,0 --board infinite").fails(2, &["--within"]);
}

#[test]
fn queries_as_people_save_them() {
    for queries in [
        "0,7,7,0\n0,0,1,2\n",
        "a1 h8\n0,0 1,2\n",
        "A1;H8\n0;0;1;2;;\n",
        "0\t7\t7\t0\n(0, 0) (1, 2)\n",
        "\"0\",\"7\",\"7\",\"0\"\n\"0,0\",\"1,2\"\n",
        "To_Y,from_x,TO_X,from_y\n0,0,7,7\n2,0,1,0\n",
        "Routes for week 3,,,,\nname,from_x,from_y,to_x,to_y\n\"far, far\",0,7,7,0\n,0,0,1,2\n",
        "from,to\na1,h8\n0,0,1,2\n",
        "Level 1\nto x,to y,from x,from y\n7,0,0,7\n1,2,0,0\n",
        "Knight queries\na1 h8\n0 0 1 2\n",
    ] {
        for saved in saved_forms(queries) {
            assert_eq!(feed("batch", saved).answer(), "6\n1\n", "{queries}");
        }
    }
}

#[test]
fn a_faulty_query_keeps_the_answers_before_it() {
    for (query, phrases) in [
        ("0,0,1", ["line 2, column 6", "missing"]),
        ("0,0,1,2,3", ["line 2, column 9", "left over"]),
        ("0,0,,1,2", ["line 2, column 5", "not a whole number"]),
        ("0,0,8,0", ["line 2, column 5", "off the"]),
        ("d4 a1", ["line 2, column 1", "blocked"]),
        ("hello there", ["line 2, column 1", "not a square"]),
    ] {
        let ran =
            feed("batch --block d4", format!("0,0,1,2\n{query}\n0,0,0,0\n")).fails(2, &phrases);
        assert_eq!(ran.stdout, "1\n");
    }
    for first in [
        "a9 h9",
        "0,0,1,x",
        "from_x,from_y,to_x",
        "y1,x1,y2,x2",
        "NaN,NaN,NaN,NaN",
        "target start",
        "from_row,from_col,to_row,to_col",
        "aa hh",
    ] {
        feed("batch", format!("{first}\n0,0,0,0\n")).fails(2, &["line 1"]);
    }
    let ran = feed(
        "batch --board infinite --block 2e9,1e9 --max-steps 1e4",
        "0,0,1,2\n0,0,4e9,2e9\n0,0,0,0\n",
    );
    assert_eq!(ran.fails(3, &["line 2"]).stdout, "1\n");
}

#[test]
fn many_queries_come_back_in_order() {
    let queries: String = (0..50_000).map(|x| format!("0,0,{x},0\n")).collect();
    let answer =
        |x: u32| if x.is_multiple_of(2) { format!("{}\n", x / 2) } else { "unreachable\n".into() };
    assert_eq!(
        feed("batch --board infinite --piece dabbaba", queries).answer(),
        (0..50_000).map(answer).collect::<String>()
    );
}
