import { call } from "@/api/call";
import type { EventSettings, OnlinePlay } from "@/api/types";
import { language } from "@/i18n";
import { plainDigits } from "@/i18n/fold";
import { number } from "@/i18n/format";
import { typedDay } from "@/records/describe";
import { dayOf } from "@/records/record";

export function usualSettings(): EventSettings {
  return {
    name: "",
    size: 8,
    system: "swiss",
    rounds: 7,
    seed: Math.floor(Math.random() * 10_000),
    brightwell: 6,
    bye_discs: null,
    time_discs: null,
    forfeit_discs: null,
    date: dayOf(Date.now()),
    latin: "",
    country: language.value === "fa" ? "IRN" : "",
    sender: "",
  };
}

export const USUAL_PLAY: OnlinePlay = {
  clock: { seconds: 600, increment: 0 },
  dealt: false,
  wait_seconds: 180,
  is_open: true,
};

export type TypedSettings = Record<keyof EventSettings, string>;

export function asTyped(settings: EventSettings): TypedSettings {
  const shown = (value: unknown): string =>
    typeof value === "number" ? number(value, { useGrouping: false }) : String(value ?? "");
  const typed = Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, shown(value)]));
  return { ...(typed as TypedSettings), size: String(settings.size), date: typedDay(settings.date) };
}

/** What is no number becomes one that the core refuses by the setting's name. */
const OUT_OF_RANGE = 99_999;

export async function fromTyped(typed: TypedSettings): Promise<EventSettings> {
  const count = (text: string, pattern = /^\d{1,9}$/): number | null => {
    const plain = plainDigits(text).trim().replace(/[٫,/]/, ".");
    return plain === "" ? null : pattern.test(plain) ? Number(plain) : OUT_OF_RANGE;
  };
  return {
    ...typed,
    size: typed.size === "6" ? 6 : 8,
    system: typed.system as EventSettings["system"],
    rounds: count(typed.rounds),
    seed: count(typed.seed) ?? 0,
    brightwell: count(typed.brightwell, /^\d+(\.\d+)?$/) ?? 6,
    bye_discs: count(typed.bye_discs),
    time_discs: count(typed.time_discs),
    forfeit_discs: count(typed.forfeit_discs),
    date: typed.date.trim() && (await call("events", { kind: "day", text: typed.date })).day,
  };
}
