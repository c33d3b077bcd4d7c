//! Maps inside labels, rules, titles and footers: right with their size, and never silently wrong without.

use leapers::{Board, Error, MapReader};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng as Random;

use crate::support::*;

const TITLES: [&str; 9] = [
    "Maze",
    "LEVEL 12",
    "My first maze",
    "미로 지도",
    "=== Stage 2 ===",
    "2024-05-01",
    "Map: cave",
    "~~~~~",
    "v2.1 (draft)",
];
const FOOTERS: [&str; 6] =
    ["END", "Drawn by the class", "----------------", "(c) 2024", "끝", "[4 rows x 5 columns]"];

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    *choices.choose(random).unwrap()
}

/// Two capitals are just two named squares, and `0 1` is a row of many a map, so neither is a frame.
fn any_labels(
    random: &mut Random,
    count: usize,
    is_packed: bool,
    among_digits: bool,
) -> Vec<String> {
    loop {
        let kind = random.random_range(0..6);
        let label = |at: usize| match kind {
            0 => at.to_string(),
            1 => (at + 1).to_string(),
            2 => (count - at).to_string(),
            3 => char::from(b'a' + at as u8).into(),
            4 => char::from(b'A' + at as u8).into(),
            _ => format!("col{at}"),
        };
        let is_clean_map = count == 2 && (kind == 4 || kind < 3 && among_digits);
        let is_too_long = is_packed && (kind == 5 || kind < 3 && count > 9)
            || matches!(kind, 3 | 4) && count > 23;
        if !is_clean_map && !is_too_long {
            return (0..count).map(label).collect();
        }
    }
}

fn framed(random: &mut Random, mask: &[Vec<bool>], [open, blocked]: [&str; 2]) -> String {
    let separator = pick(random, &["", " ", ",", ";", "\t", " | "]);
    let cell = |&is_open: &bool| if is_open { open } else { blocked }.to_owned();
    let mut rows: Vec<Vec<_>> = mask.iter().map(|row| row.iter().map(cell).collect()).collect();
    let (is_packed, among_digits) = (separator.is_empty(), open != ".");
    let has_box = separator != " | " && random.random_ratio(1, 4);
    let has_index = random.random_ratio(1, 3) && !(is_packed && mask.len() > 9);
    if has_box {
        rows.iter_mut()
            .for_each(|row| *row = [&["|".to_owned()], &row[..], &["|".to_owned()]].concat());
    }
    if has_index {
        let labels = any_labels(random, mask.len(), is_packed, among_digits);
        rows.iter_mut().zip(labels).for_each(|(row, label)| row.insert(0, label));
    }
    let margin = usize::from(has_box) + usize::from(has_index);
    if has_box || random.random_ratio(1, 6) {
        let rule = vec!["-".to_owned(); rows[0].len()];
        rows = [vec![rule.clone()], rows, vec![rule]].concat();
    }
    if random.random_ratio(1, 3) && !(is_packed && mask[0].len() > 23) {
        let corner = vec![if is_packed { " " } else { "" }.to_owned(); margin];
        let labels = [corner, any_labels(random, mask[0].len(), is_packed, among_digits)].concat();
        rows.insert(if random.random_ratio(3, 4) { 0 } else { rows.len() }, labels);
    }
    let mut lines: Vec<_> = rows.iter().map(|row| row.join(separator)).collect();
    (0..random.random_range(0..3)).for_each(|_| lines.insert(0, pick(random, &TITLES).into()));
    lines.extend(random.random_ratio(1, 3).then(|| pick(random, &FOOTERS).to_owned()));
    lines.join("\n")
}

fn mask_of(board: &Board) -> Vec<Vec<bool>> {
    let (width, height) = board.size().unwrap();
    (0..height).map(|y| (0..width).map(|x| board.is_open((x, y))).collect()).collect()
}

#[test]
fn a_framed_map_is_right_with_its_size_and_never_silently_wrong_without() {
    let (mut right, mut faults) = (0, Vec::new());
    for mut random in (0..1500).map(Random::seed_from_u64) {
        let [width, height] = [(); 2].map(|()| {
            if random.random_ratio(1, 40) {
                90
            } else {
                pick(&mut random, &[2, 2, 3, 3, 4, 5, 8, 12])
            }
        });
        let mut mask: Vec<Vec<bool>> =
            (0..height).map(|_| (0..width).map(|_| random.random_bool(0.6)).collect()).collect();
        (mask[0][0], mask[1][1]) = (true, false);
        let symbols = pick(&mut random, &[[".", "#"], [".", "#"], ["0", "1"], ["1", "0"]]);
        let text = framed(&mut random, &mask, symbols);
        let reader = match symbols[0] != "." || random.random() {
            true => MapReader::new().with_open(symbols[0]),
            false => MapReader::new(),
        };
        match reader.clone().with_size(width, height).read_with_note(text.as_bytes()) {
            Ok((board, None)) if mask_of(&board) == mask => {}
            other => faults.push(format!(
                "{width}x{height}: {:?}\n{text}",
                other.map(|(board, _)| mask_of(&board))
            )),
        }
        match reader.read_with_note(text.as_bytes()) {
            Ok((board, _)) if mask_of(&board) == mask => right += 1,
            Ok((_, Some(_))) | Err(Error::Input(_)) => {}
            other => {
                faults.push(format!("silently {:?}\n{text}", other.map(|(board, _)| board.size())))
            }
        }
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(12)].join("\n\n")
    );
    assert!(right > 900, "{right}");
}

fn rows(map: &str, flags: &str) -> Ran {
    feed(&format!("board --map - {flags}"), map)
}

#[test]
fn what_is_dropped_or_blocked_is_told_once_and_a_size_settles_it() {
    for (map, flags, read, phrases) in [
        ("Level 1\n.#\n..\n", "", ".#\n..\n", ["read as 2x2", "line 1"]),
        (",0,1\n0,.,#\n1,.,.\n", "", ".#\n..\n", ["line 1", "1 column on the left"]),
        (
            "+--+\n|.#|\n|..|\n+--+\n",
            "--open .",
            "####\n#.##\n#..#\n####\n",
            ["'|'", "would be 2x2"],
        ),
        (".|#\n.|.\n", "--open .", ".##\n.#.\n", ["'|'", "would be 2x2"]),
        ("-  -\n0  1\n0  0\n-  -\n", "--open 0", ".#\n..\n", ["read as 2x2", "lines 1, 4"]),
        ("[0,1,0,0]", "--open 0", ".#..\n", ["read as 4x1", "flat list"]),
        (
            "| | a | b |\n|-|-|-|\n| 1 | 0 | 1 |\n| 2 | 0 | 0 |\n",
            "--open 0",
            ".#\n..\n",
            ["line 1", "on the left"],
        ),
        (",Unnamed: 0,0,1\n0,0,0,1\n1,1,0,0\n", "--open 0", ".#\n..\n", ["line 1", "2 columns"]),
    ] {
        let ran = rows(map, flags).fails(0, &phrases).fails(0, &["--size"]);
        assert_eq!((&*ran.stdout, ran.stderr.lines().count()), (read, 1), "{map}");
        let ran = rows(map, &format!("{flags} --size 2x2"));
        assert_eq!((&*ran.stdout, &*ran.stderr), (".#\n..\n", ""), "{map}");
    }
}

#[test]
fn a_clean_file_gets_no_note() {
    for (map, flags) in [
        ("S#\n..\n", ""),
        ("2 2\nS#\n..\n", ""),
        ("S 1\n0 0\n", "--open 0"),
        ("S@\n..\n", "--open ."),
        ("|S|#|\n|-|-|\n|.|.|\n", ""),
        ("var grid = new char[][] { {'S', '#'}, {'.', '.'} };", ""),
    ] {
        let ran = rows(map, flags);
        assert_eq!((&*ran.stdout, &*ran.stderr), ("S#\n..\n", ""), "{map}");
    }
    let ran = rows("[[False, True], [False, False]]", "--open False --format json");
    assert_eq!(ran.json(), serde_json::json!({"width": 2, "height": 2, "rows": [".#", ".."]}));
}

#[test]
fn open_spaces_and_dashes_are_no_frame() {
    for (map, flags, read) in [
        ("     \n # # \n     \n", "--open ~", ".....\n.#.#.\n.....\n"),
        ("S  \n # \n  E\n", "--open ~", "S..\n.#.\n..E\n"),
        ("| | |\n|---|---|\n| - | # |\n| - | - |\n", "--open=-", ".#\n..\n"),
        ("2 3\n-,-,-\n-,-,-\n", "--open=-", "...\n...\n"),
        ("array([[0, 1], [0, 0]], dtype=uint8)", "--open 0", ".#\n..\n"),
    ] {
        assert_eq!(rows(map, flags).answer(), read, "{map}");
    }
    rows("[0][1]\n[0][0]\n", "--open 0").fails(2, &["brackets of its own"]);
}

#[test]
fn two_plausible_readings_are_refused_with_their_sizes() {
    rows(".#.\n.#.\nEND\n", "").fails(2, &["line 3", "3x3 or 3x2", "--size"]);
    assert_eq!(rows(".#.\n.#.\nEND\n", "--size 3x3").answer(), ".#.\n.#.\nEND\n");
    rows("S.\n..\n\n..\n.E\n", "").fails(2, &["line 4", "several maps", "--size"]);
    assert_eq!(rows("S.\n..\n\n..\n.E\n", "--size 2x4").answer(), "S.\n..\n..\n.E\n");
    // Plain squares are never cropped to fit.
    rows(".#.\n.#.\n...\n", "--size 3x2").fails(2, &["the map is 3x3"]);
}

#[test]
fn what_is_not_read_is_named() {
    for (map, flags, phrases) in [
        (&b"P2\n2 2\n255\n0 0 0 0\n"[..], "", ["PGM", "PNG"]),
        (
            b"PK\x03\x04\x14\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x09\0\0\0arr_0.npy",
            "",
            [".npz", "numpy.save"],
        ),
        (b"..\n..\n", "--threshold 9", ["threshold", "not a PNG"]),
        (b"..\n..\n", "--layer Walls", ["layers", "Tiled"]),
    ] {
        feed(&format!("board --map - {flags}"), map).fails(2, &phrases);
    }
    feed(
        "board --position -",
        "[Event \"Club\"]\n[Site \"https://example.org/a\"]\n\n1. e4 e5 1/2-1/2\n",
    )
    .fails(2, &["PGN", "no FEN tag"]);
    run("board --position 1.~e4~e5").fails(2, &["PGN"]);
    run("board --position https://lichess.org/AbCd1234").fails(2, &["board editor"]);
    for page in [
        "editor/8/8/8/3q4/8/8/8/N7_w_-_-_0_1?color=white",
        "analysis/standard/8/8/8/3q4/8/8/8/N7",
        "editor?fen=8%2F8%2F8%2F3q4%2F8%2F8%2F8%2FN7+w",
    ] {
        assert_eq!(
            run(&format!("distance a1 h8 --safe --position https://lichess.org/{page}")).answer(),
            "8\n"
        );
    }
}

#[test]
fn a_threshold_blocks_what_is_under_it() {
    let mut file = Vec::new();
    png::Encoder::new(&mut file, 4, 1)
        .write_header()
        .unwrap()
        .write_image_data(&[0, 205, 249, 250])
        .unwrap();
    for (flag, read) in [("", "#...\n"), ("--threshold 250", "###.\n"), ("--threshold 0", "....\n")]
    {
        assert_eq!(feed(&format!("board --map - {flag}"), &file).answer(), read);
    }
}

#[test]
fn an_output_never_replaces_an_input() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, line) in [
        ("m.txt", "S.\n..\n", "field S --map m.txt -o ./m.txt"),
        ("p.txt", "8/8/N7", "field a1 --position p.txt -o p.txt"),
        ("a.py", "print(1)", "judge 16948 a.py --save a.py"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
        run_in(folder.path(), line).fails(2, &["own input"]);
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}
