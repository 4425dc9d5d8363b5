/** Fractions such as a tenth are not exact, and could leave a whole result just to one side of itself. */
const ROUNDING_ERROR = 1e-7;

export const roundDown = (value: number): number => Math.floor(value + ROUNDING_ERROR);
export const roundUp = (value: number): number => Math.ceil(value - ROUNDING_ERROR);
