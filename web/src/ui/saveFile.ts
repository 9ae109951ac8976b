const KEEP_URL_MS = 60_000;

export interface TextFile {
  name: string;
  text: string;
}

/** A page cannot tell whether this worked, so show `OtherWaysOut` after it. */
export function saveFile({ name, text }: { name: string; text: BlobPart }): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
