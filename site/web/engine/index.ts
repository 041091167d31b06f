export { type Arguments, type AskOptions, ask, ignoreAbort, isAbort, warmUp } from "./client.ts";
export { type Chain, type Move, other, type Player, recordUntil, sizeOf, type View, viewOf } from "./view.ts";
