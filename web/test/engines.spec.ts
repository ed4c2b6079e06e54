// A short tour in Firefox and in WebKit, as Debian builds them. Playwright can drive only builds of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { serve, siteFolder } from "./server";
import { tour } from "./tour";

const firefoxSettings = {
  "webgl.force-enabled": true, // with no GPU
  "network.dns.disabled": true, // so that it asks nothing of its makers
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "javascript.options.wasm_optimizingjit": false, // which a test is too short to repay
};

/** Each returns the command that starts it, given a folder for its files. */
const engines: Record<string, (home: string) => string[]> = {
  Firefox(home) {
    const lines = Object.entries(firefoxSettings).map(([name, value]) => `user_pref("${name}", ${value});`);
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return ["/usr/bin/firefox-esr", "--no-remote", "--profile", home];
  },
  WebKit() {
    const folders = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
    return [folders.map((name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`).find(existsSync) ?? ""];
  },
};

for (const [name, commandIn] of Object.entries(engines)) {
  test(`the app, Your solver, the tag and an exported page run in ${name}`, async () => {
    const home = test.info().outputPath();
    mkdirSync(home, { recursive: true });
    const command = commandIn(home);
    test.skip(!existsSync(command[0] ?? ""), `${name} is not installed`);

    const site = await serve(siteFolder);
    const exported = join(home, "run.html");
    execFileSync(join(siteFolder, "../lampless"), ["export", "tower:3x3x2:1", "--step", "4", "-o", exported]);
    site.pages.set("run.html", readFileSync(exported));
    const figures = [2, 3].map(
      (step) => `<lampless-maze maze="mouse:4x4:1" step="${step}" style="height: 200px"></lampless-maze>`,
    );
    site.pages.set("notes.html", `<!doctype html><script src="lampless.js"></script>${figures.join("")}`);
    const report = '(seen) => fetch("seen/" + encodeURIComponent(JSON.stringify(seen)))';
    site.pages.set("tour.html", `<!doctype html><body><script>(${tour})().catch(String).then(${report})</script>`);

    const browser = spawn("xvfb-run", ["-a", "-s", "-screen 0 640x640x24", ...command, `${site.url}tour.html`], {
      detached: true, // so that it can be ended with its display and all its processes
      stdio: "ignore",
      env: { ...process.env, HOME: home },
    });
    const ended = once(browser, "exit");
    try {
      const seen = () => site.requests.find((path) => path.includes("/seen/"))?.split("/seen/")[1];
      await expect.poll(seen, { timeout: 110_000, intervals: [200] }).toBeDefined();
      expect(JSON.parse(decodeURIComponent(seen() ?? ""))).toEqual({
        app: "solved",
        solver: "solved",
        tag: { steps: [2, 3], painted: true },
        offline: 4,
      });
    } finally {
      if (browser.pid && browser.exitCode === null) process.kill(-browser.pid);
      await Promise.all([ended, site.close()]);
    }
  });
}
