"""What a player chooses before sitting down. Every field but the game and the opponent has a default."""

from secrets import SystemRandom
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from cards import decks
from cards.models import Deck, Format
from cards.models.base import GAME_CHOICES
from games.engine import RULES
from games.journeys.characters import character_entrant, find_character
from games.lobby.formats import format_for
from games.models.clocks import NO_CLOCK, clock_choices
from games.play import Entrant

LEVEL_CHOICES = [
    ("easy", gettext_lazy("Easy")),
    ("normal", gettext_lazy("Normal")),
    ("hard", gettext_lazy("Hard")),
]


def computer_entrant(kind: str, level: str = "normal", character: str = "") -> Entrant:
    """Return a computer player: one of the journeys' opponents, or else one with a random starter deck."""
    if character:
        if not (opponent := find_character(kind, character)):
            raise forms.ValidationError(gettext("That character does not play this game. Choose another."))
        return character_entrant(opponent, level)
    if not (deck := _any_starter(kind, format_for(kind, rated=False))):
        raise forms.ValidationError(gettext("The computer has no deck for this game."))
    return Entrant.bringing(deck, computer=level)


def _any_starter(kind: str, rules: Format) -> Deck | None:
    """Pick a legal starter deck. Each is checked in turn, since the first is nearly always legal."""
    starters = list(Deck.objects.starters().filter(game=kind))
    SystemRandom().shuffle(starters)
    return next((deck for deck in starters if not decks.problems(decks.with_cards([deck])[0], rules)), None)


class SeatForm(forms.Form):
    # A deck's id, or a starter deck's slug.
    deck = forms.CharField(required=False, max_length=50, label=gettext_lazy("Your deck"))
    adds_randomness = forms.BooleanField(required=False)  # Set by static/js/take-seat.js.

    chosen_deck: Deck

    def __init__(self, data: Any, user: Any) -> None:
        super().__init__(data)
        self.user = user

    def entrant(self, user_id: int) -> Entrant:
        return Entrant.bringing(
            self.chosen_deck, user_id=user_id, adds_randomness=self.cleaned_data["adds_randomness"]
        )

    def check_seat(self, kind: str, *, rated: bool) -> None:
        if rated and (not self.user.is_authenticated or self.user.is_guest):
            raise forms.ValidationError(gettext("Rated games are for players with an account."))
        self.check_deck(kind, format_for(kind, rated=rated))

    def check_deck(self, kind: str, rules: Format) -> None:
        if key := self.cleaned_data.get("deck"):
            visible = Deck.objects.visible_to(self.user.pk).filter(game=kind)
            deck = visible.filter(pk=key).first() or visible.starters().filter(slug=key).first()
        else:
            deck = _any_starter(kind, rules)
        if deck is None:
            raise forms.ValidationError(gettext("There is no such deck for this game."))
        if key and (problems := decks.problems(decks.with_cards([deck])[0], rules)):
            heading = gettext("%(deck)s is not legal in %(format)s.") % {"deck": deck, "format": rules}
            raise forms.ValidationError(" ".join([heading, *problems]))
        self.chosen_deck = deck


class JoinForm(SeatForm):
    def __init__(self, data: Any, user: Any, kind: str, *, rated: bool) -> None:
        super().__init__(data, user)
        self._kind, self._rated = kind, rated

    def clean(self) -> None:
        self.check_seat(self._kind, rated=self._rated)


class QuickMatchForm(SeatForm):
    """Takes only a Standard deck, since the game is rated if both players turn out to have accounts."""

    game = forms.ChoiceField(choices=GAME_CHOICES, label=gettext_lazy("Game"))
    clock = forms.ChoiceField(choices=clock_choices, required=False, label=gettext_lazy("Clock"))

    def clean(self) -> None:
        if not self.errors:
            kind = self.cleaned_data["game"]
            self.check_deck(kind, format_for(kind, rated=True))

    def terms(self) -> dict[str, Any]:
        return {"clock": self.cleaned_data["clock"] or NO_CLOCK}


class NewGameForm(SeatForm):
    game = forms.ChoiceField(choices=GAME_CHOICES, label=gettext_lazy("Game"))
    opponent = forms.ChoiceField(
        choices=[("computer", "computer"), ("friend", "friend")], label=gettext_lazy("Opponent")
    )
    level = forms.ChoiceField(
        choices=LEVEL_CHOICES, initial="normal", required=False, label=gettext_lazy("Computer’s level")
    )
    character = forms.SlugField(required=False, label=gettext_lazy("Computer’s character"))
    clock = forms.ChoiceField(choices=clock_choices, required=False, label=gettext_lazy("Clock"))
    players = forms.TypedChoiceField(
        choices=[(count, count) for count in (2, 3, 4)],
        coerce=int,
        required=False,
        label=gettext_lazy("Players"),
    )
    rated = forms.BooleanField(required=False)
    unlisted = forms.BooleanField(required=False)

    opponents: list[Entrant]

    def clean_players(self) -> int:
        return int(self.cleaned_data["players"] or 2)

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        against_computer = data["opponent"] == "computer"
        data["rated"] &= not against_computer
        if data["players"] not in RULES[data["game"]].SEATS:
            raise forms.ValidationError(gettext("This game is for two players."))
        if data["players"] > 2 and data["rated"]:
            raise forms.ValidationError(gettext("A game of three or four cannot be rated."))
        self.check_seat(data["game"], rated=data["rated"])
        characters = [data["character"], "", ""][: data["players"] - 1] if against_computer else []
        self.opponents = [
            computer_entrant(data["game"], data["level"] or "normal", each) for each in characters
        ]

    def terms(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {"listed": not data["unlisted"], "rated": data["rated"], "clock": data["clock"] or NO_CLOCK}


class ChallengeForm(NewGameForm):
    """Offers a new game's choices, for a game against whoever accepts it in the lobby."""

    opponent = forms.ChoiceField(required=False, disabled=True)

    def clean_players(self) -> int:
        if super().clean_players() > 2:
            raise forms.ValidationError(gettext("A challenge is for two. For more, invite your friends."))
        return 2


class ComputersForm(forms.Form):
    level = forms.ChoiceField(choices=LEVEL_CHOICES, required=False, label=gettext_lazy("Computer’s level"))
