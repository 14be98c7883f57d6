// What message.rs reads and writes.

export type Request =
  | { type: "open"; chosen: string | null; browser: string; seed: number; bookmark: object | null }
  | { type: "press"; action?: string; line?: number }
  | { type: "key"; key: string; shift?: boolean; control?: boolean }
  | { type: "select" | "grab" | "extend"; cell: string }
  | { type: "paste" | "bring" | "back" | "leave" | "export-game" | "export-all" | "poll" | "rest" };

export interface Reply {
  html: string;
  language: string;
  title: string;
  bookmark: object;
  isHome: boolean;
  isWaiting: boolean;
  isWorking: boolean;
  hasClock: boolean;
  hasUnsavedMoves: boolean;
  mostBytes: number;
  download: { name: string; text: string } | null;
}

/** Gives null if the engine no longer knows this tab, and fails if it cannot be reached. */
export type Exchange = (message: Uint8Array<ArrayBuffer>, request: Request) => Promise<Reply | null>;
