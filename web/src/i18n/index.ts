import { computed, signal } from "@preact/signals";
import { setting } from "@/storage/settings";
import { type Language, type WordArguments, Words } from "./bundle";

export type { Language, WordArguments } from "./bundle";

const files = import.meta.glob<string>(["../../../locales/*/*.ftl", "!**/{cli,help,serve,term}*.ftl"], {
  query: "?raw",
  import: "default",
});
const words: Record<Language, Words> = { fa: new Words("fa"), en: new Words("en") };
const wanted = new Set<string>();
const loaded = new Set<string>();
const additions = signal(0);

const chosen = setting<Language>("language", browserLanguage(), ["fa", "en"]);
/** Follows `chosen` once that language's words are here. */
const shown = signal<Language | null>(null);

export const language = computed<Language>(() => shown.value ?? chosen.value);

function browserLanguage(): Language {
  const known = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "fa" || tag === "en");
  return known ?? "fa";
}

export function t(id: string, args?: WordArguments): string {
  additions.value;
  const errors: Error[] = [];
  const text = words[language.value].say(id, args, errors);
  for (const error of errors) console.error(`Wording: ${id}: ${error.message}`);
  return text;
}

export function hasMessage(id: string): boolean {
  additions.value;
  return words[language.value].has(id);
}

/** Loads `locales/LANGUAGE/NAME.ftl` for each name, now and after each change of language. */
export async function loadWords(names: readonly string[]): Promise<void> {
  for (const name of names) wanted.add(name);
  if (shown.peek() === null) chosen.signal.subscribe((next) => void show(next).catch(console.error));
  await Promise.all([...new Set([language.peek(), chosen.value])].map((target) => fetchWords(target, names)));
}

export async function setLanguage(next: Language): Promise<void> {
  await fetchWords(next, [...wanted]);
  chosen.value = next;
}

async function show(next: Language): Promise<void> {
  if (shown.peek() !== null) await fetchWords(next, [...wanted]);
  if (chosen.value !== next) return;
  shown.value = next;
  document.documentElement.lang = next;
  document.documentElement.dir = next === "fa" ? "rtl" : "ltr";
}

async function fetchWords(target: Language, names: readonly string[]): Promise<void> {
  const paths = names.map((name) => `../../../locales/${target}/${name}.ftl`);
  const add = async (path: string): Promise<void> => {
    const file = files[path];
    if (!file) throw new Error(`${path} does not exist`);
    words[target].add(await file());
    loaded.add(path);
    additions.value = additions.peek() + 1;
  };
  await Promise.all(paths.filter((path) => !loaded.has(path)).map(add));
}
