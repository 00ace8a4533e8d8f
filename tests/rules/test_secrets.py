"""The secret detectors remove the whole credential, keep what is around it, and leave harmless text alone."""

import base64
import random

import pytest
from smctl.engine.model import Text, merge

from rules.secret_cases import ALNUM, cases

CASES = [case for seed in range(3) for case in cases(seed)]
# Their markers, or the id in their address, go with the secret.
BLOCKS = {"pem", "pem-escaped", "pem-cut", "pgp", "putty", "webhook"}
RANDOM = "k7" + "".join(random.Random(0).choices(ALNUM, k=30))

HARMLESS = [
    "The password reset flow was rewritten in PR #4411 by Ana.",
    "The wifi password is printed on the router.",
    "The new password is complicated.",
    "The password for staging is in `.env.staging`.",
    "The password is `DB_PASSWORD` in the environment.",
    "Passwords are hashed with bcrypt, cost 12.",
    "Login fails on iPhone15Pro with error E1042.",
    "The KMS key id is 3f9a1c52-7b1e-4c0d-9a55-0e6f2b7d8c11.",
    "Token usage for claude-3-5-sonnet-20241022 doubled last week.",
    "The secret is named prod/payments/stripe-v2 in Secrets Manager.",
    "GPG signing key 4AEE18F83AFDEB23 belongs to the release bot.",
    "Pin 21 is SDA and pin 22 is SCL; baud is 115200.",
    "secretName: tls-cert-2024",
    "password_reset_timeout = 259200",
    "session_id: 3f9a1c52-7b1e-4c0d-9a55-0e6f2b7d8c11",
    "pass: 1204, fail: 3",
    "PWD=/home/ana/src/shop2",
    'password = os.environ["DB_PASSWORD"]',
    "password: z.string().min(8),",
    "def load(private_key: Ed25519PrivateKey, password: bytes | None = None): ...",
    "token = base64.urlsafe_b64encode(os.urandom(32))",
    "from botocore.auth import S3SigV4Auth",
    '"Sid": "AllowReadOnlyAccessEC2Resource",',
    "return self.getToken(Parser.TOLERATEDFAILURECOUNTPATH, 0)",
    "npm publish --otp=123456",
    "ftp://ana:apples@ftp.example.com/pub",
    "Sign in with Microsoft365 is on for everyone.",
    f'"Cloud::Gateway::ApiKey": "{RANDOM}",',
    f"arn:aws:secretsmanager:eu-west-1:1:secret:{RANDOM[:6]}-Shop-{RANDOM[6:12]}",
    "PASSWORD_NOT_ALLOWED: Final = 1132",
    f"Usage:\n    >>> encode(claims)\n    'eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}'",
    "git clone git@github.com:python-hyper/h11",
    "The enclave image is built by NitroBuildStep2 in CI.",
    "cmdPath is resolved by FindExecutable2 at start.",
    "The hasLength check is in ListMatcher2.",
    "imagesLoaded flips after InitialFetchDone fires.",
    "Sandia sent the Report2024 on Monday.",
    'Each device is identified by "serialNumber" in the API.',
    "Tenants are identified by UUIDv7 values.",
    "License: LGPLv3+_or_GPLv2+",
    "c->password = g_strdup(p->secret);",
    "La contraseña debe tener 12 caracteres.",
    "密码必须至少包含8个字符。",
    "Пароль хранится в 1Password.",
]


def found(policy, text, label=""):
    spans = [span for _, span in policy.scan([Text(text, label=label)]).spans]
    assert not [span.error for span in spans if span.error]
    secrets = merge((span.start, span.end, "") for span in spans if span.rule.detects == "secret")
    return [text[start:end] for start, end, _ in secrets]


def test_every_secret_goes_whole(policy):
    missed = [kind for kind, text, secret in CASES if not any(secret in s for s in found(policy, text))]
    assert missed == []


def test_nothing_but_the_secret_goes(policy):
    wider = [kind for kind, text, secret in CASES if kind not in BLOCKS and found(policy, text) != [secret]]
    assert wider == []


def test_redacted_text_is_clean(policy):
    assert [kind for kind, text, _ in CASES if found(policy, policy.conceal(text))] == []


def test_secrets_are_found_within_one_long_text(policy):
    concealed = policy.conceal(
        "\n\nThe build finished, and nothing else changed.\n\n".join(c[1] for c in CASES)
    )
    assert [kind for kind, _, secret in CASES if len(secret) > 6 and secret in concealed] == []
    assert concealed.count("The build finished, and nothing else changed.") == len(CASES) - 1


def test_a_secret_goes_the_same_way_far_into_a_text(policy):
    calm = "Nothing else changed in the café.\n" * 400
    for _, text, _ in cases(0):
        assert found(policy, f"{calm}\n{text}\n\n{calm}") == found(policy, f"\n{text}\n\n")


@pytest.mark.parametrize(
    "template",
    [
        "ghp_{}",
        "Try acme_{}",
        "Authorization: Bearer {}",
        "eyJhbGciOiJIUzI1NiJ9.{0}.{0}",
        "Use {} as the API key.",
        "curl -u bob:{} https://ci.internal",
        "git clone https://{}@git.internal/shop",
    ],
)
def test_a_long_secret_goes_whole(policy, template):
    value = "".join(random.Random(1).choices(ALNUM, k=8000))
    concealed = policy.conceal(f"{'Calm. ' * 3000}{template.format(value)} {'Calm. ' * 3000}")
    assert (value[:8] in concealed, value[-8:] in concealed, concealed.count("Calm.")) == (False, False, 6000)


def test_a_disguised_secret_is_found_wherever_it_stands(policy):
    secret = f"gh\u200bp_{RANDOM}"
    for at in (0, 1, 30_000):
        assert found(policy, f"{'é' * at} {secret} {'é' * 9000}\u00a0") == [secret]


def test_disguises_on_many_lines_leave_each_secret_in_its_place(policy):
    chance = random.Random(3)
    noise = ["All is well.\n" * 500, "é\u200b\n", "ﬁne…\n", "\x1b[1mbold\x1b[0m\n", "😀\U000e0041\n"]
    secrets = [f"gh\u200bp_{RANDOM}{number}" for number in range(40)]
    text = "".join(f"{''.join(chance.choices(noise, k=4))}{secret}\n" for secret in secrets)
    assert found(policy, text) == secrets


def test_a_disguised_block_is_followed_to_its_end(policy):
    calm = "All is well. " * 2000
    for block in (f"<pri\u200bvate>{calm}</pri\u200bvate>", f"<private>{calm}</private>"):
        assert policy.conceal(f"{calm}{block}\u00a0{calm}") == f"{calm}[REDACTED]\u00a0{calm}"
    assert policy.conceal(f"{calm}</pri\u200bvate> Public.") == "[REDACTED] Public."


def test_a_value_that_was_harmless_in_one_place_is_judged_anew_in_another(policy):
    value = RANDOM[::-1]
    assert [found(policy, f'{name} = "{value}"') for name in ("cache_key", "api_key")] == [[], [value]]


@pytest.mark.parametrize("text", HARMLESS)
def test_harmless_text_passes(policy, text):
    assert found(policy, text) == []


@pytest.mark.parametrize(("label", "secret"), [("api_key", True), ("dbPassword", True), ("commit", False)])
def test_metadata_is_judged_by_its_key(policy, label, secret):
    assert found(policy, RANDOM, label) == ([RANDOM] if secret else [])


@pytest.mark.parametrize(
    "template",
    [
        "Use {}\nas the admin password.",
        "Password for staging                {}",
        "The password I set up for you on the new dev box a day or so ago is {}",
        # Each of these cues has a harmless twin.
        "La clave del wifi es {}",
        "le dbMdp est {}",
        "wifi_mdp est {}",
        "Sandinya adalah {}",
        "katasandi wifi {}",
        "Nie znam hasla, to chyba {}",
        "The app user is identified by '{}'",
        "ana.git@acme.io:{}",
        "git@gitea.acme.io:{}",
        "miclave: {}",
    ],
)
def test_a_password_in_wrapped_wordy_or_ambiguous_text(policy, template):
    assert found(policy, template.format(password := f"K{RANDOM[:8]}4x!q")) == [password]


@pytest.mark.parametrize("heading", ["Password", "Pass\u200bword", "\x1b[1mPassword\x1b[0m"])
def test_a_long_table_keeps_no_password(policy, heading):
    passwords = [f"K{row}x{RANDOM[row % 20 :][:10]}" for row in range(500)]
    rows = "".join(f"| host{row} | {password} |\n" for row, password in enumerate(passwords))
    concealed = policy.conceal(f"| Host | {heading} |\n|---|---|\n{rows}\nThat is all.")
    assert [password for password in passwords if password in concealed] == []
    assert concealed.endswith(" |\n\nThat is all.")


@pytest.mark.parametrize(
    ("template", "shape"),
    [
        ("The password for staging: {}", "Falcon{}.33"),
        ("user scott is identified by {}", "tiger{}"),
        ("Backup codes, just made them here: {}", "87{0} 23{0}"),
    ],
)
def test_a_password_that_looks_like_a_name_still_goes(policy, template, shape):
    secret = shape.format(random.Random(4).randrange(10, 99))
    assert found(policy, template.format(secret)) == [secret]


@pytest.mark.parametrize(
    "template",
    [
        "Sorry, that was the wrong password. The right one is {}.",
        "user: what's the password?\nana: one sec\nana: {}",
        "{} is what the router wants when it asks for the admin password.",
        "my pasword is {} can u check",
    ],
)
def test_a_password_told_a_sentence_or_a_turn_away(policy, template):
    assert found(policy, template.format(password := f"xK4a{RANDOM[2:10]}q7Zb")) == [password]


def test_base64_within_base64(policy):
    encoded = base64.b64encode(base64.b64encode(f"token={RANDOM}".encode())).decode()
    assert found(policy, f"payload {encoded} sent") == [encoded]


def test_a_seed_gives_the_same_cases():
    assert cases(7) == cases(7) != cases(8)
