"""The legality rules: their IDs, their use by the model, and what they serve upstream."""

import os
import re
from pathlib import Path

import pytest
from checkout import CHECKOUT

from avs.model import FaultCode, Rule, State, assemble, run
from avs.model.hooks import CHECK, hooked

SPEC = os.environ.get("AVS_PTO_SPEC", "")


def test_each_rule_is_found_by_its_id():
    assert str(Rule.SOURCE_ALLOCATED) == "source-allocated"
    assert [Rule.named(rule.id) for rule in Rule] == list(Rule.__members__.values())


@pytest.mark.parametrize("text", ["", "no-such-rule", "SOURCE_ALLOCATED"])
def test_other_text_names_no_rule(text):
    with pytest.raises(ValueError, match="no rule has the ID"):
        Rule.named(text)


def test_no_two_rules_say_the_same():
    assert len({rule.sentence for rule in Rule}) == len(Rule)


def test_the_model_uses_every_rule():
    source = "".join(path.read_text("utf-8") for path in (CHECKOUT / "model").rglob("*.py"))
    assert Rule.__members__.keys() - set(re.findall(r"\bRule\.(\w+)", source)) == set()


@pytest.mark.skipif(not SPEC, reason="AVS_PTO_SPEC is not set")
def test_every_rule_serves_an_id_that_the_specification_declares():
    text = Path(SPEC).read_text("utf-8")
    declared = re.findall(r'^// (?:NDF-BEGIN: |PTO-(?:UNIT|INSTRUCTION): .*?"id":")(PTO-[\w-]+)', text, re.MULTILINE)
    assert {rule.serves for rule in Rule} - set(declared) == set()


def test_a_hook_waives_a_rule_for_its_block_alone():
    program = assemble("BSTART.STD FALL; B.CATR; B.CATR")
    with hooked(CHECK, lambda rule, holds: holds or rule is Rule.ONE_CATR):
        assert run(State(), program).fault is None
    assert run(State(), program).fault.code is FaultCode.BUNDLE_CONTROL


def test_a_waived_rule_still_faults_where_there_is_nothing_to_go_on_with():
    broken = []

    def waive(rule, holds):
        if not holds:
            broken.append(rule)
        return True

    with hooked(CHECK, waive):
        assert run(State(), assemble("BSTOP")).fault.code is FaultCode.BUNDLE_CONTROL
    assert broken == [Rule.BUNDLE_OPEN]
