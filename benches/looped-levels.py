#!/usr/bin/env python3
"""Writes plain looped levels, with one alien to a room, to show that the pack needs no help from an author.

    benches/looped-levels.py FOLDER FIRST_SEED COUNT
"""
import random
import sys
from itertools import product
from pathlib import Path

Place = tuple[int, int]
Plan = list[list[str]]

# Each room lies somewhere in a square of this many cells.
PITCH = 11
LEGEND = 'g = { thing = "shotgun" }\ne = { thing = "shells" }\nu = { thing = "bullets" }\n'


def links(rooms: list[Place], dice: random.Random) -> list[tuple[Place, Place]]:
    """A tree that joins every room, and most of the other links between neighbours, which make the loops."""
    pairs = [((x, y), other) for x, y in rooms for other in [(x + 1, y), (x, y + 1)] if other in rooms]
    dice.shuffle(pairs)
    group = {room: room for room in rooms}
    chosen = []
    for a, b in pairs:
        if group[a] != group[b] or dice.random() < 0.6:
            chosen.append((a, b))
            group = {room: group[a] if own == group[b] else own for room, own in group.items()}
    return chosen


def middle(room: Place) -> Place:
    return room[0] * PITCH + PITCH // 2 + 1, room[1] * PITCH + PITCH // 2 + 1


def dig_room(plan: Plan, room: Place, dice: random.Random) -> list[Place]:
    x, y = middle(room)
    left, right, up, down = (dice.randint(2, 4) for _ in range(4))
    floor = list(product(range(x - left, x + right + 1), range(y - up, y + down + 1)))
    for col, row in floor:
        plan[row][col] = "."
    return floor


def dig_corridor(plan: Plan, a: Place, b: Place, dice: random.Random) -> None:
    (x, y), aside = middle(a), dice.randint(-2, 2)
    cells = [(x + step, y + aside) if a[1] == b[1] else (x + aside, y + step) for step in range(PITCH)]
    dug = [(col, row) for col, row in cells if plan[row][col] == "#"]
    for col, row in dug:
        plan[row][col] = "."
    if dice.random() < 0.25:
        col, row = dug[len(dug) // 2]
        plan[row][col] = "+"


def level(seed: int) -> str:
    dice = random.Random(seed)
    across, down = dice.randint(4, 6), dice.randint(4, 5)
    rooms = list(product(range(across), range(down)))
    plan = [["#"] * (across * PITCH + 4) for _ in range(down * PITCH + 2)]
    floors = {room: dig_room(plan, room, dice) for room in rooms}
    for a, b in links(rooms, dice):
        dig_corridor(plan, a, b, dice)

    def put(room: Place, glyph: str) -> None:
        col, row = floors[room].pop(dice.randrange(len(floors[room])))
        plan[row][col] = glyph

    # The key is in a second corner, and the way out in a third.
    last_col, last_row = middle((across - 1, 0))
    while plan[last_row][last_col] != "#":
        last_col += 1
    plan[last_row][last_col : last_col + 2] = "RX"
    put((dice.choice([0, across - 1]), down - 1), "r")
    put(rooms[0], "@")
    put(rooms[0], "g")
    for room in rooms[1:]:
        put(room, "s" if dice.random() < 0.25 else "d")
        put(room, dice.choice("eeuh"))
    rows = "\n".join("".join(row) for row in plan)
    return f"format = 1\nname = \"Loops {seed}\"\nmap = '''\n{rows}\n'''\n\n[legend]\n{LEGEND}"


if __name__ == "__main__":
    folder, first, count = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(first, first + count):
        (folder / f"loops-{seed}.toml").write_text(level(seed))
