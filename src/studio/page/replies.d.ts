// Made from the structs in src/studio. To renew it: RUNGS_BLESS=1 cargo test --lib studio::tests

export type ActionUses = { square: number, action: string, uses: number, };

export type AgeGuide = { age: number,
/**
 * Nine games in ten should end within this time.
 */
minutes: number, seconds_per_roll: number,
/**
 * This, the die and the finish guide only the design of a new board.
 */
most_squares: number, die: number, finish: Finish, };

/**
 * A board file, as JSON.
 */
export type BoardJson = any;

export type BuiltInBoard = { name: string, title: string, about: string, text: string, };

export type BuiltInWorld = { theme: string,
/**
 * By the code of each language.
 */
names: { [key in string]: string }, titles: { [key in string]: string }, up: string, down: string, };

export type Changes = Record<string, string | number | boolean>;

export type Code = "syntax" | "unknown-key" | "bad-value" | "off-board" | "wrong-way" | "duplicate-start" | "jump-on-finish" | "chain" | "loop" | "unwinnable" | "trap" | "endless" | "too-large" | "too-long" | "no-room" | "missing-glyph" | "bad-picture" | "bad-font" | "bad-catalogue" | "missing-message" | "unusable-font" | "unused-jump" | "encoding" | "small-squares" | "short-game" | "long-game" | "unused-words" | "dull-game" | "repeated-square" | "label-not-played" | "two-readings" | "several-boards" | "small-labels" | "question-cards" | "cancelled" | "no-answers" | "no-pictures" | "tangled-jumps" | "unsolved-sums" | "replaced-rules" | "stranded-labels";

export type DealReply = { boards: Array<BoardJson>,
/**
 * For each board, the place among those sent of the one that it was made from.
 */
sources: Array<number>, diagnostics: Array<Diagnostic>, list?: Listed, lists?: Array<Listed>, };

export type DesignReply = { boards: Array<BoardJson>,
/**
 * For one longer game.
 */
fixes: Array<Fix>,
/**
 * Null if the search failed.
 */
board: BoardJson | null, diagnostics: Array<Diagnostic>, list?: Listed, lists?: Array<Listed>, };

export type Diagnostic = {
/**
 * The help, less what the `fixes` say.
 */
note: string, fixes: Array<Fix>,
/**
 * What to mark, the chief culprit first.
 */
places: Array<Part>, code: Code, severity: 'error' | 'warning',
/**
 * Which message it is, and what was put into it.
 */
id: string, values: Record<string, unknown>, message: string, help: string, line: number | null, column: number | null, squares: Array<number>,
/**
 * What is to blame, the chief culprit first: settings by their keys, and whatever is on a square by its number.
 */
keys: Array<string>, };

/**
 * Why a board cannot be drawn whole.
 */
export type DrawFaults = {
/**
 * The board without whatever is at fault.
 */
drawing: DrawReply | null, source: string, ok: boolean, diagnostics: Array<Diagnostic>, };

/**
 * The page as it will be printed, and where each square lies on it, in millimetres.
 */
export type DrawReply = { svg: string, title: string, size: [number, number], side: number,
/**
 * The top left of each square, from square 1.
 */
corners: Array<[number, number]>,
/**
 * The middle of where the tokens wait, unless that is square 1.
 */
start: [number, number] | null,
/**
 * The two tips of each jump, by "from,to".
 */
ends: { [key in string]: [[number, number], [number, number]] }, diagnostics: Array<Diagnostic>, };

/**
 * A `Line` is kept whole, and a `Row` may have an answer and a picture beside its word.
 */
export type Each = "line" | "row" | "cell" | "word";

export type EmojiSearchReply = { matches: Array<NamedEmoji>, };

/**
 * It has the fields of `check`.
 */
export type FaultsReply = { source: string, ok: boolean, diagnostics: Array<Diagnostic>, };

/**
 * Its name is the message `setting-KEY`, and its choices are `setting-KEY-choice`.
 */
export type Field = { key: string, section: FieldSection, panel: Panel, kind: FieldKind, choices: Array<string>, default: string | number | boolean | null, least: number | null,
/**
 * For a person's own words, the most characters.
 */
most: number | null, };

export type FieldKind = "choice" | "number" | "text" | "switch";

/**
 * Where a field's value is kept: at the top of the board, under one of its keys, or with the print settings.
 */
export type FieldSection = "top" | "rules" | "group" | "print";

export type FiguresReply = {
/**
 * The mean times that one token is on each square, from the start, even if it is carried on at once.
 */
visits: Array<number>, diagnostics: Array<Diagnostic>, mood: Mood,
/**
 * The verdict: its `heading`, and then its `reason`.
 */
sentence: string, heading: string, reason: string, fixes: Array<Fix>,
/**
 * Rounded as in the verdict.
 */
typical_minutes: number, long_minutes: number,
/**
 * And as English numerals, to a tenth of a minute.
 */
typical: string, long: string, is_too_close: boolean, different_labels: number,
/**
 * Minutes, each with the chance that a game lasts longer.
 */
curve: Array<[number, number]>, board: BoardJson, players: number, method: string,
/**
 * How many were played, if the group's figures are simulated.
 */
games?: number | null, intervals?: SampleIntervals | null, win_chance_by_seat: Array<number>, team?: Team | null, jumps: Array<JumpUses>, actions: Array<ActionUses>, climbs_per_player: number, slides_per_player: number, no_climb: number | null, halfway: Halfway | null, shortest_game: Array<Roll>, minutes: Minutes, minutes_to_win: Minutes, minutes_to_last: Minutes, verdict: Verdict | null, games_in_budget: number | null, practice?: Practice | null, exact_mean?: string | null, evaluations?: number | null, solo_turns: Summary, rounds_to_win: Summary, turns_to_win: Summary, rounds_to_last: Summary, turns_to_last: Summary, };

export type FilesReply = {
/**
 * With no ending.
 */
name: string,
/**
 * In base64.
 */
files: Array<string>, pages: number, };

/**
 * What a roll past the last square does.
 */
export type Finish = "exact" | "bounce" | "any";

/**
 * A button. The page makes its changes, and then starts its task.
 */
export type Fix = { label: string,
/**
 * With `amount`, what a page needs to word the label for itself.
 */
name?: string | null, amount?: number | null,
/**
 * New values for the board, by keys such as `rules.finish`.
 */
settings?: Changes | null,
/**
 * New wishes for a design.
 */
list?: Changes | null, print?: Changes | null,
/**
 * The rules to design again with.
 */
rules?: Changes | null, task?: Task | null, };

export type FontReply = { name: string, };

export type FontsWanted = { fonts: Array<string>, };

/**
 * Every search's result has these fields, and one that fails has no others.
 */
export type Found = {
/**
 * Null if the search failed.
 */
board: BoardJson | null, diagnostics: Array<Diagnostic>, };

export type Halfway = {
/**
 * Half the rounds of a typical game.
 */
round: number,
/**
 * The chance that a player who is then alone in front does not win.
 */
leader_loses: number, method: string, };

export type JumpUses = { uses: number, kind: Kind, from: number, to: number, };

export type Kind = "ladder" | "snake";

export type ListReply = { text: string, diagnostics: Array<Diagnostic>, };

export type Listed = {
/**
 * The different labels.
 */
items: number,
/**
 * How many of them have an answer, given or worked out.
 */
answers: number, pictures: number, headings: Array<string>,
/**
 * This and the next are counted from 1.
 */
unused_columns: Array<number>, skipped_rows: Array<number>,
/**
 * Those that a column of the list names.
 */
groups: Array<string>, };

export type LookChoices = { theme: Array<Theme>, path: Array<PathKind>, colour: Array<boolean>, numbers: Array<Numbers>, count_by: Array<number>, };

/**
 * An estimate: exact turns times a guess at how long a roll takes.
 */
export type Minutes = { seconds_per_roll: number, seconds_per_task: number | null, rolls_per_turn: number, median: number, p90: number, };

/**
 * The verdict in a word. A `Brief` game ends in time, but is over before anyone has had many turns.
 */
export type Mood = "suits" | "brief" | "too-close" | "too-long" | "no-aim";

export type NamedEmoji = { emoji: string, name: string, };

/**
 * Which squares show their numbers.
 */
export type Numbers = "all" | "fives" | "none" | "dots";

export type OpenReply = { board: BoardJson,
/**
 * More than that one, if the file is the PDF of a class set.
 */
boards: Array<BoardJson>, pictures: { [key in string]: string }, diagnostics: Array<Diagnostic>, };

export type PageLanguage = { code: string, name: string, right_to_left: boolean,
/**
 * The catalogue, as Fluent text.
 */
source: string, };

/**
 * The part of the studio's page that shows a setting.
 */
export type Panel = "who" | "look" | "class" | "rules" | "printing" | "time";

/**
 * A size of paper.
 */
export type Paper = "letter" | "a4" | "a3" | "legal" | "tabloid";

/**
 * A part of a board.
 */
export type Part = { "key": string } | { "jump": [number, number] } | { "action": number } | { "label": number };

/**
 * The way that the squares run over the page.
 */
export type PathKind = "zigzag" | "rows" | "trail";

export type PhotoReply = {
/**
 * In base64: a JPEG for a photo, or else a PNG.
 */
file: string, };

export type PictureReply = {
/**
 * In base64.
 */
png: string, };

/**
 * But for `by_seat`, these are for one player who plays to the finish.
 */
export type Practice = {
/**
 * The mean times that they come to rest on a label.
 */
tasks_per_player: number,
/**
 * The mean number of different labels that they meet, unless that is too much work to find.
 */
distinct_per_player: number | null,
/**
 * How many different labels the board has.
 */
different_labels: number,
/**
 * The mean tasks that each seat does in the game as this group plays it, repeats included.
 */
by_seat: Array<number>,
/**
 * `simulated` where tokens bump, and otherwise `exact`.
 */
by_seat_method: string, };

/**
 * What is known about whether fewer changes would do.
 */
export type Proof = "needless" | "fewest" | "nearer" | "unproven";

export type Role = "word" | "answer" | "picture" | "group";

export type Roll = { roll: number, to: number, };

export type SampleIntervals = { chance_within_budget: [number, number] | null, win_chance_by_seat: Array<[number, number]>, solo_turns: [number, number] | null, rounds_to_win: [number, number] | null, turns_to_win: [number, number] | null, rounds_to_last: [number, number] | null, turns_to_last: [number, number] | null, };

export type ShortenReply = {
/**
 * What nine games in ten end within now, rounded as in the verdict.
 */
long_minutes: number,
/**
 * As English numerals, to a tenth of a minute.
 */
long: string,
/**
 * How many were played, if the minutes are simulated.
 */
games: number | null, options: Array<Way>, proof: Proof,
/**
 * Null if the search failed.
 */
board: BoardJson | null, diagnostics: Array<Diagnostic>, };

export type StartReply = { boards: Array<BuiltInBoard>, ages: Array<AgeGuide>, settings: Array<Field>, looks: LookChoices, worlds: Array<BuiltInWorld>,
/**
 * The languages that have numerals of their own.
 */
native_digits: Array<string>, paper: Paper,
/**
 * The board that the command line was given.
 */
board: BoardJson | null,
/**
 * That board and any others, if it was given the PDF of a class set.
 */
set: Array<BoardJson>, pictures: { [key in string]: string },
/**
 * It differs each time that the program is run.
 */
run: string, };

export type StickersReply = {
/**
 * Null if the search failed.
 */
board: BoardJson | null, diagnostics: Array<Diagnostic>,
/**
 * With no ending.
 */
name: string,
/**
 * In base64.
 */
files: Array<string>, pages: number, };

export type Summary = { mean: number, sd: number, min: number, mode: number, median: number, p90: number, p99: number, };

export type TableReply = { label_each: Each, headings: Array<string> | null,
/**
 * For each column. Null where it is not used.
 */
roles: Array<Role | null>, rows: Array<TableRow>, list: Listed,
/**
 * The same in one line.
 */
sentence: string,
/**
 * An error among them keeps the list from being dealt.
 */
diagnostics: Array<Diagnostic>, };

export type TableRow = { cells: Array<string>,
/**
 * This and the next two are what its square will show.
 */
text: string, emoji: string | null, image: string | null,
/**
 * Given, or worked out.
 */
answer: string | null, };

/**
 * Something that the page can start.
 */
export type Task = "font" | "fit" | "shorten" | "design" | "redesign";

export type Team = {
/**
 * The chance that the token gets home before the rival has taken its steps.
 */
win_chance: number,
/**
 * The chance that whichever side lost was within two moves of winning.
 */
close_finish: number, };

/**
 *The world that a board is set in: how its ways up and down are drawn and named, and its scenery.
 */
export type Theme = "snakes" | "slides" | "jungle" | "sea" | "space" | "dinosaurs" | "farm" | "fairy-tale" | "winter";

export type Verdict = { budget_minutes: number, chance_within_budget: number,
/**
 * Whether nine games in ten end in time. Where the chance is simulated, its whole interval must say so.
 */
suits: boolean, };

export type Way = {
/**
 * What to do, and what comes of it.
 */
sentence: string, cover: Array<number>, finish: Finish | null, finish_at: number | null, board: BoardJson, long_minutes: number, long: string, };

export type WorldCardReply = { svg: string, };

export type WorldReply = {
/**
 * A bare board, whose `theme` and `world` are what was made.
 */
board: BoardJson, pictures: { [key in string]: string }, };
