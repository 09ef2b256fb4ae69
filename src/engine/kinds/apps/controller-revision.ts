export const model: KindModel = {
  validate({ root }) {
    const data = root.at('data');
    if (data.isSet && !isObject(data.value)) data.required('data must be a valid JSON object');
    checkUnchanged(data);
  },
};
