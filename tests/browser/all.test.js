// Every test in Chromium, sharing one browser. See harness.js for the settings.

import "./cases/first-screen.js";
import "./cases/editing.js";
import "./cases/faults.js";
import "./cases/searching.js";
import "./cases/printing.js";
import "./cases/designing.js";
import "./cases/looks.js";
import "./cases/worlds.js";
import "./cases/portraits.js";
import "./cases/lessons.js";
import "./cases/tables.js";
import "./cases/languages.js";
import "./cases/keeping.js";
import "./cases/playing.js";
import "./cases/owning.js";
import "./cases/waiting.js";
import "./cases/typing.js";
import "./cases/curing.js";
import "./cases/reopening.js";
import "./cases/hosting.js";
import "./cases/released.js";
