import assert from "node:assert/strict";
import { test } from "node:test";
import { bytesOf, LAPTOP, PHONE, run, SLOW, SMALL, visit } from "../harness.js";

test("a search keeps a pinned jump, finds what `optimize` finds, and can be run again", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SLOW });
  await studio.tap(3);
  await studio.field("Pin").check();
  await studio.inspect("too-long");
  assert.equal((await studio.analysis()).verdict.suits, false);
  const optimized = JSON.parse(run("optimize", "saved.yaml", "--keep", "3", "--json")).board;
  await studio.press("Make it fit");
  const { board, verdict } = await studio.analysis();
  assert.deepEqual([verdict.suits, board.ladders[3], board], [true, 9, optimized]);
  await studio.press("Shuffle the jumps");
  assert.notDeepEqual(await studio.board(), board);
});

test("a long search shows progress, leaves the page alive, and can be cancelled", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL.replace("age: 4", "age: 5") });
  const { page } = studio;
  await studio.unfold();
  await studio.field("Different boards").fill("100");
  await studio.button("Make the boards").click();
  await page.waitForFunction(() => document.querySelector("#search-progress").value > 0);
  await studio.field("Add the kit").focus();
  await studio.inspect("searching");
  await studio.press("Cancel");
  assert.deepEqual(await studio.shelf(), ["Small"]);
  await studio.press("Shuffle the jumps");
  assert.notDeepEqual(await studio.jumps(), ["Ladder from 3 to 15", "Snake from 27 to 16"]);
});

test("what is edited, pinned or typed during a search is kept", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SLOW });
  await studio.unfoldAll();
  await studio.holdSearches();
  await studio.button("Make it fit").click();
  await studio.drag(9, 22);
  await studio.tap(11);
  await studio.field("Pin").check();
  await studio.field("Word or emoji").fill("frog");
  await studio.field("Title").fill("Typed meanwhile");
  await studio.field("Columns").fill("");
  await studio.releaseSearches();
  assert.equal(await studio.field("Columns").inputValue(), "");
  const { board, verdict } = await studio.analysis();
  assert.deepEqual([board.name, board.ladders, board.labels], ["Typed meanwhile", { 3: 22, 11: 15 }, { 11: "frog" }]);
  assert.equal(verdict.suits, true);

  // A pin goes with its jump, and blocks no later search.
  await studio.press("Delete");
  await studio.press("Shuffle the jumps");
  assert.equal(await studio.isShown("faults"), false);
  assert.doesNotMatch(await studio.text("notice"), /11/);
});

test("a search's result never lands on another board, or on one changed by hand", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SLOW });
  const slow = await studio.jumps();
  await studio.holdSearches();
  await studio.button("Make it fit").click();
  await studio.open(SMALL);
  await studio.releaseSearches();
  assert.deepEqual(await studio.jumps(), ["Ladder from 3 to 15", "Snake from 27 to 16"]);
  await studio.pick("Slow");
  assert.deepEqual(await studio.jumps(), slow);

  const fresh = await visit(t, LAPTOP);
  const first = await fresh.jumps();
  await fresh.holdSearches();
  await fresh.button("Older").click();
  await fresh.tap(2);
  await fresh.field("Word or emoji").fill("mine");
  await fresh.releaseSearches();
  const { labels, group } = await fresh.board();
  assert.deepEqual([await fresh.jumps(), labels, group.age], [first, { 2: "mine" }, 4]);
});

test("a wish that cannot be met says why, and one tap meets it", async (t) => {
  const studio = await visit(t, PHONE);
  await studio.type(studio.page.locator("#minutes"), "0.5");
  await studio.inspect("impossible");
  await studio.page.locator("#failure").getByRole("button", { name: /^Allow .* minutes?$/ }).click();
  await studio.settle();
  assert.match(await studio.text("sentence"), /^(Suits|Very short)/);
});

test("a board from a shop is shortened as `shorten` does it, and one button prints its stickers", async (t) => {
  const studio = await visit(t, PHONE);
  await studio.pick("Chutes and Ladders", "built-in");
  await studio.type(studio.page.locator("#minutes"), "15");
  await studio.press("Find the stickers");
  await studio.inspect("stickers");
  const group = ["--age", "3", "--players", "2", "--minutes", "15"];
  const { options } = JSON.parse(run("shorten", "chutes", ...group, "-o", "short.yaml", "--json"));
  const [covered] = (await studio.page.locator("#stickers li p").first().innerText()).split(",");
  assert.equal(covered, `Cover the slides on ${options[0].cover.join(" and ")}`);

  const print = studio.button("Print the stickers").first();
  await studio.field("Width of a square on").fill("wide");
  await print.click();
  await studio.page.locator("#failure").getByText(/wide/).waitFor();
  await studio.field("Width of a square on").fill("32");
  run("shorten", "chutes", ...group, "--square-mm", "32", "-o", "stickers.pdf");
  assert.ok((await studio.save(print, "page.pdf")).equals(bytesOf("stickers.pdf")));
  await studio.button("Show it on the board").first().click();
  const { board, verdict } = await studio.analysis();
  const shortened = JSON.parse(run("analyze", "short.yaml", "--json")).board;
  assert.deepEqual([verdict.suits, board.snakes, board.rules], [true, shortened.snakes, shortened.rules]);
});
