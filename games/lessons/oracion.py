from django.utils.translation import gettext_lazy as _

from games.lessons.script import COMPUTER, PUPIL, Lesson
from games.modes import Step

_PUPILS_DECK = """wild-boar stout-log second-wind grizzly-bear-ex red-squirrel stag-of-the-glade woodland-hut
lucky-throw brave-seedling banana-skin prize-chestnut golden-ram steady-aim river-otter sticky-web"""
_COMPUTERS_DECK = """courier-dolphin phoenix lucky-throw library-owl noonday-lion knowing-cat salamander
river-otter golden-ram belfry-bat fire-ant stout-log second-wind banana-skin steady-aim"""

_STEPS = [
    Step(
        PUPIL,
        "deploy wild-boar",
        _(
            "Each round, two Creatures duel with dice, and whoever loses four Creatures loses the game. "
            "Deploy your <b>Wild Boar</b>. It stays face down until both have chosen."
        ),
    ),
    Step(COMPUTER, "deploy courier-dolphin"),
    Step(
        PUPIL,
        "play stout-log",
        _(
            "Leaf beats water, water beats fire, and fire beats leaf, so you roll one more die. "
            "Now attach the <b>Stout Log</b>, a Tool, and watch your odds rise."
        ),
    ),
    Step(COMPUTER, "pass"),
    Step(
        PUPIL,
        "pass",
        _("The computer passes. <b>Pass</b> too, and the dice are rolled. The lower total dies."),
        rolls=([7, 4, 3, 5], [6, 8]),
    ),
    Step(
        PUPIL,
        "keep",
        _("One down! A winner may stay for a second fight, and its Tools with it. <b>Keep</b> the Boar."),
    ),
    Step(COMPUTER, "deploy phoenix"),
    Step(COMPUTER, "play lucky-throw"),
    Step(
        PUPIL,
        "pass",
        _(
            "The computer saw your leaf Creature and answered with fire: that is the price of staying. "
            "Cards are scarce, so waste none on this duel. <b>Pass</b>."
        ),
    ),
    Step(COMPUTER, "pass", rolls=([5, 2, 4], [9, 6, 7, 3])),
    Step(COMPUTER, "retire"),
    Step(
        PUPIL,
        "deploy red-squirrel",
        _(
            "The skulls count the dead: one each. "
            "Deploy the <b>Red Squirrel</b>. It is weak, but not for long."
        ),
    ),
    Step(COMPUTER, "deploy library-owl"),
    Step(
        PUPIL,
        "play grizzly-bear-ex",
        _(
            "An ex cannot be deployed: it evolves a Creature of its own type. "
            "Turn the Squirrel into <b>Grizzly Bear ex</b>."
        ),
    ),
    Step(COMPUTER, "pass"),
    Step(
        PUPIL,
        "pass",
        _("Point at any card, or tap it, to read it in full. When you are ready, <b>pass</b> and roll."),
        rolls=([8, 6, 2, 5], [4, 9]),
    ),
    Step(PUPIL, "keep", _("Two down. This Bear is worth the risk of being seen, so <b>keep</b> it.")),
    Step(COMPUTER, "deploy noonday-lion"),
    Step(COMPUTER, "pass"),
    Step(
        PUPIL,
        "play second-wind",
        _(
            "A god is strong, but lasts one round. A close duel is the time for an Action. "
            "Play <b>Second Wind</b>: its button shows what your odds become."
        ),
    ),
    Step(COMPUTER, "pass"),
    Step(PUPIL, "pass", _("That should do it. <b>Pass</b> and roll."), rolls=([5, 7, 3, 2], [8, 4, 7])),
    Step(
        PUPIL,
        "deploy stag-of-the-glade",
        _(
            "Second Wind made the difference. After two fights the Bear retires, which is not a death. "
            "Deploy a god of your own, the <b>Stag of the Glade</b>."
        ),
    ),
    Step(COMPUTER, "deploy knowing-cat"),
    Step(
        PUPIL,
        "play woodland-hut",
        _(
            "A Building helps for the rest of the game, so the sooner the better. "
            "Build the <b>Woodland Hut</b>."
        ),
    ),
    Step(COMPUTER, "pass"),
    Step(
        PUPIL,
        "pass",
        _("One more death wins you the game. <b>Pass</b> and roll."),
        rolls=([6, 3, 5, 4], [7, 5]),
    ),
]

LESSON = Lesson([_PUPILS_DECK.split(), _COMPUTERS_DECK.split()], _STEPS)
