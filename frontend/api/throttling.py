"""Rate limits by address. They are generous, because a whole school class may share one."""

import time
from ipaddress import IPv6Address, IPv6Network
from math import ceil

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _
from limits import RateLimitItem, parse
from limits.storage import RedisStorage, storage_from_string
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError
from rest_framework.exceptions import Throttled

from museum.backends.redis_pool import redis_pool

REQUESTS = parse("3000/minute")
UPLOADS = parse("120/minute")
PICTURES = parse("30000/minute")
WORKBOOKS = parse("40/minute")
SIGN_INS = parse("60/minute")

local = FixedWindowRateLimiter(storage_from_string("memory://"))
shared = FixedWindowRateLimiter(RedisStorage(url, redis_pool(url))) if (url := settings.REDIS_URL) else local


class TooManyRequests(Throttled):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(detail=message)  # given the wait, it would add a sentence
        self.wait = seconds


def subscriber(address: str) -> str:
    """An IPv6 subscriber has a whole /64, and could otherwise take a new address for each request."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False).network_address)


def address_of(request: HttpRequest) -> str:
    """The server has already put the visitor in place of a trusted proxy."""
    return subscriber(request.META.get("REMOTE_ADDR", ""))


def within(limit: RateLimitItem, key: str) -> bool:
    """While Redis is away, each process counts for itself."""
    try:
        return shared.hit(limit, key)
    except RedisError:
        return local.hit(limit, key)


def seconds_to_wait(limit: RateLimitItem, key: str) -> int:
    try:
        window = shared.get_window_stats(limit, key)
    except RedisError:
        window = local.get_window_stats(limit, key)
    return max(1, ceil(window.reset_time - time.time()))


def spend(limit: RateLimitItem, address: str) -> None:
    if settings.RATE_LIMIT and not within(limit, key := subscriber(address)):
        message = _("Too many searches from this address. Try again in a minute.")
        raise TooManyRequests(message, seconds_to_wait(limit, key))
