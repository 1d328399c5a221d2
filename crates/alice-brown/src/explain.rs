//! `--explain`: the editorial's proof, with the user's numbers in it.

use std::io::{self, Write};

pub fn print(out: &mut impl Write, [x, y]: [u64; 2]) -> io::Result<()> {
    let gap = x.abs_diff(y);
    writeln!(out, "The piles {x} and {y} differ by {gap}.")?;
    if x.max(y) < 2 {
        writeln!(out, "Neither has 2 stones to take, so Alice cannot move, and loses.")
    } else if gap <= 1 {
        writeln!(out, "A move shifts that by 3 or more, so Alice must leave a gap of 2 or more.")?;
        writeln!(out, "Brown can always bring it back to 0 or 1, until she has no move, and loses.")
    } else {
        // The gap over 3, rounded to the nearest. `(gap + 1) / 3` could overflow.
        let i = gap / 3 + u64::from(gap % 3 == 2);
        let (pile, new_x, new_y) =
            if x > y { ("first", x - 2 * i, y + i) } else { ("second", x + i, y - 2 * i) };
        writeln!(out, "Alice takes {} from the {pile} pile and puts {i} on the other.", 2 * i)?;
        writeln!(out, "move: {x} {y} -> {new_x} {new_y}")?;
        writeln!(
            out,
            "That leaves a gap of {}, which no move of Brown's can keep below 2.",
            new_x.abs_diff(new_y)
        )?;
        writeln!(out, "Alice closes it again each time, until he has no move, so she wins.")
    }
}
