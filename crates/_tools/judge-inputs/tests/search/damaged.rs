use std::ops::ControlFlow;

use crate::examples::folds::EXAMPLES;
use crate::examples::validators::ALL;
use crate::examples::{forms, lines, source};
use fastrand::Rng;
use judge_inputs::generate;
use judge_inputs::{Clues, Explorer, shrink};
use judge_notation::Format;

#[test]
fn no_text_causes_a_panic() {
    let texts = ALL
        .iter()
        .map(|(name, _)| source(name))
        .chain(forms::all().map(|case| lines(case.0)))
        .chain(EXAMPLES.iter().map(|example| lines(&example.formats(30)[1])));
    let split = |text: String| {
        text.split_inclusive(|c: char| !c.is_alphanumeric()).map(String::from).collect()
    };
    let texts: Vec<Vec<String>> = texts.map(split).collect();
    let (pieces, mut rng, mut parsed) = (texts.concat(), Rng::with_seed(9), 0);
    for seed in 0..2000 {
        let mut text = rng.choice(&texts).unwrap().clone();
        for _ in 0..rng.usize(1..3) {
            let (at, own) = (rng.usize(..text.len()), rng.choice(&text).unwrap().clone());
            text[at] = match rng.u8(..5) {
                0 => String::new(),
                1 => own,
                2 => own + &text[at],
                _ => rng.choice(&pieces).unwrap().clone(),
            };
        }
        let Ok(format) = Format::parse(&text.concat()) else { continue };
        parsed += 1;
        let _ = (judge_inputs::ranges(&format), format.check("2 2\n1 2\n1 2\n"));
        if let Ok(input) = generate(&format, seed, 3)
            && input.len() < 2000
        {
            assert_eq!(format.check(&input), Ok(()), "{}", text.concat());
            let clues = Clues { samples: vec![input.clone()], texts: vec!["f('ab', 37)".into()] };
            let explored = Explorer::new(&format, &clues).take(20).map(|input| input.text);
            for other in explored {
                assert_eq!(format.check(&other), Ok(()), "{}", text.concat());
            }
            let mut rounds = 0..50;
            let first = |inputs: &[String]| match rounds.next() {
                Some(_) => ControlFlow::Continue(inputs.first().map(|_| 0)),
                None => ControlFlow::Break(()),
            };
            assert_eq!(format.check(&shrink(&format, &input, first).unwrap()), Ok(()));
        }
    }
    assert!(parsed > 100, "{parsed}");
}
