export const PAGE_STYLE = `
body { margin: 0; background: #f4f6f9; color: #151a23; font: 15px/1.5 Inter, system-ui, sans-serif; }
main { max-width: 1240px; margin: auto; padding: 32px 24px 64px; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 28px; }
h2 { margin: 44px 0 0; font-size: 20px; }
p { max-width: 100ch; margin: 6px 0 14px; color: #414b5c; }
nav { display: flex; flex-wrap: wrap; gap: 6px 20px; }
a { color: #4640d6; }
.notice { margin: 14px 0; padding: 8px 14px; border-radius: 8px; background: #fdf1d9; }
.notice p { max-width: none; margin: 2px 0; color: #6b4000; }
.exhibits { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(500px, 100%), 1fr)); gap: 16px; }
figure { margin: 0; padding: 8px 16px 14px; border: 1px solid #dfe4ec; border-radius: 10px; background: white; overflow-x: auto; break-inside: avoid; }
img { display: block; width: 100%; }
figcaption { margin-top: 10px; color: #525c6e; font-size: 13px; white-space: pre-line; }
code { display: block; margin-top: 4px; font-size: 11px; }
table { width: 100%; margin-top: 8px; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 8px; text-align: right; vertical-align: top; }
th { font-weight: 500; }
th:first-child { text-align: left; }
thead th { color: #525c6e; vertical-align: bottom; }
tbody tr { border-top: 1px solid #dfe4ec; }
small { display: block; color: #525c6e; font-size: 11px; white-space: nowrap; }
@media print { body { background: white; } nav { display: none; } h2 { break-after: avoid; } }
`;
