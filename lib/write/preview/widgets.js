/* Small pieces of interface. Text goes in as text, never as markup. */
const PAGE_SIZE = 200;
const $ = id => document.getElementById(id);
const figure = number => number.toLocaleString("en");
const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function svgElement(tag, attributes, text = "") {
  const made = document.createElementNS($("marks").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes))
    made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

const choice = (value, choose, ...children) =>
  element("button", {value, onclick: () => choose(value)}, ...children);

/* It shows and sets a property. */
function checkbox(owner, key, onChange) {
  return element("input", {type: "checkbox", checked: owner[key], onchange: ({target}) => {
    owner[key] = target.checked;
    onChange();
  }});
}

function thumbnail(view, phase) {
  const canvas = element("canvas");
  drawView(canvas, view, phase);
  return canvas;
}

/* For a tile or an object, which may have no frame. */
const referredThumbnail = ({sprite, frame}) =>
  sprite ? thumbnail(viewOf(SPRITES_BY_NAME.get(sprite), frame, 0), 0) : element("canvas");

/* A row of a list of facts, which is hidden if it has no text. */
function showFact(holder, text) {
  const value = holder.closest("dd");
  if (holder.textContent !== text)
    holder.textContent = text || "";
  value.hidden = value.previousElementSibling.hidden = !text;
}

/* Scrolls a list to one of its items. scrollIntoView would move the whole page too. */
function scrollToItem(list, item) {
  const {left, top} = list.getBoundingClientRect(), box = item.getBoundingClientRect();
  const needed = (start, end, room) => start < 0 ? start : Math.min(start, Math.max(0, end - room));
  list.scrollBy(needed(box.left - left, box.right - left, list.clientWidth),
                needed(box.top - top, box.bottom - top, list.clientHeight));
}

/* Marks the one button of a group that has this value, and returns it. */
function press(group, value) {
  for (const button of group.children)
    button.setAttribute("aria-pressed", button.value === String(value));
  return group.querySelector("[aria-pressed=true]");
}

/* Clicks the button after the pressed one. */
function pressNext(group) {
  (group.querySelector("[aria-pressed=true] + button") ?? group.firstChild)?.click();
}

/* A list that builds only one page of its buttons, so that its length costs nothing. */
class PagedList {
  constructor(list, pager, makeButton) {
    Object.assign(this, {list, pager, makeButton});
  }

  fill(values, page = 0) {
    const first = page * PAGE_SIZE, end = Math.min(first + PAGE_SIZE, values.length);
    const turn = (by, disabled, label) =>
      element("button", {disabled, onclick: () => {
        this.fill(values, page + by);
        this.pager.children[by + 1].focus({preventScroll: true});
      }}, label);
    Object.assign(this, {values, page});
    this.list.replaceChildren(...values.slice(first, end).map(this.makeButton));
    this.pager.replaceChildren(...values.length <= PAGE_SIZE ? [] : [
      turn(-1, !page, "Back"),
      element("small", {}, `${first}\u2013${end - 1} of ${figure(values.length)}`),
      turn(1, end === values.length, "More")]);
    press(this.list, this.value);
  }

  /* With `reveal`, it turns and scrolls to the value too. */
  choose(value, reveal) {
    const page = reveal ? Math.floor(this.values.indexOf(value) / PAGE_SIZE) : -1;
    this.value = value;
    if (page >= 0 && page !== this.page)
      this.fill(this.values, page);
    const button = press(this.list, value);
    if (!reveal || !button)
      return;
    if (this.list.contains(document.activeElement))
      button.focus({preventScroll: true});
    scrollToItem(this.list, button);
  }
}
