export { provideHint } from "./hint";
export type { GameOptions } from "./options";
export { afterMyMove, resumeGame, startGame, undo } from "./session";
export { currentGame, currentView, isMyTurn, overlay } from "./state";
