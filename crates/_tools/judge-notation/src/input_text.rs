//! Lays values out as a judge does.

/// An input being written, with single spaces between the values of a line.
#[derive(Default)]
pub struct InputText {
    text: Vec<u8>,
    is_joined: bool,
}

impl InputText {
    /// The text, ready for one more value.
    pub fn next_value(&mut self) -> &mut Vec<u8> {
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
}
