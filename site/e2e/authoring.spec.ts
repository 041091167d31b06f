import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { boardIn, dots, drawLine } from "./helpers.ts";

test("a saved lesson reloads, and an error shows over it until it is mended", async ({ page }, info) => {
  const course = info.outputPath("course");
  dots("init", course);
  const lesson = join(course, "02-safe-lines.md");
  const original = readFileSync(lesson, "utf8");
  const program = fileURLToPath(new URL("../../bin/dots", import.meta.url));
  const server = spawn(program, ["serve", course, "--addr", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [greeting] = await once(server.stdout, "data");
    await page.goto(`${String(greeting).match(/http:\S+/)}learn/safe-lines/`);

    writeFileSync(lesson, original.replace("value: 2", "value: 4"));
    const errors = page.getByRole("alertdialog");
    await expect(errors).toContainText(/02-safe-lines\.md:\d+:8.*false claim: value is 2/);
    await expect(errors.locator("pre")).toContainText("value: 4");
    await expect(page.locator("dialog:modal")).toBeVisible();
    await errors.getByRole("button", { name: "Hide" }).click();
    await expect(errors).toBeHidden();
    await expect(page.locator("h1")).toHaveText("Safe lines");

    writeFileSync(lesson, original.replace("title: Safe lines", "title: Mended"));
    await expect(page.locator("h1")).toHaveText("Mended");
    await expect(page.locator("dialog.build-errors")).toHaveCount(0);
  } finally {
    server.kill();
  }
});

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

for (const [told, flags] of [
  ["told its path", ["--base-url", "/club/dots/"]],
  ["not told its path", []],
] as const) {
  test(`a teacher's course works on a plain host under /club/dots/, ${told}`, async ({ page }, info) => {
    dots("init", info.outputPath("course"));
    dots("build", info.outputPath("course"), "--out", info.outputPath("host/club/dots"), ...flags);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    const host = createServer(async (request, response) => {
      const path = new URL(request.url ?? "/", "http://host").pathname.replace(/\/$/, "/index.html");
      const data = await readFile(join(info.outputPath("host"), path)).catch(() => undefined);
      if (!data) faults.push(`no file at ${path}`);
      response.writeHead(data ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
      response.end(data);
    }).listen(0, "127.0.0.1");
    await once(host, "listening");
    try {
      await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/club/dots/`);
      await expect(page).toHaveTitle(/^Our maths club/);
      await drawLine(boardIn(page.locator("main")), "a1b1");

      await page.getByRole("link", { name: "Search" }).click();
      await page.getByRole("searchbox").fill("shortest");
      await page.locator(".search-results a").click();
      await expect(page).toHaveURL(/\/club\/dots\/learn\/safe-lines\//);
      await page.locator("a.term", { hasText: "chain" }).click();
      await expect(page).toHaveURL(/\/club\/dots\/glossary\/#chain$/);

      await page.locator('header a[href$="puzzles/daily/"]').click();
      await expect(page.locator("[data-line][data-drawn]").first()).toBeAttached();
      expect(faults).toEqual([]);
    } finally {
      host.close().closeAllConnections();
    }
  });
}
