//! CPU time on one thread, against the peers.

use anyhow::Result;

use crate::process::{Bench, Peer, Set, Solver};
use crate::{available_paths, print_header, print_row};

pub fn print(bench: &Bench, sets: &[Set], peers: &[Peer]) -> Result<()> {
    let mut names = vec!["Set", "Puzzles"];
    names.extend(peers.iter().map(|peer| peer.name.as_str()));
    names.extend(available_paths().map(|path| path.name()));
    print_header(
        "µs of CPU time for each puzzle (times faster than the best peer)",
        &names,
    );
    for set in sets {
        let ours = available_paths().map(|path| Solver::Ours { path, threads: 1 });
        let solvers = peers.iter().map(Solver::Peer).chain(ours);
        let costs = bench.compare(&solvers.map(|solver| (solver, set)).collect::<Vec<_>>())?;
        let micros = costs.iter().map(|cost| cost.cpu * 1e6 / set.puzzles as f64);
        let best_peer = micros.clone().take(peers.len()).reduce(f64::min);
        let mut row = vec![set.name.clone(), set.puzzles.to_string()];
        row.extend(micros.enumerate().map(|(column, micros)| match best_peer {
            Some(peer) if column >= peers.len() => format!("{micros:.2} ({:.1}×)", peer / micros),
            _ => format!("{micros:.2}"),
        }));
        print_row(&row);
    }
    Ok(())
}
