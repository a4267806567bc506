import fc from 'fast-check';

/** Values in the shape of a Valibot schema. Its own checks, such as a maze's, may still refuse them. */
export function arbitrary(schema): fc.Arbitrary<unknown> {
  const bound = (type) => schema.pipe?.find((step) => step.type === type)?.requirement;
  switch (schema.type) {
    case 'literal':
      return fc.constant(schema.literal);
    case 'picklist':
      return fc.constantFrom(...schema.options);
    case 'boolean':
      return fc.boolean();
    case 'number':
      return fc.integer({ min: bound('min_value'), max: bound('max_value') });
    case 'string':
      return bound('regex') ? fc.stringMatching(bound('regex')) : fc.string();
    case 'array':
      return fc.array(arbitrary(schema.item), { maxLength: 3 });
    case 'optional':
      return fc.option(arbitrary(schema.wrapped), { nil: undefined });
    case 'nullable':
      return fc.option(arbitrary(schema.wrapped));
    case 'union':
    case 'variant':
      return fc.oneof(...schema.options.map(arbitrary));
    case 'object':
      return fc.record(
        Object.fromEntries(Object.entries(schema.entries).map(([key, of]) => [key, arbitrary(of)])),
        { noNullPrototype: true },
      );
    default:
      throw new Error(`No values can be made for a schema of type ${schema.type}.`);
  }
}
