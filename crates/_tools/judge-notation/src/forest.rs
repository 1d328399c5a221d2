//! Union-find: which vertices are joined. The root of a group is its smallest vertex.

pub struct Forest {
    parents: Vec<usize>,
}

impl Forest {
    pub fn new(vertices: usize) -> Forest {
        Forest { parents: (0..vertices).collect() }
    }

    pub fn root(&mut self, mut vertex: usize) -> usize {
        while self.parents[vertex] != vertex {
            self.parents[vertex] = self.parents[self.parents[vertex]];
            vertex = self.parents[vertex];
        }
        vertex
    }

    /// False if they were joined already.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b)] = a.min(b);
        a != b
    }
}
