#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> super::Result {
        match self {}
    }
}
