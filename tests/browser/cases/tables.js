import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { bytesOf, inFolder, LAPTOP, PHONE, run, SMALL, visit } from "../harness.js";

const cell = (studio, row, column) => studio.page.getByLabel(`Row ${row}, column ${column}`, { exact: true });

async function paste(studio, text) {
  await studio.unfold();
  await studio.field("Words, questions").fill(text);
  await studio.settle();
}

async function give(studio, column, role) {
  await studio.page.getByLabel(`What column ${column} holds`).selectOption(role);
  await studio.settle();
}

/** The different labels that the list puts on the board, in the list's order. */
async function dealt(studio) {
  await studio.press("Put them on this board");
  const { labels, list } = await studio.board();
  return list.order.map((square) => labels[square]);
}

test("a pasted list is shown as a table, whose cells, columns and headings can be changed", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await paste(studio, "Word\tOpposite\tNotes\nbig\tsmall\teasy\nhot\tcold\nup\tdown");
  const sentence = "3 words and 3 answers, under “Word” and “Opposite”; column 3 is not used.";
  assert.equal(await studio.text("list-sentence"), sentence);
  await studio.page.locator("#list-sentence").evaluate((line) => line.scrollIntoView({ block: "center" }));
  await studio.inspect("table");
  await give(studio, 2, "word");
  await cell(studio, 2, 2).fill("icy");
  await studio.keys("Enter");
  assert.equal(await studio.focused(), "Row 3, column 2");
  await studio.press("Remove row 3");
  await cell(studio, 3, 2).fill('wet, "very"');
  await studio.keys("Enter");
  await studio.reload();
  await studio.unfold();
  const pairs = [{ text: "small", answer: "big" }, { text: "icy", answer: "hot" }];
  assert.deepEqual(await dealt(studio), [...pairs, 'wet, "very"']);

  await studio.field("The first row is headings").uncheck();
  await give(studio, 1, "");
  assert.deepEqual(await dealt(studio), ["Opposite", "small", "icy", 'wet, "very"']);
  await paste(studio, "cat dog sun hat\nbed pig cup map");
  assert.match(await studio.text("list-warnings"), /two ways[^]*choose “Single word”/);
  await studio.choose("One label for each", "word");
  assert.deepEqual([await studio.text("list-sentence"), await studio.text("list-warnings")], ["8 words.", ""]);
});

test("a file replaces the list, which can be put back, and every warning about it is shown", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await paste(studio, "cat\ndog");
  fs.writeFileSync(inFolder("old.csv"), "café,coffee\r\nthé,tea\r\n", "latin1");
  await studio.drop("old.csv");
  await studio.button("Put the old list back").waitFor();
  assert.match(await studio.text("list-warnings"), /old\.csv: .*not UTF-8/);
  assert.deepEqual(await dealt(studio), [{ text: "café", answer: "coffee" }, { text: "thé", answer: "tea" }]);
  await studio.press("Put the old list back");
  assert.deepEqual(await dealt(studio), ["cat", "dog"]);
  await studio.field("Print a page of answers").check();
  await studio.settle();
  assert.match(await studio.text("warnings"), /No label has an answer/);

  await studio.page.locator("#list-file").setInputFiles(path.join(import.meta.dirname, "../../lists/week.xlsx"));
  await studio.page.getByText("Only the sheet").waitFor();
  await studio.settle();
  assert.equal(await cell(studio, 1, 2).inputValue(), "café");
});

test("pictures are found for words, and any can be changed by a search or taken away", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await paste(studio, "dog\nfrog\nbecause\npet");
  await studio.field("Find a picture").check();
  await studio.settle();
  assert.match(await studio.text("list-warnings"), /No picture was found.*because/);
  await studio.page.locator("#list-sentence").evaluate((line) => line.scrollIntoView({ block: "center" }));
  await studio.inspect("found-pictures");
  await studio.press("Choose the picture for row 4");
  await studio.field("Search by name").fill("rabbit");
  await studio.settle();
  await studio.inspect("finding");
  await studio.press("rabbit face");
  await studio.press("Choose the picture for row 2");
  await studio.press("No picture");
  assert.deepEqual(await dealt(studio), [{ text: "dog", emoji: "🐕" }, "frog", "because", { text: "pet", emoji: "🐰" }]);
});

test("each file is a group, and next week's words go on the saved PDF in one step", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  fs.writeFileSync(inFolder("blue.txt"), "ship\nchip");
  fs.writeFileSync(inFolder("red.txt"), "cat\ndog");
  await studio.drop("blue.txt", "red.txt");
  await studio.page.getByText("the groups are “Blue” and “Red”").waitFor();
  await studio.press("Put them on this board");
  const week = await studio.save("Print", "week.pdf");

  const next = await visit(t, LAPTOP);
  await next.open(week, "week.pdf");
  await paste(next, "Word,Group\nhen,Red\nthin,Blue\nthat,Blue");
  await next.press("Put them on these boards");
  await next.save("Print", "next.pdf");
  run("render", "next.pdf", "-o", "next.svg");
  const words = (page) => new Set(String(bytesOf(page)).match(/Small \(\w+\)|^(ship|cat|hen|thin)$/gm));
  assert.deepEqual(words("next.svg"), new Set(["Small (Blue)", "thin"]));
  assert.deepEqual([...words("next-2.svg")].filter((word) => word !== "Small (Blue)").sort(), ["Small (Red)", "hen"]);
});

test("division keeps to the chosen tables, and clip art with lettering is drawn by the browser", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  await studio.choose("On the squares", "divide");
  await studio.field("Times tables").fill("2, 5");
  await studio.press("Put them on this board");
  const divisors = Object.values((await studio.board()).labels).map(({ text }) => text.split(" ÷ ")[1]);
  assert.deepEqual([...new Set(divisors)].sort(), ["2", "5"]);

  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><text y="30">A</text></svg>';
  fs.writeFileSync(inFolder("letter.svg"), svg);
  await studio.drop("letter.svg");
  await studio.button("Remove letter.svg").waitFor();
  assert.deepEqual(await dealt(studio), [{ text: "letter", image: "letter.svg" }]);
});
