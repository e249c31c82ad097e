// The kinds of work, in the order that the first screen shows them.
import { cabin } from "../cabin/kind";
import { contest } from "../contest/kind";
import { exam } from "../exam/kind";
import { puzzle } from "../puzzle/kind";
import { quilt } from "../quilt/kind";
import type { Kind, KindName } from "../work/kind";

// From here on a job and a plan are opaque. Each only ever goes back to the kind that made it.
const BY_NAME = { exam, quilt, cabin, puzzle, contest } as unknown as Record<KindName, Kind>;

export const KINDS = Object.values(BY_NAME);
export const kindNamed = (name: KindName): Kind => BY_NAME[name];
