/**
 * Says why the page cannot start, and what to do. It is a classic script in old syntax, since it must
 * run where the page's modules do not: from a file, in a sandboxed frame or in an old browser.
 */
{
  /** The smallest wasm module with a SIMD type: it declares a function that returns a vector. */
  const withVectors = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

  /** @param {string} fault the id of its message */
  const report = (fault) => {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("faults"));
    /** @param {string} tag */
    const messageIn = (tag) =>
      template.content.querySelector(`.${fault}[lang|="${CSS.escape(tag.split("-")[0])}"]`);
    const linked = new URLSearchParams(location.hash.split("?")[1]).get("lang");
    const tags = [linked || "", ...navigator.languages, "en"];
    const message = /** @type {Element} */ (tags.map(messageIn).find(Boolean));
    const alert = /** @type {HTMLElement} */ (document.getElementById("alert"));
    alert.textContent = "";
    alert.appendChild(message.cloneNode(true));
    document.body.className = "unsupported";
  };

  if (location.protocol === "file:") report("from-file");
  else if (self.origin === "null") report("in-sandbox");
  else if (!self.WebAssembly || !WebAssembly.validate(new Uint8Array(withVectors))) {
    report("too-old");
  }

  addEventListener(
    "error",
    (event) => {
      if (document.body.className !== "loading") return;
      if (event.target instanceof HTMLScriptElement) report("load-failed");
      else if (event instanceof ErrorEvent) report("too-old");
    },
    true,
  );
}
