const PAGES = ["staff", "teams", "leave", "payroll", "reports", "offices"];

const spec = (page, title, assertion) => ({
  state: {
    path: `spec/system/${page}_spec.rb`,
    code: `it "${title}" do\n  visit ${page}_path\n  ${assertion}\nend`,
  },
});

/** For each page: a good spec that uses a standard matcher, one that uses the team's own helper, and a bad one. */
export function teamSpecs() {
  return PAGES.flatMap((page) => [
    {
      id: `${page}-text`,
      label: "pass",
      ...spec(page, `greets on ${page}`, 'expect(page).to have_content "Welcome"'),
    },
    {
      id: `${page}-helper`,
      label: "pass",
      ...spec(page, `lists ${page}`, 'expect(page).to have_section "Employees"'),
    },
    {
      id: `${page}-thin`,
      label: "fail",
      ...spec(page, `opens ${page}`, `expect(page).to have_current_path "/${page}"`),
    },
  ]);
}

/** A script for a judge that knows `have_content`, and any other name only once the criteria for true list it. */
export function knowsNamedHelpers({ code }, { criteria }) {
  const named = `have_content ${criteria?.true ?? ""}`.match(/\w+_\w+/g);
  return named.some((name) => code.includes(name)) ? 0.9 : 0.1;
}
