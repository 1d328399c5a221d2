//! Writes values out as the text that a judge would send.

use judge_lang::pick;
use judge_notation::data::Data;
use judge_notation::expr::LoopId;
use judge_notation::input_text::{end_line, end_value};
use judge_notation::model::{Node, ROOT};
use judge_notation::{Error, Result};

use crate::space::InputSpace;

/// The text of `data`, if it is a legal input and keeps the assumed bounds.
pub fn legal_text(space: &InputSpace, data: &Data) -> Result<String> {
    for (var, facts) in space.facts.iter().enumerate() {
        if !(0..data.len(var)).all(|at| facts.promised.contains(data.measure(var, at))) {
            return Err(Error::new(pick(
                "an assumed bound is broken",
                "仮定した範囲を外れています",
            )));
        }
    }
    let text = text(data);
    space.format.check(&text).map(|()| text)
}

/// The text of `data`, whether it is legal or not.
pub fn text(data: &Data) -> String {
    let mut out = Vec::new();
    run(&mut out, data, ROOT, 0);
    String::from_utf8(out).expect("words are ASCII")
}

fn run(out: &mut Vec<u8>, data: &Data, id: LoopId, nth: usize) {
    for round in data.runs[id].rounds_of(nth..nth + 1) {
        nodes(out, data, &data.model.loops[id].body, round);
    }
}

fn nodes(out: &mut Vec<u8>, data: &Data, body: &[Node], round: usize) {
    for node in body {
        match *node {
            Node::Value(id) => {
                let var = &data.model.vars[id];
                data.print(id, round, out);
                if var.places > 0 && !var.has_all_places {
                    while out.pop_if(|last| *last == b'0').is_some() {}
                    out.pop_if(|last| *last == b'.');
                }
                end_value(out, var.joint);
            }
            Node::Literal(ref text) => out.extend(text.bytes().chain([b' '])),
            Node::Line(ref items) => {
                nodes(out, data, items, round);
                end_line(out);
            }
            Node::Repeat(id) => run(out, data, id, round),
            Node::Block(ref kinds) => kinds.iter().for_each(|&kind| run(out, data, kind, round)),
        }
    }
}
