"""Every setting, from VITRINE_* environment variables. docs/settings.md is the reference."""

import os
import secrets
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from csp.constants import NONCE, NONE, SELF
from django.http.request import split_domain_port
from filelock import FileLock


def option(name: str, default: str = "") -> str:
    return os.environ.get(f"VITRINE_{name}") or default


def listed(name: str, default: str = "") -> list[str]:
    return option(name, default).replace(",", " ").split()


def switched_on(name: str, default: str) -> bool:
    return option(name, default).lower() not in {"off", "0", "false", "no"}


def stored_secret(path: Path) -> str:
    with FileLock(path.with_suffix(".lock")):
        if not path.exists() or not path.read_text():
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(48))
        return path.read_text()


def postgresql(url: str) -> dict[str, Any]:
    if not url.startswith(("postgresql://", "postgres://")):
        raise SystemExit("VITRINE_DATABASE_URL must look like postgresql://user:password@host/name.")
    database = dj_database_url.parse(url)
    pool = {"min_size": 1, "max_size": 20, "timeout": 10, "max_idle": 60, "reconnect_timeout": 2}
    # A server that vanishes without closing its connections is given up in seconds, not hours.
    patience = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 20_000}
    options = {"pool": pool, **patience, **database.get("OPTIONS", {})}
    return {**database, "ENGINE": "museum.backends.postgresql", "OPTIONS": options}


ROOT = Path(__file__).resolve().parent.parent
IN_CHECKOUT = (ROOT / "manage.py").exists() and (ROOT / "templates").exists()
# A wheel carries the templates and static files inside the frontend package.
RESOURCES = ROOT if IN_CHECKOUT else ROOT / "frontend"

DATA_DIR = Path(
    option("DATA_DIR") or (ROOT / "data" if IN_CHECKOUT else platformdirs.user_data_path("vitrine"))
).resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY_FILE = DATA_DIR / "secret.key"
SECRET_KEY = option("SECRET_KEY") or stored_secret(SECRET_KEY_FILE)
DEBUG = switched_on("DEBUG", "off")

PUBLIC_URL = option("URL").rstrip("/")
PUBLIC = urlsplit(PUBLIC_URL)
if PUBLIC_URL and (PUBLIC.scheme not in {"http", "https"} or not PUBLIC.hostname or PUBLIC.path):
    raise SystemExit("VITRINE_URL must be like https://museum.example, with no path.")
PUBLIC_HOSTS = [*listed("HOSTS"), *([split_domain_port(PUBLIC.netloc)[0]] if PUBLIC_URL else [])]
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *PUBLIC_HOSTS]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SECURE_SSL_REDIRECT = PUBLIC.scheme == "https"
SECURE_SSL_HOST = PUBLIC.netloc
SECURE_REDIRECT_EXEMPT = ["^health/"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
# Only these may say, in X-Forwarded-For and X-Forwarded-Proto, who the visitor is and how they came.
PROXIES = listed("PROXIES", "127.0.0.1 ::1" if SECURE_SSL_REDIRECT else "")
# HSTS for subdomains and its preloading bind the museum's other sites, and loopback needs no HTTPS.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021", *([] if PUBLIC_HOSTS else ["security.W008"])]

RATE_LIMIT = switched_on("RATE_LIMIT", "on")
SEARCH_BUDGET = float(option("SEARCH_MEGABYTES", "500")) * 2**20
# "download", "off", or a folder that holds the networks of an offline site.
MODELS = option("MODELS", "download")
# Staff may import media from this folder on the server, and from no other.
IMPORT_ROOT = option("IMPORT_ROOT")
# Imports may fetch from these hosts although their addresses are private.
IMPORT_HOSTS = listed("IMPORT_HOSTS")
# A thesaurus may come as one file for each concept.
DATA_UPLOAD_MAX_NUMBER_FILES = 500

INSTALLED_APPS = [
    "frontend",
    "retrieval",
    "museum",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "huey.contrib.djhuey",
]

MIDDLEWARE = [
    "frontend.http.proxies.UnknownProxyMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "frontend.http.static_files.StaticFilesMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "csp.middleware.CSPMiddleware",
    "frontend.http.protection.PlainCookiesMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "frontend.http.language.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "frontend.http.protection.ProtectionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "frontend.urls"
ASGI_APPLICATION = "frontend.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [RESOURCES / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "frontend.pages.chrome.context",
            ]
        },
    }
]

SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "vitrine.sqlite3",
    "OPTIONS": {
        # A transaction that reads and then writes fails at once unless it took the write lock first.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=NORMAL",
    },
}
DATABASES: dict[str, Any] = {"default": postgresql(url) if (url := option("DATABASE_URL")) else SQLITE}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

HUEY: dict[str, Any] = {"name": "vitrine", "immediate": False, "results": False}
if REDIS_URL := option("REDIS_URL"):
    HUEY |= {"huey_class": "museum.backends.queue.RedisQueue", "url": REDIS_URL}
else:
    HUEY |= {"huey_class": "huey.SqliteHuey", "filename": str(DATA_DIR / "queue.sqlite3")}

MEDIA_ROOT = DATA_DIR / "files"
STORAGES: dict[str, Any] = {
    "default": {"BACKEND": "museum.backends.storage.AtomicFileStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
if option("S3_BUCKET"):
    bucket, _, folder = option("S3_BUCKET").partition("/")
    given = {
        "bucket_name": bucket,
        "location": folder.strip("/"),
        "endpoint_url": option("S3_ENDPOINT"),
        "region_name": option("S3_REGION"),
        "access_key": option("S3_ACCESS_KEY"),
        "secret_key": option("S3_SECRET_KEY"),
    }
    STORAGES["default"] = {
        "BACKEND": "museum.backends.s3.Bucket",
        "OPTIONS": {k: v for k, v in given.items() if v},
    }
STATIC_URL = "/static/"
STATICFILES_DIRS = [RESOURCES / "static"] if IN_CHECKOUT else []
WHITENOISE_USE_FINDERS = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF],
        # The 3D viewer reads a model's textures back from blobs.
        "connect-src": [SELF, "blob:"],
        "style-src": [
            SELF,
            NONCE,
            # The style that OpenSeadragon inserts. The browser tests notice a change.
            "'sha256-9xTiqzfwFaL2SGb1rmr8gysEwVVjIvqWAgmZgqFqpEE='",
        ],
        "img-src": [SELF, "data:", "blob:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# Any site may read what the public may. Browsers send no cookies with such requests.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/((iiif|files|accession|linked-art|api/v1(?!/staff/))/|oai/?$)"

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "frontend.admin.roles.RoleBackend"]
LOGIN_REDIRECT_URL = "admin:index"
# By name and address together: behind a proxy, one person's mistakes must not lock everybody out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "frontend.api.throttling.address_of"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_TEMPLATE = "admin/locked_out.html"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [ROOT / "frontend" / "locale"]
TIME_ZONE = option("TIME_ZONE", "UTC")

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "EXCEPTION_HANDLER": "frontend.api.errors.handle_exception",
}
SPECTACULAR_SETTINGS = {"TITLE": "Vitrine", "VERSION": "1", "COMPONENT_SPLIT_REQUEST": True}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {"class": "museum.logs.Discreet", "format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {name: {"level": option("LOG_LEVEL", "INFO")} for name in ("museum", "retrieval", "frontend")},
}
