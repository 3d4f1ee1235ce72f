import { COLOURS } from "../../../charts/theme";
import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import { escapeMarkup } from "../../../core/format";
import { pageHead } from "../../../core/page";
import type { Settings } from "./settings";

/** The browser itself then refuses any request that the page might make. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; worker-src blob:";

function built(name: string): string {
  return readText(packagePath("dist", "explorer", "bundle", name));
}

/** The whole explorer as one HTML file. */
export function documentOf(settings: Settings): string {
  const colours = Object.entries(COLOURS).map(([name, colour]) => `--${name}:${colour}`);
  const style = `:root{${colours.join(";")}}${built("page.css")}`;
  return `${pageHead({ title: "turnlab explorer", policy: POLICY, style })}
<body>
<noscript>The explorer plays its games in your browser, so it needs JavaScript.</noscript>
<script type="application/json" id="settings">${JSON.stringify(settings).replaceAll("<", "\\u003c")}</script>
<script>${built("page.js")}</script>
</body>
</html>
`;
}

/**
 * For a cell's output. A frame keeps each explorer's keys and styles to itself; the page sets its height.
 * It has no address, so the page stores its state under the frame's name, which is new each time the cell runs.
 */
export function frameOf(settings: Settings): string {
  const style = "display:block;width:100%;height:900px;border:0";
  return `<iframe title="turnlab explorer" name="turnlab-${crypto.randomUUID()}" allow="clipboard-write" style="${style}" srcdoc="${escapeMarkup(documentOf(settings))}">Run this cell to open the explorer.</iframe>`;
}
