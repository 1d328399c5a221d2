//! `--explain`: the editorial's proof, with the user's numbers in it.

use judge_lang::{pick, tr};

pub fn reason([x, y]: [u64; 2]) -> String {
    let gap = x.abs_diff(y);
    let opening =
        tr!("The piles {x} and {y} differ by {gap}.\n", "石の数 {x} と {y} の差は {gap} です。\n");
    if x.max(y) < 2 {
        opening
            + pick(
                "Neither has 2 stones to take, so Alice cannot move, and loses.",
                "どちらの山からも 2 個取れないので、Alice は操作できず、負けます。",
            )
    } else if gap <= 1 {
        opening
            + pick(
                "A move shifts that by 3 or more, so Alice must leave a gap of 2 or more.\n\
             Brown can always bring it back to 0 or 1, until she has no move, and loses.",
                "1 回の操作で差は 3 以上動くので、Alice が操作すると差は必ず 2 以上になります。\n\
             Brown は毎回それを 0 か 1 に戻せるので、Alice はやがて操作できなくなり、負けます。",
            )
    } else {
        opening + &winning_move(x, y)
    }
}

fn winning_move(x: u64, y: u64) -> String {
    let gap = x.abs_diff(y);
    // The gap over 3, rounded to the nearest. `(gap + 1) / 3` could overflow.
    let put = gap / 3 + u64::from(gap % 3 == 2);
    let taken = 2 * put;
    let (pile, new_x, new_y) = if x > y {
        (pick("first", "1 つ目"), x - taken, y + put)
    } else {
        (pick("second", "2 つ目"), x + put, y - taken)
    };
    let new_gap = new_x.abs_diff(new_y);
    tr!(
        "Alice takes {taken} from the {pile} pile and puts {put} on the other.\n\
         move: {x} {y} -> {new_x} {new_y}\n\
         That leaves a gap of {new_gap}, which no move of Brown's can keep below 2.\n\
         Alice closes it again each time, until he has no move, so she wins.",
        "Alice は {pile}の山から {taken} 個取り、もう一方の山に {put} 個置きます。\n\
         手: {x} {y} -> {new_x} {new_y}\n\
         これで差は {new_gap} になり、Brown がどう操作しても差は 2 以上になります。\n\
         Alice が毎回差を縮め直せば、Brown はやがて操作できなくなるので、Alice の勝ちです。"
    )
}
