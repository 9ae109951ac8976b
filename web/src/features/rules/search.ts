import { fold, searchWords } from "@/i18n/fold";
import type { Article } from "@/lessons/reference";

/** The articles that hold every typed word, in either language: first those that are named so. */
export function search(articles: readonly Article[], typed: string): Article[] {
  const words = searchWords(typed.replaceAll("-", " "));
  const matches = (text: string): boolean => words.every((word) => text.includes(word));
  // A name is found whether it is written as one word or two.
  const names = ({ title }: Article): string => fold(`${title.en}\n${title.fa}`).replace(/[ -]/g, "");
  const prose = ({ say }: Article): string => fold(`${say.en}\n${say.fa}`.replace(/\]\([a-z-]+\)/g, ""));
  const isNamed = (article: Article): boolean => matches(names(article));
  const isAbout = (article: Article): boolean => matches(`${names(article)}\n${prose(article)}`);
  return [...new Set([...articles.filter(isNamed), ...articles.filter(isAbout)])];
}
