"""The pages for import and export."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.utils.http import content_disposition_header

from cards.admin.confirming import digest
from cards.admin.pages import log, require, studio_page
from cards.exchange.files import FILE_KINDS, export, read_limited, read_rows
from cards.exchange.importing import Plan, apply_import, plan_import
from cards.exchange.rows import LARGEST_FILE, MOST_ROWS, CardFileError, file_error
from cards.models import Card, PendingImport


def download(extension: str, chosen: QuerySet[Card] | None = None) -> HttpResponse:
    kind = FILE_KINDS[extension]
    disposition = content_disposition_header(as_attachment=True, filename=f"cards.{extension}")
    return HttpResponse(export(kind, chosen), kind.content_type, headers={"Content-Disposition": disposition})


def import_file(request: HttpRequest) -> HttpResponse:
    require(request, "add", "change")
    if request.method != "POST":
        return _page(request)
    try:
        return _confirm(request) if "pending" in request.POST else _preview(request)
    except CardFileError as error:
        return _page(request, faults=error.faults)


def _preview(request: HttpRequest) -> HttpResponse:
    if not (file := request.FILES.get("file")):
        raise file_error("Choose a file first.")
    name, data = file.name or "", read_limited(file)
    plan = _permitted(request, plan_import(read_rows(name, data)))
    with transaction.atomic():
        PendingImport.objects.filter(editor_id=request.user.pk).delete()
        pending = PendingImport(editor_id=request.user.pk, name=name, data=data)
        pending.save()
    return _page(request, pending=pending, plan=plan, fingerprint=digest(plan))


def _confirm(request: HttpRequest) -> HttpResponse:
    pending = PendingImport.objects.filter(editor_id=request.user.pk).first()
    if not pending or str(pending.pk) != request.POST["pending"]:
        messages.warning(request, "That preview was imported already, or a later one has replaced it.")
        return redirect("admin:cards_card_import")
    rows = read_rows(pending.name, bytes(pending.data))
    plan = _permitted(request, plan_import(rows))
    if digest(plan) != request.POST.get("fingerprint"):
        messages.warning(request, "The catalogue has changed since the preview. Here is a new one.")
        return _page(request, pending=pending, plan=plan, fingerprint=digest(plan))
    apply_import(plan, request.user.pk)
    pending.delete()
    changed = Card.objects.filter(slug__in=[change.card.id for change in plan.changes])
    log(request, changed, f"Imported from {pending.name}.")
    count = len(plan.changes) + len(plan.sets)
    messages.success(request, f"Imported {count} change{pluralize(count)} from {pending.name}.")
    return redirect("admin:cards_card_changelist")


def _permitted(request: HttpRequest, plan: Plan) -> Plan:
    if plan.sets and not request.user.has_perms(["cards.add_cardset", "cards.change_cardset"]):
        raise file_error(
            f"The file adds or renames the set “{plan.sets[0].slug}”, and you may not edit sets."
        )
    return plan


def _page(request: HttpRequest, **context: Any) -> HttpResponse:
    return studio_page(
        request, "import.html", "Import cards", largest=LARGEST_FILE, most_rows=MOST_ROWS, **context
    )
