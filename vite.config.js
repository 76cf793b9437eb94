import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { initSync, startupWords } from "./generated/page/page.js";

initSync({ module: readFileSync(new URL("./generated/page/page_bg.wasm", import.meta.url)) });
const languages = startupWords((code) =>
  readFileSync(new URL(`./locales/${code}.ftl`, import.meta.url), "utf8"),
);
const [{ entries: english }] = languages;
const { description } = english;
// Chat programs want the picture's whole address, which only the host knows.
const { SITE_URL } = process.env;
const picture = SITE_URL ? `${SITE_URL.replace(/\/$/, "")}/preview.png` : "./preview.png";
const needsScript = languages.map(
  ({ tag, entries }) => `<p lang="${tag}">${entries["needs-script"]}</p>`,
);
const faults = ["from-file", "in-sandbox", "too-old", "load-failed"].flatMap((id) =>
  languages.map(({ tag, entries }) => `<p class="${id}" lang="${tag}">${entries[id]}</p>`),
);
// The README, docs/page.md and the message "too-old" name these too.
const OLDEST_BROWSERS = ["chrome109", "edge109", "firefox121", "safari16.4"];

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: "./",
  publicDir: "www/public",
  worker: { format: "es" },
  // The content security policy allows no data: addresses.
  build: {
    target: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      // The zip reader imports it only in Node.
      external: ["node:worker_threads"],
      // Static hosts compress a .txt, and know no .ftl.
      output: {
        assetFileNames: ({ names }) =>
          `assets/[name]-[hash]${names[0].endsWith(".ftl") ? ".txt" : "[extname]"}`,
      },
    },
  },
  define: { "import.meta.env.STARTUP_WORDS": JSON.stringify(languages) },
  plugins: [
    {
      name: "words-without-script",
      transformIndexHtml: {
        order: "pre",
        handler: (page) =>
          page
            .replaceAll("%DESCRIPTION%", description)
            .replace("%PREVIEW_TITLE%", english["preview-title"])
            .replace("%PREVIEW_PICTURE%", picture)
            .replace("%PREVIEW_ALT%", english["preview-picture"])
            .replace("%NEEDS_SCRIPT%", needsScript.join(""))
            .replace("%FAULTS%", faults.join("")),
      },
    },
    {
      // With the attribute, a page opened from a file or in a sandbox would have no styles.
      name: "styles-without-cors",
      transformIndexHtml: (page) => page.replace('"stylesheet" crossorigin', '"stylesheet"'),
    },
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,css,js,wasm,svg,png}", "assets/*.txt"],
        globIgnores: ["preview.png"],
        // The checker is twice as large as the 2 MiB that Workbox allows by default.
        maximumFileSizeToCacheInBytes: 8 << 20,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        // It would delete the cache of every Workbox site below this path, ours or not.
        cleanupOutdatedCaches: false,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      includeManifestIcons: false,
      manifest: {
        name: "Chessboard Lab",
        short_name: "Chessboard",
        description,
        theme_color: "#faf8f4",
        background_color: "#faf8f4",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        ],
      },
    }),
  ],
});
