import "./rules.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { href, type PageProps } from "@/app/router";
import { language, t } from "@/i18n";
import { Explanation } from "@/lessons/Explanation";
import { worded } from "@/lessons/format";
import { type Article, GLOSSARY, RULES } from "@/lessons/reference";
import { Icon, Page, Row } from "@/ui";
import { SearchField } from "@/ui/SearchField";
import { search } from "./search";

/** `#/rules/ID` opens at one rule or term. */
export default function RulesPage({ parts: [wanted] }: PageProps): JSX.Element {
  const { compare } = new Intl.Collator(language.value);
  const terms = [...GLOSSARY].sort((a, b) => compare(worded(a.title), worded(b.title)));
  const show = (id?: string): void => document.getElementById(`rules-${id}`)?.scrollIntoView();
  const [opened, setOpened] = useState<Record<string, boolean>>({});
  // A link to an entry ends the search that it was followed from.
  const [query, setQuery] = useState({ wanted, typed: "" });
  const typed = query.wanted === wanted ? query.typed : "";
  const found = typed.trim() ? search([...terms, ...RULES], typed) : undefined;
  useEffect(() => {
    if (wanted) setOpened((old) => ({ ...old, [wanted]: true }));
    show(wanted);
  }, [wanted]);
  const definitions = (articles: Article[], first?: string): JSX.Element => (
    <div class="rows">
      {articles.map((article) => (
        <Definition
          key={article.id}
          article={article}
          isOpen={opened[article.id] ?? article.id === first}
          onToggle={(isOpen) => setOpened((old) => ({ ...old, [article.id]: isOpen }))}
        />
      ))}
    </div>
  );
  return (
    <Page title={t("nav-rules")}>
      <search>
        <SearchField
          label={t("rules-search")}
          placeholder={t("rules-search")}
          value={typed}
          onInput={(next) => setQuery({ wanted, typed: next })}
        />
        <p class="rules-found small muted" role="status">
          {found && t("rules-found", { count: found.length })}
        </p>
      </search>
      {found && found.length > 0 && definitions(found, found[0]?.id)}
      {!found && (
        <>
          <Rules onGlossary={() => show("glossary")} />
          <h2 id="rules-glossary">{t("rules-glossary")}</h2>
          {definitions(terms, wanted)}
        </>
      )}
    </Page>
  );
}

function Rules({ onGlossary }: { onGlossary: () => void }): JSX.Element {
  return (
    <>
      <div class="rows">
        <Row
          icon="learn"
          href={href("learn", "start")}
          title={t("rules-course")}
          text={t("rules-course.about")}
        />
        <Row icon="rules" title={t("rules-glossary")} text={t("rules-glossary.about")} onClick={onGlossary} />
      </div>
      <p class="muted">{t("rules-about")}</p>
      {RULES.map((article) => (
        <article key={article.id} id={`rules-${article.id}`} class="rule card">
          <h2>{worded(article.title)}</h2>
          <Explanation article={article} />
        </article>
      ))}
    </>
  );
}

function Definition(props: {
  article: Article;
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
}): JSX.Element {
  const { article, isOpen, onToggle } = props;
  return (
    <details
      id={`rules-${article.id}`}
      class="definition"
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => open !== isOpen && onToggle(open)}
    >
      <summary class="row">
        <span class="row-words">{worded(article.title)}</span>
        <Icon name={isOpen ? "up" : "down"} />
      </summary>
      {isOpen && <Explanation article={article} />}
    </details>
  );
}
