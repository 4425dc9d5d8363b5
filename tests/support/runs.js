/** How many cases a generated test tries: few as a rule, and many with `THOROUGH=1`, which `npm run test:all` sets. */
export const runs = (quick, thorough) => (process.env.THOROUGH === "1" ? thorough : quick);
