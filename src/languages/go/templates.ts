// The templates of `text/template` and `html/template`, which call methods by name.

/** The exported names after a dot in the template's actions: `Cart` and `Total` in `{{ .Cart.Total }}`. */
export function templateMembers(text: string): string[] {
  const actions = text.split('{{').slice(1);
  return actions.flatMap((action) => action.split('}}', 1)[0]?.match(/(?<=\.)\p{Lu}[\p{L}\p{N}_]*/gu) ?? []);
}
