"""The command line. A command's module is imported only when it is run."""

import io
import sys
from importlib import import_module
from typing import Any

import click
from click.shell_completion import CompletionItem

from lexenrich.cli.output import fail, with_options
from lexenrich.errors import LexenrichError

# Heading -> command -> its module, and what it is for.
SECTIONS = {
    "Find and suggest": {
        "annotate": ("cli.workbench", "Open the terminal UI (the default command)."),
        "search": ("cli.browsing", "List the synsets of a word."),
        "show": ("cli.browsing", "Show a synset with its links."),
        "suggest": ("cli.suggesting", "Rank candidates for a relation."),
        "place": ("cli.suggesting", "Rank parents for a word that the wordnet lacks."),
        "doubts": ("cli.doubting", "Score each member and parent of a synset for being wrong."),
        "sweep": ("cli.reviewing", "List the best edits of the whole wordnet."),
        "missing": ("cli.reviewing", "List the words of a text that the wordnet lacks."),
        "queue": ("cli.reviewing", "List the work queues, or the next items of one."),
    },
    "Edit": {
        "decide": ("cli.editing", "Accept or reject a link or a word."),
        "remove": ("cli.editing", "Take out a link or a member."),
        "create": ("cli.synsets", "Make a new synset under a parent."),
        "define": ("cli.synsets", "Write or reword a definition."),
        "example": ("cli.synsets", "Add or remove an example."),
        "rename": ("cli.synsets", "Respell a member, keeping its links."),
        "transfer": ("cli.synsets", "Move a sense to another synset."),
        "order": ("cli.synsets", "Put a synset's members in order."),
        "link": ("cli.editing", "Add any WN-LMF relation."),
        "unlink": ("cli.editing", "Remove any WN-LMF relation."),
        "label": ("cli.editing", "Say where or how a sense is used."),
        "frames": ("cli.synsets", "Set a verb's frames."),
        "lexfile": ("cli.synsets", "Put a synset in another lexicographer file."),
        "merge": ("cli.synsets", "Merge a synset into another."),
        "split": ("cli.synsets", "Move some members to a synset of their own."),
        "delete": ("cli.synsets", "Delete a synset and its links."),
        "insert": ("cli.editing", "Put a synset between a parent and its child."),
        "reverse": ("cli.editing", "Turn a hypernym link round."),
        "mark": ("cli.editing", "Skip or confirm a synset, or call it a lexical gap."),
    },
    "Review and share": {
        "decisions": ("cli.history", "List the decisions in force."),
        "undo": ("cli.history", "Take back a decision."),
        "revise": ("cli.history", "Change the verdict or note of a past decision."),
        "status": ("cli.history", "Count the decisions, and measure agreement."),
        "check": ("cli.history", "Run the rules over the project."),
        "import": ("cli.sharing", "Merge a table or a colleague's project file."),
        "conflicts": ("cli.sharing", "List the decisions that cannot all stand."),
        "resolve": ("cli.sharing", "End a conflict in favour of one decision."),
        "export": ("cli.sharing", "Write the edits in a format that upstream takes."),
        "move": ("cli.sharing", "Carry the project over to another edition."),
    },
    "Set up": {
        "add": ("cli.installing", "Install a wordnet, a dictionary or a thesaurus."),
        "references": ("cli.installing", "List or remove the installed references."),
        "prepare": ("cli.workbench", "Build the index and starting rankers now."),
        "config": ("cli.workbench", "Show or set the project's model, layer and corpus."),
        "completion": ("cli.workbench", "Print the script for shell completion."),
    },
    "Measure and learn": {
        "evaluate": ("cli.learning", "Score the ranker on the project's decisions."),
        "train": ("cli.learning", "Fit a probe on the project's decisions."),
        "probes": ("cli.learning", "List, inspect and roll back trained probes."),
        "patterns": ("cli.patterns", "List, try and mine cloze patterns."),
        "benchmark": ("research.benchmarks.command", "Measure quality or speed."),
        "study": ("research.studies.command", "Repeat an experiment of the troponymy thesis."),
    },
}
COMMANDS = {name: entry for section in SECTIONS.values() for name, entry in section.items()}


class CommandLine(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        members = vars(import_module(f"lexenrich.{COMMANDS[cmd_name][0]}")).values()
        return next(m for m in members if isinstance(m, click.Command) and m.name == cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, section in SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl([(f"{name:10}", purpose) for name, (_, purpose) in section.items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        names = [name for name in COMMANDS if name.startswith(incomplete)]
        return [CompletionItem(name, help=COMMANDS[name][1]) for name in names]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own = (*COMMANDS, *ctx.help_option_names, "--version")
        if not ctx.resilient_parsing and not (args and args[0] in own):
            if len(args) > 2 and args[0].startswith("--") and args[2] in COMMANDS:
                raise click.UsageError(
                    f"Options go after the command: lexenrich {args[2]} {args[0]} ...", ctx
                )
            args = ["annotate", *args]
        return super().parse_args(ctx, args)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Whatever a user can mend ends in one line, with no traceback."""
        try:
            status = super().main(*args, **{**kwargs, "standalone_mode": False})
        except click.exceptions.NoArgsIsHelpError as error:
            error.show()
            sys.exit(error.exit_code)
        except click.ClickException as error:
            context = getattr(error, "ctx", None)
            hint = f" See `{context.command_path} --help`." if context else ""
            fail(" ".join(error.format_message().split()).rstrip(".") + "." + hint, error.exit_code)
        except click.Abort:
            fail("Interrupted. Everything that was confirmed is saved.", 130)
        except LexenrichError as error:
            fail(with_options(error))
        except OSError as error:
            fail(
                f"{error.filename or 'Output'}: {error.strerror or error}. Check the path and the free space."
            )
        sys.exit(status if isinstance(status, int) else 0)


@click.group("lexenrich", cls=CommandLine, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lexenrich", message="lexenrich %(version)s")
def command_line() -> None:
    """Suggest, check and record edits to English and Portuguese wordnets.

    With no command, or just a word (lexenrich dog), it opens the terminal UI.
    """


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    command_line(prog_name="lexenrich")
