"""`voicegame models`: install, list and remove."""

import click

from voicegame.core.message import Message, Problem, say
from voicegame.session.fetching import fetch_missing, missing_models
from voicegame.speech.models.catalog import better_model, catalog, megabytes, model_named
from voicegame.speech.models.folders import is_installed, kind_of, model_folders, models_home
from voicegame.speech.models.store import check_fits, install, remove
from voicegame.speech.output.choose import has_natural_extra
from voicegame.speech.recognisers import FIRST_ENGINE
from voicegame.storage.language_choice import chosen_language
from voicegame.ui.command_line import Group
from voicegame.ui.usage import command_line_wording, usage


@click.group(cls=Group, invoke_without_command=True, help=usage("usage-models"))
@click.pass_context
def models(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        context.invoke(list_models)


@models.command("install", help=usage("usage-models-install"))
@click.argument("names", nargs=-1)
@click.option("--lang", metavar="CODE", help=usage("usage-lang"))
@click.option("--small", is_flag=True, help=usage("usage-models-small"))
def install_models(names: tuple[str, ...], lang: str | None, small: bool) -> None:
    language = chosen_language(lang)
    for model in [model_named(name, language) for name in names]:
        if kind_of(models_home() / model.name) == model.kind:
            _show(say("models-already-installed", name=model.name))
        install(model, _show)
        if model.kind == "piper" and not has_natural_extra():
            _show(say("models-needs-natural"))
    if not names:
        _install_defaults(language, small=small)


def _install_defaults(language: str, *, small: bool) -> None:
    """The first run's model too: it is what the better one falls back on, and what hears the other languages."""
    better = None if small else better_model(language)
    if not missing_models(language, FIRST_ENGINE) and (better is None or is_installed(better)):
        _show(say("models-nothing-missing"))
    fetch_missing(language, FIRST_ENGINE, _show)
    if better and not is_installed(better):
        try:
            check_fits(better)
        except Problem as problem:
            _show(say("models-better-failed", why=problem.message))
        else:
            install(better, _show)


@models.command("list", help=usage("usage-models-list"))
def list_models() -> None:
    listed = {model.name: model for model in catalog()}
    folders = model_folders()
    for name, model in listed.items():
        state = "installed" if any(folder.name == name for folder in folders) else "absent"
        size = megabytes(model.size)
        _show(say("models-entry", name=name, kind=model.kind, state=state, megabytes=size, licence=model.licence))
        if model.credit:
            _show(say("models-credit", credit=model.credit))
    for folder in folders:
        if folder.name not in listed:
            _show(say("models-own-entry", name=folder.name, kind=str(kind_of(folder)), folder=str(folder.parent)))
    _show(say("models-home", folder=str(models_home())))


@models.command("remove", help=usage("usage-models-remove"))
@click.argument("names", nargs=-1, required=True)
def remove_models(names: tuple[str, ...]) -> None:
    for model in [model_named(name, command_line_wording().code) for name in names]:
        if remove(model):
            _show(say("models-removed", name=model.name))
        else:
            _show(say("models-not-installed", name=model.name, folder=str(models_home())))


def _show(message: Message) -> None:
    click.echo(command_line_wording().text(message))
