"""What `try` says of its plan, and of all that its cap leaves out."""

from collections.abc import Sequence

from stopcheck.base.visible import quoted_list
from stopcheck.base.wording import counted
from stopcheck.render.terminal.screen import Screen
from stopcheck.sampling.cost import cost
from stopcheck.spec.own_stops import StopCase
from stopcheck.tools.outputs.budget import Budget
from stopcheck.tools.outputs.trials import Plan


def print_windows_left_out(screen: Screen, budget: Budget, plan: Plan) -> None:
    for name, portion in budget.narrowed.items():
        screen.paragraph(
            f"To fit a cap of {counted(portion.cap.most or 0, 'request')}, {name} gets only the "
            f"commonest {len(portion.cases):,} of {len(portion.wanted.every):,} windows. They "
            f"cover {plan.covered_by(portion.cases):,} of the {len(plan.trials):,} replies "
            "in full."
        )


def print_stops_left_out(screen: Screen, budget: Budget, made: Sequence[StopCase]) -> list[str]:
    """Returns the backends on which a stop is left out altogether."""
    lacking = []
    for name, portion in budget.narrowed.items():
        chosen = {*portion.cases}
        tried = {each.stop for each in made if each.case in chosen}
        untried = [*dict.fromkeys(each.stop for each in made if each.stop not in tried)]
        outcome = f"No case tries {quoted_list(untried)}." if untried else "They try every stop."
        screen.paragraph(
            f"To fit a cap of {counted(portion.cap.most or 0, 'request')}, {name} gets only "
            f"{counted(len(chosen), 'case')}. {outcome}"
        )
        if untried:
            lacking.append(name)
    return lacking


def print_covering_cap(screen: Screen, budget: Budget, cut_short: Sequence[str] = ()) -> None:
    if cut_short:
        screen.paragraph(f"Confirming or retries used up the cap on {', '.join(cut_short)}.")
    if cut_short or budget.narrowed:
        screen.paragraph(
            f"--max-requests {budget.covering_cap} covers everything. It leaves room to confirm "
            "each check, so most runs spend far less."
        )


def print_plan(screen: Screen, budget: Budget) -> None:
    for each in budget.targets:
        provider = each.provider
        portion = budget.portions[each.column]
        spent = cost(budget.wanted.on(each, portion.cases), provider)
        screen.line((each.column, "bold"), f" ({provider.model})")
        screen.paragraph(spent.described(provider), 2)
        if not provider.scripted:
            screen.paragraph(
                f"A model that reasons gets {provider.thinking_tokens:,} more tokens a request. "
                f"Controls, confirming and retries come on top, up to the cap of "
                f"{portion.cap.most:,}.",
                2,
            )
    screen.line("Nothing was sent.")
