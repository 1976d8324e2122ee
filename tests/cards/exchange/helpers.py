import csv
import io

import openpyxl

from cards.exchange.files import FILE_KINDS, export, read_rows
from cards.exchange.importing import apply_import, plan_import


def exported(extension):
    return export(FILE_KINDS[extension])


def planned(extension, data):
    return plan_import(read_rows(f"cards.{extension}", data.encode() if isinstance(data, str) else data))


def imported(extension, data):
    plan = planned(extension, data)
    apply_import(plan)
    return plan


def table_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def csv_text(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
