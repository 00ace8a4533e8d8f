# The pieces that the secret detectors share: where a value starts and ends, and what is not a secret.
version: 1
kind: detector
define:
  # --- Where a value starts and ends
  # In JSON and URLs a word can follow an escape directly, as in `\nTOKEN` or `%3DTOKEN`.
  sec_start: '\b|_|\\[nrt]|\\u00[0-9a-fA-F]{2}|%[0-9A-Fa-f]{2}'
  sec_quote: '\\*["''`]|&quot;|&#3[49];'
  sec_newline: '\r?\n|(?:\\r)?\\n'
  sec_uuid: '[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}'
  # A machine-made value: base64, hex, or several such parts. Asking for a sign of randomness, early or late
  # in it, keeps the long names of source code from reaching `when`.
  sec_token_char: '[\w+/.~:|%!$#*@-]'
  sec_token_sign: '[0-9]|[a-z][A-Z]{2}[a-z]|[A-Z][a-z][A-Z][a-z]{1,2}[A-Z]|[a-z]{20}|[A-Z]{20}'
  sec_token: '[\w+/-]{{sec_token_char}}{0,9}{{sec_token_sign}}{{sec_token_char}}{6,}[\w+/-]=*|[\w+/-]{{sec_token_char}}{9,}{{sec_token_sign}}(?:{{sec_token_char}}*[\w+/-])?=*'
  sec_token_hint: '[\w+/-]{{sec_token_char}}*(?:{{sec_token_char}}{9}{{sec_token_sign}}|{{sec_token_sign}}{{sec_token_char}}{7})|[0-9]{{sec_token_char}}{15}'
  # A character of a password that is not in quotes: ASCII, Latin, Greek or Cyrillic.
  sec_char: '[!#-\[\]-_a-~\x{c0}-\x{52f}]|\\[!#-mo-qsu-~]'
  sec_first: '[!#-&(-+\--9<?-\[^_a-~\x{c0}-\x{52f}]'
  # Such a password runs to a space or to the next field, less the punctuation that closes a sentence.
  sec_stop: '[.,;:)\]}'']*(?:[^!#-\[\]-_a-~\x{c0}-\x{52f}\\]|\\+[nrt"\s]|\\?$)'
  # What closes a turn in a model's chat template.
  sec_turn_end: '<\|[a-z_]+\|>|<(?:end_of_turn|eos)>|\[/INST\]'
  sec_next_field: '\.?&(?:quot|[lr][ds]quo|lt|gt);|&(?:amp;)?[a-z_]{2,}=|;[A-Za-z][A-Za-z ]{2,}=|,[a-z_]{3,}[=:]|\.?</[A-Za-z:_-]+>|<br ?/?>|[.,]?{{sec_turn_end}}'
  sec_end: '{{sec_stop}}|{{sec_next_field}}'
  sec_bare: '(?P<value_bare>{{sec_first}}{{sec_char}}*?){{sec_end}}'
  sec_double: '\\+"(?P<value_escaped>[^"\n]*?[^"\\\n])\\+"|"(?P<value_double>(?:[^"\\\n]|\\.)+)"'
  sec_single: '\\?''(?P<value_single>[^''\n]*[^''\\\n])\\?''|`(?P<value_code>[^`\n]+)`'
  sec_typeset: '[“‘«„「] ?(?P<value_typeset>[^\s“”‘’«»„「」]+) ?[”’»“」]|\*\*(?P<value_bold>[^\s*`]\S{2,60}?)\*\*'
  sec_quoted: '"""(?P<value_triple>[^"\n]+)"|&quot;(?P<value_html>[^\s&]+)&quot;|{{sec_double}}|{{sec_single}}|{{sec_typeset}}'
  sec_value: '{{sec_quoted}}|{{sec_bare}}'

  # --- Stand-ins
  sec_masked: '(?i)redacted|x{5}|xxxx-xxxx|\*{3}|\.{3}|…|•|0{10}|#{4}|_{4}|example|placeholder|123456789|abcdefgh'
  sec_prompting: '(?i)(?:^|[^a-z0-9])(?:your|insert|replace|enter|dummy|fake|sample)(?:[-_ ]|pass|api|token|key|secret)|change[-_ ]?(?:me|it|this)|[-_ ]here$'
  sec_variable: '^\$(?:[{(].*|[A-Z][A-Z_]*[0-9]?|[A-Z0-9]+_\w+|[a-z][a-z_]*(?:[A-Z][a-z]+)*|env:\w+|[0-9])$|\$\{\w|\$[A-Z]{2,}_[A-Z]{3}'
  sec_template: '\{\{[ .a-zA-Z]{3}|^#?\{[a-z_A-Z.\[\]]*[0-9]?(?:!r)?(?:\}|$)|^<[\pL_ ./|-]*[0-9]?(?:>|$)|^\[[\pL_ .-]*\]?$|^%(?:\w+%|\(\w+\).*|[sdrv](?:$|[^A-Za-z0-9].*))$'
  sec_location: '^(?:[a-z][a-z0-9+]+://|(?:arn|urn|vault|env|file|ref|ssm|secretsmanager):|~/|\.\.?/|[A-Z]:\\|ENC[\[(])|^/?[a-z_.-]{3,}/[a-z_.-]{2,}(?:/|$)|^/[a-z]+$|^/Users/|^(?:/[a-z][a-z0-9_.-]*){2,}/?$'
  sec_file: '^[\w./-]+\.(?:txt|json|ya?ml|pem|key|crt|env|py|[jt]sx?|md|rst|html?|conf|ini|toml|sh|go|rs|php|java|png|p12|kdbx|com|org|net|io|dev)(?::[0-9]+)?$'
  sec_hashed: '^(?:\$(?:2[abxy]|argon2\w*|[156y]|apr1|scrypt|pbkdf2[\w-]*)\$|pbkdf2_|(?i:sha-?(?:1|256|384|512)|md5)[-:=$])'
  sec_generic_word: [
    my, the, a, an, some, new, old, test, testing, bad, wrong, good, valid, invalid, top, super, very, not, 'no', strong, secure,
    user, name, username, db, api, app, auth, access, client, proxy, refresh, private, session, bearer, basic, oauth, github,
    password, passwords, passwd, passphrase, pass, pwd, pw, word, phrase, secret, secrets, token, key, credential, credentials,
    foo, bar, baz, spam, eggs, abc, xyz, xxx, xxxx, value, string, str, text, bytes, 'null', none, nil, 'true', 'false', undefined,
    empty, blank, unset, set, required, optional, hidden, masked, filtered, removed, default, todo, tbd, n/a, 'yes', id, goes,
    incomplete, include, omit, same, origin, inherit, read, write, only, current, prompt, ask, env, file, keyring, keychain, vault, '1234',
  ]
  sec_generic: '(?i)^(?:{{sec_generic_word}}[-_ .:@/]*)+[0-9]?$|^[^\pL0-9]*$|^(?:[a-z]{1,12}(?:[._]|%20)?)?(?:password|secret)(?:\\+n)?$|^p(?:@|%[0-9a-f]{2})ss(?:w[o0]rd)?$|^(?:mock|fake|dummy)[-_]'
  # How the sample values of the OAuth, WebSocket and JWT standards and of the usual TOTP tutorial begin.
  sec_standard_sample: '^(?:mF_9\.B5f|2YotnFZ|czZCaGRS|SlAV32hk|tGzv3JOk|7Fjfp0ZB|gX1fBat3|h480djs9|ad180jjd|dGhlIHNhbXBsZ|JBSWY3DPEHPK)'
  sec_spelled_password: '(?i)^p[a@4][s$5]{2}w[o0]rd!?$|^(?:my|top|super)?s[e3][ck]r[ei3]t$|^(?:iam|thisis)(?:an?|my|not)?(?:sensitive|secret)$'
  sec_sequence: '(?i)^(?:0?123456(?:78?)?|abc123|abcd1234|abcdef(?:g|123456)?)$|1a2b3c4d|a1b2c3d4'
  # Words that end in "password" describe one.
  sec_described_password: '^(?:[a-z]{3,24}|(?:[A-Za-z][a-z]+-)+)password[0-9]?$|^username%3Apassword$'
  # Fingers on the home row.
  sec_mashed: '^[asdfghjklqweo0-9]{0,14}(?:sd[fkl]|lkj|kfj|asdf)[asdfghjklqweo0-9]{0,14}$'
  # A field of a format string, a repetition in a grammar, HTML, the id of a Windows account, or a schema's type.
  sec_notation: '^\{[0-9]\.[a-z_]{3}|^[0-9]\*[0-9]*[A-Z]{3,}$|%[0-9]\.f|</?span\b|^[a-z]+\.&quot$|^S-1-[0-9-]+$|^(?:string\?|[a-z]String)$'
  sec_sample: '{{sec_standard_sample}}|{{sec_spelled_password}}|{{sec_described_password}}|{{sec_sequence}}|{{sec_mashed}}|{{sec_notation}}'
  sec_stand_in: '{{sec_masked}}|{{sec_prompting}}|{{sec_variable}}|{{sec_template}}|{{sec_location}}|{{sec_file}}|{{sec_hashed}}|{{sec_generic}}|{{sec_sample}}'
  # What the base64 in a manual decodes to: a phrase, or the stock user and password.
  sec_sample_decoded: '(?i)^(?:user(?:name)?:pass(?:word)?|Aladdin:.*|foo:bar)$|^(?:\w+:)?(?:not|my|some|this|the|hello)(?: [a-z]+)+[.!]?$'

  # --- Words and code
  sec_hump: '[A-Z][a-z]{0,2}[aeiouy][a-z]+|[A-Z][a-z]{1,2}[aeiouy]|[AEIOU][a-z]{2,}|[A-Z][a-z]{2}|Html|Https?|Id|To|Of|In|By|Or|On|Is|As|At'
  sec_name: '_*(?:[a-z]+|(?:b|base|sha|utf|md)[0-9]+[a-z]*|[A-Z]{0,4}{{sec_hump}}|[A-Z]{2,})(?:{{sec_hump}}|URL|API|JWT|ID|Base64|_+[A-Za-z]*|{{sec_hump}}T)*'
  # A variable, attribute, call, index or type.
  sec_code: '^[-*&!(\[{$@~]*{{sec_name}}(?:(?:\??\.|->|::)#?{{sec_name}})*(?:[?!]?$|(?:\(|\[|<|\|+|[,=]){{sec_name}}?(?:$|[.,()\[\]<>''=])|\[[0-9:-]+(?:\]|$)|\([0-9]+$|\([a-z_]+->[a-z_]+$)'
  sec_word_part: '(?:[a-z]{1,15}|[A-Z]{1,15})?(?:[A-Z]{0,4}{{sec_hump}}|[0-9]{1,5}[A-Z][a-z]{4,})*(?:[0-9]{1,4}[a-z]?|[A-Z]{1,3})?|[0-9]{1,10}[A-Za-z]?|[A-Z][a-z]+[A-Z]{2,5}'
  # Words and short numbers, however they are joined: a name, where a random value was expected.
  sec_words: '^{{sec_word_part}}(?:[-_./:|@#+~$*]+{{sec_word_part}})*=?$'
  # Parts of names that hold digits too, as in Ed25519PublicKey and base64.b64encode.
  sec_symbol_name: '(?:Private|Public|Secret|Signing)Key|[A-Z][a-z]{5,}[A-Z][a-z]{2,}$|^[a-z]{4,}[A-Z][a-z]{3,}\w*[A-Z][a-z]{3,}$'
  sec_symbol_path: '^[a-z_]{3}[a-z0-9_]*\.(?:[a-z_]{4,}\.|\w+\([a-z_]{3})|^[a-z_]{4,}\.[a-z_]{3,}\.|\.[a-z_]{6,}$'
  sec_symbol: '{{sec_symbol_name}}|^[A-Z][a-z]{2,}[0-9]+(?:[A-Z][a-z]{3,}){2}|{{sec_symbol_path}}|{{sec_qualified}}|{{sec_constant}}|^(?:io|com|org)\.[a-z.]+/[A-Za-z]+$'
  sec_qualified: '^_?[a-z]{3,}[0-9]{0,2}[a-z]*\.(?:[A-Z][a-z]+[A-Z][A-Za-z]{2,12}|[A-Z]+_[A-Z0-9_]+)$|^[A-Za-z_][\w.]*\((?:$|\)\.)'
  sec_humps: '(?:[A-Z][a-z]?[aeiouy][a-z]{2,}){3}|^[A-Z]+[0-9]*{{sec_hump}}{3,}$|^{{sec_hump}}{2,}V[0-9][A-Za-z]+$'
  # Two whole words among acronyms and numbers, as in ListEC2Instances; or a constant of a class.
  sec_whole_word: '[A-Z](?:[hlrtc]?[aeiouy][a-z]{2,}|[a-z][aeiouy][a-z]{2,})|[AEIOU][a-z]{4,}'
  sec_name_filler: '(?:{{sec_hump}}|[A-Z]{1,5}[0-9]{0,4}|[0-9]{1,4}(?:x[0-9])?){0,5}'
  sec_camel: '^{{sec_name_filler}}(?:{{sec_whole_word}}{{sec_name_filler}}){2,}$'
  sec_constant: '^[A-Za-z]*[A-Z][a-z]{3,}\.[A-Z][A-Z0-9_]+$|^\w+[a-z]{4}\.(?:Py)?[A-Z]{2,}(?:_[A-Z]+)+$'
  sec_not_random: '{{sec_words}}|{{sec_humps}}|{{sec_camel}}|{{sec_symbol}}|{{sec_stand_in}}'
  # Changes of case that random letters are full of, and names seldom have.
  sec_scramble: '[A-Z1-9][a-z][A-Z0-9]|[a-z][0-9]+[a-z]|[0-9][a-z]{2}[A-Z0-9]|[a-z][A-Z]{2,}[a-z]{1,2}[A-Z]'
  # Passwords that people make of words: AmberFalconRiver, AmberFalcon!, amber-falcon-river, Amber2024, amberfalcon42.
  sec_joined_words: '(?:[A-Z][a-z]{2,}){3,6}|[a-z]{3,}(?:-[a-z]{3,}){2,}'
  sec_dressed_words: '(?:[A-Z][a-z]{2,}){1,4}(?:[0-9]{2,4}[!#$*?]*|[!#$*]+[0-9]*)|[a-z]{5,}[0-9]{2,4}[!#$*]*'
  sec_worded: '^(?:{{sec_joined_words}}|{{sec_dressed_words}})$'
  # The same shapes, made of the words of programs and forms.
  sec_login_word: '(?i)pass|secret|token|(?:\b|_|api)key|(?-i:Key)|auth|cred|crypt|user|login|hash|valid|requir|reset|change|store|prompt|provid|manag|config|vault'
  sec_program_word: '(?i)str(?:ing)?$|type|field|input|error|value|name|option|param|class|object|callback|handler|default|polic|data|text|file|refer'
  sec_jargon: '{{sec_login_word}}|{{sec_program_word}}|[a-z]{3}ed$|-(?:to|of|in|the|and|by|for|at|on|not)-'
  # Looser shapes, for where a password is expected: amber_falcon-42, Amber#7Falcon, Amber&Falcon.
  sec_any_word: '[A-Za-z][a-z]{2,}'
  sec_joint: '[-_.@#!&+*$%=]'
  sec_numbered_words: '{{sec_any_word}}(?:{{sec_joint}}?{{sec_any_word}}){0,4}{{sec_joint}}?[0-9]{1,4}(?:{{sec_joint}}?{{sec_any_word}}){0,3}[!#$*?@%&]*'
  sec_parted_words: '{{sec_any_word}}(?:[-.]{{sec_any_word}}){2,}|[A-Z][a-z]{2,}(?:[@#!&+*$][A-Z][a-z]{2,})+'
  sec_chosen: '{{sec_numbered_words}}|{{sec_parted_words}}|{{sec_made_up_value}}|(?:[A-Z][a-z]*){3,}[a-z]{2}[0-9]*[!#$*]*'
  sec_chosen_hint: '[a-z]{3}{{sec_joint}}?[0-9]|[a-z]{3}[-.][A-Za-z]+[-.][A-Za-z]{3}|[a-z][A-Z][a-z]*[A-Z]|[a-z][@#!&+*$]'
  # Hosts, products, classes and idioms take those shapes too, and give themselves away by their words.
  sec_system_word: [
    server, service, cloud, cluster, platform, account, setting, directory, domain, system, client, module, plugin, portal, console,
    google, amazon, azure, microsoft, windows, linux, ubuntu, debian, python, java, script, docker, kube, postgres, mysql, redis,
    staging, backend, frontend, runner, worker, gateway, network, database, secur, control, request, response, session, context,
    component, helper, factory, builder, exception, encod, decod, generat, strength, length, expir, rotat, version, release, feature,
    branch, ticket, issue, sprint, migrat, update, create, delete, forgot, based, sensitive, connect, identit, instance, protocol,
  ]
  sec_system_part: [
    app, api, web, dev, prod, test, ops, team, host, node, east, west, form, page, view, flow, mode, get, set, self, only, but, non,
    not, too, per, via, one, two, factor, end, out, off, for, the, and, with, use, new, old, sign, log, mail, sql, net, com, org, www, step,
  ]
  sec_system_hump: '(?:App|Api|Web|Dev|Ops|Team|Form|Page|View|Flow|Mode|Get|Set|Hub|Kit|Boot|Core|Grid|Guard)(?:[^a-z]|$)'
  sec_system_name: '(?i:{{sec_system_word}}|(?:^|[-_.]){{sec_system_part}}(?:[-_.0-9]|$))|{{sec_system_hump}}'
  sec_not_chosen: '{{sec_jargon}}|{{sec_system_name}}|{{sec_term}}|{{sec_stand_in}}'
  sec_is_chosen: '^(?:{{sec_chosen}})$'
  # Letters with digits or symbols, or capitals where no word has them.
  sec_mixed: '\pL.*[0-9]|[0-9].*\pL|[\pL0-9][!@#$%^&*+=~?]+[\pL0-9]|[a-z][A-Z]+[a-z]{1,2}[A-Z]|[a-z][A-Z]{2,}[a-z]'
  # Terms that mix letters and digits, and turn up in talk about credentials.
  sec_algorithm: '(?i:sha|md|aes|rsa|des|rc|argon|pbkdf|pkcs|base|utf|oauth|ed|x|hs|rs|es|tls|ssl|ipv|wpa|fido|ntlm|rfc|pep|iso|cve|soc|win|python|ec|http|x?chacha|poly|hmac|scram|secp|u?int|blake|v)[-#v]?[0-9]+[a-zA-Z]{0,2}[0-9]?'
  sec_product: '(?i:1password|base64url|(?:office|microsoft)365|auth0|k8s|i18n|2fa|e2e|s3|log4j|psycopg2|boto3|urllib3|sqlite3|pop3)'
  sec_quantity: '[0-9][0-9.,:/+-]*(?:[A-Za-z]{1,2}|-[a-z-]+|bits?|mins?|days?|chars?|%)|[0-9]+[.:/-][0-9.:/TZ+-]+|[A-Z]{2,8}-[0-9]+|[a-z]*#[0-9]+|0x[0-9A-Fa-f]{1,16}'
  sec_term: '^(?:[A-Za-z]{2,}[-_/.])*(?:{{sec_algorithm}}|{{sec_product}})(?:[-_/.+](?:{{sec_algorithm}}|[A-Za-z]+|[0-9]+))*[?!]?$|^{{sec_quantity}}[?!]?$|^[\w.+-]+@[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,}$'
  # Minified code and regular expressions.
  sec_minified: '^.{30,}[(){}].*[(){}]|\(\?[:i]|\[\^?0-9|\\[sdw][*+]|^[a-zA-Z],[a-z]{3,}[A-Z][a-z]+:|^\w{1,2}\([a-z],[a-z]\)?$|^this\.\w+\.|^\w&&\('
  sec_not_password: '{{sec_minified}}|{{sec_symbol}}|{{sec_stand_in}}|{{sec_term}}|{{sec_code}}'
  # Several words are a passphrase only if they are not a sentence.
  sec_sentence: '(?i)(?:^|\s)(?:the|an?|is|are|to|of|for|in|or|and|not|must|be|with|if|you|this|pass\w*|secret|token|key|de|la|le|der|ist)(?:[\s.,:]|$)|\s.*[^\pL0-9 !-]|[^\pL0-9 !-].*\s|^\s|\s$|^\S+\s\S*\pL$'
