//! The next nudge for a player.
