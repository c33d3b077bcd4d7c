import { readdirSync, statSync } from "node:fs";
import { defineConfig } from "vite";

const bytesIn = (folder: string): number =>
  readdirSync(folder).reduce((sum, name) => sum + statSync(`${folder}/${name}`).size, 0);

export default defineConfig({
  // Relative addresses let the site work from any folder.
  base: "./",
  define: { DOWNLOADS: { pyodide: bytesIn("public/pyodide"), clang: bytesIn("public/clang") } },
  worker: { format: "es" },
  build: { target: "es2023", chunkSizeWarningLimit: 800 },
});
