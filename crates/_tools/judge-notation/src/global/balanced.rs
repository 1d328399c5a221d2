//! `S is balanced`: its round brackets match, whatever other characters lie between them.

/// What a character adds to the depth.
pub fn step(character: u8) -> i64 {
    i64::from(character == b'(') - i64::from(character == b')')
}

pub fn is_balanced(word: &[u8]) -> bool {
    let deeper = |depth: i64, &character| Some(depth + step(character)).filter(|&depth| depth >= 0);
    word.iter().try_fold(0, deeper) == Some(0)
}
