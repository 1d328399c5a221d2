//! An HTML page as blocks, whether it is as served or as a browser saved it.

use super::block::{Block, DOUBT};
use super::heading::{Heading, Topic};
use super::tasks::label_of;
use super::tex;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use std::mem::take;

pub(super) fn read(html: &str) -> Vec<Block> {
    let blocks = blocks(html, Reader::default());
    let is_input =
        |block: &Block| matches!(block, Block::Heading(Heading { topic: Topic::Input, .. }));
    let unmarked = Reader { paragraphs_may_head: true, ..Reader::default() };
    if blocks.iter().any(is_input) { blocks } else { self::blocks(html, unmarked) }
}

fn blocks(html: &str, mut reader: Reader) -> Vec<Block> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => reader.open(&tag),
            Token::EndTag(tag) => reader.close(&tag.name),
            Token::String(text) if reader.hidden.is_none() || reader.in_annotation => {
                reader.text.push_str(&String::from_utf8_lossy(&text));
            }
            // A browser that saves a page notes where it was: `saved from url=(0020)https://...`.
            Token::Comment(note) if note.starts_with(b" saved from url=(") => {
                let note = String::from_utf8_lossy(&note);
                reader.link(note.split_once(')').map_or("", |(_, url)| url));
            }
            _ => {}
        }
    }
    reader.end_prose();
    reader.blocks
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    /// Whether any paragraph may head a section, as `h2` and `h3` do. It may always head a sample.
    paragraphs_may_head: bool,
    /// The text of the block that is being read, with formulas still in TeX.
    text: String,
    /// The name of the element whose text is left out, and how many of that name are open.
    hidden: Option<(Vec<u8>, usize)>,
    /// Rendered maths is hidden, but keeps its TeX in an `annotation`.
    in_annotation: bool,
    in_pre: bool,
    in_sample: bool,
    /// For each open list, the item of the list round it that leads into it.
    leads: Vec<String>,
}

impl Reader {
    fn open(&mut self, tag: &StartTag<()>) {
        let name = tag.name.as_slice();
        if let Some((hidden, depth)) = &mut self.hidden {
            *depth += usize::from(hidden == name);
            self.in_annotation |= name == b"annotation";
            return;
        }
        if is_hidden(tag) {
            // MathJax 3 keeps no TeX.
            self.text.extend((name == b"mjx-container").then_some(DOUBT));
            self.hidden = Some((name.to_vec(), 1));
            return;
        }
        match name {
            b"meta" if attribute(tag, "property") == "og:url" => {
                self.link(&attribute(tag, "content"))
            }
            b"link" if attribute(tag, "rel") == "canonical" => self.link(&attribute(tag, "href")),
            b"br" if self.in_pre => self.text.push('\n'),
            b"br" | b"td" | b"th" => self.text.push(' '),
            b"var" | b"script" => self.mark("{"),
            b"sub" => self.mark("_{"),
            b"sup" => self.mark("^{"),
            b"code" if !self.in_pre => self.mark("`"),
            _ if self.in_pre => {}
            b"ul" | b"ol" => {
                let nested = !self.leads.is_empty();
                let lead = if nested { take(&mut self.text) } else { String::new() };
                self.end_prose();
                self.leads.push(lead.trim().trim_end_matches(['。', '．', '.']).to_owned());
            }
            _ if is_block(name) => {
                self.end_prose();
                self.in_pre = name == b"pre";
            }
            _ => {}
        }
    }

    fn close(&mut self, name: &[u8]) {
        if let Some((hidden, depth)) = &mut self.hidden {
            *depth -= usize::from(hidden == name);
            self.in_annotation &= name != b"annotation";
            if *depth == 0 {
                self.hidden = None;
            }
            return;
        }
        match name {
            b"var" | b"script" | b"sub" | b"sup" => self.mark("}"),
            b"code" if !self.in_pre => self.mark("`"),
            b"pre" if self.in_pre => {
                let text = take(&mut self.text);
                self.blocks.push(Block::Pre(if self.in_sample { text } else { tex::plain(&text) }));
                self.in_pre = false;
            }
            // A browser that numbers the lines of a sample makes each one an item.
            b"li" if self.in_pre => self.text.push('\n'),
            _ if self.in_pre => {}
            b"h1" | b"h2" | b"h3" | b"h4" | b"h5" | b"h6" => {
                let heading = Heading::marked(&self.text.replace(['{', '}'], ""));
                // A task's title, or a lesser heading inside a section, is kept as prose.
                let is_major =
                    matches!(name, b"h2" | b"h3") && label_of(self.text.trim()).is_none();
                if heading.is_sample() || is_major {
                    self.text.clear();
                    self.head(heading);
                }
                self.end_prose();
            }
            b"ul" | b"ol" => {
                self.end_prose();
                self.leads.pop();
            }
            _ if is_block(name) => self.end_prose(),
            _ => {}
        }
    }

    fn link(&mut self, url: &str) {
        if url.starts_with("http") {
            self.blocks.push(Block::Link(url.trim().to_owned()));
        }
    }

    fn head(&mut self, heading: Heading) {
        self.in_sample = heading.is_sample();
        self.blocks.push(Block::Heading(heading));
    }

    /// Writes markup as TeX, except in a sample.
    fn mark(&mut self, tex: &str) {
        if !(self.in_pre && self.in_sample) {
            self.text.push_str(tex);
        }
    }

    /// An inner item may hold only under the item that leads into it, so it repeats that item.
    fn end_prose(&mut self) {
        let text = take(&mut self.text);
        if text.trim().is_empty() {
            return;
        }
        // A list may be the site's menu, with an item such as 問題.
        let may_head_a_section = self.paragraphs_may_head && self.leads.is_empty();
        let counts = |heading: &Heading| {
            heading.is_sample()
                || heading.topic == Topic::LikeSample && heading.number.is_some()
                || may_head_a_section
        };
        if let Some(heading) = Heading::unmarked(&text).filter(counts) {
            return self.head(heading);
        }
        let mut whole = String::new();
        for lead in self.leads.iter().take(4).filter(|lead| !lead.is_empty()) {
            whole.extend(lead.chars().take(200).chain([' ']));
        }
        self.blocks.push(Block::Prose(tex::plain(&(whole + &text).replace('\n', " "))));
    }
}

fn attribute(tag: &StartTag<()>, name: &str) -> String {
    let value = tag.attributes.get(name.as_bytes());
    value.map(|value| String::from_utf8_lossy(value).into_owned()).unwrap_or_default()
}

/// Scripts, forms, "Copy" buttons, struck-out text, and maths as it is drawn.
fn is_hidden(tag: &StartTag<()>) -> bool {
    let by_class = |class: &str| {
        matches!(class, "katex" | "btn-copy" | "div-btn-copy") || class.starts_with("MathJax")
    };
    match tag.name.as_slice() {
        b"script" => !attribute(tag, "type").starts_with("math/tex"),
        b"style" | b"title" | b"select" | b"textarea" | b"button" | b"mjx-container" | b"del"
        | b"s" | b"strike" => true,
        b"span" | b"div" => attribute(tag, "class").split_whitespace().any(by_class),
        _ => false,
    }
}

fn is_block(name: &[u8]) -> bool {
    let blocks = "p li div section pre h1 h2 h3 h4 h5 h6 tr hr blockquote dt dd";
    blocks.split(' ').any(|block| block.as_bytes() == name)
}
