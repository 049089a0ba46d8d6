"""Reads XML, and refuses the entities that could make a small file endless."""

from xml.etree import ElementTree

from fabgen.check.findings import Code, Unusable


def read_xml(data: bytes) -> ElementTree.Element:
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise Unusable(Code.FOREIGN, "the file declares XML entities")
    try:
        return ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        raise Unusable(Code.UNREADABLE, "this is no longer whole XML") from None
