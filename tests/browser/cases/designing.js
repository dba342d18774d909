import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, run, visit } from "../harness.js";

const designed = (...flags) => JSON.parse(run("design", "--players", "2", ...flags, "--json"));

test("a mix of jumps and action squares is the one that `design` makes, with the board's own rules", async (t) => {
  const board = "name: Small\nsquares: 30\nrules: {die: 4, finish: any}\ngroup: {age: 4, players: 2}";
  const studio = await visit(t, PHONE, { board });
  const range = (name, end) => studio.page.getByRole("group", { name }).getByLabel(end);
  await studio.type("Title", "Mixed");
  await studio.field("Keep this board").check();
  await studio.field("Action squares").fill("3");
  await range("ladder gains", "At least").fill("9");
  await range("ladder gains", "At most").fill("6");
  await studio.press("Design it this way");
  assert.match(await studio.text("failure"), /at least 9.*at most 6/s);
  await range("ladder gains", "At most").fill("14");
  await range("snake loses", "At least").fill("4");
  await range("snake loses", "At most").fill("12");
  await studio.inspect("mix");
  await studio.press("Design it this way");
  const mix = ["--actions", "3", "--climb", "9..14", "--drop", "4..12", "--die", "4", "--finish", "any"];
  assert.deepEqual(await studio.board(), designed("--age", "4", "--name", "Mixed", ...mix).board);
});

test("the aims of play are told in plain words, and time left over offers one longer game", async (t) => {
  const studio = await visit(t, PHONE);
  await studio.type(studio.page.locator("#age"), "4");
  await studio.type(studio.page.locator("#minutes"), "30");
  const { games_in_budget: games, no_climb: noClimb, climbs_per_player: climbs, minutes } = await studio.analysis();
  const facts = await studio.text("facts");
  assert.ok(facts.includes(`About ${games} typical games fit`), facts);
  assert.ok(facts.includes(`no climb at all in ${Math.round(100 * noClimb)}%`), facts);
  assert.ok(facts.includes(`climbs ${Number(climbs.toFixed(1))} times`), facts);
  await studio.page.locator("#longer").scrollIntoViewIfNeeded();
  await studio.inspect("play");
  await studio.press(/^Make one longer game/);
  const longer = await studio.analysis();
  assert.ok(longer.board.rules.die < 6 && longer.minutes.median > minutes.median && longer.verdict.suits);
});

test("a wish that makes a dull game says why, for as long as that board is shown", async (t) => {
  const studio = await visit(t, LAPTOP);
  await studio.unfold();
  await studio.field("Ladders(?! and)").fill("1");
  await studio.field("Snakes").fill("3");
  await studio.switchBy(() => studio.button("Design it this way").click());
  const { diagnostics } = designed("--age", "3", "--ladders", "1", "--snakes", "3");
  const { message } = diagnostics.find(({ code }) => code === "dull-game");
  assert.ok((await studio.text("warnings")).includes(message));
  await studio.drag(17, 2);
  await studio.settle();
  assert.ok(!(await studio.text("warnings")).includes(message));
});

test("bumping lengthens the game, and figures that are simulated say so", async (t) => {
  const studio = await visit(t, PHONE, { board: "squares: 20\nladders: {3: 11}\nsnakes: {17: 6}\ngroup: {age: 6}" });
  await studio.choose("Landing on another token", "start");
  // An independent model gave this figure.
  assert.equal((await studio.analysis()).turns_to_win.mean.toFixed(6), "17.989437");
  assert.doesNotMatch(await studio.text("sentence"), /simulated/);
  await studio.type(studio.page.locator("#players"), "6");
  const { method, games } = await studio.analysis();
  assert.equal(method, "simulated");
  assert.ok((await studio.text("sentence")).includes(`from ${games.toLocaleString("en")} simulated games`));
  await studio.inspect("simulated");
});
