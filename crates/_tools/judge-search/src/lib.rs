//! The inputs that `make check` tries, and how a failing one is shrunk.
