import type { GamePhase, Insights, InsightTopic } from "@/api/types";
import { themeName } from "@/coaching/wording";
import { t } from "@/i18n";
import { percent } from "@/i18n/format";
import { type Entry, LESSONS, lessonOn } from "@/lessons/catalog";
import { pictureOf } from "@/scenery/Emblem";

const PHASE_LESSONS: Record<GamePhase, string> = {
  opening: "opening",
  middle: "mobility",
  endgame: "parity",
  finish: "counting",
};

const PHASE_PICTURES = { ...PHASE_LESSONS, endgame: "score", finish: "end" };

function isPhase(topic: InsightTopic): topic is GamePhase {
  return topic in PHASE_LESSONS;
}

export function topicName(topic: InsightTopic): string {
  return isPhase(topic) ? t(`insights-phase.${topic}`) : themeName(topic);
}

export function lessonFor(topic: InsightTopic): Entry | undefined {
  return isPhase(topic) ? LESSONS.find(({ id }) => id === PHASE_LESSONS[topic]) : lessonOn(topic);
}

export function topicPicture(topic: InsightTopic): string {
  return isPhase(topic) ? PHASE_PICTURES[topic] : pictureOf(topic);
}

/** As a part of all that is lost, since a beginner's sum for a game is more discs than the board has. */
export function shareOf(lost: number, { phases }: Insights): string {
  const all = phases.reduce((sum, phase) => sum + phase.lost, 0);
  return percent(lost / (all || 1));
}
