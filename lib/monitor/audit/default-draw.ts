export const DEFAULT_DRAW = { size: 30, rejections: 10 };
