//! Finds the brackets and the commas of a statement's text, outside quotes.

/// Each character outside backticks, with its place and the number of brackets open after it.
pub(crate) fn nesting(text: &str) -> impl Iterator<Item = (usize, char, i32)> {
    let (mut depth, mut quoted) = (0, false);
    text.char_indices().filter_map(move |(at, c)| {
        quoted ^= c == '`';
        depth += i32::from(!quoted && "({[".contains(c)) - i32::from(!quoted && ")}]".contains(c));
        (!quoted).then_some((at, c, depth))
    })
}

/// What is inside the brackets at the start of the text, and what follows them.
pub(crate) fn split_group(text: &str) -> Option<(&str, &str)> {
    let (close, ..) = nesting(text).find(|&(_, _, depth)| depth == 0)?;
    text.starts_with(['(', '{', '[']).then(|| (text[1..close].trim(), &text[close + 1..]))
}

/// What is inside the brackets, if the whole text is in one pair of them.
pub(crate) fn inside(text: &str, open: char) -> Option<&str> {
    let (inner, rest) = split_group(text)?;
    (text.starts_with(open) && rest.is_empty()).then_some(inner)
}

/// The parts between the commas that are outside all brackets.
pub(crate) fn split_commas(text: &str) -> Vec<&str> {
    let commas = nesting(text).filter(|&(_, c, depth)| c == ',' && depth == 0).map(|(at, ..)| at);
    let mut start = 0;
    let part = |end| text[std::mem::replace(&mut start, end + 1)..end].trim();
    commas.chain([text.len()]).map(part).collect()
}

/// The text without the remarks in round brackets that `take` accepts.
pub(crate) fn without_remarks(text: &str, mut take: impl FnMut(&str) -> bool) -> String {
    let (mut kept, mut from) = (String::new(), 0);
    for (open, ..) in nesting(text).filter(|&(_, c, _)| c == '(') {
        let remark = split_group(&text[open..]).filter(|(inner, _)| open >= from && take(inner));
        if let Some((_, rest)) = remark {
            kept.extend([&text[from..open], " "]);
            from = text.len() - rest.len();
        }
    }
    (kept + &text[from..]).trim().to_owned()
}
