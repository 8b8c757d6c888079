//! The user names that games are fetched for.

use super::{lifetime::service, local::Live};
use crate::fetch::Accounts;

pub fn accounts() -> Live<Accounts> {
    service(Live::start)
}
