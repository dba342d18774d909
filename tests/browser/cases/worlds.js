import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { bytesOf, inFolder, PHONE, PHOTOS, run, SMALL, visit } from "../harness.js";

const HOUSE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">
  <rect x="5" y="8" width="10" height="9" fill="tomato"/><polygon points="4,8 10,2 16,8" fill="gold"/></svg>`;

test("on a phone the worlds are one screen of pictures, and the one chosen prints as `render` prints it", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await studio.page.getByText("Title and look").click();
  const chooser = studio.page.locator("#world-chooser");
  await chooser.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await studio.pictured("#worlds", 9);
  assert.ok((await chooser.boundingBox()).height < 0.75 * PHONE.viewport.height);
  await studio.press("Fairy tale");
  await studio.inspect("worlds");
  assert.deepEqual(await studio.jumps(), ["Dragon from 27 to 16", "Rainbow from 3 to 15"]);
  fs.writeFileSync(inFolder("small.yaml"), SMALL);
  run("render", "small.yaml", "--theme", "fairy-tale", "-o", "fairy.pdf");
  assert.ok((await studio.save("Print", "page.pdf")).equals(bytesOf("fairy.pdf")));
});

test("pictures dropped on the worlds make one's own, which outlasts another world, a reload and saving", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await studio.page.getByText("Title and look").click();
  const dataTransfer = await studio.page.evaluateHandle((house) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([house], "goal.svg", { type: "image/svg+xml" }));
    dropped.items.add(new File(["up: rainbow"], "world.yaml"));
    return dropped;
  }, HOUSE);
  await studio.page.dispatchEvent("#worlds", "drop", { dataTransfer });
  await studio.settle();
  const photos = PHOTOS.slice(0, 2).map((buffer) => ({ name: "image.png", mimeType: "image/png", buffer }));
  await studio.page.setInputFiles("#world-files", photos);
  await studio.settle();
  await studio.press("Farm");
  assert.equal((await studio.board()).world, undefined);
  await studio.press("Your own");
  await studio.reload();

  const { world } = await studio.board();
  assert.deepEqual(
    [world.up, Object.keys(world.drawings), world.pictures],
    ["rainbow", ["goal.svg"], ["my-world/image.png", "my-world/image_2.png"]],
  );
  await studio.save("Print", "own.pdf");
  run("render", "own.pdf", "--colour", "-o", "own.svg");
  assert.ok(["#ff6347", "<image"].every((part) => String(bytesOf("own.svg")).includes(part)));

  const bad = { name: "bad.svg", mimeType: "image/svg+xml", buffer: Buffer.from("<svg") };
  await studio.page.setInputFiles("#world-files", bad);
  await studio.page.getByText("bad.svg").first().waitFor();
  assert.deepEqual((await studio.board()).world, world);
});
