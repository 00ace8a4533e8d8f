"""The `smctl` program. A command's module is imported only when that command is asked for."""

from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from ..engine.version import VERSION
from . import output
from .commands import COMMANDS, SECTIONS


class LazyGroup(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            self.commands = dict.fromkeys(COMMANDS, self)  # typer suggests from these
            return None
        module, _, name = COMMANDS[cmd_name].target.partition(":")
        target = getattr(import_module(f".{module}", __package__), name)
        holder = typer.Typer(add_completion=False)
        if isinstance(target, typer.Typer):
            holder.add_typer(target, name=cmd_name)
        else:
            holder.command(cmd_name)(target)
        return typer.main.get_group(holder).commands[cmd_name]

    def format_help(self, ctx: Any, formatter: Any) -> None:
        lines = [f"{output.styled('smctl', 'bold')}: the policy layer for AI agents' memory", ""]
        lines += ["Usage: smctl COMMAND [OPTIONS]"]
        for section, commands in SECTIONS.items():
            lines += ["", output.styled(section, "bold")]
            lines += [
                f"  {output.styled(f'{name:<11}', 'cyan')} {entry.summary}"
                for name, entry in commands.items()
            ]
        lines += ["", output.styled("Options", "bold")]
        lines += [
            f"  {max(option.opts, key=len):<21} {getattr(option, 'help', '')}"
            for option in self.get_params(ctx)
        ]
        formatter.write("\n".join(lines))


app = typer.Typer(
    cls=LazyGroup, pretty_exceptions_enable=False, context_settings={"help_option_names": ["--help", "-h"]}
)


@app.callback(invoke_without_command=True)
def root(
    ctx: typer.Context, version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    if version:
        print(f"smctl {VERSION}")
        raise typer.Exit
    if not ctx.invoked_subcommand:
        print(ctx.get_help())


def help_(
    ctx: typer.Context,
    command: Annotated[list[str] | None, typer.Argument(help="Such as: guard start")] = None,
) -> None:
    """Show all commands, or the help of one."""
    if command:
        app([*command, "--help"], prog_name="smctl")
    print(ctx.find_root().get_help())
