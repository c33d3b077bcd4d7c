import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const port = process.env.PORT ?? "41730";

export default defineConfig({
  testDir: "tests",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: "line",
  // A plain file server, on which the site is in a subfolder.
  webServer: {
    command: `python3 -m http.server ${port} --bind 127.0.0.1`,
    port: Number(port),
    stderr: "ignore",
  },
  use: { baseURL: `http://127.0.0.1:${port}/dist/`, launchOptions: { executablePath } },
  projects: [
    { name: "desktop", testMatch: "*.spec.ts", use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      testMatch: "*.spec.ts",
      grep: /@phone/,
      use: { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
    },
    { name: "firefox", testMatch: "firefox.ts" },
    { name: "benchmark", testMatch: "benchmark.ts" },
  ],
});
