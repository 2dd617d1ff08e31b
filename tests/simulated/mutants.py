"""Faults that nobody chose: each sound matcher with one small edit to its source."""

import ast
import codecs
import copy
import functools
import inspect
import random
from itertools import pairwise
from typing import NamedTuple

from simulated import matchers
from stopcheck.spec import reference

_SWAPS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Lt],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
}
_NAMES = {
    "min": "max",
    "max": "min",
    "find": "rfind",
    "endswith": "startswith",
    "length": "end_of_turn",
    "end_of_turn": "length",
    "stop_sequence": "length",
}
_MOST_TURNS = 2_000
_NO_LIMIT = 64


class Mutant(NamedTuple):
    name: str
    sound: object
    matcher: object


def _replacements(node):
    """What may stand in place of one node."""

    def changed(**fields):
        other = copy.copy(node)
        vars(other).update(fields)
        return other

    def off_by_one(value):
        return [ast.BinOp(value, op(), ast.Constant(1)) for op in (ast.Add, ast.Sub)]

    match node:
        case ast.BinOp() | ast.BoolOp() | ast.AugAssign():
            yield from (changed(op=op()) for op in _SWAPS.get(type(node.op), ()))
        case ast.Compare(ops=[op]):
            yield from (changed(ops=[other()]) for other in _SWAPS[type(op)])
        case ast.Constant(value=int(number)):
            yield from (ast.Constant(number + step) for step in (1, -1))
        case ast.Constant(value=name) if name in _NAMES:
            yield ast.Constant(_NAMES[name])
        case ast.Name(id=name) if name in _NAMES:
            yield changed(id=_NAMES[name])
        case ast.Attribute(attr=name) if name in _NAMES:
            yield changed(attr=_NAMES[name])
        case ast.Call(func=ast.Name(id="len" | "min" | "max")):
            yield from off_by_one(node)
        case ast.Slice():
            for edge in ("lower", "upper"):
                if bound := getattr(node, edge):
                    yield from (changed(**{edge: new}) for new in (None, *off_by_one(bound)))
        case ast.For(iter=ast.Name()):
            for part in ("[:1]", "[1:]", "[:-1]"):
                yield changed(iter=ast.parse(ast.unparse(node.iter) + part, mode="eval").body)
        case ast.While():
            yield ast.If(node.test, node.body, [])
    if isinstance(node, ast.Expr | ast.Assign | ast.AugAssign | ast.Break | ast.If):
        yield ast.Pass()


def _edited(tree, old, new):
    class Edit(ast.NodeTransformer):
        def visit(self, node):
            return new if node is target else self.generic_visit(node)

    copies = {}
    tree = copy.deepcopy(tree, copies)
    target = copies[id(old)]
    return Edit().visit(tree)


def _compiled(tree, name):
    """A loop that never ends raises, as a server's timeout would."""
    tree = ast.parse(ast.unparse(ast.fix_missing_locations(tree)))
    for loop in [node for node in ast.walk(tree) if isinstance(node, ast.While)]:
        loop.body.insert(0, ast.parse("next(turns)").body[0])
    code = compile(tree, name, "exec")

    def matcher(tokens, stops, limit):
        scope = {"codecs": codecs, "turns": iter(range(_MOST_TURNS))}
        exec(code, scope)
        return scope[name](tokens, stops, limit)

    return matcher


def with_edit(sound, old, new):
    tree = ast.parse(inspect.getsource(sound).replace(old, new))
    return Mutant(f"{old} → {new}", sound, _compiled(tree, sound.__name__))


@functools.cache
def _inputs():
    chance, alphabet, inputs = random.Random(0), "aaab é", []
    for _ in range(1500):
        data = "".join(chance.choices(alphabet, k=chance.randint(1, 12))).encode()
        cuts = [0, *(at for at in range(1, len(data)) if chance.random() < 0.5), len(data)]
        tokens = [data[start:end] for start, end in pairwise(cuts)]
        sizes = chance.choices(range(1, 6), k=chance.randint(0, 3))
        stops = ["".join(chance.choices(alphabet, k=size)) for size in sizes]
        limit = chance.choice([_NO_LIMIT, chance.randint(1, len(tokens) + 1)])
        inputs.append((tokens, stops, limit, reference.apply(tokens, stops, limit)))
    return inputs


@functools.cache
def wrong_replies(matcher):
    """By input: each reply that the rule does not allow, or None where the matcher raises."""
    wrong = {}
    for number, (tokens, stops, limit, rule) in enumerate(_inputs()):
        try:
            deltas, finish, _ = matcher(tokens, stops, limit)
        except Exception:
            wrong[number] = None
            continue
        if "".join(deltas) not in rule.texts or finish not in rule.finishes:
            wrong[number] = "".join(deltas), finish
    return wrong


def needs_a_stop_or_limit(matcher):
    """The others spoil every reply, so no control shows what the model wrote."""
    requests = (_inputs()[number] for number in wrong_replies(matcher))
    return all(stops or limit < _NO_LIMIT for _, stops, limit, _ in requests)


def edits():
    """Every matcher that one edit makes of a sound one. Some of them are still sound."""
    for sound in matchers.SOUND:
        tree = ast.parse(inspect.getsource(sound))
        for node in ast.walk(tree):
            for new in _replacements(node):
                was, now = (ast.unparse(each).partition("\n")[0] for each in (node, new))
                name = f"{sound.__name__}, {node.lineno}:{node.col_offset}: {was} → {now}"
                yield Mutant(name, sound, _compiled(_edited(tree, node, new), sound.__name__))


@functools.cache
def faults():
    """Every edit that changes a reply. Those that give the same wrong replies count once."""
    found = {}
    for mutant in edits():
        if wrong := wrong_replies(mutant.matcher):
            found.setdefault(tuple(wrong.items()), mutant)
    return list(found.values())
