from cards.spec.amber import AMBER
from cards.spec.oracion import ORACION

VOCABULARIES = {vocabulary.game: vocabulary for vocabulary in (ORACION, AMBER)}
GAME_NAMES = {"oracion": "Oracion", "amber": "Amber Card"}
