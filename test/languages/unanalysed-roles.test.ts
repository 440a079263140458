// Which files of a language that we do not parse are source, for coverage.
import { expect, it } from 'vitest';
import { defaultConfig } from '../../src/repo/config.ts';
import { FileRoles } from '../../src/workspace/file-roles.ts';

const ROLES = {
  source: `
    src/main/java/com/acme/test/LoadTest.java  lib/src/main/java/com/example/generated/A.java  src/commonMain/kotlin/Tax.kt
    src/com/acme/Contest.java  src/Shop/LabTest.cs  src/latest.cpp  include/cart.h  app/models/lab_test.rb  lib/cart.rb
    app/Models/LabTest.php  src/Cart.php  Sources/Cart/Cart.swift`,
  test: `
    cart/src/test/java/Helper.java  src/androidTestDebug/kotlin/A.kt  src/testFixtures/java/A.java  src/it/scala/A.scala
    src/integration-test/java/A.java  src/com/acme/CartIT.java  Shop.UnitTests/Helper.cs  Shop.Tests.Integration/Db.cs
    src/cart_unittest.cc  src/test_cart.c  src/cart.test.cpp  unittests/Cart.cpp  spec/support/helper.rb  gems/a/spec/helper.rb
    lib/cart_spec.rb  features/step_definitions/cart.rb  src/Cart/Tests/Helper.php  src/CartTest.php  Tests/CartTests/A.swift`,
  generated: 'Shop/Form.Designer.cs  src/cart.pb.cc  db/schema.rb',
  excluded: 'examples/a/src/main/java/A.java  third_party/zlib/inflate.c  vendor/a/b.php',
};
const roles = (config = {}) => new FileRoles(new Set(['gems/a/a.gemspec']), { ...defaultConfig, ...config });

it.each(Object.entries(ROLES))('knows by convention what is %s', (role, list) => {
  const paths = list.trim().split(/\s+/);
  expect(paths.filter((path) => roles().unanalysedRoleOf(path) !== role)).toEqual([]);
});

it('lets the configuration decide', () => {
  const configured = roles({ exclude: ['lib/old/**'], test_patterns: ['**/*Check.java'] });
  expect(['lib/old/a.rb', 'src/ACheck.java'].map((path) => configured.unanalysedRoleOf(path))).toEqual([
    'excluded',
    'test',
  ]);
});
