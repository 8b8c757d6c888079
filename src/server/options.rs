//! The command line.

use std::{
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
};

use clap::Parser;

use crate::room::ServerLetter;

/// Serves the Sjakk app and its rooms.
#[derive(Clone, Debug, Parser)]
#[command(name = "sjakk-server", version)]
pub struct ServerOptions {
    /// The port to listen on. 0 picks a free one and logs it.
    #[arg(long, value_name = "N", default_value_t = 8080)]
    pub port: u16,
    /// The address to listen on. 0.0.0.0 lets other machines in.
    #[arg(long, value_name = "IP", default_value_t = IpAddr::V4(Ipv4Addr::LOCALHOST))]
    pub address: IpAddr,
    /// The built site [default: the folder `site` beside this program].
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Where the rooms are kept. It is created if need be.
    #[arg(long, value_name = "DIR")]
    pub data: PathBuf,
    /// The first character of this server's room codes. Servers behind one proxy each have their own.
    #[arg(long, value_name = "CHAR", default_value = "A")]
    pub letter: ServerLetter,
    /// A proxy whose X-Forwarded-For header is believed when limits are counted. May be repeated.
    #[arg(long, value_name = "IP")]
    pub trusted_proxy: Vec<IpAddr>,
    /// How many rooms are kept at one time.
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    pub max_rooms: u32,
}
