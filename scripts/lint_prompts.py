"""python scripts/lint_prompts.py [LANGUAGE...]"""

import sys
from concurrent.futures import ProcessPoolExecutor

from promptlint.messages import message_faults
from promptlint.phrases import phrase_faults
from voicegame.core.languages import languages


def faults_of(language: str) -> list[str]:
    # A phrase cannot be tried while its message is missing.
    faults = list(message_faults(language)) or phrase_faults(language)
    return [f"{language}: {fault}" for fault in dict.fromkeys(faults)]


def main(chosen: list[str]) -> int:
    with ProcessPoolExecutor() as pool:
        faults = [fault for found in pool.map(faults_of, chosen or languages()) for fault in found]
    for fault in faults:
        print(fault)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
