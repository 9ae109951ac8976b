import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { navigate } from "@/app/router";
import { pastedLink } from "@/records/link";
import { type ImportReport, importFiles } from "./importing";

export interface Importer {
  /** From 0 to 1 while files are being read. */
  progress: number | null;
  report: ImportReport | null;
  isDragging: boolean;
  take(source: string | File[]): Promise<void>;
  /** Takes back the last import, and reads its files in this encoding. */
  reread(encoding: string | undefined): Promise<void>;
  dismiss(): void;
}

/** Imports what it is handed, and what is dropped or pasted anywhere in the window. */
export function useImport(onDone: (report: ImportReport, source: string | File[]) => void): Importer {
  const [progress, setProgress] = useState<number | null>(null);
  const [report, setReport] = useState<ImportReport | null>(null);
  const [isDragging, setDragging] = useState(false);
  const last = useRef<string | File[]>([]);

  const take = async (source: string | File[], encoding?: string): Promise<void> => {
    const link = typeof source === "string" && pastedLink(source);
    if (link) navigate(link);
    if (link || source.length === 0) return;
    setReport(null);
    const done = await importFiles(
      typeof source === "string" ? [new File([source], "")] : source,
      setProgress,
      encoding,
    );
    last.current = source;
    setProgress(null);
    setReport(done);
    onDone(done, source);
  };

  const reread: Importer["reread"] = async (encoding) => {
    setProgress(0);
    await report?.undo();
    await take(last.current, encoding);
  };

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const receive = (event: Event, data: DataTransfer | null): void => {
      setDragging(false);
      const files = [...(data?.files ?? [])];
      const isField = event.target instanceof Element && event.target.closest("input, textarea");
      if (isField && files.length === 0) return;
      event.preventDefault();
      void take(files.length > 0 ? files : (data?.getData("text/plain") ?? ""));
    };
    const allow = (event: DragEvent): void => {
      event.preventDefault();
      setDragging(event.dataTransfer?.types.includes("Files") ?? false);
    };
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    addEventListener("dragover", allow, { signal });
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), { signal });
    return () => listening.abort();
  }, []);

  return { progress, report, isDragging, take, reread, dismiss: () => setReport(null) };
}
