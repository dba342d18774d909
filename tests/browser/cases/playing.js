import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, run, SMALL, visit } from "../harness.js";

const chosen = (studio) => studio.page.locator("#ways [aria-pressed=true]").allInnerTexts();
const seat = (studio, place, key) => studio.page.locator(`#seats > li:nth-child(${place}) [data-seat=${key}]`);
const chances = async (studio) =>
  (await studio.page.locator("#seats output").allInnerTexts()).map((text) => Number(/\d+/.exec(text)));

test("age 2 starts on matching and together, and a choice outlasts the age", async (t) => {
  const studio = await visit(t, PHONE);
  assert.deepEqual(await chosen(studio), ["Count", "Race"]);
  const first = await studio.jumps();
  await studio.unfold();
  await seat(studio, 1, "name").fill("Mia");
  await studio.settle();
  assert.deepEqual(await studio.jumps(), first, "a name does not change the board");
  await studio.press("Younger");
  assert.deepEqual(await chosen(studio), ["Match", "Together"]);
  const made = JSON.parse(run("design", "--age", "2", "--players", "2", "--player", "Mia:2", "--player", "2",
    "--move", "match", "--together", "--json"));
  assert.deepEqual(await studio.board(), made.board);
  await studio.inspect("toddlers");
  assert.ok((await studio.text("team-chance")).includes(`${Math.round(100 * made.team.win_chance)}%`));

  await studio.press("Race");
  const { rules } = await studio.board();
  assert.deepEqual([rules.move, rules.together, rules.rival_steps], ["match", undefined, undefined]);
  await studio.press("Together");
  await studio.press("Older");
  assert.deepEqual(await chosen(studio), ["Count", "Together"]);
});

test("players have names, ages and chances, and the first can be helped on a board that is owned", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  const jumps = await studio.jumps();
  await studio.unfold();
  await seat(studio, 1, "name").fill("Leo");
  await studio.type(seat(studio, 1, "age"), "7");
  await seat(studio, 2, "name").fill("Mia");
  await studio.type(seat(studio, 2, "age"), "3");
  await studio.press("Go first");
  assert.deepEqual((await studio.board()).group.seats, [{ name: "Mia", age: 3 }, { name: "Leo", age: 7 }]);
  assert.equal(await studio.page.locator("#age").inputValue(), "3");
  const [fair] = await chances(studio);

  await studio.page.locator("#wins").selectOption("70");
  await studio.settle();
  const { board, win_chance_by_seat: exact } = await studio.analysis();
  assert.deepEqual(await chances(studio), exact.map((chance) => Math.round(100 * chance)));
  assert.ok(fair < 60 && Math.abs(exact[0] - 0.7) < 0.05, `${fair}, then ${exact}`);
  assert.equal(await seat(studio, 1, "head_start").inputValue(), String(board.group.seats[0].head_start));
  assert.deepEqual(await studio.jumps(), jumps);
  await studio.inspect("players");

  await studio.press("More players");
  assert.equal((await studio.board()).group.seats.length, 3);
  await studio.press("Together");
  assert.ok(Math.abs((await studio.analysis()).team.win_chance - 0.8) < 0.1);
  assert.deepEqual((await studio.board()).group.seats[0], { name: "Mia", age: 3 });
});
