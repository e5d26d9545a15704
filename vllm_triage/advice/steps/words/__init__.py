"""Steps from the message itself: what it asks for, and which of the user's inputs it quotes."""

from __future__ import annotations

from collections.abc import Sequence

from vllm_triage.advice.steps.model import Situation, Step
from vllm_triage.advice.steps.words import (
    fields,
    handled,
    limits,
    origins,
    packages,
    peers,
    quotes,
    refusals,
    remedies,
    requests,
    rules,
    shards,
    sources,
    suspects,
    values,
)
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.checks import Check
from vllm_triage.advice.steps.words.losses import (
    before_the_loss,
    costs_much,
    gives_up,
    least_first,
    named_first,
    named_key_first,
)
from vllm_triage.advice.steps.words.mentions import read_sentences
from vllm_triage.advice.steps.words.sentence import Sentence
from vllm_triage.lazy import pattern, replace

_SPELLED_OUT = pattern(r"--[a-z]|\w[=(]")


def steps(situation: Situation) -> list[Step]:
    """Most trusted first."""
    if situation.failure.link.subject.observation:
        return []
    failure = situation.failure
    # An error that is raised again in other words may say there what to do.
    outer = [] if failure.signature else [each for each in failure.led_to[1:] if each.role == "cause"]
    cases = (Case(replace(failure, link=link)) for link in (failure.link, *outer))
    return next(filter(None, map(_from_message, cases)), [])


def from_rewording(situation: Situation) -> list[Step]:
    """vLLM caught a library's error and says what to do, which the signature of that error can't know."""
    failure = situation.failure
    for link in failure.led_to[1:]:
        case = Case(replace(failure, link=replace(link, match=None)))  # It may match by quoting the first.
        if link.role == "cause" and case.is_deliberate:
            orders = (step.values["said"] for step in remedies.in_its_words(case, read_sentences(case)))
            tests = [case.step("{said}.", basis="test", said=each) for each in orders]
            return [replace(step, leads=True) for step in list(packages.to_install(case)) or tests[:1]]
    return []


def _from_message(case: Case) -> list[Step]:
    if defaults := list(filter(None, requests.from_server_default(case))):
        return defaults
    if tokenizer := list(filter(None, suspects.own_tokenizer(case))):
        return tokenizer
    if requests.is_refused(case) and (refused := list(requests.refused_fields(case))):
        return refused
    if renamed := list(fields.renamed_key(case)):
        return renamed
    sentences = read_sentences(case)
    installs = list(packages.to_install(case)) or list(packages.lacking(case))
    found = [
        *suspects.size_of_zero(case),
        *suspects.other_precision(case),
        *values.quoted_number(case),
        *values.refused_values(case),
        *fields.refused_fields(case),
        *sources.from_files(case),
        *installs,
        *limits.within_limits(case, sentences),
        *limits.stated_extreme(case, sentences),
        *remedies.asked_for(case, sentences),
        *refusals.all_refused(case, sentences),
        *remedies.needed(case, sentences),
        *sources.from_readers(case),
    ]
    if elsewhere := [step for step in found if step and step.is_for_peer]:
        return elsewhere
    check = Check(case, sentences)
    if case.is_diagnosed:
        found += [*refusals.beyond_the_hardware(case, sentences), *quotes.draft_s_own(case)]
        return [*check.vetted(found), *check.cheap_cure()]
    stated = check.vetted([*found, *remedies.other_value(case, sentences)])
    stated = stated or check.vetted(refusals.malformed(case, sentences))
    said = [] if installs else list(remedies.in_its_words(case, sentences))
    inferred = [*_inferred(case, sentences, check, stated, said), *said]
    ordered = named_key_first(least_first(stated, inferred, sentences), sentences)
    ordered = before_the_loss(check.vetted(refusals.commoner_value(case)), ordered)
    return [step for step in ordered if not case.fights_vllm(step)]


def _inferred(
    case: Case, sentences: Sequence[Sentence], check: Check, stated: list[Step], said: list[Step]
) -> list[Step]:
    """These are too loose to set beside a signature's advice."""
    quoted = list(quotes.from_quoted_values(case, remedies.wanted(case, sentences)))
    # The one value that is refused is less to lose than the feature that has it.
    narrow = [step for step in quoted if step and not costs_much(step)]
    refused = check.vetted([*narrow, *refusals.refused(case, sentences), *quoted])
    cures, leads = check.steps(stated)
    orders = (
        handled.in_a_setting(case),
        requests.while_reading_one(case),
        peers.with_the_peer(case, sentences),
        rules.stated_rule(case, sentences),
        quotes.miswritten(case),
        refusals.correctable(case, sentences),
        filter(None, sources.refused_file(case)),
        quotes.refused_part(case),
    )
    ruled = [] if stated else next(filter(None, map(list, orders)), [])
    exact = [step for step in said if ruled or _SPELLED_OUT.search(step.values["said"])]
    ruled = [*exact, *ruled] or ([] if stated else check.vetted(rules.described_key(case)))
    # Keeping the message's rule keeps what the user wanted, so only a new value goes before it.
    keeping = [step for step in cures if ruled and not gives_up(step.values["changes"])]
    shared = [] if stated else check.vetted(shards.uneven_shard(case))
    found = [
        *suspects.in_request(case),
        *suspects.other_release(case),
        *keeping,
        *shared,
        *ruled,
        *named_first(cures, refused, sentences),
    ]
    found += [*said, *refused, *leads] if refused else leads
    if found and not stated and costs_much(found[0]):
        selecting = [] if cures else check.vetted(suspects.selecting_the_code(case))
        return [*origins.to_keep_the_feature(case, sentences), *selecting, *found]
    if found or stated:
        return found
    return [*said, *check.vetted(refusals.unexplained(case, sentences))] or _by_place(case, sentences, check)


def _by_place(case: Case, sentences: Sequence[Sentence], check: Check) -> list[Step]:
    """The message names nothing of the user's, so the code that raised it must."""
    selecting = check.vetted(suspects.selecting_the_code(case))
    read = origins.from_origin(case, sentences, is_in_doubt=bool(selecting))
    found = [*suspects.plugin_being_loaded(case), *selecting, *check.vetted([*suspects.unnamed(case), *read])]
    return found or check.vetted([*refusals.in_scope(case), *shards.unshown_split(case)])
