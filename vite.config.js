import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { initSync, startupWords } from "./generated/page.js";

initSync({ module: readFileSync(new URL("./generated/page_bg.wasm", import.meta.url)) });
const languages = startupWords();
const description = languages[0].entries.description;
const needsScript = languages.map(
  ({ tag, entries }) => `<p lang="${tag}">${entries["needs-script"]}</p>`,
);

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: "./",
  publicDir: "www/public",
  worker: { format: "es" },
  // The content security policy allows no data: addresses.
  build: { target: "es2022", assetsInlineLimit: 0, modulePreload: false },
  define: { "import.meta.env.STARTUP_WORDS": JSON.stringify(languages) },
  plugins: [
    {
      name: "words-without-script",
      transformIndexHtml: {
        order: "pre",
        handler: (page) =>
          page
            .replace("%DESCRIPTION%", description)
            .replace("%NEEDS_SCRIPT%", needsScript.join("")),
      },
    },
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,css,js,wasm,svg}"],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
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
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml", purpose: "any" }],
      },
    }),
  ],
});
