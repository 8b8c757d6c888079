//! Win chance, marks, accuracy, the plan of searches, and practice.
