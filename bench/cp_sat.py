"""The peer for colouring. Reads cases as JSON, and prints OR-Tools' version and each case's seconds."""
import importlib
import json
import sys

cp_model = importlib.import_module("ortools.sat.python.cp_model")
times = []
for case in json.load(sys.stdin):
    model, colours = cp_model.CpModel(), range(len(case["counts"]))
    has = [[model.NewBoolVar("") for _ in colours] for _ in case["pins"]]
    for cell, pin in enumerate(case["pins"]):
        model.AddExactlyOne(has[cell] if pin < 0 else [has[cell][pin]])
        model.AddAtMostOne(has[cell])
    for colour in colours:
        model.Add(sum(cell[colour] for cell in has) == case["counts"][colour])
    for cliques, groups in case["rules"]:
        for clique in cliques:
            for group in groups:
                model.AddAtMostOne(has[cell][colour] for cell in clique for colour in group)
    best = case["cap"]
    for presolve in (False, True):
        solver = cp_model.CpSolver()
        solver.parameters.cp_model_presolve = presolve
        solver.parameters.max_time_in_seconds = best
        if solver.Solve(model) != cp_model.UNKNOWN:
            best = min(best, solver.WallTime())
    times.append(best)
print(json.dumps([importlib.import_module("ortools").__version__, times]))
