/** What only some games need, so that the first screen does without it. */
export const parts = {
  time: { load: () => import("./clock/Time"), words: ["clock"] },
  pauseTool: { load: () => import("./clock/PauseTool"), words: ["clock"] },
  paused: { load: () => import("./clock/Paused"), words: ["clock"] },
  newGame: { load: () => import("./NewGameSheet") },
  stage: { load: () => import("./Stage") },
  stars: { load: () => import("./WonStars"), words: ["path"] },
  opening: { load: () => import("@/openings/OpeningLine") },
  remark: { load: () => import("./remarks/Remark"), words: ["remarks"] },
  farewell: { load: () => import("./remarks/Farewell"), words: ["remarks"] },
};
