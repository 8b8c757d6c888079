//! The real `sjakk-server`, in its own process on loopback.

#![cfg(feature = "load")]

mod bad_line;
mod compatibility;
mod guessing;
mod refusals;
mod requests;
mod site;
mod storage;

use std::path::Path;

use rusqlite::Connection;
use sjakk::{
    chess::to_uci,
    room::{Event, Refusal, RoomCode, RoomCommand, RoomTable, Rule, Seat, ToClient},
    server::{
        Result,
        load::{Client, Person, Scratch, ServerProcess},
    },
};

fn start(data: &Scratch, flags: &[&str]) -> Result<ServerProcess> {
    ServerProcess::server(Path::new(env!("CARGO_BIN_EXE_sjakk-server")), data, flags)
}

fn database(data: &Scratch) -> Result<Connection> {
    Ok(Connection::open(data.0.join("rooms.sqlite"))?)
}

fn mother() -> Person {
    Person::new(1, "Mor")
}

fn child() -> Person {
    Person::new(2, "Åse")
}

fn stranger() -> Person {
    Person::new(3, "")
}

fn seated(mut person: Person) -> Person {
    person.hello.seated = true;
    person
}

fn move_at(ply: usize, uci: &str) -> RoomCommand {
    RoomCommand::Move { game: 1, ply, uci: uci.into() }
}

fn moves_of(table: &RoomTable) -> String {
    table.current.game.moves().iter().map(|&played| to_uci(played)).collect::<Vec<_>>().join(" ")
}

async fn refused(client: &mut Client, command: RoomCommand) -> Result<Refusal> {
    client.command(command).await?;
    client.refusal().await
}

/// A game that has just started, in which the host has White.
struct Room {
    server: ServerProcess,
    data: Scratch,
    code: RoomCode,
    host: Client,
    guest: Client,
    plies: usize,
}

impl Room {
    async fn open(flags: &[&str]) -> Result<Room> {
        let data = Scratch::create()?;
        let server = start(&data, flags)?;
        let code = mother().create(server.address).await?;
        let (mut host, _) = mother().enter(server.address, &code).await?;
        let to = Rule::FirstWhite(Some(Seat::Host));
        host.command(RoomCommand::Set(to)).await?;
        host.wait_for(&Event::Changed { from: Rule::FirstWhite(None), to }).await?;
        let (mut guest, _) = child().enter(server.address, &code).await?;
        for (client, seat) in [(&mut host, Seat::Host), (&mut guest, Seat::Guest)] {
            client.command(RoomCommand::Arrive(1)).await?;
            client.wait_for(&Event::Arrived(seat)).await?;
        }
        Ok(Room { server, data, code, host, guest, plies: 0 })
    }

    async fn enter(&self, person: Person) -> Result<(Client, RoomTable)> {
        person.enter(self.server.address, &self.code).await
    }

    async fn knock(&self, person: Person, code: &str) -> Result<ToClient> {
        Ok(person.knock(self.server.address, code).await?.1)
    }

    fn kill_and_restart(&mut self) -> Result {
        self.server.child.kill()?;
        self.server.child.wait()?;
        self.server = start(&self.data, &[])?;
        Ok(())
    }

    /// Both players must see each move.
    async fn play(&mut self, moves: &str) -> Result {
        for uci in moves.split(' ') {
            let mover = if self.plies.is_multiple_of(2) { &mut self.host } else { &mut self.guest };
            mover.command(move_at(self.plies, uci)).await?;
            self.host.wait_for(&Event::Moved(uci.into())).await?;
            self.guest.wait_for(&Event::Moved(uci.into())).await?;
            self.plies += 1;
        }
        Ok(())
    }

    /// Whatever was tried has left no mark, and both players are still at the board.
    async fn assert_unharmed(mut self) -> Result {
        self.play("e2e4 e7e5").await?;
        let (_, table) = self.enter(seated(mother())).await?;
        assert_eq!(moves_of(&table), "e2e4 e7e5");
        assert_eq!((table.rules.help, table.rules.clock), Default::default());
        Ok(())
    }
}
