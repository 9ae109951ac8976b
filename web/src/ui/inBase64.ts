import { refusal } from "@/api/transport";

/** A file's bytes, as the core takes them. */
export function inBase64(bytes: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(refusal("file-unreadable"));
    reader.readAsDataURL(bytes);
  });
}
