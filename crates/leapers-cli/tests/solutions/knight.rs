//! A right solution to Baekjoon 7562.

use std::collections::{HashMap, VecDeque};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for case in numbers[1..].chunks(5) {
        let (start, goal) = ((case[1], case[2]), (case[3], case[4]));
        let (mut moves, mut queue) = (HashMap::new(), VecDeque::from([(start, 0)]));
        while let Some(((row, column), depth)) = queue.pop_front() {
            let is_inside = (0..case[0]).contains(&row) && (0..case[0]).contains(&column);
            if is_inside && !moves.contains_key(&(row, column)) {
                moves.insert((row, column), depth);
                for (down, right) in [(1, 2), (2, 1), (2, -1), (1, -2)] {
                    queue.extend([1, -1].map(|k| ((row + k * down, column + k * right), depth + 1)));
                }
            }
        }
        println!("{}", moves[&goal]);
    }
}
