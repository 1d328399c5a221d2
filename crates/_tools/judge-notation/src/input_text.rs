//! Lays values out as a judge does, with single spaces between the values of a line.

/// Follows the value that was just written with its `joint`, or else with a space.
pub fn end_value(text: &mut Vec<u8>, joint: Option<u8>) {
    let is_empty_word = matches!(text.last(), None | Some(b' ' | b'\n'));
    text.extend(joint.or((!is_empty_word).then_some(b' ')));
}

pub fn end_line(text: &mut Vec<u8>) {
    text.pop_if(|last| *last == b' ');
    text.push(b'\n');
}
