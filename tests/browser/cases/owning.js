// What belongs to a board, to a class set and to the person, and what stays on the shelf.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, SLOW, SMALL, unzipped, visit } from "../harness.js";

async function newBoard(studio) {
  await studio.openLibrary();
  await studio.switchBy(() => studio.button("Make a new board").click());
}

/** The jumps of each board on the shelf, the latest first. */
async function shelved(studio) {
  const boards = [];
  for (let left = (await studio.shelf()).length; left > 0; left -= 1) {
    await studio.openLibrary();
    await studio.page.locator("#mine .choice").nth(boards.length).click();
    await studio.page.locator("#mine .choice").first().waitFor({ state: "hidden" });
    await studio.settle();
    boards.push(await studio.jumps());
  }
  return boards;
}

test("each board that is printed stays on the shelf as it was", async (t) => {
  const studio = await visit(t, LAPTOP);
  const printed = [];
  for (const change of [undefined, "Older", "Another board"]) {
    if (change) await studio.press(change);
    await studio.save("Print", "page.pdf");
    printed.unshift(await studio.jumps());
  }
  assert.equal(new Set(printed.map(String)).size, 3);
  assert.deepEqual(await shelved(studio), printed);
});

test("three new boards are three different boards", async (t) => {
  const studio = await visit(t, LAPTOP);
  await studio.press("Older");
  const made = new Set([String(await studio.jumps())]);
  for (const isReloaded of [false, true, false]) {
    if (isReloaded) await studio.reload();
    await newBoard(studio);
    made.add(String(await studio.jumps()));
  }
  assert.equal(made.size, 4);
});

test("a title and a rule that are given while a new board is designed are on the new board", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  await studio.unfoldAll();
  await studio.holdSearches();
  await studio.openLibrary();
  await studio.button("Make a new board").click();
  await studio.field("Title").pressSequentially("Mia");
  await studio.field("A roll past the last square").selectOption("bounce");
  await studio.releaseSearches();
  const { name, rules } = await studio.board();
  assert.deepEqual([name, rules.finish, await studio.shelf()], ["Mia", "bounce", ["Mia", "Small"]]);
});

test("a new board has its own rules, in the page's language", async (t) => {
  const studio = await visit(t, LAPTOP);
  for (const leave of [
    () => studio.pick("The game of skill", "built-in"),
    () => studio.type("Your own instructions", "Hop!").then(() => studio.choose("Language of the board", "fr")),
  ]) {
    await leave();
    await newBoard(studio);
    const { instructions, language } = await studio.board();
    assert.deepEqual([instructions, language], [undefined, undefined]);
    assert.match(await studio.text("sentence"), /^Suits/);
  }
});

test("a built-in board is judged for my group, and keeps my kit", async (t) => {
  const studio = await visit(t, LAPTOP);
  await studio.press("More players");
  await studio.press("More players");
  await studio.unfold();
  await studio.field("Add the kit").check();
  for (const title of ["At the Playground", "Count to Ten", "Blank board"]) {
    await studio.pick(title, "built-in");
    assert.match(await studio.text("sentence"), /age 3 with 4 players/, title);
    assert.ok(await studio.field("Add the kit").isChecked(), title);
  }
});

test("Adders has no dice, in its verdict or in its kit, even when its PDF is opened", async (t) => {
  const studio = await visit(t, PHONE);
  await studio.unfold();
  await studio.field("Add the kit").check();
  await studio.pick("The game of skill", "built-in");
  const pdf = await studio.save("Print", "adders.pdf");
  assert.match(await studio.text("notice"), /\(1 page\)/);
  await studio.inspect("adders");
  for (const each of [studio, await visit(t, PHONE, { board: pdf })]) {
    await each.unfold();
    assert.match(await each.text("sentence"), /^A game of skill/);
    assert.deepEqual([await each.field("Die").count(), await each.field("Add the kit").count()], [0, 0]);
  }
});

test("a title, a deal and new words each change the whole of a class set", async (t) => {
  const studio = await visit(t, LAPTOP);
  const saved = async () => (await studio.save("Save a board file", "set.zip"), unzipped("set.zip").map(String));
  const assertAll = async (wanted, unwanted) => {
    const files = await saved();
    assert.deepEqual(files.map((file) => [wanted.test(file), unwanted.test(file)]), [[true, false], [true, false]]);
  };
  await studio.unfold();
  await studio.field("Words, questions").fill("cat\ndog");
  await studio.field("Different boards").fill("2");
  await studio.press("Make the boards");
  await studio.type("Title", "Pets");
  await assertAll(/^name: Pets \d$/m, /Jungle/);
  await studio.field("Words, questions").fill("owl\nhen");
  await studio.press("Put them on these boards");
  await assertAll(/^name: Pets \d$.*owl/ms, /cat/);
  await studio.field("Words, questions").fill("ant\nbee");
  await studio.press("Another set");
  await assertAll(/^name: Pets \d$.*bee/ms, /owl/);
  await studio.type("Title", "");
  await studio.choose("Language of the board", "es");
  await assertAll(/^name: .*[Ee]scaleras.* \d$/m, /Pets/);
});

test("sums that are dealt over a board of words take the time of sums", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  await studio.unfold();
  await studio.field("Words, questions").fill("cat\ndog");
  await studio.press("Put them on this board");
  assert.equal(await studio.field("Seconds for each").inputValue(), "5");
  await studio.choose("On the squares", "add");
  await studio.press("Put them on this board");
  assert.equal((await studio.analysis()).minutes.seconds_per_task, 15);
});

test("after a shuffle, every word can still be met", async (t) => {
  const squares = Array.from({ length: 29 }, (_, index) => index + 1).filter((square) => ![3, 27].includes(square));
  const labels = squares.map((square) => `${square}: w${square}`).join(", ");
  const studio = await visit(t, LAPTOP, { board: `${SMALL}\nlabels: {${labels}}` });
  await studio.press("Shuffle the jumps");
  const { board } = await studio.analysis();
  const starts = Object.keys({ ...board.ladders, ...board.snakes });
  assert.notDeepEqual(starts, ["3", "27"]);
  assert.deepEqual(starts.filter((square) => square in board.labels), []);
  assert.equal(new Set(Object.values(board.labels)).size, squares.length);
});

test("the board that I own is offered stickers first, and no search overwrites it", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SLOW });
  const mine = await studio.board();
  const assertKept = async (boards) => {
    assert.match(await studio.text("notice"), /Your own is kept/);
    await studio.openLibrary();
    assert.equal(await studio.page.locator("#mine .choice").count(), boards);
    await studio.switchBy(() => studio.page.locator("#mine .choice").last().click());
    assert.deepEqual(await studio.board(), mine);
  };
  assert.equal(await studio.page.locator("#remedies button").first().innerText(), "Find stickers");
  await studio.press("Find stickers");
  await studio.switchBy(() => studio.button("Show it on the board").first().click());
  await assertKept(2);
  await studio.switchBy(() => studio.button("Make it fit").click());
  await assertKept(3);
});

test("a rule that is changed during a redesign does not stop it", async (t) => {
  const studio = await visit(t, LAPTOP);
  await studio.unfold();
  await studio.holdSearches();
  await studio.page.locator("#age").fill("5");
  await studio.field("A roll past the last square").focus();
  await studio.field("A roll past the last square").selectOption("bounce");
  await studio.releaseSearches();
  const { squares, rules, group } = await studio.board();
  assert.deepEqual([squares > 30, rules.finish, group.age], [true, "bounce", 5]);
});

test("the die for one longer game goes when the age changes", async (t) => {
  const studio = await visit(t, LAPTOP);
  await studio.holdSearches();
  await studio.page.locator("#minutes").fill("40");
  await studio.page.locator("#age").fill("6");
  await studio.page.keyboard.press("Enter");
  await studio.releaseSearches();
  await studio.unfold();
  await studio.press(/^Make one longer game/);
  assert.ok((await studio.board()).rules.die < 6);
  await studio.press("Older");
  assert.equal((await studio.board()).rules.die, 6);
});

test("a double tap deletes one board, and every deleted board can be brought back", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await studio.open(SLOW);
  await studio.open("squares: 12\ntheme: sea");
  await studio.openLibrary();
  await studio.button("Delete Under the Sea").dblclick({ delay: 100 });
  await studio.page.getByText("Deleted “Under the Sea”").waitFor();
  await studio.button("Delete Small").click();
  await studio.page.getByText("Deleted “Small”").waitFor();
  await studio.reload();
  assert.deepEqual(await studio.shelf(), ["Slow"]);
  await studio.openLibrary();
  await studio.page.getByText("Deleted boards").click();
  await studio.inspect("bin");
  await studio.button("Bring it back Under the Sea").click();
  await studio.button("Delete Under the Sea").waitFor();
  await studio.button("Delete these for good").click();
  await studio.page.locator("#bin").waitFor({ state: "hidden" });
  await studio.reload();
  assert.deepEqual(await studio.shelf(), ["Slow", "Under the Sea"]);
});

test("a tab that is reloaded shows what another tab has since edited or deleted", async (t) => {
  const first = await visit(t, LAPTOP, { board: SLOW });
  await first.open(SMALL);
  await first.type("Title", "First");
  const second = await first.anotherTab();
  await second.type("Title", "Second");
  assert.deepEqual(await second.shelf(), ["Second", "Slow"]);
  await first.reload();
  assert.equal((await first.board()).name, "Second");
  await second.openLibrary();
  await second.button("Delete Second").click();
  await second.button("Bring it back").waitFor();
  await first.reload();
  assert.deepEqual([(await first.board()).name, await first.shelf()], ["Slow", ["Slow"]]);
});

test("a card has its group, its date and a name of its own, and Back closes the shelf", async (t) => {
  const studio = await visit(t, PHONE);
  await studio.page.evaluate(() => void (navigator.storage.persist = async () => (window.isLasting = true)));
  await studio.press("More players");
  await studio.save("Print", "page.pdf");
  await studio.page.waitForFunction(() => window.isLasting);
  await studio.openLibrary();
  const year = new Date().getFullYear();
  assert.match(await studio.text("mine"), new RegExp(`Age 3, 3 players\\s+\\d+ squares\\s+Printed.*${year}`));
  await studio.button(/^Rename/).click();
  await studio.page.getByLabel("Its name under Boards").fill("Grandma’s");
  await studio.keys("Enter");
  await studio.button("Rename Grandma’s").focus();
  await studio.keys("Control+z");
  await studio.pictured("#mine", 1);
  await studio.inspect("cards");
  await studio.page.goBack();
  await studio.page.locator("#library").waitFor({ state: "hidden" });
  assert.deepEqual([await studio.page.locator("#players").inputValue(), await studio.shelf()], ["3", ["Grandma’s"]]);
});
