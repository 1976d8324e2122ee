"""Kill the server, and restart Redis and PostgreSQL, under running games. Fails if anything is lost."""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from random import Random

from tests.faults.audit import audit
from tests.faults.players import Club
from tests.faults.tournament import kill_under_a_tournament
from tests.server import Server
from tests.services import PostgreSQL, Redis

# A restart is over before any clock runs out. This makes it look like an outage that outlasts them all.
_AGE_BY_AN_HOUR = """
from datetime import timedelta
from django.db.models import F
from games.models import Game, Heartbeat, Seat
for model, field in ((Heartbeat, "at"), (Seat, "deadline"), (Game, "due_at")):
    model.objects.update(**{field: F(field) - timedelta(hours=1)})
"""


async def kill_the_server(folder, options, random):
    faults, waits, running = [], [], []
    with Server(folder, ORACION_RATE_LIMITS="off") as server:
        # With some to spare, for those that end before the kill.
        async with Club([server.url], options.games + options.games // 4, random) as club:
            for kill in range(options.kills):
                await club.fill()
                await asyncio.sleep(random.uniform(1, 3))
                server.kill()
                running.append(len(club.running()))
                if kill % 5 == 0:
                    await asyncio.to_thread(server.run, _AGE_BY_AN_HOUR)
                await asyncio.to_thread(server.start)
                waits.append(await _time_to_resume(club, faults))
        seen, lost = audit(club, server)
    print(f"kill -9, {options.kills} times under at least {min(running)} running games")
    print(f"  {len(club.games)} games, {seen} moves seen, {len(faults + lost)} faults")
    print(f"  every game had moved again after {statistics.median(waits):.1f} s, at worst {max(waits):.1f} s")
    return faults + lost


async def restart_the_services(folder, options, random):
    faults = []
    with ExitStack() as stack:
        postgresql, redis = stack.enter_context(PostgreSQL(durable=True)), stack.enter_context(Redis())
        settings = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url()}
        servers = [stack.enter_context(Server(folder, ORACION_RATE_LIMITS="off", **settings)) for _ in "ab"]
        print(f"Restarts under {options.games} running games, on two processes")
        async with Club([server.url for server in servers], options.games, random) as club:
            for service in (redis, postgresql):
                await club.fill()
                await _time_to_resume(club, faults)
                await asyncio.to_thread(service.stop)
                message = await _message_to_everyone(club, faults)
                if service is redis:
                    await _time_to_resume(club, faults)  # Play goes on without it.
                await asyncio.sleep(options.outage)
                await asyncio.to_thread(service.start)
                wait = await _time_to_resume(club, faults)
                print(
                    f"  {type(service).__name__}: “{message}” Every game had moved again after {wait:.1f} s"
                )
        seen, lost = audit(club, servers[0])
    print(f"  {len(club.games)} games, {seen} moves seen, {len(faults + lost)} faults")
    return faults + lost


async def _time_to_resume(club, faults):
    start = time.monotonic()
    faults += [f"{game}: it did not resume" for game in await club.wait_for_moves()]
    return time.monotonic() - start


async def _message_to_everyone(club, faults):
    for player in club.players:
        player.messages.clear()
    for _ in range(300):
        playing = [player for game in club.running() for player in club.games[game]]
        if all(player.messages for player in playing):
            return next(iter(playing[0].messages))
        await asyncio.sleep(0.2)
    faults.append("Not every player was told of the outage.")
    return ""


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--games", type=int, default=50, choices=range(1, 501), metavar="1..500")
    parser.add_argument("--kills", type=int, default=20, choices=range(1, 201), metavar="1..200")
    parser.add_argument("--outage", type=float, default=10, help="seconds for which each service stays away")
    parser.add_argument("--seed", type=int, default=1)
    options, faults = parser.parse_args(), []
    if not (PostgreSQL.find() and Redis.find()):
        sys.exit("Install PostgreSQL and Redis first. They need not be running.")
    for trial in (kill_the_server, restart_the_services, kill_under_a_tournament):
        with tempfile.TemporaryDirectory(prefix="oracion-faults-") as folder:
            faults += asyncio.run(trial(folder, options, Random(options.seed)))
    sys.exit("\n".join(faults) or None)


main()
