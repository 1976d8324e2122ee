"""The card format, the same in the shipped sets, in import and export, and in scenarios."""

from msgspec import Struct, field
from msgspec.structs import fields

LANGUAGES = ("en", "cs", "fr")
RARITIES = ("common", "uncommon", "rare")


class Ability(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One row of a card's rules: `when` this happens, `if` that holds, `do` this to the `target`."""

    when: str
    do: str
    target: str
    condition: str | None = field(default=None, name="if")
    amount: int | None = None
    per: str | None = None  # Multiplies the amount by something counted on the table.
    dice: str | None = None
    element: str | None = None  # Only targets of this type or element are affected.
    keyword: str | None = None
    of: str | None = None  # Whose cards the trigger watches, if not this card itself.
    # Each of these narrows one word: the target, the condition, the count, or the card that is watched.
    filter: str | None = None
    if_filter: str | None = None
    per_filter: str | None = None
    of_filter: str | None = None
    tag: str | None = None  # The ability's own, such as "spell".
    up_to: int | None = None  # The amount is drawn at random, from `amount` to this.
    to: str | None = None
    token: str | None = None
    until: str | None = None
    delay: int | None = None
    uses: int | None = None
    mode: int | None = None
    pay: str | None = None

    def cell(self, column: str) -> str | int | None:
        value: str | int | None = getattr(self, "condition" if column == "if" else column)
        return value


ABILITY_FIELDS = tuple(each.encode_name for each in fields(Ability))


class CardSpec(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """All that the rules read of a card."""

    id: str
    kind: str
    element: str | None = None
    dice: str | None = None
    traits: tuple[str, ...] = ()
    fits: tuple[str, ...] = ()  # The types of Creature that a Tool is limited to.
    cost: int | None = None
    level: int | None = None
    strength: int | None = None
    life: int | None = None
    attach: str | None = None
    tags: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()


class Words(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One text in each language."""

    en: str = ""
    cs: str = ""
    fr: str = ""

    def in_language(self, language: str | None) -> str:
        code = (language or "en")[:2]
        return (getattr(self, code) if code in LANGUAGES else "") or self.en


class CatalogueCard(CardSpec, frozen=True, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """A card with what players see of it."""

    game: str
    set: str
    name: Words
    rarity: str
    flavour: Words = Words()
    picture: str = ""  # The name of a subject, or a line of `cards.glass`.
    upload: str = ""  # A stored picture's file name. It takes the place of `picture`.
