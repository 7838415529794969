"""The static site's coach works on a player's decisions during the round."""

import asyncio

from tests.support.browser_host import browser_site, other_worker
from tests.support.dealers import StackedDealer
from tests.support.sockets import play_out

HANDS = "KS QS QH 9H", "5S 5D 4C 10H"


class Coach:
    tasks = 0

    async def __call__(self, task):
        self.tasks += 1
        return await other_worker(task)


def site_with(coach, db, **more):
    dealer = StackedDealer().stack(*HANDS, pile="8C", deck="AD 6C 6D")
    return browser_site(db, coach, dealer=dealer, tempo=0, **more)


async def played(site):
    ticket = await site.table(bots=["steady"], options={"relaxed": True}, start=True)
    table = await play_out(*await site.sit(ticket))
    return (await site.call(f"/api/rounds/{table['review']}"))[1]


async def test_a_players_lesson_is_in_the_first_answer_after_the_round(tmp_path):
    coach = Coach()
    async with site_with(coach, tmp_path) as site:
        record = (await played(site))["record"]
        before = -1
        while coach.tasks > before:
            before = coach.tasks
            for _ in range(100):
                await asyncio.sleep(0)
        _, analysis = await site.call("/api/review?seat=0", record)
    review = analysis["review"]
    assert review["judgements"][review["lessons"][0][0]]["reason"] == "early_call"


async def test_a_hosts_browser_does_no_work_for_a_guest(tmp_path):
    coach = Coach()
    async with site_with(coach, tmp_path, as_guest=True) as site:
        await played(site)
    assert coach.tasks == 0
