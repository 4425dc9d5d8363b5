// Moved. Import these from where they now are.
export { homeRating, inPointsOf } from "../../rulesets/conversions.ts";
