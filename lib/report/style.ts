import { COLOURS, translucent } from "../charts/theme";

const { ink, muted, axis, grid, blue, green, orange, vermilion, paper } = COLOURS;
const SANS = `system-ui, "Segoe UI", Helvetica, Arial, sans-serif`;

export const STYLE = `
* { box-sizing: border-box }
html { color-scheme: light; -webkit-text-size-adjust: 100% }
body { max-width: 840px; margin: 0 auto; padding: 0 20px 80px; background: ${paper}; color: ${ink};
  font: 17px/1.6 Charter, "Bitstream Charter", "Sitka Text", Cambria, Georgia, serif; overflow-wrap: break-word }
h1, h2, h3, h4, h5, h6, nav, table, figcaption, summary, header, small { font-family: ${SANS} }
h1, h2, h3, h4 { line-height: 1.2; break-after: avoid }
header { padding: 64px 0 16px; border-bottom: 3px solid ${blue} }
h1 { margin: 0 0 12px; font-size: clamp(28px, 7vw, 42px); letter-spacing: -0.02em }
header p { margin: 6px 0; color: ${muted}; font-size: 14px }
header .author { color: ${ink}; font-size: 19px }
h2 { margin: 64px 0 16px; font-size: 28px; letter-spacing: -0.01em }
#findings h2, nav h2 { margin-top: 36px }
h3 { margin: 36px 0 8px; font-size: 20px }
section > h2 { scroll-margin-top: 16px }
p, ul, ol { margin: 12px 0 }
li { margin: 4px 0 }
a { color: ${blue}; text-decoration-thickness: 1px; text-underline-offset: 2px }
#findings strong > a { font-family: ${SANS}; font-size: 15px; text-decoration: none }
#findings p:has(> strong > a) { margin: 20px 0 0; break-after: avoid }
#findings ul { margin-top: 4px }
nav { font-size: 15px }
nav ul { margin: 0; padding: 0; list-style: none }
nav > ul > li { margin: 10px 0; break-inside: avoid }
nav a { color: ${ink}; font-weight: 600; text-decoration: none }
nav a:hover { color: ${blue}; text-decoration: underline }
nav ul ul { padding-left: 18px; font-size: 14px }
nav ul ul li { margin: 2px 0 }
nav ul ul a { color: ${muted}; font-weight: 400 }
.finding { margin: 20px 0; padding: 1px 18px; border-left: 4px solid ${blue}; background: ${translucent(blue, 0.06)};
  break-inside: avoid }
blockquote { margin: 16px 0; padding-left: 18px; border-left: 3px solid ${grid}; color: ${muted} }
code, pre { font-family: ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace }
code { font-size: 0.85em }
pre { margin: 12px 0; padding: 12px 14px; overflow-x: auto; border-radius: 6px; background: #f5f7f9; font-size: 12.5px;
  line-height: 1.4 }
pre code { font-size: inherit }
details { margin: 6px 0 }
summary { cursor: pointer }
.code > summary { width: fit-content; color: ${muted}; font-size: 12px }
.comment { color: ${muted}; font-style: italic }
.string { color: ${green} }
.keyword { color: ${vermilion} }
figure { margin: 16px 0 28px; break-inside: avoid }
figcaption { margin-bottom: 6px; font-size: 15px; font-weight: 600; line-height: 1.4; break-after: avoid }
figcaption b { color: ${blue} }
figcaption small { display: block; color: ${muted}; font-size: 13px; font-weight: 400 }
img, video, audio { max-width: 100% }
img:not([height]), img[width] { height: auto }
.katex { font-size: 1.1em }
.katex-display { overflow: auto hidden; padding-block: 2px; break-inside: avoid }
li:has(> input[type=checkbox], > p > input[type=checkbox]) { list-style: none }
.alert { margin: 16px 0; padding: 10px 16px; border-radius: 6px; background: ${translucent(blue, 0.1)} }
.alert-success { background: ${translucent(green, 0.12)} }
.alert-warning { background: ${translucent(orange, 0.16)} }
.alert-danger { background: ${translucent(vermilion, 0.14)} }
section { display: flow-root; overflow-x: auto }
figure img { display: block; margin: 0 auto; object-fit: cover; object-position: bottom }
.wide { overflow-x: auto }
.wide p { margin: 4px 0 0; line-height: 1.1 }
table { border-collapse: collapse; font-size: 14px; line-height: 1.35; font-variant-numeric: tabular-nums }
th, td { padding: 5px 10px; border-bottom: 1px solid ${grid}; text-align: left; vertical-align: baseline }
th { border-bottom-color: ${axis}; font-weight: 600; vertical-align: bottom }
tr { break-inside: avoid }
small { color: ${muted}; font-size: 12px }
td small { font-size: 0.85em; white-space: nowrap }
td.interval { padding-left: 0 }
td:has(+ .interval) { padding-right: 0.4em }
.parameters { font-size: 13px }
.parameters td { padding-block: 3px }
@media screen and (min-width: 1360px) {
  nav { position: fixed; inset: 0 auto 0 calc(50% - 680px); width: 250px; padding: 36px 16px; overflow-y: auto; font-size: 14px }
  nav h2 { font-size: 16px }
  nav ul ul { padding-left: 12px; font-size: 12.5px }
}
@media screen and (max-width: 600px) {
  body { padding-inline: 14px; font-size: 16px }
  header { padding-top: 32px }
  h2 { font-size: 24px }
  table { font-size: 12.5px }
  th, td { padding-inline: 6px }
  .parameters td + td { min-width: 11ch; overflow-wrap: anywhere }
  /* A phone has no scroll bars, so a shadow shows that a table goes on. Paper covers it at the table's end. */
  .wide { background: linear-gradient(to left, ${paper} 50%, transparent) right / 48px 100% no-repeat local,
    linear-gradient(to left, ${translucent(ink, 0.25)}, transparent) right / 14px 100% no-repeat scroll }
}
@page { margin: 18mm 18mm 20mm; @bottom-center { content: counter(page); color: ${muted}; font: 9pt ${SANS} } }
@media print {
  body { max-width: none; padding: 0; font-size: 10.5pt; line-height: 1.45 }
  header { padding-top: 0 }
  .code:not([open]) { display: none }
  main > section:not(#references) { break-before: page }
  main h2 { margin-top: 0 }
  nav, pre { break-inside: avoid }
  #references h2 { margin-top: 28px }
  h3 { margin-top: 22px; font-size: 13pt }
  nav > ul { columns: 2 }
  figure { margin: 12px 0 16px }
  figure.long, pre.long { break-inside: auto }
  figure img { max-width: 88% }
  figure img.tall { max-width: 66% }
  figcaption { font-size: 9.5pt }
  figcaption small { font-size: 8.5pt }
  table, .parameters { font-size: min(8.5pt, 275mm / var(--across, 1)) }
  th, td { padding: 0.2em 0.55em }
  small { font-size: 7.5pt }
  pre { font-size: 7.5pt; white-space: pre-wrap }
  section, .wide, .turnlab-chart { overflow: visible }
  .finding { print-color-adjust: exact }
}`;
