//! Writes values out as the text that a judge would send.

use crate::data::Data;
use crate::error::Result;
use crate::model::{Kind, LoopId, Node, ROOT};
use crate::read;

/// The text of `data`, whether it is legal or not.
pub fn text(data: &Data) -> String {
    let mut page = Page::default();
    page.run(data, ROOT, 0);
    page.into_string()
}

/// The text of `data`, if it is a legal input.
pub fn legal_text(data: &Data) -> Result<String> {
    let text = text(data);
    read::strictly(data.model, &text)?;
    Ok(text)
}

/// An input being written, with single spaces between the values of a line.
#[derive(Default)]
pub(crate) struct Page {
    text: Vec<u8>,
    is_joined: bool,
}

impl Page {
    /// The text, ready for one more value.
    pub fn next(&mut self) -> &mut Vec<u8> {
        let is_joined = std::mem::take(&mut self.is_joined);
        if !is_joined && self.text.last().is_some_and(|&last| last != b'\n' && last != b' ') {
            self.text.push(b' ');
        }
        &mut self.text
    }

    /// Puts `joint`, if there is one, in place of the next space.
    pub fn join(&mut self, joint: Option<u8>) {
        self.text.extend(joint);
        self.is_joined = joint.is_some();
    }

    pub fn end_line(&mut self) {
        self.text.pop_if(|last| *last == b' ');
        self.text.push(b'\n');
    }

    pub fn into_string(self) -> String {
        String::from_utf8(self.text).expect("words are ASCII")
    }

    fn run(&mut self, data: &Data, id: LoopId, run: usize) {
        for round in data.runs[id].rounds_of(run..run + 1) {
            self.nodes(data, &data.model.loops[id].body, round);
        }
    }

    fn nodes(&mut self, data: &Data, nodes: &[Node], round: usize) {
        for node in nodes {
            match *node {
                Node::Value(id) => {
                    let (var, text) = (&data.model.vars[id], self.next());
                    data.print(id, round, text);
                    if let Kind::Number { places: 1.., padded: false } = var.kind {
                        while text.pop_if(|last| *last == b'0').is_some() {}
                        text.pop_if(|last| *last == b'.');
                    }
                    self.join(var.joint);
                }
                Node::Literal(ref text) => self.next().extend(text.as_bytes()),
                Node::Line(ref items) => {
                    self.nodes(data, items, round);
                    self.end_line();
                }
                Node::Repeat(id) => self.run(data, id, round),
                Node::Block(_, ref kinds) => {
                    kinds.iter().for_each(|&kind| self.run(data, kind, round))
                }
            }
        }
    }
}
