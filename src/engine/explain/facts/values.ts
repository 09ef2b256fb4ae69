import { isObject, type Json } from '../../value/json.ts';

export const isContainer = (value: Json | undefined): boolean => typeof value === 'object' && value !== null;
export const isPresent = (value: Json | undefined): boolean => value !== undefined && value !== null;

/** Go leaves these out when it writes an object, which changes nothing. */
export const isBlank = (value: Json | undefined): boolean =>
  isObject(value) ? Object.values(value).every(isBlank) : Array.isArray(value) ? value.length === 0 : !value;

/** Nothing, or only maps and lists with nothing in them. Unlike a blank, `false` and `0` are something. */
export const isHollow = (value: Json | undefined): boolean =>
  isObject(value)
    ? Object.values(value).every(isHollow)
    : Array.isArray(value)
      ? value.length === 0
      : !isPresent(value);
