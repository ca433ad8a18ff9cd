export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

// Strings become text nodes, so nothing in a label or a tool's output is read as markup.
export function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  if (tag === "p" || tag === "li") node.dir = "auto";
  return node;
}
