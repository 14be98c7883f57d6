// The puzzles that several tests share, as arguments for the binary.

import path from "node:path";
import { CHECKOUT } from "../programs.js";

export const puzzleFile = (name) => path.join(CHECKOUT, "puzzles", name);
export const copies = (count, puzzle) => Array(count).fill(puzzle);

export const SINGLES = puzzleFile("singles.txt");
export const TRIPLES = puzzleFile("triples.txt");
export const CHAINS = puzzleFile("practice/xy-chain.txt");
// From the Players' Forum list of the hardest puzzles. Its trials have to nest.
export const NESTED = "........8..3...4...9..2..6.....79.......612...6.5.2.7...8...5...1.....2.4.5.....3";
export const AMBIGUOUS = "...8..9..89......26..7.9..5...9.43..42...68...5......4....78.4..8.1.....3........";
