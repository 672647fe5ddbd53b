"""Finds expressions that draw two random numbers, in an order that compilers may choose."""

import re
import sys
from pathlib import Path

DRAW = re.compile(r"\.(unit|between|below|chance)\(")
ORDERED = re.compile(r"[;{}?]|&&|\|\|")


def unordered_draws(source: str) -> list[str]:
    def ordered_elements(braces: re.Match[str]) -> str:
        """The commas of a braced list, outside any parentheses, keep the order too."""
        depth, text = 0, ""
        for character in braces[0]:
            depth += (character == "(") - (character == ")")
            text += ";" if character == "," and depth == 0 else character
        return text

    parts = ORDERED.split(re.sub(r"\{[^;{}]*\}", ordered_elements, source))
    return [" ".join(part.split()) for part in parts if len(DRAW.findall(part)) > 1]


def main() -> None:
    found = [f"{name}: draws twice in `{part}`" for name in sys.argv[1:]
             for part in unordered_draws(Path(name).read_text())]
    if found or len(sys.argv) < 2:
        raise SystemExit("\n".join(found) or "no sources given")


if __name__ == "__main__":
    main()
