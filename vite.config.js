import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

// Imported by address, so that Vite does not bundle the module into this file, away from its wasm.
const { load, loaded } = await import(new URL("./module/load.js", import.meta.url).href);
await load();
const languages = loaded().startupWords();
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
        maximumFileSizeToCacheInBytes: 2 ** 23,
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
