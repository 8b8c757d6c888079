//! The command line.

use std::{
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
};

use clap::Parser;

/// Serves the Sjakk app and its rooms.
#[derive(Clone, Debug, Parser)]
#[command(name = "sjakk-server", version)]
pub struct Options {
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
}
