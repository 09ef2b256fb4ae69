export const View = () => null;
export const opening = {};
