"""A checker that follows docs/fair-dice.md and uses nothing of the site's, to show that the page suffices."""

import hashlib
import hmac


class Stream:
    def __init__(self, seed, *randomness):
        self.seed, self.randomness, self.place = seed, ":".join(randomness), 0

    def number(self):
        self.place += 1
        message = f"{self.randomness}:{self.place - 1}"
        return int(hmac.new(self.seed.encode(), message.encode(), "sha256").hexdigest(), 16)

    def shuffle(self, deck):
        cards = sorted(deck)
        for i in reversed(range(1, len(cards))):
            j = self.number() % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
        return cards


def confirms(file):
    stream, decks = Stream(file["seed"], *(seat["randomness"] for seat in file["seats"])), []
    holds = [hashlib.sha256(file["seed"].encode()).hexdigest() == file["seed_hash"]]
    holds.append(any(draw["kind"] == "toss" for draw in file["moves"][0]["draws"]))
    for number, move in enumerate(file["moves"]):
        draws = []
        for event in move["events"]:
            seat = event.get("seat")
            if event["kind"] == "toss":
                decks = []
                for index in range(len(file["seats"])):
                    at, order = stream.place, stream.shuffle(file["seats"][index]["deck"])
                    draws.append({"kind": "shuffle", "at": at, "seat": index, "result": order})
                    decks.append(order[file["opening_hand"] :])
                draws.append({"kind": "toss", "at": stream.place, "result": seat})
                holds.append(stream.number() % len(decks) == seat)
            if event["kind"] in ("draw", "gain-ohr"):
                holds.append(bool(decks and decks[seat]) and decks[seat].pop(0) == event["card"])
            if event["kind"] == "search":
                holds.append(event["card"] in decks[seat] and not decks[seat].remove(event["card"]))
            if event["kind"] == "to-deck":
                decks[seat].insert(0, event["card"])
            for sides, face, _ in event.get("dice", ()):
                draws.append(
                    {"kind": "roll", "at": stream.place, "seat": seat, "sides": sides, "result": face}
                )
                holds.append(stream.number() % sides + 1 == face)
        holds.append(move["number"] == number and move["draws"] == draws)
    return all(holds) and stream.place == file["stream_length"]
