from django import forms
from django.utils.translation import gettext_lazy

from cards.models.base import GAME_CHOICES
from games.journeys.rules.difficulty import DIFFICULTIES


class NewJourneyForm(forms.Form):
    game = forms.ChoiceField(choices=GAME_CHOICES, label=gettext_lazy("Game"))
    difficulty = forms.IntegerField(
        min_value=DIFFICULTIES[0],
        max_value=DIFFICULTIES[-1],
        required=False,
        label=gettext_lazy("Difficulty"),
    )
    daily = forms.BooleanField(required=False)
