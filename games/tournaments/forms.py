"""What organisers and players choose. Of a new tournament's fields, only the name and the game are needed."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth import get_user_model
from django.utils.translation import gettext, gettext_lazy

from cards.models import Format
from cards.models.base import GAME_CHOICES, LONGEST_NAME
from games.chat.actions import refresh_lines_of
from games.chat.forms import LineField
from games.lobby.forms import LEVEL_CHOICES, SeatForm
from games.models.clocks import CLOCKS, clock_choices, length_of
from games.play import Entrant
from games.play.handover import show_new_name
from games.tournaments.models import FEWEST_PLAYERS, MOST_PLAYERS, SYSTEM_CHOICES, Tournament
from games.tournaments.pairing import SWISS
from games.tournaments.sealed.pools import PACK, check_packs

MOST_ROUNDS = 20
LONGEST_NICKNAME = 30

_DAY = 24 * 60  # Minutes.
_LARGEST_ID = 2**31 - 1
_SCORES = {"first": (1.0, 0.0), "draw": (0.5, 0.5), "second": (0.0, 1.0), "neither": (0.0, 0.0)}


def _lengths(*minutes: int) -> list[tuple[int, str]]:
    return [(count, length_of(timedelta(minutes=count))) for count in minutes]


def _format_choices() -> list[tuple[str, str]]:
    """Offer each slug once, since both games have an Open and a Standard."""
    formats = list(Format.objects.all())
    names: dict[str, str] = {}
    for rules in formats:
        is_shared = sum(other.slug == rules.slug for other in formats) > 1
        names.setdefault(rules.slug, str(rules) if is_shared else f"{rules} ({rules.get_game_display()})")
    return list(names.items())


def _choice(label: Any, choices: Any, initial: Any, coerce: Any = str, **options: Any) -> forms.Field:
    """Return a field that has its initial value if it is left out."""
    return forms.TypedChoiceField(
        label=label,
        choices=choices,
        initial=initial,
        empty_value=initial,
        coerce=coerce,
        required=False,
        **options,
    )


class TournamentForm(forms.Form):
    name = LineField(label=gettext_lazy("Name of the tournament"), max_length=LONGEST_NAME)
    game = forms.ChoiceField(label=gettext_lazy("Game"), choices=GAME_CHOICES)
    system = _choice(gettext_lazy("System"), SYSTEM_CHOICES, SWISS)
    rounds = forms.IntegerField(
        label=gettext_lazy("Rounds"),
        min_value=1,
        max_value=MOST_ROUNDS,
        required=False,
        help_text=gettext_lazy("Leave it empty for as many as the players need."),
    )
    best_of = _choice(
        gettext_lazy("Matches"), [(1, gettext_lazy("One game")), (3, gettext_lazy("Best of three"))], 1, int
    )
    clock = _choice(gettext_lazy("Clock"), clock_choices, "10+10")
    decks = _choice(
        gettext_lazy("Decks"),
        [
            ("constructed", gettext_lazy("Constructed: players bring a deck")),
            ("sealed", gettext_lazy("Sealed: players build from packs")),
        ],
        "constructed",
    )
    format = _choice(gettext_lazy("Format"), _format_choices, Format.STANDARD)
    packs = _choice(
        gettext_lazy("Packs for each player"),
        [(count, f"{count} × {len(PACK)}") for count in range(3, 9)],
        4,
        int,
    )
    build_minutes = _choice(
        gettext_lazy("Time to build a deck"), lambda: _lengths(2, 5, 10, 15, 20, 30, _DAY), 10, int
    )
    pace = _choice(
        gettext_lazy("Rounds start"),
        [
            ("automatic", gettext_lazy("By themselves")),
            ("organiser", gettext_lazy("On the organiser’s word")),
        ],
        "automatic",
    )
    wait_minutes = _choice(
        gettext_lazy("Wait for a no-show"),
        lambda: [("", gettext("To suit the clock")), *_lengths(1, 2, 5, 10, 30, _DAY, 3 * _DAY)],
        None,
        int,
    )
    rated = forms.BooleanField(
        label=gettext_lazy("Rated, and so only for players with an account"), required=False
    )
    listed = forms.BooleanField(label=gettext_lazy("List it, so that anyone can find it"), required=False)

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        data["rules"] = Format.objects.filter(game=data["game"], slug=data["format"]).first()
        if not data["rules"]:
            self.add_error("format", gettext("This game has no such format."))
        elif data["decks"] == "sealed":
            check_packs(data["packs"], data["rules"])

    def terms(self) -> dict[str, Any]:
        data = self.cleaned_data
        clock = CLOCKS.get(data["clock"])
        usual_wait = clock.time if clock and clock.increment is None else timedelta(minutes=5)
        return {
            **{name: data[name] for name in ("name", "system", "best_of", "clock", "rated", "listed")},
            "kind": data["game"],
            "rounds": data["rounds"] if data["system"] == SWISS else None,
            "format": data["rules"],
            "packs": data["packs"] if data["decks"] == "sealed" else 0,
            "build_time": timedelta(minutes=data["build_minutes"]),
            "automatic": data["pace"] == "automatic",
            "no_show_wait": timedelta(minutes=data["wait_minutes"]) if data["wait_minutes"] else usual_wait,
        }


class NicknameForm(forms.Form):
    nickname = LineField(
        label=gettext_lazy("Your nickname"),
        max_length=LONGEST_NICKNAME,
        required=False,
        help_text=gettext_lazy("The others know you by this name. You need no account."),
    )

    def save_nickname(self, user_id: int) -> None:
        nickname = self.cleaned_data["nickname"]
        guest = get_user_model().objects.filter(pk=user_id, is_guest=True).exclude(nickname=nickname)
        if nickname and guest.update(nickname=nickname):
            show_new_name(user_id)
            refresh_lines_of(user_id)


class EntryForm(SeatForm, NicknameForm):
    def __init__(self, data: Any, user: Any, tournament: Tournament) -> None:
        super().__init__(data, user)
        self._tournament = tournament
        is_back = user.pk and tournament.entries.filter(user=user.pk).exists()
        self.needs_deck = not (tournament.packs or (is_back and tournament.status != Tournament.Status.OPEN))
        self._keeps_deck = is_back and data is not None and not data.get("deck")

    def clean(self) -> None:
        if self._tournament.rated and (not self.user.is_authenticated or self.user.is_guest):
            raise forms.ValidationError(gettext("Rated games are for players with an account."))
        if self.needs_deck and not self._keeps_deck:
            self.check_deck(self._tournament.kind, self._tournament.deck_rules)

    def brought(self) -> Entrant | None:
        return Entrant.bringing(self.chosen_deck) if self.needs_deck and not self._keeps_deck else None


class StartForm(forms.Form):
    round = forms.IntegerField(label=gettext_lazy("Round"), min_value=1, required=False)


class ComputersForm(forms.Form):
    size = forms.IntegerField(
        label=gettext_lazy("Fill up to this many players"), min_value=FEWEST_PLAYERS, max_value=MOST_PLAYERS
    )
    level = _choice(gettext_lazy("Computer’s level"), LEVEL_CHOICES, "normal")


class PlayerForm(forms.Form):
    player = forms.IntegerField(label=gettext_lazy("Player"), min_value=1, max_value=_LARGEST_ID)


class ResultForm(forms.Form):
    match = forms.IntegerField(label=gettext_lazy("Match"), min_value=1, max_value=_LARGEST_ID)
    result = forms.TypedChoiceField(
        label=gettext_lazy("Result"), choices=[(name, name) for name in _SCORES], coerce=_SCORES.get
    )
