// The pages that `cargo test -p savegate-report -- --ignored` writes, in Chromium.
// A screenshot of each is left beside it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const { PAGES, PATH } = process.env;
const executablePath = PATH.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
assert.ok(executablePath, "chromium is not on the PATH");
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update"],
});
after(() => browser.close());

/** Runs `check` on a page, which must report no error and ask for no other file. */
function onPage(name, title, check, options = {}) {
  test(`${name}: ${title}`, async () => {
    const context = await browser.newContext({ offline: true, viewport: { width: 1280, height: 900 }, ...options });
    const [page, address, trouble] = [await context.newPage(), pathToFileURL(join(PAGES, `${name}.html`)).href, []];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => trouble.push(message.text()));
    page.on("request", (request) => request.url() === address || trouble.push(request.url()));
    await page.goto(address);
    await check(page);
    assert.deepEqual(trouble, []);
    await context.close();
  });
}

/** The middle of the map's view, and its width, in metres. */
async function view(page) {
  const [x, y, width, height] = (await page.getAttribute("#map", "viewBox")).split(" ").map(Number);
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2), width: Math.round(width) };
}

async function tabTo(page, selector) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (await page.evaluate((it) => document.activeElement.matches(it), selector)) return;
  }
  assert.fail(`the keyboard does not reach ${selector}`);
}

for (const name of ["town", "dangling", "hostile", "cut", "not-a-save"]) {
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 320],
  ]) {
    const check = async (page) => {
      await page.screenshot({ path: join(PAGES, `${name}-${colorScheme}.png`), fullPage: true });
      for (const details of await page.locator("details").all())
        await details.evaluate((it) => it.toggleAttribute("open", true));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(Number(paper.match(/\d+/)) < 128, colorScheme === "dark");
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      assert.deepEqual(
        violations.map((it) => `${it.id}: ${it.nodes[0].html.slice(0, 200)}`),
        [],
      );
    };
    onPage(name, `fits and can be read, ${colorScheme} at ${width} pixels`, check, {
      colorScheme,
      viewport: { width, height: 900 },
    });
  }
}

onPage("hostile", "names are shown as text", async (page) => {
  assert.match(await page.title(), /^<\/pre>.*\\u\{202e\} · savegate$/);
  assert.match(await page.textContent("h1"), /<script>/);
  assert.equal(await page.locator("script, img").count(), 1);
});

onPage("town", "the keyboard moves and zooms the map", async (page) => {
  await page.screenshot({
    path: join(PAGES, "town-guide.png"),
    fullPage: true,
    clip: { x: 0, y: 0, width: 1280, height: 1130 },
  });
  const start = await view(page);
  await tabTo(page, "#map");
  for (const key of ["ArrowRight", "ArrowUp", "+"]) await page.keyboard.press(key);
  const moved = await view(page);
  assert.ok(moved.x > start.x && moved.y < start.y);
  assert.ok(Math.abs(moved.width - start.width / 2) <= 1);
  for (let presses = 0; presses < 12; presses++) await page.keyboard.press("-");
  await page.keyboard.press("ArrowLeft");
  assert.equal((await view(page)).x, -7168);
  await page.click("text=Whole map");
  assert.deepEqual(await view(page), { x: 0, y: 0, width: 14336 });
});

onPage("town", "a building stays under the pointer in a drag and a zoom", async (page) => {
  const fountain = async () => {
    const { x, y, width, height } = await page.locator(".lot.missing").boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await page.locator("#map").scrollIntoViewIfNeeded();
  const [[x, y], { width }] = [await fountain(), await view(page)];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 90, y - 60, { steps: 3 });
  await page.mouse.up();
  await page.mouse.wheel(0, -600);
  await page.waitForFunction((before) => document.querySelector("#map").viewBox.baseVal.width < before / 2, width);
  const [nowX, nowY] = await fountain();
  assert.ok(Math.hypot(nowX - x - 90, nowY - y + 60) < 5, `${[x, y, nowX, nowY]}`);
});

onPage("town", "a layer is painted, with its legend", async (page) => {
  const bare = await page.locator("#map").screenshot();
  await tabTo(page, "#layer");
  await page.keyboard.press("ArrowDown");
  assert.match(await page.locator("p.legend:visible").innerText(), /^Air pollution\s+0\s+\d{4}\s/);
  assert.equal(await page.locator("g[data-layer]:visible").count(), 1);
  assert.ok(!bare.equals(await page.locator("#map").screenshot()));
  await page.screenshot({ path: join(PAGES, "town-layer.png") });
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.locator("[data-layer]:visible").count(), 0);
});

onPage("dangling", "a finding leads to its marker, and back", async (page) => {
  await tabTo(page, "[data-place]");
  await page.keyboard.press("Enter");
  assert.deepEqual(await view(page), { x: 3000, y: -2000, width: 600 });
  await page.click("a.marker");
  assert.equal(await page.evaluate(() => document.activeElement.id), "finding-1");
});

const copy = async (page) => {
  await tabTo(page, "#copy");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#copied:not(:empty)");
};

onPage(
  "cut",
  "the bug report is copied",
  async (page) => {
    await copy(page);
    const text = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(text, /^```\nsavegate .*\nfault: truncated.*\nmods ever used: ParkingFees 1\.1.*\n```\n$/s);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

onPage("cut", "the bug report is selected if the browser will not copy it", async (page) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await copy(page);
  assert.match(await page.evaluate(() => getSelection().toString()), /fault: truncated/);
});
