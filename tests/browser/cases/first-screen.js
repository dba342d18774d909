import assert from "node:assert/strict";
import { test } from "node:test";
import { bytesOf, LAPTOP, PHONE, run, visit } from "../harness.js";

for (const [name, device] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test(`on a ${name}, the first screen has three questions, a board, its verdict and Print`, async (t) => {
    const studio = await visit(t, device);
    const { page } = studio;
    await studio.inspect("first");
    for (const id of ["age", "players", "minutes", "squares", "sentence", "print"]) {
      assert.ok(await studio.isInSight(page.locator(`#${id}`)), id);
    }
    assert.match(await studio.text("sentence"), /^Suits age 3 with 2 players/);
    assert.match(await studio.text("privacy"), /Nothing leaves this device/);

    // Print comes before the new board is there, and waits for it.
    await studio.button("More players").click();
    await page.locator("#minutes").fill("10");
    const printed = await studio.save("Print", "page.pdf");
    run("design", "--age", "3", "--players", "3", "--minutes", "10", "-o", "designed.pdf");
    assert.ok(printed.equals(bytesOf("designed.pdf")), "the PDF is the one that `design` makes");
    await studio.settle();
    await studio.inspect("unfolded");
  });
}

test("Print is not missed when leaving a field moves it", async (t) => {
  const studio = await visit(t, PHONE);
  await studio.holdSearches();
  await studio.button("More players").click({ clickCount: 2 });
  await studio.button("Cancel").click();
  await studio.releaseSearches();
  assert.ok(await studio.isShown("remedies"));

  // The new minutes start a search, which takes the remedies from under Print.
  await studio.page.locator("#minutes").fill("10");
  assert.equal(String((await studio.save("Print", "moved.pdf")).subarray(0, 4)), "%PDF");
});

test("suggested minutes follow the age, typed ones stay, and age 2.5 is accepted", async (t) => {
  const studio = await visit(t, PHONE);
  const minutes = studio.page.locator("#minutes");
  const age = studio.page.locator("#age");
  assert.equal(await minutes.inputValue(), "9");
  const first = await studio.jumps();
  await minutes.focus();
  await studio.type(age, "2.5");
  assert.deepEqual([await age.inputValue(), await minutes.inputValue()], ["2.5", "7"]);
  const forToddlers = ["--age", "2.5", "--players", "2", "--move", "match", "--together"];
  assert.deepEqual(await studio.board(), JSON.parse(run("design", ...forToddlers, "--json")).board);

  await studio.press("Undo");
  assert.deepEqual([await age.inputValue(), await studio.jumps()], ["3", first]);
  await studio.press("Redo");
  await studio.type(minutes, "8");
  await studio.press("Older");
  assert.match(await studio.text("sentence"), /^Suits age 3.*allowed is 8 minutes/s);
  await studio.press("Use the usual 9 minutes for this age");
  assert.equal(await minutes.inputValue(), "9");
});

test("built-in boards are chosen from pictures, and there is a blank board", async (t) => {
  const studio = await visit(t, PHONE);
  await studio.openLibrary();
  await studio.pictured("#built-in", 4);
  await studio.inspect("library");
  await studio.press("Close");
  await studio.pick("Blank board", "built-in");
  assert.deepEqual(await studio.jumps(), []);
  await studio.press("Add jumps for me");
  assert.match(String(await studio.jumps()), /Ladder.*Snake/);
});

test("the verdict stays in sight while the rules are edited", async (t) => {
  const studio = await visit(t, PHONE);
  const before = await studio.text("sentence");
  await studio.unfold();
  await studio.field("A roll past the last square").focus();
  await studio.choose("A roll past the last square", "bounce");
  assert.notEqual(await studio.text("sentence"), before);
  assert.ok(await studio.isInSight(studio.page.locator("#sentence")));
  assert.ok(await studio.isInSight(studio.field("A roll past the last square")));
  await studio.inspect("rules");
});

test("a long game's minutes read the same everywhere", async (t) => {
  const board = "squares: 30\nrules: {die: 2, finish: any}\ngroup: {players: 1, minutes: 12, seconds_per_roll: 33.3}";
  const studio = await visit(t, LAPTOP, { board });
  await studio.unfold();
  const [long] = /[\d.]+/.exec(await studio.text("long"));
  const { minutes } = await studio.analysis();
  assert.ok(minutes.p90 > 12 && minutes.p90 < 12.5, "it would round to the very aim that it misses");
  assert.equal(long, "13");
  assert.ok((await studio.text("sentence")).includes(`takes about ${long} minutes or more`));
});
