/** How far the map zooms in and out: the width of its view, in metres. */
const NARROWEST = 100;
const WIDEST = 400_000;
/** The width of the view around a finding. */
const CLOSE_UP = 600;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
function all(selector, type) {
  return [...document.querySelectorAll(selector)].flatMap((it) => (it instanceof type ? [it] : []));
}

/**
 * Lets each button with the attribute `data-NAME` call `act` with the numbers in it.
 * @param {string} name
 * @param {(...numbers: number[]) => void} act
 */
function onPress(name, act) {
  for (const button of all(`[data-${name}]`, HTMLButtonElement)) {
    button.addEventListener("click", () => act(...numbers(button.dataset[name])));
  }
}

/**
 * @param {string | undefined} text
 * @returns {number[]}
 */
function numbers(text = "") {
  return text.split(" ").map(Number);
}

/**
 * @param {string} selector
 * @param {string} text
 */
function announce(selector, text) {
  for (const status of all(selector, HTMLElement)) status.textContent = text;
}

/** @param {SVGSVGElement} map */
function makeMovable(map) {
  const view = map.viewBox.baseVal;
  const [left, top, areaWidth, areaHeight] = numbers(map.dataset.area);
  const metresPerPixel = () => Math.max(view.width / map.clientWidth, view.height / map.clientHeight);

  function showScale() {
    map.style.setProperty("--pixel", `${metresPerPixel()}px`);
    announce("#scale", `${((metresPerPixel() * map.clientWidth) / 1000).toFixed(1)} km across`);
  }

  /** @type {(x: number, y: number, width: number, height: number) => void} */
  const show = (x, y, width, height) => {
    map.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    showScale();
  };

  /**
   * Moves the view by so many pixels, but not so far that its middle leaves the map.
   * @type {(right: number, down: number) => void}
   */
  const pan = (right, down) => {
    /** @type {(middle: number, pixels: number, start: number, length: number) => number} */
    const moved = (middle, pixels, start, length) =>
      Math.min(Math.max(middle + pixels * metresPerPixel(), Math.min(start, middle)), Math.max(start + length, middle));
    const x = moved(view.x + view.width / 2, right, left, areaWidth);
    const y = moved(view.y + view.height / 2, down, top, areaHeight);
    show(x - view.width / 2, y - view.height / 2, view.width, view.height);
  };

  /**
   * Keeps the point `x`, `y` where it is.
   * @type {(factor: number, x?: number, y?: number) => void}
   */
  const zoom = (factor, x = view.x + view.width / 2, y = view.y + view.height / 2) => {
    const by = Math.min(Math.max(view.width * factor, NARROWEST), WIDEST) / view.width;
    show(x - (x - view.x) * by, y - (y - view.y) * by, view.width * by, view.height * by);
  };

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => pan(-80, 0),
    ArrowRight: () => pan(80, 0),
    ArrowUp: () => pan(0, -80),
    ArrowDown: () => pan(0, 80),
    "+": () => zoom(0.5),
    "=": () => zoom(0.5),
    "-": () => zoom(2),
  };
  map.addEventListener("keydown", (event) => {
    if (!(event.key in keys) || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });

  // Until the map has the focus, the wheel scrolls the page past it.
  map.addEventListener("wheel", (event) => {
    if (document.activeElement !== map && !event.ctrlKey) return;
    event.preventDefault();
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM()?.inverse());
    zoom(2 ** (event.deltaY / 300), at.x, at.y);
  });

  /** @type {PointerEvent | undefined} */
  let held;
  map.addEventListener("pointerdown", (event) => {
    const isOnMarker = event.target instanceof Element && event.target.closest("a");
    if (isOnMarker || !event.isPrimary || event.button !== 0) return;
    map.setPointerCapture(event.pointerId);
    held = event;
  });
  map.addEventListener("pointermove", (event) => {
    if (!held || !map.hasPointerCapture(event.pointerId)) return;
    pan(held.clientX - event.clientX, held.clientY - event.clientY);
    held = event;
  });

  onPress("view", show);
  onPress("zoom", zoom);
  onPress("place", (x, y) => {
    show(x - CLOSE_UP / 2, y - CLOSE_UP / 2, CLOSE_UP, CLOSE_UP);
    map.focus();
  });
  new ResizeObserver(showScale).observe(map);
}

/** @param {string} name */
function showLayer(name) {
  for (const part of all("[data-layer]", Element)) {
    part.toggleAttribute("hidden", part.getAttribute("data-layer") !== name);
  }
}

async function copyBugReport() {
  const [text] = all("#bug-report-text", HTMLElement);
  try {
    await navigator.clipboard.writeText(text.textContent);
    announce("#copied", "Copied. It names no folder, user or city.");
  } catch {
    text.closest("details")?.toggleAttribute("open", true);
    getSelection()?.selectAllChildren(text);
    announce("#copied", "The browser would not copy it. It is selected, so press Ctrl+C.");
  }
}

for (const map of all("#map", SVGSVGElement)) makeMovable(map);
for (const choice of all("#layer", HTMLSelectElement)) choice.addEventListener("change", () => showLayer(choice.value));
for (const button of all("#copy", HTMLButtonElement)) button.addEventListener("click", copyBugReport);
