// The conventions of Maven and Gradle, and how JaCoCo names a file.
import { posix } from 'node:path';
import { anyOf } from '../../support/name-lists.ts';
import { type Family, SLASH_COMMENT } from '../family.ts';

/** The folder that package names start from: `src/main/java/`. */
const SOURCE_ROOT = /(?:^|\/)src\/[\w-]+\/(?:java|kotlin|scala|groovy)[\w.-]*\//;
/** What may precede a file's `package` line: white space, comments, and annotations such as `@file:JvmName("Tax")`. */
const PREAMBLE = /\s+|\/\/.*|\/\*[\s\S]*?\*\/|@[\w.:]+(?:\s*\((?:"[^"\n]*"|[^")])*\)|\[[^\]]*\])?/y;
const PACKAGE = /package\s+(?!object\b)([\p{L}\p{N}_$.`]+);?/uy;

export const jvm: Family = {
  languages: { Java: 'java', Kotlin: 'kt', Scala: 'scala', Groovy: 'groovy' },
  manifest: /^(?:pom\.xml|build\.gradle(?:\.kts)?|build\.sbt)$/,
  reports: [
    ['target/site/jacoco-aggregate/jacoco.xml'],
    ['build/reports/jacoco/testCodeCoverageReport/testCodeCoverageReport.xml'],
    [
      'target/site/jacoco/jacoco.xml',
      'build/reports/jacoco/test/jacocoTestReport.xml',
      'build/reports/kover/report.xml',
      'target/site/clover/clover.xml',
    ],
  ],
  howToMeasure:
    'For JaCoCo, run "mvn jacoco:report" after the tests, or "gradle jacocoTestReport" with its XML report turned on.',
  tests: anyOf(
    // Gradle's and Android's source sets: `testFixtures`, `androidTestDebug`, `commonTest`.
    /(?:^|\/)src\/(?:it|jmh|test\w*|\w+Test\w*|[\w-]+-tests?)\/(?:java|kotlin|scala|groovy)[\w.-]*\//,
    // With no source set, as in an Ant build, only the name tells.
    new RegExp(String.raw`^(?!.*${SOURCE_ROOT.source}).*[a-z\d](?:Tests?|Spec|IT)\.\w+$`),
  ),
  comment: SLASH_COMMENT,
  withoutNamespace(path) {
    const root = SOURCE_ROOT.exec(path);
    return root ? path.slice(0, root.index) + root[0] + posix.basename(path) : path;
  },
  isUsuallyUnmeasured: (path) => /(?:^|\/)(?:package|module)-info\.java$|(?:^|\/)(?:buildSrc|build-logic)\//.test(path),
  // The folder is no guide, since Kotlin and Scala let it differ from the package.
  qualifiedPathOf: (path, read) => [...packageOf(read(path) ?? ''), posix.basename(path)].join('/'),
};

/** Scala continues a package over several lines: `package com.acme`, then `package cart`. */
function packageOf(text: string): string[] {
  const parts: string[] = [];
  for (let offset = 0; ; ) {
    PREAMBLE.lastIndex = offset;
    PACKAGE.lastIndex = offset;
    const found = PREAMBLE.exec(text) ?? PACKAGE.exec(text);
    if (!found) return parts;
    parts.push(...(found[1]?.replaceAll('`', '').split('.') ?? []));
    offset += found[0].length;
  }
}
