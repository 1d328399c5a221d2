//! Every test of the library, in one program, which is quicker to build than several.

mod games;
mod play;
