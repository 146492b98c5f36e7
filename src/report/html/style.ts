import { FAINT, INK, RULE, SERIES } from './chart.ts';

export const STYLE = `
:root { --ink: ${INK}; --faint: ${FAINT}; --rule: ${RULE}; --positive: #2a6aa6; --neutral: #c9ccd1; --negative: #d97a1e; color-scheme: light }
* { box-sizing: border-box }
html { scroll-padding-top: 90px }
body { margin: 0; background: #f7f6f3; color: var(--ink); font: 15px/1.5 system-ui, "Segoe UI", Arial, sans-serif }
header, main, nav div { max-width: 1240px; margin: auto; padding: 0 24px }
header { padding-block: 40px 22px }
header p { margin: 6px 0 0; color: var(--faint) }
header .kicker { font-size: 12px; font-weight: 600; letter-spacing: .12em; text-transform: uppercase; color: var(--positive) }
h1, h2, h3, .tiles b, blockquote { font-family: Charter, Georgia, "Times New Roman", serif }
h1 { margin: 2px 0 0; font-size: 36px; line-height: 1.2; overflow-wrap: anywhere }
h2 { margin: 0; font-size: 24px }
h3 { margin: 24px 0 8px; font-size: 19px; overflow-wrap: anywhere }
h4 { margin: 20px 0 6px; font-size: 14px }
h4 small, summary small { display: inline; margin-left: 10px; font-size: 12px; font-weight: 400 }
nav { position: sticky; top: 0; z-index: 3; background: #f7f6f3; border-block: 1px solid var(--rule) }
nav div { display: flex; gap: 26px; overflow-x: auto; white-space: nowrap }
nav a { padding: 10px 0; color: var(--faint); font-size: 14px; text-decoration: none }
nav a:hover { color: var(--ink) }
section { margin: 24px 0; padding: 26px 28px; background: #fff; border: 1px solid var(--rule); border-radius: 10px }
.lead { max-width: 820px; margin: 4px 0 18px; color: var(--faint) }
.aside { margin: 10px 0; color: var(--faint); font-size: 13px }
.tiles { display: flex; flex-wrap: wrap; gap: 8px 56px; margin-bottom: 20px; color: var(--faint); font-size: 13px }
.tiles b { display: block; color: var(--ink); font-size: 26px; line-height: 1.25 }
.warnings { margin: 18px 0 0; padding: 10px 18px 10px 34px; background: #fdf6e9; border-radius: 6px; font-size: 14px; overflow-wrap: anywhere }
#notes li, .methods { max-width: 860px; margin: 8px 0 }
.scroll { overflow: auto }
.long { max-height: 580px }
table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: 6px 9px; border-bottom: 1px solid var(--rule); font-weight: 400; text-align: right; vertical-align: top }
td { white-space: nowrap }
th:first-child, .named tr > :nth-child(2), .prose th, .prose td { text-align: left; white-space: normal; overflow-wrap: break-word }
thead { position: sticky; top: 0; background: #fff }
thead th { color: var(--faint); font-size: 12px; vertical-align: bottom }
.spans th { border-inline: 10px solid #fff; border-bottom-color: var(--faint); color: var(--ink); font-weight: 600; text-align: center }
.spans td { border: 0 }
small { display: block; color: var(--faint); font-size: 11px }
td em { color: var(--faint); font-style: normal }
b small { font-weight: 400 }
.nil { color: #a3aab4 }
mark { padding: 1px 6px; background: #fde3c3; border-radius: 4px; font-weight: 600 }
summary { padding: 8px 0; cursor: pointer; font-size: 14px }
.tabs { position: relative; display: flex; flex-wrap: wrap; gap: 6px }
.tabs > input { position: absolute; opacity: 0 }
.tabs > label { padding: 5px 14px; border: 1px solid var(--rule); border-radius: 99px; cursor: pointer; font-size: 14px }
.tabs > :checked + label { background: var(--ink); border-color: var(--ink); color: #fff }
.tabs > :focus-visible + label { outline: 2px solid var(--positive); outline-offset: 2px }
.pane { display: none; order: 1; width: 100% }
:checked + label + .pane { display: block }
figure { position: relative; margin: 12px 0 0 }
svg { display: block; max-width: max(100%, 900px); height: auto; font-variant-numeric: tabular-nums }
svg a:hover { font-weight: 700 }
${SERIES.map((_, at) => `svg:has(> .s${at}:hover) .series:not(.s${at})`).join(', ')} { opacity: .08 }
.series { cursor: default }
button { padding: 4px 12px; background: #fff; border: 1px solid var(--rule); border-radius: 6px; color: var(--faint); cursor: pointer; font: inherit; font-size: 12px }
button:hover { border-color: var(--faint); color: var(--ink) }
.save { display: none; position: absolute; top: 2px; right: 0 }
.scripted .save { display: block }
.group { border-top: 1px solid var(--rule); overflow-x: auto }
.group > summary { padding: 10px 0; font-size: 15px }
.line { display: grid; grid-template-columns: 2.2fr 1.2fr 1fr repeat(3, 1.3fr); gap: 12px; min-width: 860px; padding: 5px 10px; font-size: 13px; font-variant-numeric: tabular-nums }
.line.head { margin-top: 8px; border-bottom: 1px solid var(--rule); color: var(--faint); font-size: 12px }
summary.line:hover, [open] > summary.line { background: #f1f4f8 }
.line i { display: inline-block; width: 76px; height: 9px; margin-right: 8px; border-radius: 2px; print-color-adjust: exact;
  background: linear-gradient(90deg, var(--positive) var(--a), var(--neutral) 0 var(--b), var(--negative) 0) }
.group .cell { max-width: 900px; padding: 6px 10px 18px 28px }
blockquote { margin: 8px 0; padding: 1px 0 1px 13px; border-left: 3px solid var(--neutral); overflow-wrap: anywhere }
.key { margin-right: 16px; padding-left: 6px; border-left: 14px solid var(--neutral) }
.positive { border-color: var(--positive) }
.negative { border-color: var(--negative) }
cite { display: block; color: var(--faint); font: 12px/1.6 system-ui, Arial, sans-serif }
dialog { width: min(880px, 94vw); padding: 0; border: 0; border-radius: 10px; color: inherit; box-shadow: 0 20px 60px #0005 }
dialog::backdrop { background: #1c243080 }
dialog article { padding: 24px 28px }
dialog button { float: right }
dialog h3 { margin: 0 }
@media (max-width: 700px) { header, main, nav div { padding-inline: 12px } section, dialog article { padding: 16px 14px } h1 { font-size: 26px } .save { position: static } }
@media print {
  body { background: #fff }
  nav, .tabs > label, .scripted .save { display: none }
  section { padding: 0; border: 0 }
  .pane { display: block }
  .long { max-height: none }
  svg { max-width: 100% }
  figure { break-inside: avoid }
}
`;
