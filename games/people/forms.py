from django import forms
from django.utils.translation import gettext_lazy

from games.people.models import Preferences


class PreferencesForm(forms.ModelForm[Preferences]):
    class Meta:
        model = Preferences
        fields = ["shows_online", "takes_strangers", "wants_mail"]
        labels = {
            "shows_online": gettext_lazy("Let those who follow me see when I am online"),
            "takes_strangers": gettext_lazy("Take challenges from strangers"),
            "wants_mail": gettext_lazy("E-mail me when a slow game waits for me"),
        }
        help_texts = {
            "takes_strangers": gettext_lazy("Those whom you follow, and your club mates, are no strangers."),
            "wants_mail": gettext_lazy(
                "At most once an hour: when it is your turn, and before time runs out."
            ),
        }
