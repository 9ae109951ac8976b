import type { GamePhase, InsightTopic } from "@/api/types";
import { themeName } from "@/coaching/wording";
import { t } from "@/i18n";
import { type Entry, LESSONS, lessonOn } from "@/lessons/catalog";
import { pictureOf } from "@/scenery/Emblem";

const PHASE_LESSONS: Record<GamePhase, string> = {
  opening: "opening",
  middle: "mobility",
  endgame: "parity",
  finish: "counting",
};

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
  return isPhase(topic) ? PHASE_LESSONS[topic] : pictureOf(topic);
}
