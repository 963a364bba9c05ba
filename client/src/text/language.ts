import { preference } from "../browser/preference";

export type Language = "zh-CN" | "en";

/** Why something was refused, given the refusal's parameters. */
export type Reason = string | ((params: Record<string, number | string>) => string);

export const LANGUAGES: [Language, string][] = [
  ["zh-CN", "中文"],
  ["en", "English"],
];

export const language = preference<Language>("language", /^en\b/i.test(navigator.language) ? "en" : "zh-CN");

/** Gives the words in the player's language. A component that calls it follows a change of language. */
export function catalogue<Words>(chinese: Words, english: Words): () => Words {
  return () => (language.value === "en" ? english : chinese);
}
