declare module "harfbuzzjs" {
  interface Handle {
    destroy(): void;
  }
  interface Face extends Handle {
    /** The font's units in an em. */
    readonly upem: number;
  }
  interface Font extends Handle {
    /** The steps of an SVG path, whose values are x and y by turns. */
    glyphToJson(glyph: number): { type: string; values: number[] }[];
  }
  interface TextBuffer extends Handle {
    addText(text: string): void;
    guessSegmentProperties(): void;
    /** Each glyph, with its advance and its offset. */
    json(): { g: number; ax: number; dx: number; dy: number }[];
  }
  const loading: Promise<{
    createBlob(bytes: Uint8Array): Handle;
    createFace(blob: Handle, index: number): Face;
    createFont(face: Face): Font;
    createBuffer(): TextBuffer;
    shape(font: Font, buffer: TextBuffer): void;
  }>;
  export = loading;
}
