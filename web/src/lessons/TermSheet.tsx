import type { JSX } from "preact";
import type { ReasonTheme } from "@/api/types";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Button, Sheet } from "@/ui";
import { lessonOn } from "./catalog";
import { Explanation } from "./Explanation";
import { worded } from "./format";
import { GLOSSARY } from "./reference";

export default function TermSheet({ id, close }: { id: string; close: () => void }): JSX.Element {
  const article = GLOSSARY.find((one) => one.id === id);
  const cure = lessonOn(id as ReasonTheme);
  const whole = (
    <>
      {cure && (
        <Button icon="learn" href={href("learn", cure.id)} onClick={close}>
          {t("rules-lesson")}
        </Button>
      )}
      <Button icon="rules" href={href("rules", id)} onClick={close}>
        {t("rules-open")}
      </Button>
    </>
  );
  return (
    <Sheet title={article ? worded(article.title) : t("rules-glossary")} onClose={close} footer={whole}>
      {article ? <Explanation article={article} /> : <p>{t("rules-no-term")}</p>}
    </Sheet>
  );
}
