// The page's style sheet. Each coloured line also has a text label, for readers who cannot tell the colours apart.
import { Markup } from './markup.ts';

export const STYLE = new Markup(`
:root { color-scheme: light dark; --text: #1f2328; --muted: #59636e; --page: #fff; --panel: #f6f8fa; --rule: #d1d9e0;
  --link: #0969da; --covered: #dafbe1; --missed: #ffebe9; --partial: #fff8c5; }
@media (prefers-color-scheme: dark) {
  :root { --text: #f0f6fc; --muted: #9198a1; --page: #0d1117; --panel: #151b23; --rule: #3d444d;
    --link: #4493f8; --covered: #12361f; --missed: #4a1a1d; --partial: #3b2e0a; }
}
body { max-width: 70rem; margin: 0 auto; padding: 1.5rem; font: 15px/1.5 system-ui, sans-serif;
  color: var(--text); background: var(--page); overflow-wrap: anywhere; }
h1 { font-size: 1.35rem; }
h2 { font-size: 1.1rem; margin-top: 2rem; }
a { color: var(--link); }
code, pre, .code { font: 13px/1.55 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
pre { padding: .75rem; white-space: pre-wrap; background: var(--panel); border-radius: 6px; }
table { width: 100%; border-collapse: collapse; }
.list { overflow-wrap: normal; }
:is(h3, strong) > code { font-weight: 600; }
.list :is(th, td) { padding: .35rem .75rem; text-align: left; vertical-align: top;
  border-bottom: 1px solid var(--rule); }
.muted { color: var(--muted); font-weight: normal; }
.failed { padding: .5rem .75rem; background: var(--missed); border-radius: 6px; }
.file { margin: 1.5rem 0; border: 1px solid var(--rule); border-radius: 6px; overflow: hidden; }
.file h3 { margin: 0; padding: .5rem .75rem; font-size: 14px; background: var(--panel); }
.file > p { margin: .5rem .75rem; }
.code th, .code .mark { width: 1%; padding: 0 .6rem; color: var(--muted); font-weight: normal; text-align: right;
  vertical-align: top; white-space: nowrap; user-select: none; }
.code .text { white-space: pre-wrap; tab-size: 4; }
.covered { background: var(--covered); }
.missed { background: var(--missed); }
.partial { background: var(--partial); }
.gap td { padding: 0 .75rem; color: var(--muted); background: var(--panel); }
.function td { padding: .5rem .75rem; font: 14px/1.5 system-ui, sans-serif; border-block: 1px solid var(--rule); }
.function ul { margin: .25rem 0 0; padding-left: 1.25rem; }
`);
