"""The entries of a list in TOML or JSON."""

from texarkana.engine.errors import Malformed
from texarkana.files.lists.as_written import Record, Records, Written
from texarkana.files.lists.grids import MAX_ROWS, is_blank
from texarkana.files.lists.layout import Layout, bare
from texarkana.files.text import require_quotable


def read_document(document: object, layout: Layout) -> Records:
    require_quotable(document)
    found = Records()
    if isinstance(document, dict):
        keys = [key for key in document if bare(key) == bare(layout.key)]
        found.unknown = dict.fromkeys(key for key in document if key not in keys[:1])
        document = document[keys[0]] if len(keys) == 1 else None
    if not isinstance(document, list) or not all(isinstance(each, dict) for each in document):
        raise Malformed(
            f"There is no list called '{layout.key}' here; in TOML, begin each entry with a"
            f" [[{layout.key}]] line."
        )
    if len(document) > MAX_ROWS:
        raise Malformed(f"The list has more than {MAX_ROWS} entries.")
    for number, entry in enumerate(document, 1):
        record = Record(f"Entry {number}")
        fields = layout.fields_in({key: key for key in entry})
        for key, value in entry.items():
            if value is None or (isinstance(value, str) and is_blank(value)):
                continue
            if key in fields:
                record.cells.setdefault(fields[key], []).append(Written(key, value))
            else:
                found.unknown[key] = None
        found.records.append(record)
    return found
