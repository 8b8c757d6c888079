//! A server in a process of its own, on a free loopback port.

use std::{
    env, fs,
    net::SocketAddr,
    path::{Path, PathBuf},
    process::{self, Child, Command},
    sync::atomic::{AtomicU32, Ordering},
    thread,
    time::Duration,
};

use crate::server::Result;

/// A folder that is deleted when this is dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn create() -> Result<Scratch> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!("sjakk-rooms-{}-{}", process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let path = env::temp_dir().join(name);
        fs::create_dir(&path)?;
        Ok(Scratch(path))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

/// Killed when dropped.
pub struct ServerProcess {
    pub child: Child,
    pub address: SocketAddr,
    logs: Scratch,
}

impl ServerProcess {
    pub fn server(program: &Path, data: &Scratch, flags: &[&str]) -> Result<ServerProcess> {
        ServerProcess::start(Command::new(program).args(["--port", "0", "--data"]).arg(&data.0).args(flags))
    }

    /// Waits for the program to log where it listens. If it exits instead, its log is the error.
    pub fn start(command: &mut Command) -> Result<ServerProcess> {
        let logs = Scratch::create()?;
        let child = command.stderr(fs::File::create(logs.0.join("log"))?).spawn()?;
        let mut process = ServerProcess { child, address: ([127, 0, 0, 1], 0).into(), logs };
        for _ in 0..6_000 {
            let exited = process.child.try_wait()?.is_some();
            let log = process.log()?;
            if let Some((address, _)) =
                log.split_once("listening on http://").and_then(|(_, rest)| rest.split_once('/'))
            {
                process.address = address.parse()?;
                return Ok(process);
            } else if exited {
                return Err(log.into());
            }
            thread::sleep(Duration::from_millis(5));
        }
        Err("the server did not start".into())
    }

    pub fn log(&self) -> Result<String> {
        Ok(fs::read_to_string(self.logs.0.join("log"))?)
    }

    /// The most memory that the process has held, in millions of bytes. Linux only.
    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        Ok((peak.ok_or("the system reports no peak memory")?.trim().parse::<f64>()? * 1_024.0 / 1e6).round())
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
