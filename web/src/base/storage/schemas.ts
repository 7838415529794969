/** Parts of the schemas of stored values. */
import * as v from "valibot";

export const Integer = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Integer, v.minValue(0));
export const Time = v.pipe(Count, v.maxValue(Date.UTC(9999)));
export const RoundId = v.pipe(v.string(), v.regex(/^[0-9a-f]{1,64}$/));
export const TableCode = v.pipe(v.string(), v.regex(/^[A-Z]{1,16}$/));
export const Day = v.pipe(
  v.string(),
  v.check((day) => new Date(day).toJSON()?.slice(0, 10) === day),
);
/** A preset's name, or rules written out. */
export const RuleSettings = v.union([v.string(), v.record(v.string(), v.unknown())]);

/** One of a set of names. The server says which there are, so any string is read. */
export const nameFrom = <Name extends string>() =>
  v.custom<Name>((name) => typeof name === "string");

/** A list that leaves out its damaged items, so that they don't hide the others. */
export const listOf = <T>(item: v.GenericSchema<T>) =>
  v.pipe(
    v.array(v.unknown()),
    v.transform((all) => all.filter((each) => v.is(item, each))),
  );

/** The same, for the values of an object. */
export const recordOf = <T>(item: v.GenericSchema<T>) =>
  v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform(
      (all) =>
        Object.fromEntries(Object.entries(all).filter(([, each]) => v.is(item, each))) as Record<
          string,
          T
        >,
    ),
  );
