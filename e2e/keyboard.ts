const CONTROLS = "a[href], button, input, select, textarea, summary, [role=slider], [role=button]";

/** Presses Tab until focus has gone round the page, and returns the controls that it never came to. */
export async function controlsMissedByTab(page) {
  const stops = await page.evaluateHandle(() => {
    const stops = { reached: new Set(), hasGoneRound: false };
    document.addEventListener("focusin", ({ target }) => {
      stops.hasGoneRound ||= stops.reached.has(target);
      stops.reached.add(target);
    });
    return stops;
  });
  // The bound ends the walk on a page that keeps focus in one place.
  for (let round = 0; round < 30 && !(await stops.evaluate((each) => each.hasGoneRound)); round++) {
    for (let press = 0; press < 10; press++) await page.keyboard.press("Tab");
  }
  return stops.evaluate(({ reached }, selector) => {
    // Tab stops once in a group of radio buttons, and the arrow keys go on from there.
    const groups = [...reached].filter(({ type }) => type === "radio").map(({ name }) => name);
    return (
      [...document.querySelectorAll(selector)]
        .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.disabled)
        .filter(
          (control) => !reached.has(control) && !(control.type === "radio" && groups.includes(control.name)),
        )
        // It also stops at one row of a list of cases, and J and K go on from there.
        .filter((control) => !control.matches(":is(li, tr) [tabindex='-1']"))
        .map((control) => control.outerHTML.slice(0, 200))
    );
  }, CONTROLS);
}
