import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useClasses } from "@/classes/teacher";
import { t } from "@/i18n";
import { Row, Sheet, Tool } from "@/ui";

interface ClassToolProps {
  chosen: string | null;
  onChoose: (id: string | null) => void;
}

/** Switches the phones of a class on and off. It asks which only of a teacher who has several. */
export function ClassTool({ chosen, onChoose }: ClassToolProps): JSX.Element | null {
  const classes = useClasses().value ?? [];
  const [isAsking, setAsking] = useState(false);
  if (classes.length === 0 && !chosen) return null;
  const choose = (id: string | null): void => {
    setAsking(false);
    onChoose(id);
  };
  const press = (): void => {
    if (chosen) choose(null);
    else if (classes.length > 1) setAsking(true);
    else choose(classes[0]?.id ?? null);
  };
  return (
    <>
      <Tool icon="online" pressed={chosen !== null} onClick={press}>
        {t("present-phones")}
      </Tool>
      <Sheet open={isAsking} title={t("present-phones.which")} onClose={() => setAsking(false)}>
        <div class="rows">
          {classes.map(({ id, name }) => (
            <Row key={id} icon="online" title={<bdi>{name}</bdi>} onClick={() => choose(id)} />
          ))}
        </div>
      </Sheet>
    </>
  );
}
