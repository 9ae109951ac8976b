export { playing, redo, resumeGame, startGame, undo } from "./current";
export { provideHint } from "./hint";
export type { GameOptions } from "./options";
export { GameSession } from "./session";
