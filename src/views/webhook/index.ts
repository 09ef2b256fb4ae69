export const opening = {};
export const View = () => null;
