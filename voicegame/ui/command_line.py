"""Click's commands, with their help and their complaints in the user's language."""

from contextlib import AbstractContextManager
from difflib import get_close_matches
from typing import Any

import click

from voicegame.core.message import Listing, Message, Problem, say
from voicegame.ui.usage import usage

_HEADINGS = {"Options": "usage-heading-options", "Commands": "usage-heading-commands"}


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, f"{usage('usage-heading')} ")

    def section(self, name: str) -> AbstractContextManager[None]:  # type: ignore[override]
        return super().section(usage(_HEADINGS[name]))


class _Context(click.Context):
    formatter_class = _Formatter


class Command(click.Command):
    """Raises a Problem for arguments that it cannot take."""

    context_class = _Context
    allow_extra_args = True  # so that they can be named in the complaint

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if option := super().get_help_option(ctx):
            option.help = usage("usage-help")
        return option

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            rest = super().parse_args(ctx, list(args))
        except click.NoSuchOption as error:
            raise Problem(_unknown("usage-no-option", error.option_name, error.possibilities or [])) from error
        except click.BadOptionUsage as error:
            name = error.option_name
            option = next(each for each in self.get_params(ctx) if name in (*each.opts, *each.secondary_opts))
            is_flag = isinstance(option, click.Option) and option.is_flag
            raise Problem(say("usage-takes-no-value", name=name) if is_flag else _needs(option)) from error
        except click.BadParameter as error:
            assert error.param is not None
            needs = _needs(error.param, ctx.command_path)
            given = self.make_parser(ctx).parse_args(args)[0].get(error.param.name)
            raise Problem(
                say("usage-bad-value", given=given, needs=needs) if isinstance(given, str) else needs
            ) from error
        if rest and not (isinstance(self, click.Group) or ctx.ignore_unknown_options):
            raise Problem(say("usage-too-many", words=" ".join(rest)))
        return rest


class Group(Command, click.Group):
    command_class = Command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if self.get_command(ctx, args[0]) is None:
            near = get_close_matches(args[0], self.list_commands(ctx))
            raise Problem(_unknown("usage-no-command", args[0], near))
        return super().resolve_command(ctx, args)


def _unknown(message_id: str, name: str, near: list[str]) -> Message:
    unknown = say(message_id, name=name)
    return say("usage-did-you-mean", unknown=unknown, near=Listing(tuple(near), "or")) if near else unknown


def _needs(parameter: click.Parameter, command: str = "") -> Message:
    name = parameter.opts[0] if isinstance(parameter, click.Option) else command
    if isinstance(parameter.type, click.Choice):
        return say("usage-needs-choice", name=name, choices=Listing(tuple(parameter.type.choices), "or"))
    if parameter.type is click.INT:
        return say("usage-needs-number", name=name)
    return say("usage-needs-value", name=name, value=parameter.metavar or parameter.human_readable_name)
