"""The card format, the same in the shipped sets, in import and export, and in scenarios."""

from msgspec import Struct, field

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
