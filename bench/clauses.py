"""DLX text as a formula in DIMACS form, for a SAT solver."""
import itertools

# A larger group gets a running count, since it has too many pairs.
MOST_PAIRED = 64


class Formula:
    def __init__(self, variables: int) -> None:
        self.variables = variables
        self.clauses: list[tuple[int, ...]] = []
        self.pairs: set[tuple[int, int]] = set()

    def fresh(self, count: int) -> list[int]:
        self.variables += count
        return list(range(self.variables - count + 1, self.variables + 1))

    def count(self, group: list[int], least: int, most: int) -> None:
        """Sinz's counter: after each literal, variable j says that more than j of them are true so far."""
        before: list[int] = []
        for literal in group:
            after = self.fresh(min(len(before) + 1, most))
            if len(before) == most:
                self.clauses.append((-literal, -before[-1]))

            for j, reached in enumerate(after):
                already = before[j:j + 1]
                self.clauses += [(-earlier, reached) for earlier in already]
                self.clauses.append((-literal, -before[j - 1], reached) if j else (-literal, reached))
                if least > 1:
                    self.clauses.append((-reached, literal, *already))
                if least > 1 and j:
                    self.clauses.append((-reached, before[j - 1]))
            before = after

        if least > 1:
            self.clauses.append(tuple(before[least - 1:least]))

    def bound(self, group: list[int], least: int, most: int) -> None:
        if least:
            self.clauses.append(tuple(group))
        if most == 1 and len(group) <= MOST_PAIRED:
            self.pairs.update(itertools.combinations(group, 2))
        else:
            self.count(group, least, most)

    def text(self) -> str:
        clauses = self.clauses + [(-one, -other) for one, other in sorted(self.pairs)]
        lines = (" ".join(map(str, clause)) + " 0\n" for clause in clauses)
        return f"p cnf {self.variables} {len(clauses)}\n" + "".join(lines)


def bounds_of_items(line: str) -> dict[str, tuple[int, int]]:
    bounds, usual = {}, (1, 1)
    for word in line.split():
        quantity, _, name = word.rpartition("|")
        if word == "|":
            usual = (0, 1)
        elif quantity:
            ends = quantity.split(":")
            bounds[name] = (int(ends[0]), int(ends[-1]))
        else:
            bounds[name] = usual
    return bounds


def as_cnf(dlx: str) -> str:
    items, *options = dlx.splitlines()
    bounds = bounds_of_items(items)
    covering: dict[str, list[int]] = {item: [] for item in bounds}
    for number, option in enumerate(options, 1):
        for item in option.split():
            covering[item].append(number)

    formula = Formula(len(options))
    for item, (least, most) in bounds.items():
        formula.bound(covering[item], least, most)
    return formula.text()
