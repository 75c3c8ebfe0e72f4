"""Finds the plans."""

import importlib
import pkgutil
from collections import Counter
from functools import cache

from avs.fill import plans
from avs.fill.plan import Plan
from avs.fill.settle import PlanError


@cache
def all_plans() -> dict[str, Plan]:
    """Every plan, by ID, in order."""
    names = [module.name for module in pkgutil.walk_packages(plans.__path__, f"{plans.__name__}.")]
    modules = [importlib.import_module(name) for name in names]
    found: list[Plan] = [plan for module in modules if hasattr(module, "plans") for plan in module.plans()]
    if repeated := [identifier for identifier, count in Counter(plan.id for plan in found).items() if count > 1]:
        raise PlanError(f"more than one plan has the ID {repeated[0]}")
    return {plan.id: plan for plan in sorted(found, key=lambda plan: plan.id)}
