"""Coverage as UCIS XML, which EDA tools import. A unit is an instance, and an instruction a covergroup."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from importlib.util import find_spec
from io import StringIO
from itertools import chain
from typing import Any

from avs import __version__
from avs.coverage.bins import Bin
from avs.errors import InputError

WRITER = "avs coverage"


def require_library() -> None:
    if not find_spec("ucis"):
        raise InputError("--ucis needs the library pyucis; install it with `pip install 'pto-avs[ucis]'`")


def as_ucis(bins: Iterable[Bin], hit: Collection[Bin], excluded: Mapping[Bin, str]) -> bytes:
    """A bin's count is 1 or 0. One that is excluded is an ignored bin."""
    from ucis import UCIS_CVGBIN, UCIS_DU_MODULE, UCIS_IGNOREBIN, UCIS_INST_ONCE, UCIS_INSTANCE, UCIS_OTHER
    from ucis.history_node_kind import HistoryNodeKind
    from ucis.mem.mem_factory import MemFactory
    from ucis.source_info import SourceInfo
    from ucis.test_data import TestData
    from ucis.test_status_t import TestStatusT
    from ucis.xml.xml_writer import XmlWriter

    database = MemFactory.create()
    database.setWrittenBy(WRITER)
    test = database.createHistoryNode(None, WRITER, WRITER, HistoryNodeKind.TEST)
    test.setTestData(
        TestData(teststatus=TestStatusT.OK, toolcategory=f"pto-avs {__version__}", date=_now(), user="avs")
    )
    source = SourceInfo(database.createFileHandle("pto", "."), 1, 1)
    scopes: dict[tuple[str, ...], Any] = {}
    for each in chain(bins, excluded):
        point = " ".join(filter(None, (f"{each.group}:", each.dtype, each.point)))
        unit, group, place = (each.unit,), (each.unit, each.instruction), (each.unit, each.instruction, point)
        if unit not in scopes:
            design = database.createScope(each.unit, source, 1, UCIS_OTHER, UCIS_DU_MODULE, UCIS_INST_ONCE)
            scopes[unit] = database.createInstance(
                each.unit, source, 1, UCIS_OTHER, UCIS_INSTANCE, design, UCIS_INST_ONCE
            )
        if group not in scopes:
            scopes[group] = scopes[unit].createCovergroup(each.instruction, source, 1, UCIS_OTHER)
        if place not in scopes:
            scopes[place] = scopes[group].createCoverpoint(point, source, 1, UCIS_OTHER)
        name, kind = str(each.value), UCIS_IGNOREBIN if each in excluded else UCIS_CVGBIN
        scopes[place].createBin(name, source, 1, int(each in hit), name, kind)
    text = StringIO()
    XmlWriter().write(text, database)
    return text.getvalue().encode()


def _now() -> str:
    return datetime.now().strftime("%Y%m%d%H%M%S")
