import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { host } from "@/api/host";
import { href, navigate, noteScreen } from "@/app/router";
import { CodeForm } from "@/classes/CodeForm";
import { usePupil } from "@/classes/pupil";
import { useClasses } from "@/classes/teacher";
import { t } from "@/i18n";
import { newSecret } from "@/online/player";
import { TeachRows } from "@/slides/TeachRows";
import { Button, Empty, ErrorNote, Icon, Page, Row, Spinner } from "@/ui";
import { ActionSheet } from "@/ui/ActionSheet";
import { Form, TextField } from "@/ui/Form";
import { useWork } from "@/ui/useWork";
import { createClass } from "./creating";
import { NamesField } from "./NamesField";
import { namesIn } from "./names";

export function ClassList(): JSX.Element {
  return (
    <Page title={t("nav-class")}>
      {host.value.online ? <WaysIn /> : <NeedsServer />}
      <div class="rows">
        <TeachingRows />
      </div>
    </Page>
  );
}

function WaysIn(): JSX.Element {
  const { value: classes, error, retry } = useClasses();
  const pupil = usePupil();
  const [isMaking, setMaking] = useState(false);
  return (
    <>
      {error !== undefined && <ErrorNote error={error} retry={retry} />}
      {!classes && !error && <Spinner />}
      <div class="rows">
        {pupil && (
          <Row icon="person" href={href("class")} title={t("class-back")} text={<bdi>{pupil.name}</bdi>} />
        )}
        {classes?.map(({ id, name, pupils }) => (
          <Row
            key={id}
            icon="class"
            href={href("classes", id)}
            title={<bdi>{name}</bdi>}
            text={t("teacher-pupils", { count: pupils })}
          >
            <Icon name="forward" />
          </Row>
        ))}
      </div>
      <div class="teacher-ways">
        <section class="card stack">
          <h2>{t("teacher-pupil-way")}</h2>
          <p class="small muted">{t("teacher-pupil-way.about")}</p>
          <CodeForm />
        </section>
        <section class="card stack">
          <h2>{t("teacher-way")}</h2>
          <p class="small muted">{t("teacher-way.about")}</p>
          <Button kind="primary" icon="plus" onClick={() => setMaking(true)}>
            {t("teacher-new")}
          </Button>
          {classes?.length === 0 && (
            <Button kind="quiet" small href={href("online", "recover")}>
              {t("teacher-way.elsewhere")}
            </Button>
          )}
        </section>
      </div>
      {isMaking && <NewClassSheet close={() => setMaking(false)} />}
    </>
  );
}

function NeedsServer(): JSX.Element {
  return (
    <Empty icon="class" title={t("teacher-needs-server")} text={t("teacher-needs-server.about")}>
      <code class="teacher-command" dir="ltr">
        gusheh serve --host 0.0.0.0
      </code>
    </Empty>
  );
}

/** What a teacher can do with or without a class. */
export function TeachingRows({ id }: { id?: string }): JSX.Element {
  return (
    <>
      <TeachRows what={id ? { class: id } : undefined} />
      <Row
        icon="edit"
        href={href("lessons")}
        title={t("teacher-lessons")}
        text={t("teacher-lessons.about")}
      />
    </>
  );
}

function NewClassSheet({ close }: { close: () => void }): JSX.Element {
  const [name, setName] = useState("");
  const [names, setNames] = useState("");
  const [key] = useState(newSecret);
  const work = useWork();
  const create = (): void =>
    work.run(async () => {
      const isStillHere = noteScreen();
      const id = await createClass({
        name: name.trim() || t("teacher-unnamed"),
        pupils: namesIn(names),
        key,
      });
      if (isStillHere()) navigate(href("classes", id));
    });
  return (
    <ActionSheet
      title={t("teacher-new")}
      work={work}
      action={{ label: t("teacher-new.do"), run: create }}
      close={close}
    >
      <Form onSubmit={create}>
        <TextField
          label={t("teacher-class-name")}
          hint={t("teacher-unnamed")}
          value={name}
          onChange={setName}
          wide
        />
        <NamesField value={names} onChange={setNames} />
      </Form>
    </ActionSheet>
  );
}
