from django.urls import path
from django.views.generic import RedirectView

from cards.faces import pictures, stained_glass
from cards.views import builder, deck_lists, decks, gallery, rules

app_name = "cards"
urlpatterns = [
    path("cards/", gallery.gallery, name="gallery"),
    path("cards/<slug:slug>/", gallery.card, name="card"),
    path("keywords/", gallery.keywords, name="keywords"),
    path("decks/", decks.shelf, name="decks"),
    path("decks/new/", builder.create, name="new_deck"),
    path("decks/import/", deck_lists.import_deck, name="import_deck"),
    path("decks/<slug:pk>/", decks.deck, name="deck"),
    path("decks/<slug:pk>/draw/", decks.sample_draw, name="sample_draw"),
    path("decks/<slug:pk>/print/", decks.print_sheet, name="print_deck"),
    path("decks/<slug:pk>/export/", deck_lists.export, name="export_deck"),
    path("decks/<slug:pk>/text/", deck_lists.edit_as_text, name="edit_deck_text"),
    path("decks/<slug:pk>/cards/", builder.change_cards, name="change_deck"),
    path("decks/<slug:pk>/copy/", builder.copy, name="copy_deck"),
    path("decks/<slug:pk>/rename/", builder.rename, name="rename_deck"),
    path("decks/<slug:pk>/share/", builder.share, name="share_deck"),
    path("decks/<slug:pk>/delete/", builder.delete, name="delete_deck"),
    path("rules/", RedirectView.as_view(pattern_name="cards:rules"), {"game": "oracion"}),
    path("rules/<slug:game>/", rules.rules, name="rules"),
    path("pictures/subjects/<name>.svg", pictures.serve_subject, name="subject"),
    path("pictures/glass/<name>.svg", stained_glass.serve_glass, name="glass"),
    path("pictures/portraits/<name>.svg", stained_glass.serve_glass, {"portrait": True}, name="portrait"),
    path("pictures/uploads/<name>", pictures.serve_upload, name="upload"),
]
