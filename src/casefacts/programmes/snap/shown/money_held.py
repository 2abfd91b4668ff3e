"""The household's accounts and cash, each with its holder."""

from dataclasses import replace

from casefacts.domain.facts import Field
from casefacts.domain.kinds import AssetKind
from casefacts.domain.money import ZERO
from casefacts.domain.review import Total
from casefacts.programmes.snap.rules.household import Resource
from casefacts.programmes.snap.rules.partly_known import Figure, Item, Resources, resources_from
from casefacts.programmes.snap.shown.filed import Filed

_LIQUID = (AssetKind.CURRENT_ACCOUNT, AssetKind.SAVINGS, AssetKind.CASH)


def money_held(filed: Filed) -> tuple[Figure[Resources] | None, list[Item]]:
    case = filed.case
    accounts = [asset for asset in case.assets if asset.kind in _LIQUID]
    others = [asset for asset in case.assets if asset.kind is AssetKind.OTHER]
    blocked = [blocker.reason for blocker in case.blockers if Total.ASSETS in blocker.affects]
    if not accounts and not blocked:
        return Figure((), (), "The household has none.") if Total.ASSETS in case.confirmed_none else None, []
    least, most, items = [], [], []
    for account in accounts:
        papers = filed.behind(account.sources)
        numbers = "".join(paper.text(Field.REFERENCE)[-4:] for paper in papers[:1])
        item, _ = filed.item(account.name, None, papers, account.name + numbers)
        items.append(replace(item, evidence=account.sources))
        low = max(ZERO, account.amount.low or ZERO)
        least.append(Resource(value=low, member_id=item.key))
        most.append(Resource(value=max(low, account.amount.high or ZERO), member_id=item.key))
    most += [Resource(value=max(ZERO, other.amount.high or ZERO)) for other in others]
    notes = ["The latest balance of each account."] * bool(accounts) + [f"{o.name} may count too." for o in others]
    evidence = tuple(source for asset in accounts + others for source in asset.sources)
    if blocked or any(account.amount.high is None for account in accounts):
        return resources_from(tuple(least), " ".join(notes + blocked), evidence), items
    return Figure(tuple(least), tuple(most), " ".join(notes), evidence), items
