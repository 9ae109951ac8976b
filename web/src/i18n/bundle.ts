import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";

export type Language = "fa" | "en";
export type WordArguments = Record<string, string | number>;

/** Isolated text that runs the way of its sentence, and so is better left plain. */
const NEEDLESS_ISOLATE: Record<Language, RegExp> = {
  fa: /\u2068([\u0620-\u064a\u067e-\u06cc\u200c ]*)\u2069/g,
  en: /\u2068([ -~\u2010-\u2019\u00d7\u2212]*)\u2069/g,
};
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const WHOLE_ISOLATES = /[\u2066-\u2068][^\u202a-\u202e\u2066-\u2069]*\u2069|[\u202a-\u202e\u2066-\u2069]/g;

/** One language's messages. */
export class Words {
  private readonly bundle: FluentBundle;
  private readonly language: Language;

  constructor(language: Language) {
    this.language = language;
    this.bundle = new FluentBundle(language, { functions: { COUNT: persianCount } });
  }

  add(source: string): void {
    this.bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }

  has(id: string): boolean {
    return this.bundle.hasMessage(id);
  }

  /** `message.attribute` names an attribute. A missing message shows as its id. */
  say(id: string, args: WordArguments = {}, errors: Error[] = []): string {
    const [name = id, attribute] = id.split(".");
    const message = this.bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (!pattern) {
      errors.push(new Error(`no message ${id}`));
      return id;
    }
    const safe = Object.entries(args).map(([key, value]) => [key, contained(value)]);
    const text = this.bundle.formatPattern(pattern, Object.fromEntries(safe), errors);
    // Twice, because a variant is isolated around the arguments inside it.
    const needless = NEEDLESS_ISOLATE[this.language];
    return text.replace(needless, "$1").replace(needless, "$1");
  }
}

/** Before a noun, one is written as a word. */
function persianCount([count = ""]: FluentValue[]): FluentValue {
  return count.valueOf() === 1 ? "یک" : count;
}

/** Drops the direction controls that could reach past an argument's own isolate. */
function contained(value: string | number): string | number {
  if (typeof value !== "string") return value;
  return value.replace(WHOLE_ISOLATES, (found) => (found.length > 1 ? found : ""));
}

export function withoutDirectionControls(text: string): string {
  return text.replace(DIRECTION_CONTROLS, "");
}
