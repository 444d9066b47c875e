import { goodTest, testFile, thinTest } from "./project";

/** Really checks a file of good and thin tests, which fills the log. */
export async function checkTests(project, { good, thin = 0 }) {
  const tests = (count, make, word) => Array.from({ length: count }, (_, index) => make(`${word} ${index}`));
  project.write({
    "test/cart_test.rb": testFile(...tests(good, goodTest, "good"), ...tests(thin, thinTest, "thin")),
  });
  await project.rubric("check", "test/cart_test.rb");
}
