// The size of what `web/build` wrote.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { BUILT, firstDownload } from "./hosts.js";

test("a first visit downloads at most 5 MB, from a host that compresses nothing", async () => {
  const bytes = await firstDownload();
  assert.ok(bytes > 1e6 && bytes <= 5e6, `${bytes} bytes`);
});

test("the one file is at most 12 MB", () => {
  const { size } = fs.statSync(`${BUILT}/rungs.html`);
  assert.ok(size <= 12e6, `${size} bytes`);
});
