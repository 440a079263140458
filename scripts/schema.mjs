// Writes docs/report.schema.json from src/schema. With --check, fails if that would change the file.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import { build } from 'esbuild';

const target = new URL('../docs/report.schema.json', import.meta.url);

// Node 20 cannot import TypeScript.
const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('../src/schema/report.ts', import.meta.url))],
  bundle: true,
  format: 'esm',
  write: false,
});
const { Report } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const { $schema, ...body } = toJsonSchema(Report);
const text = `${JSON.stringify({ $schema, title: 'testreach report', ...body }, null, 2)}\n`;

if (!process.argv.includes('--check')) {
  writeFileSync(target, text);
} else if (readFileSync(target, 'utf8') !== text) {
  console.error('docs/report.schema.json does not match src/schema. Run "npm run schema" and commit the result.');
  process.exitCode = 1;
}
