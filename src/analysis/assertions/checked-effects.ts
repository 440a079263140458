// Finds which effects of a function some assertion checks. An assertion is traced only if it could add one.

import { effectsOf } from '../../facts/units.ts';
import type { Node } from '../../graph/types.ts';
import type { EffectType } from '../../schema/assertions.ts';
import { memoize } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { effectChecked } from './mappings.ts';
import type { Relation } from './origins.ts';
import type { TracedAssertion } from './traced-assertions.ts';
import type { Tracer } from './tracing.ts';

export const RESULTS: EffectType[] = ['ReturnValue', 'GeneratorYield', 'AsyncGeneratorYield'];
/** An assertion through a harness counts for nothing, since it is not known which effect the harness shows. */
const CHECKING_RELATIONS: Relation[] = ['result', 'error', 'receiver', 'argument', 'spy'];

export function checkedEffects(
  tracer: Tracer,
  target: Node,
  tests: readonly Node[],
  assertionsIn: (test: Node) => TracedAssertion[],
): Set<EffectType> {
  const unchecked = new Set(effectsOf(target.unit).map(({ type }) => type));
  const checked = new Set<EffectType>();
  const callingFiles = tracer.helpers.callingFilesOf(target);
  const relationsIn = memoize((file: SourceFile) => tracer.possibleRelations(file, target));
  const mayAddEffect = (assertion: TracedAssertion, files: SourceFile[]): boolean =>
    CHECKING_RELATIONS.some(
      (relation) =>
        effectsShown(assertion, target, relation).some((type) => unchecked.has(type)) &&
        files.some((file) => relationsIn(file).has(relation)),
    );

  for (const test of tests) {
    const files = callingFiles.get(test.file);
    if (!files || unchecked.size === 0) continue;
    for (const assertion of assertionsIn(test)) {
      if (assertion.expectsSuccess || !mayAddEffect(assertion, files)) continue;
      for (const type of effectsCheckedBy(assertion, target)) if (unchecked.delete(type)) checked.add(type);
    }
  }
  return checked;
}

/** An expected error counts only for the likeliest origin. */
function effectsCheckedBy(assertion: TracedAssertion, target: Node): EffectType[] {
  return (assertion.type === 'error_check' ? assertion.origins.slice(0, 1) : assertion.origins)
    .filter((origin) => origin.target === target && CHECKING_RELATIONS.includes(origin.relation))
    .flatMap(({ relation }) => effectsShown(assertion, target, relation));
}

/** An assertion on a result also counts for what is yielded. */
function effectsShown(assertion: TracedAssertion, target: Node, relation: Relation): EffectType[] {
  const effect = effectChecked(assertion, { target, relation });
  return relation === 'result' && assertion.type !== 'error_check' ? [effect, ...RESULTS] : [effect];
}
