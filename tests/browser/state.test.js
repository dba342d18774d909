// The promises of docs/studio.md, over seeded random sequences of what people do. It needs no browser. RUNS says how
// many sequences to try. Those about faults and files need the real core, and are in cases/promises.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IDBFactory } from "fake-indexeddb";
import fc from "fast-check";
import { carriedBy, carrying } from "../../src/studio/page/carrying.js";
import * as commands from "../../src/studio/page/state/commands.js";
import { boardsOf, isBehind, isOwn, same } from "../../src/studio/page/state/draft.js";
import { replaceJump, setLabel } from "../../src/studio/page/state/edits.js";
import { asItIs, asUnfinished, withPins } from "../../src/studio/page/state/files.js";
import { redo, undo } from "../../src/studio/page/state/history.js";
import { remove } from "../../src/studio/page/state/library.js";
import { turnTo } from "../../src/studio/page/state/sets.js";
import { setSettings, setWishes } from "../../src/studio/page/state/settings.js";
import { cancel, jobsInSight, SAVING } from "../../src/studio/page/state/work.js";
import { unzipped, zipped } from "../../src/studio/page/zip.js";
import { firstEntry, pause, Tab } from "./tab.js";

const SEEDED = { seed: 1, numRuns: Number(process.env.RUNS ?? 150) };

/** Each thing that is typed or chosen is a word of its own, such as "title7", and so can be followed. */
const typedIn = (value, kinds = "title|rule|label|photo") =>
  new Set(JSON.stringify(value).match(new RegExp(`(${kinds})\\d+`, "g")));

const hasSquares = ({ entry }) => !entry.draft.design?.isUnmade;

class Visit {
  /** The boards of each print, which must stay on the shelf. */
  printed = [];
  /** The desk for which each photo was chosen. */
  photos = new Map();
  /** Counts the times that the person saw work fail, or cancelled it. */
  setbacks = new Map();
  words = 0;

  async open() {
    const databases = new IDBFactory();
    this.tabs = [await new Tab(databases).load(), await new Tab(databases).load()];
    return this;
  }

  get tab() {
    return this.tabs[0];
  }

  word = (kind) => `${kind}${(this.words += 1)}`;
  setBack = (desk) => this.setbacks.set(desk, (this.setbacks.get(desk) ?? 0) + 1);

  async shelf() {
    await this.tabs[1].store.entries();
    return this.tab.store.entries();
  }

  isShelved = async (boards) => (await this.shelf()).some(({ draft }) => same(boardsOf(draft), boards));

  print() {
    const { store } = this.tab;
    const { desk } = store;
    const setbacks = this.setbacks.get(desk);
    const make = (entry) => store.ports.core.ask("files", { boards: boardsOf(entry.draft) });
    commands.save(store, make, ({ boards }) => {
      const others = jobsInSight(store).filter(({ name }) => name !== SAVING);
      const isShown = store.desk === desk && same(boards, boardsOf(store.entry.draft)) && !isBehind(store.entry.draft);
      this.printed.push({ boards, isShown, hasWaited: !others.length, isWanted: setbacks === this.setbacks.get(desk) });
    }, true);
  }

  /** Whatever the core says, nothing that the person gave is lost from the screen, or comes from another board. */
  async answer(number, fails) {
    const { questions, store } = this.tab;
    if (!questions.length) return;
    const index = number % questions.length;
    const { route, body } = questions[index];
    const { desk, entry: { draft } } = store;
    const wasKept = isOwn(draft) && ["fit", "deal"].includes(route) && (await this.isShelved(boardsOf(draft)));
    if (fails && store.search?.asked === body) this.setBack(store.desk);
    const photoJobs = store.jobs.length;
    await this.tab.answer(index, { fails });
    if (fails && route === "photo" && store.jobs.length < photoJobs) this.setBack(this.photos.get(body.name));

    const [before, after] = [draft, desk.entry.draft].map((each) => typedIn(boardsOf(each)));
    const mayGo = { deal: /label|photo/, photo: /photo/ }[route];
    assert.deepEqual([...before].filter((word) => !after.has(word) && !mayGo?.test(word)), [], "dropped");
    const isStray = (word) => !before.has(word) && this.photos.get(word) !== desk && !typedIn(draft).has(word);
    assert.deepEqual([...after].filter(isStray), [], "moved from another board");
    if (wasKept) assert.ok(await this.isShelved(boardsOf(draft)), "a search took the place of a person's own board");
  }

  /** A reload loses nothing, even before the shelf has been written. */
  async reload() {
    const { entry, hasUnstored } = this.tab.store;
    await this.tab.load();
    const now = this.tab.store.entry;
    const stored = (await this.shelf()).find(({ id }) => id === entry.id);
    if (same(boardsOf(now.draft), boardsOf(entry.draft))) return;
    assert.ok(stored && stored.stamps.at(-1) !== entry.stamps.at(-1), "only another tab's change may take its place");
    assert.ok(stored.isDeleted || same(stored.draft, now.draft), "and then it is that tab's version");
    if (hasUnstored) assert.ok(stored.stamps.includes(entry.stamps.at(-1)), "which has this tab's last change");
  }
}

const STEPS = {
  title: (visit, store) => store.act(setSettings, { name: visit.word("title") }, "name"),
  rule: (visit, store) => store.act(setSettings, { "rules.finish": visit.word("rule") }),
  age: (_, store, number) => store.act(setSettings, { "group.age": 2 + (number % 5) }),
  theme: (_, store, number) => store.act(setSettings, { theme: ["sea", "space"][number % 2] }),
  path: (_, store, number) => commands.setPath(store, ["rows", "trail"][number % 2]),
  label: (visit, store, at) => hasSquares(store) && store.act(setLabel, 5 + (at % 3), { text: visit.word("label") }),
  jump: (_, store, number) => hasSquares(store) && store.act(replaceJump, undefined, [11 + (number % 3), 18]),
  photo(visit, store, number) {
    if (!hasSquares(store)) return;
    const name = visit.word("photo");
    visit.photos.set(name, store.desk);
    commands.addPhoto(store, 5 + (number % 3), { name });
  },
  wish: (visit, store, number) => store.act(setWishes, { words: visit.word("list"), count: ["", "2"][number % 2] }),
  make: (_, store) => void commands.makeFromForms(store, "en"),
  new: (_, store) => commands.makeNew(store, "en"),
  another: (_, store) => void commands.another(store),
  fit: (_, store) => hasSquares(store) && commands.fit(store, false),
  deal: (_, store) => void commands.deal(store),
  turn: (_, store) => store.act(turnTo, 1),
  undo: (_, store) => store.act(undo),
  redo: (_, store) => store.act(redo),
  print: (visit) => visit.print(),
  cancel(visit, store) {
    visit.setBack(store.desk);
    cancel(store);
  },
  answer: (visit, _, number) => visit.answer(number, false),
  fail: (visit, _, number) => visit.answer(number, true),
  reload: (visit) => visit.reload(),
  otherTab: (visit) => visit.tabs.reverse(),
  async pick(visit, store, number) {
    const kept = (await visit.shelf()).filter(({ isDeleted }) => !isDeleted);
    if (kept.length) await store.show(kept[number % kept.length]);
  },
  async delete(visit, store, number) {
    const kept = (await visit.shelf()).filter(({ isDeleted }) => !isDeleted);
    if (kept.length) await remove(store, kept[number % kept.length], async () => firstEntry());
  },
};

const OFTEN = [...Array(7).fill("answer"), "print", "print", "title"];
const sequences = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...OFTEN), fc.nat(9)), {
  minLength: 4, maxLength: 60, size: "max",
});

test("what is printed is what is shown, nothing typed is lost or moved, and kept boards stay", async () => {
  let prints = 0;
  await fc.assert(fc.asyncProperty(sequences, async (steps) => {
    const visit = await new Visit().open();
    for (const [name, number] of steps) {
      await STEPS[name](visit, visit.tab.store, number);
      if (number % 2) await pause();
    }
    for (const tab of visit.tabs) await tab.answerAll();
    for (const { boards, ...promised } of visit.printed) {
      assert.deepEqual(promised, { isShown: true, hasWaited: true, isWanted: true });
      assert.ok(await visit.isShelved(boards), "a printed board is not on the shelf as it was");
    }
    for (const { store } of visit.tabs) assert.deepEqual(store.jobs, [], "work that never ends");
    prints += visit.printed.length;
  }), SEEDED);
  assert.ok(prints > SEEDED.numRuns / 2, `only ${prints} prints were made`);
});

test("a slow photo lands on the board that it was chosen for, whatever is opened or printed meanwhile", async () => {
  const meanwhile = fc.constantFrom("age", "new", "another", "title", "pick", "print", "fit", "make", "turn");
  await fc.assert(fc.asyncProperty(fc.array(fc.tuple(meanwhile, fc.nat(9)), { maxLength: 8 }), async (steps) => {
    const visit = await new Visit().open();
    const { store } = visit.tab;
    const { desk } = store;
    STEPS.photo(visit, store, 0);
    await pause();
    for (const [name, number] of steps) {
      await STEPS[name](visit, store, number);
      while (visit.tab.questions.length > 1) await visit.tab.answer(1);
    }
    await visit.tab.answer();
    const holders = (await visit.shelf()).filter(({ draft }) => typedIn(draft, "photo").size);
    assert.deepEqual(holders.map(({ id }) => id), [desk.entry.id]);
  }), SEEDED);
});

test("whatever is typed on a board comes back whole from its file, its ZIP and its pictures", () => {
  const text = fc.string({ unit: fc.constantFrom(..."-->\n\"\\#[]é😀\0 a", "# Pinned in the studio: ") });
  fc.assert(fc.property(text, text, fc.boolean(), (name, word, isPinned) => {
    const board = { name, squares: "lots", ladders: [[3, 9]], snakes: [[12, 0]], labels: { 4: word } };
    const pins = isPinned ? [[12, 0]] : [];
    const file = withPins(asItIs(board, { a: "AAAA" }), pins);
    assert.deepEqual(asUnfinished(file), { boards: [board], pictures: { a: "AAAA" }, pins: [pins] });

    const files = [name, word].map((each) => ({ name: each, bytes: new TextEncoder().encode(file) }));
    assert.deepEqual(unzipped(new Uint8Array(Buffer.concat(zipped(files)))), files);
    for (const [format, page] of Object.entries({ svg: "<svg/>", png: "\x89PNG and twelve more bytes" })) {
      assert.deepEqual(carriedBy(carrying(Buffer.from(page, "latin1"), format, [file, word])), [file, word]);
    }
  }), SEEDED);
});
