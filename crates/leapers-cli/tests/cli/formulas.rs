use serde_json::json;

use crate::support::run;

#[test]
fn a_proof_and_a_fit_are_told_apart() {
    let proved = run("formula distance 0,0 n-1,n-1 --piece zebra --format json").json();
    assert_eq!(
        [&proved["status"], &proved["first"], &proved["period"]],
        [&json!("proved"), &json!(10), &json!(5)]
    );
    let fitted = run("formula diameter --piece king --format json").json();
    assert_eq!(fitted["status"], "fitted");
    assert!(fitted["confirming_terms"].as_u64() >= Some(8));
    assert!(run("formula diameter --piece king").answer().contains("NOT PROVED"));
}

#[test]
fn a_b_file_has_the_distances_of_each_board() {
    let line = |n: u32| {
        let moves =
            run(&format!("distance 0,0 {0},{0} --board {n} --piece zebra --format json", n - 1))
                .json();
        format!("{n} {}\n", moves["distance"].as_i64().unwrap_or(-1))
    };
    let written =
        run("formula distance 0,0 n-1,n-1 --piece zebra --terms 2..16 --format b-file").answer();
    assert_eq!(written, (2..=16).map(line).collect::<String>());
}

#[test]
fn a_question_that_makes_no_sense_is_refused() {
    run("formula distance 0,0 n*n,0").fails(2, &["n*n"]);
    run("formula shells 0,0 --terms 1..1e9").fails(3, &["1000000 terms"]);
}
