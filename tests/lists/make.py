"""Writes one small list as each kind of spreadsheet. It needs openpyxl, xlwt and odfpy."""

import datetime
from pathlib import Path

import openpyxl
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

Cell = str | float | datetime.time | None

HERE = Path(__file__).parent
SHEETS: dict[str, list[list[Cell]]] = {
    "Week 3": [
        [],
        [None, "Spring term"],
        [None, "Word", "Answer", "Notes"],
        [None, "café", "coffee", "new"],
        [None, 'red, "ripe"', 12],
        [None, "0.1 + 0.2", 0.1 + 0.2],
        [None, "half past three", datetime.time(3, 30)],
    ],
    "Week 4": [["later"]],
}


def write_xlsx() -> None:
    book = openpyxl.Workbook(write_only=True)
    for name, rows in SHEETS.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(HERE / "week.xlsx")


def write_xls() -> None:
    book = xlwt.Workbook()
    for name, rows in SHEETS.items():
        sheet = book.add_sheet(name)
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                style = xlwt.easyxf(num_format_str="h:mm" if isinstance(cell, datetime.time) else "General")
                sheet.write(down, across, cell, style)
    book.save(HERE / "week.xls")


def ods_cell(cell: Cell) -> TableCell:
    if cell is None:
        return TableCell()
    if isinstance(cell, datetime.time):
        return TableCell(valuetype="time", timevalue=cell.strftime("PT%HH%MM%SS"))
    if not isinstance(cell, str):
        return TableCell(valuetype="float", value=cell)
    words = TableCell(valuetype="string")
    words.addElement(P(text=cell))
    return words


def write_ods() -> None:
    book = OpenDocumentSpreadsheet()
    for name, rows in SHEETS.items():
        sheet = Table(name=name)
        for row in rows:
            cells = TableRow()
            for cell in row or [None]:
                cells.addElement(ods_cell(cell))
            sheet.addElement(cells)
        book.spreadsheet.addElement(sheet)
    book.save(HERE / "week.ods")


write_xlsx()
write_xls()
write_ods()
