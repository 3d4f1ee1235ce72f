// The one place where danfo 1.1.2 is mended. The methods are replaced on its own classes, since those are what it
// makes every derived frame and Series from. Loading this file does it.
import { aggregateMends } from "./aggregate";
import { arithmeticMends } from "./arithmetic";
import { cellMends } from "./cells";
import { base, Groupby, type Methods, methodsOf, node, type Table } from "./danfo";
import { groupbyMends, groupMends } from "./group";
import { joinMends, merged, stacked } from "./join";
import { inheritLabels, labelMends } from "./labels";
import { selectMends } from "./select";
import { sortMends } from "./sort";
import { storageMends, utilityMends } from "./storage";
import type { MergeOptions } from "./types";
import { verbs } from "./verbs";
import { writeMends } from "./write";

function install<This>(prototype: object, methods: Methods<This> = {}): void {
  for (const name of Reflect.ownKeys(methods)) {
    const method = methods[name as string];
    Reflect.set(prototype, name, function (this: This, ...args: never[]) {
      return method(this, ...args);
    });
  }
}

/** Every method, mended or not, hands a table's labels on to its result. */
function keepLabels(prototype: Table): void {
  const keeping = Object.entries(methodsOf(prototype)).map(([name, method]) => [
    name,
    (table: Table, ...args: unknown[]) => {
      const result = method.apply(table, args);
      inheritLabels(table, result);
      return result;
    },
  ]);
  install(prototype, Object.fromEntries(keeping));
}

const MENDS = [
  storageMends,
  labelMends,
  selectMends,
  sortMends,
  aggregateMends,
  arithmeticMends,
  cellMends,
  groupMends,
  joinMends,
];

for (const { both, frame, series } of MENDS) {
  install(base.DataFrame.prototype, { ...both, ...frame });
  install(base.Series.prototype, { ...both, ...series });
}
install(base.DataFrame.prototype, verbs);
for (const { prototype } of [base.DataFrame, base.Series]) keepLabels(prototype);
for (const { prototype } of [base.DataFrame, base.Series, node.DataFrame, node.Series])
  install(prototype, writeMends);
install(base.Utils.prototype, utilityMends);
install(Groupby.prototype, groupbyMends);

// The same two joins, for a cell that imports them from danfo.
const { concat } = base;
Object.assign(base, {
  merge: ({ left, right, ...options }: MergeOptions & { left: Table; right: Table }) =>
    merged(left, right, options),
  concat: (given: { dfList: Table[]; axis: number }) =>
    given.axis !== 1 && given.dfList.every((table) => !table.$isSeries)
      ? stacked(given.dfList)
      : concat({ ...given, dfList: given.dfList.map((table) => table.copy()) }),
});

export const MendedFrame = node.DataFrame;
