from typing import NamedTuple

from django.db.models import Count, Q, Sum

from games.clubs.models import Club
from games.tournaments.board import in_fractions
from games.tournaments.models import Entry, Tournament, name_of


class SeasonRow(NamedTuple):
    rank: int
    user_id: int
    name: str
    points: str
    wins: int  # Of tournaments.
    tournaments: int


def season_table(club: Club, season: int) -> list[SeasonRow]:
    """Rank the members by their points in the season's finished tournaments, and then by those they won."""
    names = {member.user_id: name_of(member.user) for member in club.memberships.select_related("user")}
    finished = club.tournaments.filter(season=season, status=Tournament.Status.OVER)
    totals = (
        Entry.objects.filter(tournament__in=finished, user__in=names, rank__isnull=False)
        .values_list("user")
        .annotate(total=Sum("points"), wins=Count("pk", Q(rank=1)), played=Count("pk"))
        .order_by("-total", "-wins", "user")
    )
    ranks: dict[tuple[float, int], int] = {}
    return [
        SeasonRow(
            ranks.setdefault((points, wins), place), user, names[user], in_fractions(points), wins, played
        )
        for place, (user, points, wins, played) in enumerate(totals, 1)
    ]
