"""A bot for all three games: sleuth arena clue --bot mine="python3 examples/bot.py" --players mine,easy,easy"""

import json
import sys


def worth(move, question, seen):
    view, kind = question["view"], move["type"]
    if kind == "suggest":  # Clue: ask about cards not yet seen,
        return len(set(move["cards"]) - seen)
    if kind == "accuse":  # and accuse once one of each category is left.
        unseen = {card for cards in view["categories"].values() for card in cards} - seen
        return 100 if len(unseen) == len(view["categories"]) and unseen >= set(move["cards"]) else -1
    if kind == "search":  # Cryptid and Whitehall: a search always tells something.
        return 1
    if kind == "jack":  # Whitehall: step on a target if one is near, and otherwise try somewhere new.
        return 0 if move["path"][-1] in view["route"] else 1 + (move["path"][-1] in view["targets"])
    return -1 if kind == "forfeit" else 0


for line in sys.stdin:
    question = json.loads(line)
    seen = set(question["view"].get("hand", []))
    for event in question["record"]["events"]:
        seen.update(shown["card"] for shown in event.get("shown", []) if shown.get("card"))
    worths = [worth(move, question, seen) for move in question["moves"]]
    best = [index for index, value in enumerate(worths) if value == max(worths)]
    print(json.dumps({"move": best[len(line) % len(best)]}), flush=True)  # Varied, and the same on every run.
