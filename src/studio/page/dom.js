// Finding and making elements. Text only ever goes in as text.

/** @type {Record<string, number[]>} The way that each key points, across and down. */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}.`);
  return element;
}

/** @type {(id: string) => HTMLElement} */
export const part = (id) => find(id, HTMLElement);
/** @type {(id: string) => HTMLInputElement} */
export const input = (id) => find(id, HTMLInputElement);
/** @type {(id: string, action: () => unknown) => void} */
export const onClick = (id, action) => part(id).addEventListener("click", () => action());

/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** @type {(label: string, action: () => unknown, className?: string) => HTMLButtonElement} */
export function makeButton(label, action, className = "") {
  const button = make("button", className, label);
  button.type = "button";
  button.addEventListener("click", () => action());
  return button;
}

/** @type {(tag: string, attributes: Record<string, string | number>, text?: string) => Element} */
export function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.textContent = text;
  return place(element, attributes);
}

/** @type {(element: Element, attributes: Record<string, string | number | boolean>) => Element} */
export function place(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * As an image, a drawing can run no script, whatever is written on it.
 * @type {(image: HTMLImageElement, svg: string) => void}
 */
export function showSvg(image, svg) {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

/** @type {WeakMap<Element, string>} */
const subjects = new WeakMap();

/**
 * Builds an element's children afresh, but only if what they show has changed, so that no tap or focus is lost.
 * @type {(parent: Element, subject: unknown, build: () => (Node | string)[]) => void}
 */
export function rebuild(parent, subject, build) {
  const now = JSON.stringify([subject, document.documentElement.lang]);
  if (subjects.get(parent) === now) return;
  subjects.set(parent, now);
  keepingFocus(parent, () => parent.replaceChildren(...build()));
}

/**
 * Makes a change that may remove or hide the focused element. The focus then goes to `refuge`.
 * @type {(within: Element, change: () => void, refuge?: () => void) => void}
 */
export function keepingFocus(within, change, refuge = () => part("sentence").focus({ preventScroll: true })) {
  const focused = document.activeElement;
  const wasWithin = within.contains(focused);
  change();
  if (wasWithin && !focused?.getClientRects().length) refuge();
}

/** @type {(element: HTMLElement, isShown: boolean, refuge?: () => void) => void} */
export function reveal(element, isShown, refuge) {
  if (element.hidden === isShown) keepingFocus(element, () => (element.hidden = !isShown), refuge);
}

/**
 * Opens one of the folded panels, and goes to it.
 * @param {string} id
 */
export function unfold(id) {
  const panel = find(id, HTMLDetailsElement);
  panel.open = true;
  panel.querySelector("summary")?.focus({ preventScroll: true });
  panel.scrollIntoView();
}

/**
 * Calls back with the files chosen in a hidden file field, which can then take the same ones again.
 * @type {(id: string, take: (files: File[]) => Promise<unknown>) => void}
 */
export function onFiles(id, take) {
  input(id).addEventListener("change", async () => {
    const files = [...(input(id).files ?? [])];
    if (files.length) await take(files);
    input(id).value = "";
  });
}
