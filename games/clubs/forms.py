from django.utils.translation import gettext_lazy

from cards.models.base import LONGEST_NAME
from games.chat.forms import LineField
from games.tournaments.forms import NicknameForm


class ClubForm(NicknameForm):
    name = LineField(label=gettext_lazy("Name of the club"), max_length=LONGEST_NAME)
