import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: "./",
  publicDir: "www/public",
  worker: { format: "es" },
  // The content security policy allows no data: addresses.
  build: { target: "es2022", assetsInlineLimit: 0, modulePreload: false },
  plugins: [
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
        description: "Queen reach, knight paths and non-attacking placements on one board.",
        theme_color: "#faf8f4",
        background_color: "#faf8f4",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml", purpose: "any" }],
      },
    }),
  ],
});
