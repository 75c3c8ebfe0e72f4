from avs.model import Rule


def why_unbreakable(instruction: str, rule: Rule) -> str | None:
    return None
