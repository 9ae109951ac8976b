import { isObject } from "./backup";

// Checks for values from a backup, which may hold anything.

export type Check = (value: unknown) => boolean;

export const text: Check = (value) => typeof value === "string";
export const matching =
  (pattern: RegExp): Check =>
  (value) =>
    typeof value === "string" && pattern.test(value);
export const upTo =
  (most: number): Check =>
  (value) =>
    typeof value === "number" && value >= 0 && value <= most;
export const oneOf =
  (...allowed: unknown[]): Check =>
  (value) =>
    allowed.includes(value);
export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
export const nullable =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
export const shaped =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

export const time = upTo(Date.UTC(9999, 0));
export const count = upTo(2 ** 32);
export const board = matching(/^(([XO-]{36}|[XO-]{64}) [XO])?$/);
export const moves = matching(/^([a-h][1-8])*$/);
export const gameSpec = shaped({
  size: oneOf(6, 8),
  start: oneOf("standard", "mirrored"),
  setup: optional(board),
  moves,
  dealt: optional((value) => Number.isInteger(value) && upTo(64)(value)),
});
