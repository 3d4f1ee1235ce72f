import { buffer } from "node:stream/consumers";
import { decodeXML } from "entities";
import PdfDocument from "pdfkit";
import drawSvg from "svg-to-pdfkit";
import { fontFiles, isRightToLeft, lackedLetters } from "./font.node";
import type { Picture } from "./picture";

/** In points. A home printer needs a margin of about 6 mm. */
const A4 = { short: 595.28, long: 841.89, margin: 18 };

/** Whether the bundled font has every letter, and all run from left to right, as pdfkit sets them. */
function canSet(svg: string): boolean {
  return lackedLetters(svg, true).length === 0 && !isRightToLeft(svg);
}

/** One page of A4, turned whichever way shows the picture larger. */
export async function toPdf({ svg, title }: Picture): Promise<Buffer> {
  const [width, height] = ["width", "height"].map((name) =>
    Number(new RegExp(` ${name}="([\\d.]+)"`).exec(svg)?.[1]),
  );
  const [across, down] = width > height ? [A4.long, A4.short] : [A4.short, A4.long];
  const scale = Math.min((across - 2 * A4.margin) / width, (down - 2 * A4.margin) / height);
  const document = new PdfDocument({ size: [across, down], margin: 0, info: { Title: title } });
  document.translate((across - scale * width) / 2, (down - scale * height) / 2).scale(scale);
  if (canSet(decodeXML(svg))) {
    const [regular, bold] = fontFiles();
    document.registerFont("regular", regular).registerFont("bold", bold);
    drawSvg(document, svg, 0, 0, {
      assumePt: true,
      width,
      height,
      fontCallback: (_, isBold) => (isBold ? "bold" : "regular"),
    });
  } else {
    // The PNG renderer lays out every script, so the page becomes an image.
    const { bytes } = await (await import("./png.node")).toPng(svg);
    document.image(bytes, 0, 0, { width, height });
  }
  document.end();
  return buffer(document);
}
