"""--help that spells arguments as a user types them, and offers only flags that can work."""

from typing import Any

from typer.core import TyperCommand

# The backend's flags that a command has no use for. It still parses them, to explain its refusal.
_NOT_OFFERED = {"bisect": {"--url", "--binary", "--as"}, "fuzz": {"--scripted"}}


def _is_argument(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "argument")


def _spelling(argument: Any) -> str:
    name = (argument.metavar or argument.name.upper()).strip("[].")
    return (name if argument.required else f"[{name}]") + ("..." if argument.nargs != 1 else "")


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *map(_spelling, filter(_is_argument, self.params))]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for parameter in self.get_params(ctx):
            if parameter.opts[0] in _NOT_OFFERED.get(self.name or "", ()):
                continue
            if record := parameter.get_help_record(ctx):
                if _is_argument(parameter):
                    title = "Arguments"
                    record = (_spelling(parameter), record[1])
                else:
                    title = getattr(parameter, "rich_help_panel", None) or "Options"
                sections.setdefault(title, []).append(record)
        for title in sorted(sections):
            with formatter.section(title):
                formatter.write_dl(sections[title])
