// The page holds no rule of Sudoku and no sentence. It sends what the player does to the engine,
// and shows the screen that comes back.

import { listenForButtons } from "./commands.js";
import { open } from "./conversation.js";
import { followLink, listenForFiles } from "./files.js";
import { listenForGestures } from "./gestures.js";

listenForButtons();
listenForFiles();
listenForGestures();
open();
followLink();
