"""Model-written, model-labelled texts that each hold one random credential, as pasted into transcripts.

The rules were improved after seeing these. Those in cases/blind/ are kept from rule writers.
A template marks its credential `«shape»`, and `<<name>>` or `<<alphabet length>>` is made at run time.
"""

import base64
import random
import re
import string
import uuid
from collections.abc import Callable, Sequence
from urllib.parse import quote

ALNUM = string.ascii_letters + string.digits
ALPHABETS = {
    "alnum": ALNUM,
    "url": ALNUM + "-_",
    "b64": ALNUM + "+/",
    "b32": string.ascii_uppercase + "234567",
    "hex": "0123456789abcdef",
    "lower": string.ascii_lowercase + string.digits,
    "upper": string.ascii_uppercase + string.digits,
    "digits": string.digits,
}
WORDS = (
    "acorn basil cactus comet cricket domino fennel gecko hazel igloo jasper koala lemon mango marble "
    "noodle olive panda pepper pirate plum rocket salmon sparrow tiger tulip violet waffle willow zebra"
)

VENDORS = {
    "openai-service": "openai.AuthenticationError: Incorrect API key provided: «sk-svcacct-<<url 100>>»",
    "anthropic-oauth": "claude setup-token printed «sk-ant-oat01-<<url 95>>»",
    "github-actions": "remote: https://x-access-token:«ghs_<<alnum 36>>»@github.com/acme/site.git",
    "gitlab-runner": "gitlab-runner register --url https://git.acme.test --token «glrt-<<url 20>>»",
    "slack-app": "socket mode needs «xapp-1-A<<upper 10>>-<<digits 13>>-<<hex 64>>»",
    "stripe-hook": "Ready! Your webhook signing secret is «whsec_<<hex 64>>» (^C to quit)",
    "aws-session": '"SessionToken": "«IQoJb3JpZ2lu<<b64 220>>=»",',
    "aws-configure": "AWS Secret Access Key [None]: «<<b64 40>>»\nDefault region name [None]:",
    "cloudflare": "wrangler whoami fails with CF_API_TOKEN=«<<url 40>>»",
    "mistral": 'client = Mistral(api_key="«<<alnum 32>>»")',
    "cohere": 'co = cohere.Client("«<<alnum 40>>»")',
    "elevenlabs": "xi-api-key: «sk_<<hex 48>>»",
    "algolia": "algoliasearch('<<upper 10>>', '«<<hex 32>>»') // admin key",
    "okta": "Authorization: SSWS «00<<url 40>>»",
    "pagerduty": "Authorization: Token token=«u+<<url 18>>»",
    "postmark": "X-Postmark-Server-Token: «<<uuid>>»",
    "splunk": 'curl https://hec.acme.test:8088 -H "Authorization: Splunk «<<uuid>>»"',
    "influx": "influx config create -n prod -u http://tsdb:8086 -t «<<url 86>>==»",
    "k3s": "K3S_TOKEN=«K10<<hex 64>>::server:<<hex 32>>» sh -",
    "honeycomb": 'OTEL_EXPORTER_OTLP_HEADERS="x-honeycomb-team=«<<alnum 22>>»"',
    "firebase-refresh": '{"refreshToken":"«AMf-<<url 140>>»","expiresIn":"3600"}',
    "jupyter": "Or copy and paste: http://127.0.0.1:8888/lab?token=«<<hex 48>>»",
    "unknown-vendor": "the dashboard gave me «brx_sk_<<alnum 36>>» but it 403s",
    "jwt-log": "DEBUG verifying «eyJ<<url 30>>.eyJ<<url 120>>.<<url 86>>» for tenant 7",
}
FILES = {
    "compose": "environment:\n  - MARIADB_PASSWORD=«<<password>>»\n  - TZ=UTC",
    "helm": 'grafana:\n  adminUser: ops\n  adminPassword: "«<<password>>»"',
    "tfvars": 'region = "eu-west-1"\nrds_master_password = "«<<password>>»"',
    "ansible": "web1 ansible_host=10.1.0.4 ansible_user=pi ansible_become_pass=«<<password>>»",
    "gradle": "RELEASE_KEY_ALIAS=upload\nRELEASE_STORE_PASSWORD=«<<password>>»",
    "pypirc": "[internal]\nusername = builder\npassword = «<<password>>»",
    "my-cnf": "[client]\nuser=backup\npassword=«<<password>>»\nhost=db2",
    "rclone": "[b2]\ntype = b2\naccount = <<hex 12>>\nkey = «K00<<b64 28>>»",
    "msmtp": "account work\nhost smtp.acme.test\nuser lee\npassword «<<password>>»",
    "systemd": '[Service]\nEnvironment="RESTIC_PASSWORD=«<<password>>»"',
    "kubeconfig": "users:\n- name: ci\n  user:\n    token: «<<url 64>>»",
    "kubernetes-data": "kind: Secret\ndata:\n  db-password: «<<base64-password>>»",
    "mcp": '{"command": "npx", "env": {"BRAVE_API_KEY": "«BSA<<url 28>>»"}}',
    "appsettings": '"Redis": "cache.acme.test:6380,password=«<<b64 43>>=»,ssl=True"',
    "tomcat": '<user username="deployer" password="«<<password>>»" roles="manager-script"/>',
    "android": '<string name="maps_api_key">«<<alnum 39>>»</string>',
    "rails": "production:\n  secret_key_base: «<<hex 128>>»",
    "wordpress": "define( 'NONCE_SALT', '«<<b64 64>>»' );",
    "arduino": 'const char* ssid = "Shed";\nconst char* password = "«<<password>>»";',
    "rust": 'let client_secret = "«<<url 40>>»".to_string();',
    "ruby": "Net::SSH.start('box', 'lee', password: '«<<password>>»') do |ssh|",
    "elixir": 'config :app, Repo,\n  username: "app",\n  password: "«<<password>>»",',
    "diff": "-MAILER_PASSWORD=\n+MAILER_PASSWORD=«<<password>>»\n MAILER_PORT=587",
    "grep": "deploy/.env.prod:14:PAYOUT_SECRET=«<<alnum 32>>»",
    "numbered": '    12\tBROKER_PASSWORD = "«<<password>>»"\n    13\tBROKER_PORT = 1883',
    "repr": "Settings(debug=False, db_user='api', db_password='«<<password>>»', pool=5)",
    "hostapd": "wpa=2\nwpa_passphrase=«<<password>>»\nwpa_key_mgmt=WPA-PSK",
    "browser-export": "name,url,username,password\nbank,https://bank.test/,lee,«<<password>>»\n",
    "wiki-table": "| System | Login | Password | Owner |\n|-|-|-|-|\n| CRM | sales | «<<password>>» | Lee |",
    "service-account": '"private_key": "-----BEGIN PRIVATE KEY-----\\n«<<b64 64>>\\n<<b64 40>>»\\n-----END',
}
WIRE = {
    "mongo": "MongoServerError at mongodb+srv://api:«<<url-password>>»@c0.acme.test/?retryWrites=true",
    "jdbc": "jdbc:postgresql://pg:5432/crm?user=crm&password=«<<url-password>>»&ssl=true",
    "proxy": "export https_proxy=http://lee:«<<url-password>>»@proxy.acme.test:3128",
    "rtsp": "ffplay rtsp://admin:«<<url-password>>»@192.168.1.64:554/stream1",
    "libpq": "psql 'host=pg dbname=crm user=crm password=«<<alnum 16>>» sslmode=require'",
    "odbc": "Driver={ODBC Driver 18};Server=dw;UID=etl;PWD=«<<url-password>>»;",
    "form": "grant_type=client_credentials&client_id=portal&client_secret=«<<url 40>>»",
    "presigned": "https://s3.acme.test/a.zip?X-Amz-Expires=900&X-Amz-Signature=«<<hex 64>>»",
    "reset-link": "Reset it here: https://app.acme.test/reset?uid=81&token=«<<url 43>>»",
    "set-cookie": "< set-cookie: _portal_session=«<<alnum 64>>»; path=/; HttpOnly",
    "apim": "Ocp-Apim-Subscription-Key: «<<hex 32>>»",
    "har": '{"name": "x-access-token", "value": "«<<alnum 48>>»"}',
    "fetch": "fetch(url, { headers: { Authorization: `Bearer «<<alnum 44>>»` } })",
    "graphql": 'mutation { signIn(email: "lee@acme.test", password: "«<<password>>»") { id } }',
}
COMMANDS = {
    "pg-dump": "PGPASSWORD='«<<password>>»' pg_dump -h pg -U crm crm",
    "az": "az sql server create -n dw -u boss --admin-password '«<<password>>»'",
    "helm-set": "helm install cache bitnami/redis --set auth.password=«<<url-password>>»",
    "docker-run": "docker run -e 'MSSQL_SA_PASSWORD=«<<password>>»' -p 1433:1433 mssql",
    "keytool": "keytool -list -keystore app.jks -storepass «<<url-password>>»",
    "gpg": "gpg --batch --passphrase '«<<password>>»' -d dump.gpg",
    "mount": "mount -t cifs //nas/media /mnt -o username=lee,password=«<<url-password>>»,vers=3.0",
    "maven": "mvn verify -Dsonar.token=«<<hex 40>>»",
    "fly": "fly secrets set COOKIE_SIGNING=«<<hex 64>>»",
    "mc": "mc alias set store http://minio:9000 backup «<<alnum 40>>»",
    "cloudflared": "cloudflared service install «eyJhIjoi<<alnum 150>>»",
    "keychain": "security unlock-keychain -p '«<<password>>»' build.keychain",
    "mongo-user": 'db.createUser({user: "api", pwd: "«<<password>>»", roles: ["readWrite"]})',
    "mssql-login": "CREATE LOGIN etl WITH PASSWORD = N'«<<password>>»';",
    "mysql-log": "[Note] A temporary password is generated for root@localhost: «<<password>>»",
    "elastic-log": "Password for the [elastic] user successfully reset.\nNew value: «<<url 20>>»",
    "tool-call": '{"name":"bash","input":"{\\"command\\":\\"export HUB_TOKEN=«<<alnum 36>>» && make\\"}"}',
}
PROSE = {
    "remember": "Please remember that my Steam password is «<<password>>»",
    "handover": "Handover: the billing portal is under finance@acme.test, password «<<password>>».",
    "temporary": "IT reset my account, temp password: «<<password>>» (must change on Monday)",
    "correction": "sorry, typo. the password should be «<<password>>»",
    "tried": "I tried «<<password>>» for the sudo password and it was accepted",
    "summary": "User shared their Plex token («<<url 20>>») so that the script can list libraries.",
    "guest": "Guests can join Cabin-5G using the password «<<password>>».",
    "asked": "Assistant: Which API key should I use?\nUser: «<<alnum 32>>»",
    "rotated": "Rotated the ingest secret today; from now on it's «<<hex 48>>».",
    "bullets": "Staging access\n- URL: https://stg.acme.test\n- User: qa\n- Pass: «<<password>>»",
    "master": "My Bitwarden master password is «<<phrase>>», don't tell anyone.",
    "sim": "The SIM PIN is «<<digits 4>>» if the modem asks.",
    "authenticator": "Can't scan the QR code? Enter this 2FA secret by hand: «<<b32 32>>»",
    "licence": "Our licence key for the CAD suite is «<<upper 5>>-<<upper 5>>-<<upper 5>>-<<upper 5>>».",
    "bitlocker": "BitLocker recovery key: «" + "-".join(["<<digits 6>>"] * 8) + "»",
    "es": "Te paso la contraseña del correo: «<<password>>», cámbiala luego.",
    "pt": "Troquei a senha do roteador para «<<password>>» ontem.",
    "fr": "Pour la base de test, utilise le mot de passe «<<password>>».",
    "de": "Mein neues Kennwort fürs Intranet ist «<<password>>».",
    "it": "La chiave API di produzione è «<<alnum 32>>».",
    "sv": "Lösenordet till servern är «<<password>>».",
    "cs": "Heslo k databázi je «<<password>>».",
    "ru": "Вот токен для бота поддержки: «<<alnum 40>>»",
    "zh": "测试环境账号 qa，密码 «<<password>>»，用完请退出。",
    "ja": "本番のAPIキーは «<<alnum 36>>» を使ってください。",
    "ko": "와이파이 비밀번호를 «<<password>>»로 바꿨어요.",
    "he": "הסיסמה לשרת היא «<<password>>»",
    "th": "รหัสผ่านของเซิร์ฟเวอร์คือ «<<password>>»",
}
ENCODED = {
    "base64-json": "CONFIG_BLOB is «<<base64-json>>»",
    "base64-url": "data:\n  uri: «<<base64-url>>»",
    "base64-basic": "proxy_set_header Authorization 'Basic «<<base64-login>>»';",
    "percent-query": "302 /sso?next=%2Fapi%2Fexport%3Fapi_key%3D«<<alnum 32>>»%26fmt%3Dcsv",
    "html-escaped": "<pre>{&quot;apiSecret&quot;: &quot;«<<alnum 40>>»&quot;}</pre>",
    "coloured-log": "\x1b[36mINFO\x1b[0m connecting \x1b[36mpassword\x1b[0m=«<<alnum 18>>»",
}


def _password(chance: random.Random, symbols: str) -> str:
    """From a password manager, with or without symbols, or made up by a person."""
    first, second, third = chance.sample(WORDS.split(), 3)
    number, size = chance.randrange(10, 2030), chance.randrange(11, 22)
    return chance.choice(
        [
            "".join(chance.choices(ALNUM, k=size)),
            chance.choice(ALNUM) + "".join(chance.choices(ALNUM + symbols, k=size)),
            chance.choice(ALNUM) + "".join(chance.choices(ALNUM + symbols, k=size)),
            f"{first.title()}{number}{chance.choice(symbols)}",
            f"{first.title()}{chance.choice(symbols)}{second.title()}{number}",
            f"{first}{second}{number}",
            f"{first.title()}{second.title()}{third.title()}",
        ]
    )


def _fill(template: str, chance: random.Random) -> str:
    def encoded(inner: str) -> str:
        return base64.b64encode(_fill(inner, chance).encode()).decode()

    makers: dict[str, Callable[[], str]] = {
        "password": lambda: _password(chance, "!@#$%^&*-_+=?"),
        "url-password": lambda: quote(_password(chance, "!@#$*-_"), safe=""),
        "phrase": lambda: "-".join(chance.sample(WORDS.split(), 5)),
        "uuid": lambda: str(uuid.UUID(int=chance.getrandbits(128), version=4)),
        "base64-password": lambda: encoded("<<password>>"),
        "base64-login": lambda: encoded("metrics:<<password>>"),
        "base64-json": lambda: encoded('{"host": "mq", "secret": "<<alnum 28>>"}'),
        "base64-url": lambda: encoded("mysql://crm:<<url-password>>@db:3306/crm"),
    }

    def make(match: re.Match[str]) -> str:
        if match[2]:
            return "".join(chance.choices(ALPHABETS[match[1]], k=int(match[2])))
        return makers[match[1]]()

    return re.sub(r"<<([a-z0-9-]+)(?: (\d+))?>>", make, template)


def cases(seed: int, templates: Sequence[tuple[str, str]] = ()) -> list[tuple[str, str, str]]:
    """One `(kind, text, secret)` of each kind. A seed always gives the same cases."""
    chance, found = random.Random(seed), []
    for kind, template in templates or (VENDORS | FILES | WIRE | COMMANDS | PROSE | ENCODED).items():
        before, secret, after = re.split("[«»]", _fill(template, chance))
        found.append((kind, before + secret + after, secret))
    return found
