use leapers::{Board, Error, Piece, Settings, Solver, Spread};

use crate::support::*;

#[test]
fn surveys_match_a_search_from_every_square() {
    let mut connected = 0;
    for mut random in seeds(1200) {
        let piece = any_piece_or_lame(&mut random, 2);
        let width = random.random_range(1..14);
        let height = if random.random() { width } else { random.random_range(1..14) };
        let board = if random.random() {
            any_map(&mut random, width, height)
        } else {
            Board::rectangle(width, height).unwrap()
        };
        let reference = plain(&piece, &board);
        let fields: Vec<_> = squares(&board)
            .map(|from| (from, reference.field(&Spread::outward([from])).unwrap()))
            .collect();
        let leads_its_component = |&index: &usize| {
            let (square, field) = &fields[index];
            !fields[..index]
                .iter()
                .any(|(other, back)| field.get(*other).and(back.get(*square)).is_some())
        };
        let components = (0..fields.len()).filter(leads_its_component).count() as u64;
        let survey = Solver::new(piece.clone(), board.clone()).survey().unwrap();
        assert_eq!((survey.components, survey.extent.is_some()), (components, components == 1));
        let Some(extent) = survey.extent else { continue };
        connected += 1;
        let farthest = |field: &leapers::Field| *field.rows().flatten().max().unwrap() as u32;
        let all = fields.iter().map(|(_, field)| farthest(field));
        assert_eq!(
            (Some(extent.diameter), Some(extent.radius)),
            (all.clone().max(), all.min()),
            "{reference:?}"
        );
        assert_eq!(
            reference.distance(extent.farthest.0, extent.farthest.1).unwrap(),
            Some(extent.diameter.into())
        );
        assert_eq!(
            farthest(&reference.field(&Spread::outward([extent.centre])).unwrap()),
            extent.radius
        );
        let alone = Solver::new(piece, board).with_settings(Settings::new().with_threads(1));
        assert_eq!(alone.survey().unwrap().extent, Some(extent));
    }
    assert!(connected > 200);
}

#[test]
fn boards_that_cannot_be_surveyed() {
    let survey = |board| Solver::new(Piece::knight(), board).survey();
    assert!(matches!(survey(Board::quadrant()), Err(Error::Input(_))));
    assert!(matches!(survey(Board::square(1 << 40).unwrap()), Err(Error::Limit(_))));
    assert_eq!(survey(Board::from_fn(2, 2, |_| false).unwrap()).unwrap().components, 0);
}
