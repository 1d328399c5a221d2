//! Input as people save it, and as accidents leave it.

use fastrand::Rng;

use crate::Solver;

/// Asserts that `clean` gives `expected` in each of the forms that solvers promise to forgive.
pub fn assert_forgives_mess(solver: Solver, clean: &str, expected: &str) {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        let text = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    let full_width = clean.chars().map(|sign| match sign {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(sign) + 0xFEE0).unwrap_or(sign),
        _ => sign,
    });
    let forms: [(&str, Vec<u8>); 14] = [
        ("bare CR", clean.replace('\n', "\r").into()),
        ("Copy button and title", format!("入力例 1\nCopy\n{clean}").into()),
        ("CRLF", clean.replace('\n', "\r\n").into()),
        ("no final newline", clean.trim_end().into()),
        ("UTF-8 BOM", format!("\u{feff}{clean}").into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("blank lines", format!("\n{}", clean.replace('\n', "\n \n\n")).into()),
        ("tabs", format!(" {}", clean.replace(' ', "\t").replace('\n', " \t\n\t ")).into()),
        ("spaced cells", clean.replace('.', " . ").replace('#', "#\t").into()),
        ("lower case", clean.to_lowercase().into()),
        ("full width", full_width.collect::<String>().into()),
        ("Japanese title", format!("入力例1\n{clean}").into()),
        ("English title", format!("\nSample Input 1\n\n{clean}").into()),
    ];
    for (form, input) in forms {
        let run = solver.run(&[], input);
        assert_eq!(run.stderr.contains("as a title"), form.ends_with("title"), "{form}: {run:?}");
        assert_eq!(run.success(), expected, "{form}");
    }
}

/// Asserts that seeded damage to `clean` gets an answer or a line-numbered error, never a panic.
pub fn assert_survives_damage(solver: Solver, clean: &str) {
    let pieces = "0|7|-|,| |\n|\r|\0|.|#|A|b|Z|あ|３|\u{feff}|99999999999999999999";
    let mut pieces: Vec<&[u8]> = pieces.split('|').map(str::as_bytes).collect();
    pieces.extend([&b""[..], b"\xff\xfe", b"\xe3"]);
    let mut rng = Rng::with_seed(1);
    for _ in 0..400 {
        let mut input = clean.as_bytes().to_vec();
        for _ in 0..rng.usize(1..4) {
            let start = rng.usize(..=input.len());
            let end = input.len().min(start + rng.usize(..3));
            input.splice(start..end, pieces[rng.usize(..pieces.len())].iter().copied());
        }
        let run = solver.run(&[], &input);
        if run.status != Some(0) {
            run.assert_refused("error: line ");
        }
    }
}
