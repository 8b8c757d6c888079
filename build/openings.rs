//! Packs lichess' list of opening names, as shipped in the crate `esca`, for `chess::opening`.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use shakmaty::{Chess, Position, san::San};

use crate::Result;

pub fn write(out: &Path) -> Result<()> {
    let folder = openings_folder()?;
    let mut openings = Vec::new();
    for volume in ["a", "b", "c", "d", "e"] {
        for row in fs::read_to_string(folder.join(volume).with_extension("tsv"))?.lines().skip(1) {
            let [_eco, name, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
                return Err(format!("not an opening: {row}").into());
            };
            openings.push((move_indices(moves)?, without_sub_variation(name).to_owned()));
        }
    }
    // Sorted by moves, neighbours share most of both their moves and their names.
    openings.sort();

    let (mut tree, mut names) = (Vec::new(), String::new());
    let mut previous: &[u8] = &[];
    for (moves, name) in &openings {
        let shared = moves.iter().zip(previous).take_while(|(a, b)| a == b).count();
        tree.extend([u8::try_from(previous.len() - shared)?, u8::try_from(moves.len() - shared)?]);
        tree.extend(&moves[shared..]);
        names += name;
        names.push('\n');
        previous = moves;
    }
    fs::write(out.join("opening-moves.bin"), tree)?;
    Ok(fs::write(out.join("opening-names.txt"), names)?)
}

/// What follows the variation doubles the size of the table, and does not fit a phone's line.
fn without_sub_variation(name: &str) -> &str {
    let comma = name.find(':').and_then(|colon| Some(colon + name[colon..].find(',')?));
    &name[..comma.unwrap_or(name.len())]
}

/// Each move as its place among the legal moves.
fn move_indices(movetext: &str) -> Result<Vec<u8>> {
    let mut position = Chess::new();
    let mut indices = Vec::new();
    for word in movetext.split(' ').filter(|word| !word.ends_with('.')) {
        let chosen = word.parse::<San>()?.to_move(&position)?;
        indices.push(u8::try_from(position.legal_moves().iter().take_while(|&&legal| legal != chosen).count())?);
        position.play_unchecked(chosen);
    }
    Ok(indices)
}

/// `esca` is never compiled, so a build does not fetch it. `cargo metadata` does, and says where it is.
fn openings_folder() -> Result<PathBuf> {
    let output = Command::new(env::var("CARGO")?)
        .args(["metadata", "--format-version", "1", "--locked", "--no-default-features"])
        .output()?;
    if !output.status.success() {
        return Err(format!("cargo metadata failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let manifest = metadata["packages"]
        .as_array()
        .and_then(|packages| packages.iter().find(|package| package["name"] == "esca")?["manifest_path"].as_str())
        .ok_or("cargo metadata does not list esca")?;
    Ok(PathBuf::from(manifest).with_file_name("data").join("openings"))
}
