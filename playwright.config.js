import { defineConfig } from "@playwright/test";
import { ensureChromium, QUIET_FLAGS } from "./scripts/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Generous, since no test measures speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    launchOptions: { executablePath: await ensureChromium(), args: QUIET_FLAGS },
  },
});
