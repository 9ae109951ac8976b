import type { LessonStep, LessonText } from "@/api/types";
import glossary from "../../../lessons/reference/glossary.toml?raw";
import rules from "../../../lessons/reference/rules.toml?raw";
import { readLesson } from "./format";

/** A lesson step with a heading; the lessons' tests see that each of these has one. */
export type Article = LessonStep & { id: string; title: LessonText };

export const RULES = readLesson(rules).step as Article[];
export const GLOSSARY = readLesson(glossary).step as Article[];
