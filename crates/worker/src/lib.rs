//! The Web Workers that run the solvers and file readers of Oraksil.
