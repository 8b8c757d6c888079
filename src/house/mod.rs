//! The house engine: a small search behind the guard and the candidates.
