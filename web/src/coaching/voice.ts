import { setting } from "@/storage/settings";

export const VOICES = ["beginner", "club"] as const;

/** A beginner hears one idea, with marks on the board; a club player hears squares, lines and discs. */
export const coachVoice = setting<(typeof VOICES)[number]>("coach-voice", "beginner", VOICES);

export function isBeginner(): boolean {
  return coachVoice.value === "beginner";
}
