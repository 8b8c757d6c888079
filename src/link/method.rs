//! The parts of the method sheet, which a link can open at.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MethodPart {
    House,
    Guard,
    Candidates,
    BestMove,
    Motifs,
    Review,
    Training,
    Ole,
    Friends,
    Rooms,
}

impl MethodPart {
    const NAMED: [(MethodPart, &str); 10] = [
        (MethodPart::House, "house"),
        (MethodPart::Guard, "guard"),
        (MethodPart::Candidates, "candidates"),
        (MethodPart::BestMove, "best-move"),
        (MethodPart::Motifs, "motifs"),
        (MethodPart::Review, "review"),
        (MethodPart::Training, "training"),
        (MethodPart::Ole, "ole"),
        (MethodPart::Friends, "friends"),
        (MethodPart::Rooms, "rooms"),
    ];

    pub const fn name(self) -> &'static str {
        MethodPart::NAMED[self as usize].1
    }

    pub fn named(name: &str) -> Option<MethodPart> {
        MethodPart::NAMED.into_iter().find_map(|(part, own)| (own == name).then_some(part))
    }
}
