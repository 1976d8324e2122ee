from cards.text import amber, oracion

PHRASEBOOKS = {"oracion": oracion.PHRASEBOOK, "amber": amber.PHRASEBOOK}
