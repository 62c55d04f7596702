// Opens saved pages in Chromium, offline, and prints what it measured as JSON.
//   node browser.mjs MODULES CHROMIUM FILE...
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const [modules, executablePath, ...files] = process.argv.slice(2);
const require = createRequire(`${modules}/`);
const axe = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");
const browser = await require("playwright-core").chromium.launch({ executablePath });
const page = await (await browser.newContext({ offline: true })).newPage();

const faults = async () =>
  (await page.evaluate("axe.run()")).violations.map((v) => `${v.id}: ${v.nodes[0].html}`);

const onAPhone = () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = all("svg text").filter((text) => text.getBoundingClientRect().width);
  const boxes = all(".wide").filter((box) => box.scrollWidth > box.clientWidth + 1);
  return {
    width: document.documentElement.scrollWidth,
    smallest: Math.min(99, ...texts.map((text) => 12 * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b))),
    scrolling: boxes.map((box) => box.textContent),
  };
};

const underTheBars = () =>
  [...document.querySelectorAll("mfrac")].map(({ children: [top, bottom] }) => {
    const inner = (part) => (part.firstElementChild ?? part).getBoundingClientRect();
    return inner(bottom).top - inner(top).bottom;
  });

const found = {};
for (const file of files) {
  await page.emulateMedia({ media: "screen", colorScheme: "light" });
  await page.setViewportSize({ width: 1000, height: 800 });
  await page.goto(pathToFileURL(file).href);
  await page.evaluate(axe);
  const violations = await faults();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 800 });
  violations.push(...(await faults()));
  const phone = await page.evaluate(onAPhone);
  await page.emulateMedia({ media: "print", colorScheme: "light" });
  const gaps = await page.evaluate(underTheBars);
  await page.pdf({ path: `${file}.pdf`, format: "Letter" });
  found[file] = { violations, ...phone, gap: Math.min(99, ...gaps) };
}
await browser.close();
console.log(JSON.stringify(found));
