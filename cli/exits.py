"""Run a command, and turn each way in which it can end into a message and an exit code."""

import gc
import os
import sys
from collections.abc import Callable
from typing import Any

from ..engine.problems import PolicyError
from ..harness.errors import UsageError
from . import output


def run(command: Callable[[], int | None]) -> None:
    gc.set_threshold(50_000)  # start-up makes many objects and no garbage
    stdout: Any = sys.stdout
    stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(command())
    except KeyboardInterrupt:
        sys.exit(130)
    except PolicyError as error:
        problems = [
            p.place._asdict() | {"message": p.message, "suggestion": p.suggestion} for p in error.problems
        ]
        output.fail(str(error), 2, valid=False, problems=problems)
    except UsageError as error:
        output.fail(str(error), error.exit_code)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stdout.fileno())
        sys.exit(1)
    except OSError as error:
        output.fail(f"{error.filename or 'smctl'}: {error.strerror or error}.", 2)
    except Exception as error:
        if type(error).__module__.startswith("httpx"):  # recognised without importing it
            status = getattr(getattr(error, "response", None), "status_code", None)
            cause = f"answered {status}" if status else "cannot be reached"
            output.fail(f"Supermemory {cause}. Run `smctl doctor`.", 3)
        if not hasattr(error, "orig"):  # SQLAlchemy's wrapper, recognised without importing it
            raise
        from ..harness.store.database import cause

        output.fail(f"Cannot use smctl's database: {cause(error)}.", 1)
    finally:
        gc.freeze()  # nor is any worth collecting on the way out
