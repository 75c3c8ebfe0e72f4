import re
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "model.md"


def test_the_examples_run_and_their_assertions_hold():
    examples = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    exec("\n".join(examples), {})
