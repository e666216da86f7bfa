export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f7f7f5; --card: #fff; --ink: #1f2328; --soft: #626a73; --line: #dfe1e3; --well: #f3f4f5;
  --pass: #1a7f37; --pass-bg: #e3f6e7; --fail: #c9222e; --fail-bg: #fdebea; --warn: #8a5c00; --warn-bg: #fdf3d0;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111417; --card: #191d22; --ink: #e6e9ec; --soft: #97a0aa; --line: #2f353c; --well: #111417;
    --pass: #5bc873; --pass-bg: #15301d; --fail: #ff8178; --fail-bg: #3d1a1a; --warn: #e0b341; --warn-bg: #372c10;
  }
}
* { box-sizing: border-box; }
body { max-width: 66rem; margin: 0 auto; padding: 2.5rem 1.25rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; letter-spacing: -0.01em; }
h2 { margin: 2.25rem 0 0.6rem; font-size: 1.05rem; }
code, pre { font: 0.84rem/1.5 ui-monospace, Menlo, Consolas, monospace; }
pre { max-height: 20rem; overflow-y: auto; margin: 0.5rem 0; padding: 0.6rem 0.8rem; border-radius: 6px; background: var(--well); white-space: pre-wrap; }
.soft, dt, th { color: var(--soft); font-weight: normal; }
.pass { --tone: var(--pass); --tone-bg: var(--pass-bg); }
.fail, .broken, .error { --tone: var(--fail); --tone-bg: var(--fail-bg); }
.warn, .halted { --tone: var(--warn); --tone-bg: var(--warn-bg); }
.pending { --tone: var(--soft); --tone-bg: var(--well); }
.badge { padding: 0.15em 0.7em; border-radius: 1em; background: var(--tone-bg); color: var(--tone); font-size: 0.8em;
  font-weight: 600; white-space: nowrap; }
header { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4rem 0.9rem; margin-bottom: 1.25rem; }
header .badge { font-size: 1rem; }
header p { flex-basis: 100%; margin: 0; }
.card { margin-bottom: 0.6rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); overflow-x: auto; }
dl { display: grid; grid-template-columns: max-content 1fr; align-items: baseline; gap: 0.3rem 1.25rem; margin: 0; padding: 1rem; }
dd { margin: 0; }
h3 { margin: 0; font-size: 1rem; font-weight: 600; }
.decision { padding: 0.2rem 1rem; border-radius: 10px; background: var(--tone-bg); font-size: 1.05rem; }
.decision p { margin: 0.7rem 0; }
.suite { margin: 0 0 0.6rem; }
.suite code { font-weight: 600; }
.suite b, .finding b { color: var(--tone); }
.finding { margin: 0.6rem 0; padding: 0.8rem 1rem; border: 1px solid var(--line); border-left: 4px solid var(--tone);
  border-radius: 6px; background: var(--card); }
.finding pre { max-height: none; }
.finding p { margin: 0.5rem 0 0; white-space: pre-line; }
.finding :empty { display: none; }
ins, del { text-decoration: none; }
ins { color: var(--pass); }
del { color: var(--fail); }
.news { padding: 0.8rem 1rem 0; }
.news ul { margin: 0.2rem 0 0.8rem; padding-left: 1.25rem; }
svg { display: block; margin: 1rem; }
svg rect { fill: var(--tone-bg); stroke: var(--tone); }
svg .pending rect { stroke-dasharray: 4 3; }
svg text { fill: var(--ink); font-size: 13px; }
svg tspan { fill: var(--tone); }
svg path { fill: none; stroke: var(--soft); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.55rem 1rem; text-align: left; }
th { font-size: 0.84rem; }
td { border-top: 1px solid var(--line); }
td .badge { white-space: normal; box-decoration-break: clone; }
.runs a { display: inline-block; width: 14px; height: 22px; margin-right: 2px; border-radius: 3px; vertical-align: middle;
  background: var(--tone); color: var(--card); font: 10px/22px system-ui; text-align: center; text-decoration: none; }
.runs .pending { background: var(--line); color: var(--soft); }
.card > div { scroll-margin-top: 3.5rem; }
summary { padding: 0.45rem 1rem; cursor: pointer; }
summary:hover { background: var(--well); }
.card > summary { padding-block: 0.7rem; }
.row { border-top: 1px solid var(--line); content-visibility: auto; contain-intrinsic-size: auto 2.4rem; }
.row > summary { display: grid; grid-template-columns: 3.2rem 1.4rem 1fr 1fr 5rem; }
.row > summary b { color: var(--tone); }
.row > summary :last-child { text-align: right; }
.row > div { padding: 0 1rem 0.6rem; }
.row dl { padding: 0.3rem 0; font-size: 0.84rem; }
label { display: inline-block; margin: 0 0 0.7rem 0.3rem; }
#trouble:checked ~ .card .row.pass { display: none; }
@media (max-width: 40rem) {
  body { padding: 1.25rem 0.75rem 2rem; }
  dl { grid-template-columns: 1fr; gap: 0; }
  dd + dt { margin-top: 0.5rem; }
  th, td { padding-inline: 0.5rem; }
  .row > summary { grid-template-columns: 1.8rem 1.2rem 1fr auto; }
  .row > summary :nth-child(4) { grid-area: 2 / 3 / 3 / 5; }
}
`;
