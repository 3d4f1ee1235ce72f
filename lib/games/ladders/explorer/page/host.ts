// Fits the page to where it is shown: a window of its own, or a frame in a notebook.

/** JupyterLab has a theme of its own, which may differ from the system's. */
function followTheme(notebook: HTMLElement | undefined): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const isLight = notebook?.dataset.jpThemeLight;
    document.documentElement.classList.toggle("dark", isLight ? isLight === "false" : system.matches);
  };
  system.addEventListener("change", apply);
  if (notebook) new MutationObserver(apply).observe(notebook, { attributeFilter: ["data-jp-theme-light"] });
  apply();
}

export function fitToHost(): void {
  const frame = window.frameElement as HTMLElement | null;
  document.body.classList.toggle("alone", window.parent === window);
  followTheme(frame?.ownerDocument.body);
  if (!frame) return;
  // A scroll bar would change the width, and so the height, and so the need for a scroll bar.
  document.documentElement.style.overflow = "hidden";
  new ResizeObserver(() => (frame.style.height = `${document.body.offsetHeight + 1}px`)).observe(
    document.body,
  );
}
