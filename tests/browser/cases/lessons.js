import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { bytesOf, inFolder, LAPTOP, PHONE, PHOTOS, run, SMALL, visit } from "../harness.js";

test("a spreadsheet and a folder of pictures are dropped, and dealt over the board with their answers", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  fs.writeFileSync(inFolder("list.csv"), "word;picture;answer\r\ncafé;photos/Cup.png;coffee\r\nthé;;tea\r\n", "latin1");
  fs.mkdirSync(inFolder("photos"));
  const files = { "cup.png": PHOTOS[0], "red fox.png": PHOTOS[1], "Thumbs.db": "no picture" };
  for (const [name, bytes] of Object.entries(files)) fs.writeFileSync(inFolder(`photos/${name}`), bytes);
  await studio.drop("list.csv");
  await studio.page.waitForFunction(() => document.getElementById("list-words").value);
  await studio.press("Put them on this board");
  assert.match(await studio.text("failure"), /Cup\.png.*has not been added/);
  await studio.drop("photos");
  await studio.button("Remove red fox.png").waitFor();
  await studio.settle();
  assert.match(await studio.field("Words, questions").inputValue(), /café;photos/);
  await studio.inspect("dropped");
  await studio.reload();
  await studio.unfold();
  await studio.press("Put them on this board");
  const { board, practice } = await studio.analysis();
  const labels = [...new Set(Object.values(board.labels).map((label) => JSON.stringify(label)))].sort();
  assert.deepEqual(labels.map((label) => JSON.parse(label)), [
    { text: "café", image: "cup.png", answer: "coffee" },
    { text: "red fox", image: "red fox.png" },
    { text: "thé", answer: "tea" },
  ]);
  assert.deepEqual([board.ladders, Object.keys(board.pictures).length], [{ 3: 15 }, 2]);
  const [tasks, met] = [practice.tasks_per_player, practice.distinct_per_player].map(Math.round);
  assert.ok((await studio.text("practice")).includes(`about ${tasks} tasks, and meets ${met} of your 3.`));
});

test("sums, their answers and a kit for each table print as `design` prints them", async (t) => {
  const studio = await visit(t, LAPTOP, { board: "squares: 30\ngroup: {age: 4, players: 2}" });
  await studio.choose("On the squares", "add");
  await studio.field("Up to").fill("20");
  await studio.field("Different boards").fill("2");
  await studio.field("Print a page of answers").check();
  await studio.field("Add the kit").check();
  await studio.switchBy(() => studio.button("Make the boards").click());
  await studio.field("A spinner and tokens for each").check();
  assert.equal(await studio.field("Seconds for each").inputValue(), "15");
  await studio.inspect("sums");
  const sums = ["--sums", "add", "--up-to", "20", "--count", "2", "--answers", "--kit", "--kit-each"];
  run("design", "--age", "4", "--players", "2", ...sums, "-o", "sums.pdf");
  assert.ok((await studio.save("Print", "page.pdf")).equals(bytesOf("sums.pdf")));
});

test("a pasted table designs a board, and the seconds for a task enter its verdict", async (t) => {
  const studio = await visit(t, LAPTOP);
  const table = "frog\t🐸\ndog\t🐶\ncat\t🐱";
  await studio.unfold();
  await studio.field("Words, questions").fill(table);
  await studio.switchBy(() => studio.button("Make the boards").click());
  fs.writeFileSync(inFolder("table.txt"), table);
  const { board } = JSON.parse(run("design", "--age", "3", "--players", "2", "--labels", "table.txt", "--json"));
  assert.deepEqual(await studio.board(), board);

  await studio.tap(Object.keys(board.labels)[0]);
  await studio.type("Answer", "an animal");
  const [label] = Object.values((await studio.board()).labels);
  assert.deepEqual(label, { ...Object.values(board.labels)[0], answer: "an animal" });
  await studio.type("Seconds for each", "60");
  assert.match(await studio.text("sentence"), /^Too long/);
});

test("practice is designed for as `design` does it, and repeats and letters in bold can be set", async (t) => {
  const studio = await visit(t, PHONE);
  const words = "ship\nfish\nshell";
  fs.writeFileSync(inFolder("sh.txt"), words);
  await studio.unfold();
  await studio.field("Words, questions").fill(words);
  await studio.field("Tasks that each child").fill("14");
  await studio.switchBy(() => studio.button("Make the boards").click());
  const wishes = ["--age", "3", "--players", "2", "--labels", "sh.txt", "--practice", "14"];
  const { board } = JSON.parse(run("design", ...wishes, "--json"));
  assert.deepEqual(await studio.board(), board);
  assert.ok(Math.min(...(await studio.analysis()).practice.by_seat) >= 14);

  await studio.type("Letters to set in bold", "sh");
  await studio.type("Times to say each one", "4");
  const changed = await studio.board();
  assert.deepEqual([changed.highlight, changed.group.repeats], ["sh", 4]);
  assert.match(String(await studio.save("Save as SVG", "page.svg")), /Say it 4/);
});
