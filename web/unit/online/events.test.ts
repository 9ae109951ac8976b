import "./world.ts";
import { expect, test, vi } from "vitest";
import { host } from "@/api/host";
import { changeEvent, keepCopy, keptAs } from "@/features/events/changing";
import { publish, sendCopy, unpublish } from "@/features/events/publishing";
import { EVENT_KIND, events } from "@/storage/events";
import { passes, server } from "./world.ts";

vi.mock("@/api/call", () => ({ call: async (_area, { event }) => ({ event: { state: event.state + 1 } }) }));

async function putOnline(hosted) {
  server.answer = () => ({ id: hosted, play: {} });
  await publish("e", {});
}

test("an event that goes online a second time follows the server from its first version", async () => {
  await events.put("e", keptAs({ state: "made" }));
  await putOnline("first");
  await keepCopy("e", { id: "first", event: { state: "old" }, version: 5 });
  const { key } = await events.get("e");
  await unpublish("e");
  await putOnline("second");
  await keepCopy("e", { id: "second", event: { state: "new" }, version: 2 });
  await keepCopy("e", { id: "second", event: { state: "overtaken" }, version: 1 });
  await keepCopy("e", { id: "first", event: { state: "late" }, version: 6 });
  const kept = await events.get("e");
  expect(kept.event).toEqual({ state: "new" });
  // The server makes the id from the secret.
  expect(kept.key).not.toBe(key);
});

test("a backup from before an event went online is only an older copy", async () => {
  const before = keptAs({ state: "made" });
  await events.put("e", before);
  await putOnline("first");
  await keepCopy("e", { id: "first", event: { state: "new" }, version: 2 });
  expect(EVENT_KIND.merge(await events.get("e"), before).others).toBeUndefined();
});

test("changes are sent with no desk open: the latest alone, until the server has it", async () => {
  host.value = { ...host.value, online: true };
  await events.put("e", { ...keptAs({ state: 0 }), hosted: "h" });
  await changeEvent("e", {});
  const replaced = sendCopy(await events.get("e"));
  await changeEvent("e", {});
  await passes(1000);
  server.answer = () => ({});
  await passes(5000);
  await replaced;
  expect(server.requests.map(([, body]) => body.event.state)).toEqual([2, 2]);
});
