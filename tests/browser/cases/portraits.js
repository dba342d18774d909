import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PHOTOS, visit } from "../harness.js";

async function give(studio, button, name, buffer) {
  const [chooser] = await Promise.all([studio.page.waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles({ name, mimeType: "image/png", buffer });
  await studio.page.waitForFunction(() => !document.querySelector("#portrait-file").value);
  await studio.settle();
}

test("a player's photo is zoomed and moved, and it and the goal outlast a new design", async (t) => {
  const studio = await visit(t, PHONE);
  await studio.unfold();
  const jumps = await studio.jumps();
  const second = studio.page.locator("#faces fieldset").nth(1);
  await give(studio, second.getByRole("button", { name: "Photo…" }), "leo.png", PHOTOS[0]);
  await second.getByRole("slider").fill("2");
  const { x, y, width } = await second.locator(".cropper").boundingBox();
  await studio.swipe({ x: x + 5, y: y + 50 }, { x: x + width - 5, y: y + 50 });
  await second.locator(".cropper").press("ArrowUp");
  await give(studio, studio.button("Picture of the goal…"), "house.png", PHOTOS[1]);
  await studio.type("Where does the path", "Gran’s");
  await studio.inspect("portraits");
  assert.deepEqual(await studio.jumps(), jumps);

  await studio.press("Older");
  await studio.reload();
  const board = await studio.board();
  const portraits = board.group.seats.map(({ picture, crop }) => [picture, crop]);
  assert.deepEqual(portraits, [[undefined, undefined], ["leo.png", { x: 0.25, y: 0.54, zoom: 2 }]]);
  assert.deepEqual(board.labels, { [board.squares]: { text: "Gran’s", image: "house.png" } });
  assert.deepEqual(Object.keys(board.pictures), ["house.png", "leo.png"]);

  await second.getByRole("button", { name: "No photo" }).click();
  assert.deepEqual(Object.keys((await studio.board()).pictures), ["house.png"]);
});
