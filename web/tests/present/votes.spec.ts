import { makeClass, tapName } from "../class/support.ts";
import { button, test } from "../online/support.ts";
import { expect, expectAccessible, say, square } from "../support/index.ts";

const fa = (id, args) => say("fa", id, args);
const counted = (phone) => phone.locator(".exercise .note-good");

test.use({ locale: "fa", viewport: { width: 1280, height: 720 } });

test("a phone follows a lesson, votes on squares and options, and sees nothing before the room does", async ({
  page,
  visitor,
  baseURL,
}) => {
  const code = await makeClass(page, baseURL, ["Sara"]);
  const sara = await visitor({
    locale: "fa",
    viewport: { width: 360, height: 560 },
    reducedMotion: "reduce",
  });
  await sara.goto(`${baseURL}#/class/join/${code}`);
  await tapName(sara, "Sara");
  const votes = page.locator(".stage-votes");
  await page.goto("./#/present?lesson=marks&slide=2");
  await button(page, "present-phones", "fa").click();
  await button(page, "present-ask", "fa").click();
  await expect(sara.locator(".follow-question")).toBeVisible();
  await square(sara, "a1").click();
  await expect(sara.locator(".note-warn")).toContainText("a1");
  await square(sara, "a3").click();
  await expect(counted(sara)).toContainText("a3");
  await expect(votes).toContainText(fa("present-votes", { voted: 1, total: 1 }));

  await page.reload();
  await expect(votes).toContainText(fa("present-votes", { voted: 1, total: 1 }));
  await square(sara, "e2").click();
  await expect(counted(sara)).toContainText("e2");
  for (const screen of [page, sara]) await expect(screen.locator(".mark-label, .mark-ring")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  for (const screen of [page, sara]) {
    await expect(screen.locator(".mark-label")).toHaveText(["۱"]);
    await expect(square(screen, "e2").locator(".mark-label")).toBeVisible();
  }
  await page.keyboard.press("PageDown");
  await expect(sara.locator(".mark-ring")).toHaveCount(5);

  await page.keyboard.press("End");
  await page.keyboard.press("v");
  await sara.getByRole("button", { name: "۶", exact: true }).click();
  await expect(votes).toContainText(fa("present-votes", { voted: 1, total: 1 }));
  await expectAccessible(sara);
  await button(page, "present-answer", "fa").click();
  await expect(votes.locator("li[data-right=true]")).toHaveText(
    `۶${fa("present-votes.count", { count: 1 })}`,
  );
  await button(page, "present-close", "fa").click();
  await expect(sara.getByText(fa("follow-nothing"))).toBeVisible();
});
