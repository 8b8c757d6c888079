//! One small function for each kind of fact. Each looks at the board alone, and knows nothing of the others.

mod attacks;
mod captures;
mod king;

use super::{fact::Fact, strike::Strike};

/// Of two facts that explain as much, the earlier one is told.
pub fn facts(strike: &Strike) -> Vec<Fact> {
    let mut found = Vec::new();
    found.extend(captures::not_recaptured(strike));
    found.extend(captures::threat_ignored(strike));
    found.extend(king::mate_ignored(strike));
    found.extend(captures::defender_moved(strike));
    found.extend(captures::hanging(strike));
    found.extend(captures::outnumbered(strike));
    found.extend(king::back_rank(strike));
    found.extend(attacks::promotion(strike));
    found.extend(attacks::discovered_attack(strike));
    found.extend(attacks::fork(strike));
    found.extend(attacks::skewer(strike));
    found.extend(captures::pinned_defender(strike));
    found.extend(attacks::pin(strike));
    found.extend(attacks::trapped(strike));
    found.extend(king::mate_threat(strike));
    found.extend(attacks::defender_removed(strike));
    found.extend(captures::zwischenzug(strike));
    found.extend(attacks::double_attack(strike));
    found.extend(king::king_exposed(strike));
    found
}
