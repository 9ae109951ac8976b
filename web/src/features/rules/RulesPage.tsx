import "./rules.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { href, type PageProps } from "@/app/router";
import { language, t } from "@/i18n";
import { Explanation } from "@/lessons/Explanation";
import { worded } from "@/lessons/format";
import { type Article, GLOSSARY, RULES } from "@/lessons/reference";
import { Icon, Page, Row } from "@/ui";

/** `#/rules/ID` opens at one rule or term. */
export default function RulesPage({ parts: [wanted] }: PageProps): JSX.Element {
  const { compare } = new Intl.Collator(language.value);
  const terms = [...GLOSSARY].sort((a, b) => compare(worded(a.title), worded(b.title)));
  const show = (id?: string): void => document.getElementById(`rules-${id}`)?.scrollIntoView();
  const [opened, setOpened] = useState<Record<string, boolean>>({});
  useEffect(() => {
    if (wanted) setOpened((old) => ({ ...old, [wanted]: true }));
    show(wanted);
  }, [wanted]);
  return (
    <Page title={t("nav-rules")}>
      <p class="muted">{t("rules-about")}</p>
      <div class="rows">
        <Row
          icon="learn"
          href={href("learn", "start")}
          title={t("rules-course")}
          text={t("rules-course.about")}
        />
        <Row
          icon="search"
          title={t("rules-glossary")}
          text={t("rules-glossary.about")}
          onClick={() => show("glossary")}
        />
      </div>
      {RULES.map((article) => (
        <article key={article.id} id={`rules-${article.id}`} class="rule card">
          <h2>{worded(article.title)}</h2>
          <Explanation article={article} />
        </article>
      ))}
      <h2 id="rules-glossary">{t("rules-glossary")}</h2>
      <div class="rows">
        {terms.map((article) => (
          <Definition
            key={article.id}
            article={article}
            isOpen={opened[article.id] ?? article.id === wanted}
            onToggle={(isOpen) => setOpened((old) => ({ ...old, [article.id]: isOpen }))}
          />
        ))}
      </div>
    </Page>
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
      onToggle={(event) => onToggle(event.currentTarget.open)}
    >
      <summary class="row">
        <span class="row-words">{worded(article.title)}</span>
        <Icon name={isOpen ? "up" : "down"} />
      </summary>
      {isOpen && <Explanation article={article} />}
    </details>
  );
}
