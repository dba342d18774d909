// Finding and making elements. Text only ever goes in as text.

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
/** @type {(id: string) => HTMLButtonElement} */
export const button = (id) => find(id, HTMLButtonElement);

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 * @returns {SVGElement}
 */
export function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.textContent = text;
  return place(element, attributes);
}

/**
 * @param {SVGElement} element
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
export function place(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Sets a field without moving the caret of someone who is typing in it.
 * @param {{value: string}} field
 * @param {unknown} value
 */
export function fill(field, value) {
  const text = String(value ?? "");
  if (field.value !== text) field.value = text;
}

/**
 * Shows a message until it is dismissed. An empty one hides it.
 * @param {string} message
 */
export function tell(message) {
  part("notice-text").textContent = message;
  part("notice").hidden = !message;
}
