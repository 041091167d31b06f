import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import lighthouse from "lighthouse";
import { folderOf, test } from "../e2e/host.ts";

const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];
const METRICS = [
  "first-contentful-paint",
  "largest-contentful-paint",
  "total-blocking-time",
  "cumulative-layout-shift",
];
const PAGES = { home: "", lesson: "learn/double-cross/", daily: "puzzles/daily/", play: "play/" };

for (const [name, path] of Object.entries(PAGES)) {
  test(`Lighthouse's mobile run gives the ${name} page at least 95 in each category`, async ({
    playwright,
    launchOptions,
    host,
    shipped,
  }) => {
    const profile = folderOf({});
    const browser = await playwright.chromium.launchPersistentContext(profile, {
      ...launchOptions,
      args: ["--remote-debugging-port=0"],
    });
    try {
      const port = Number.parseInt(readFileSync(join(profile, "DevToolsActivePort"), "utf8"), 10);
      const report = (await lighthouse(host.publish(shipped) + path, { port, onlyCategories: CATEGORIES }))?.lhr;
      const scores = CATEGORIES.map((id) => [id, Math.round((report?.categories[id]?.score ?? 0) * 100)] as const);
      const failed = Object.values(report?.audits ?? {}).filter(({ score }) => score !== null && score < 0.9);
      console.log(`${name}: ${scores.map((score) => score.join(" ")).join(", ")}`);
      console.log(`  ${METRICS.map((id) => `${id} ${report?.audits[id]?.displayValue}`).join(", ")}`);
      console.log(`  audits under 90: ${failed.map(({ id }) => id).join(", ") || "none"}`);
      for (const [id, score] of scores) expect.soft(score, id).toBeGreaterThanOrEqual(95);
    } finally {
      await browser.close();
      rmSync(profile, { recursive: true });
    }
  });
}
