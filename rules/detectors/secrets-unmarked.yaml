# Tokens of vendors that no rule names, and credentials behind an encoding.
version: 1
kind: detector
define:
  sec_secret_prefix: [sk, rk, ak, pat, key, api, apikey, tok, token, secret, sec, live, prod, auth, priv, access]
  # Prefixes of ids and digests, which are as random as tokens.
  sec_id_prefix: [
    pk, pub, public, phc, id, sha1, sha256, sha384, sha512, md5, msg, req, resp, call, toolu, srvtoolu, chatcmpl, cmpl, asst, thread,
    run, step, file, batch, msgbatch, ftjob, vs, rs, fc, org, proj, prj, dpl, team, user, usr, acct, cus, pi, ch, sub, si, in, evt, price,
    pm, seti, cs, txn, re, po, ord, order, inv, doc, mem, job, task, trace, span, sess, session, conv, app, client, node, repo, commit,
  ]
  sec_marked_secret: '(?i)(?:^|[_-]){{sec_secret_prefix}}[_-](?:[a-z0-9]{1,8}[_-])?[a-z0-9]{20}'
  sec_mixed_case: '[a-wyz][A-Z]{2}|[A-Z][a-z][A-Z0-9]|[a-wyz][A-Z][0-9]|[1-9][a-z]{1,2}[A-Z]'
  sec_mixed_run: '[0-9][A-Za-z0-9+/-]*{{sec_mixed_case}}[\w+/-]{2}|[0-9][A-Za-z]+[0-9]+[A-Za-z0-9]*[a-wyz][A-Z]'
  # A hint that ends where the run does is reported once, however long the run.
  sec_run_end: '[\w+/-]*(?:[^\w+/-]|$)'
  # All that the `when` of secret.prefixed can accept.
  sec_mixed_hint: '[0-9][A-Za-z][\w-]*[a-z][A-Z]|[a-z][A-Z][\w-]*[0-9][A-Za-z]|[a-z][A-Z]{2}[a-z]{1,2}[A-Z]'
  sec_token_like: '{{sec_mixed_hint}}|(?i:{{sec_marked_run}})'
  sec_object_id: '^{{sec_id_prefix}}[_-]|^(?:AAAA[BCE]|MII|iVBOR|Qm|age1|ssh-)'
  sec_credential_word: '(?i)(?:api[-_]?)?key|token|secret|credential|password|auth|authenticate|unauthorized|bearer|jwt|hmac|fernet|encrypt|unseal'
  sec_credential_talk: '(?i)(?:\b|_){{sec_credential_word}}s?(?:\b|_)|\bto sign (?:the|our|all|your)\b|{{sec_key_abroad}}'
  sec_env_name: '[A-Z]_[A-Z]{2,}=.?$'
  sec_public_name: '(?:PUBLIC|PUB|HASH|SUM|SHA[0-9]*|DIGEST|CERT|SID|UID)[A-Z_]*=.?$|[?&]\w+=$|(?:v=DKIM1|k=rsa|k=ed25519); p=$|"(?:kty|crv)".*"[xyn]": ?"$'
  sec_marked_run: '(?i:{{sec_secret_prefix}})[_-](?:[a-z0-9]{1,8}[_-])?[A-Za-z0-9]{20}'
  sec_scrambled_run: '[A-Za-z0-9-]{8}{{sec_scramble}}[\w-]{3}|[0-9][A-Za-z0-9-]*{{sec_mixed_case}}|{{sec_scramble}}[A-Za-z0-9-]*[0-9][A-Za-z-]*[a-z][A-Z]'
  sec_random_run: '{{sec_scrambled_run}}|{{sec_marked_run}}'
  sec_prefix: '[A-Za-z][A-Za-z0-9]{1,11}[_-]'
  sec_slug: '^(?:[a-z]+[0-9]?-){3,}[a-z]{4,}(?:[0-9]{1,2}[a-z]{4,})?$'
  # Four characters of base64 that stand for three of ASCII. One random group in ten passes.
  sec_ascii_group: '[CDI-Za-f][A-HQ-Xg-nw-z0-3][ABEFIJMNQRUVYZcdghklopstwx014589][\w+/-]'
  sec_ascii_run: '{{sec_ascii_group}}{4}[\w+/-]*'
  sec_argument_start: '[A-Za-z]\((?:["''][^"''\n]{1,60}["''], ?)?["'']| -[a-z] ["'']?|(?m:^)(?:\$ )?[a-z][\w-]+(?: [\w:/.@-]+){1,6} |(?m:^)(?i:user|human): '
  sec_data_talk: '(?i)(?:\b|_)(?:u?id|uuid|sha\d*|md5|rev|pub\w*|cert\w*|data|cid)s?(?:\b|_)|[a-z]Id\b|hash|digest|checksum|commit|fingerprint|thumbprint|signature|integrity|cursor|nonce|etag|b64|base64|atob|encod|decod|address|wallet|trace|docker|git |image|folder|document|sheet|draft|example'
  sec_hex_cue: '(?i:\b(?:secret|(?:api|admin|access|signing|encryption|auth|bearer) (?:key|token))\b|токен доступа|(?:api|访问) ?(?:密钥|令牌)|(?:clave|chave|clé) (?:de )?api|api-schlüssel)'
  sec_url_escape: '%(?:3[ADad]|2[02])'
  # Services whose keys have no mark, so that people call the key by the service's name.
  sec_service_name: [
    algolia, datadog, honeycomb, mailgun, twilio, openweather, weatherapi, newsapi, serpapi, serper, mistral, cohere, deepgram,
    assemblyai, elevenlabs, pinecone, weaviate, qdrant, wandb, pagerduty, opsgenie, rollbar, bugsnag, newrelic, new relic, postmark,
    mailjet, sparkpost, vonage, nexmo, plivo, pusher, infura, etherscan, coinmarketcap, binance, alphavantage, finnhub, shodan,
    virustotal, rapidapi, tmdb, omdb, giphy, unsplash, pexels, yelp, deepl, ipinfo, opencage, tomtom, zendesk, freshdesk, intercom,
    mixpanel, amplitude, contentful, cloudinary, browserstack, saucelabs, codecov, coveralls, snyk, fastly, linode, vultr, hetzner,
    meilisearch, typesense, pushover, todoist, toggl, clockify, sonarr, radarr,
  ]
  sec_service_value: '[A-Za-z0-9]{20,128}|{{sec_uuid}}'
  sec_service_object: '(?i)event|issue|incident|monitor|dashboard|message|span|object|record|index|call|job|run|request|account|project|sid\b|fix|deploy|version|release|build|error|log|\bin $'
  sec_client_call: '(?:Client|Api|API|SDK|\.(?:init|initialize|configure|authenticate|login))\((?:["''][^"''\n]{1,60}["''], ?)?["'']'
  sec_secret_path: '/(?:reset[-_]?password|password[-_/]reset|reset|magic[-_]?link|verify[-_]email|activate|invite|tokens?|api[-_]?key|webhooks?|hooks)/'

rules:
  - id: secret.prefixed
    detects: secret
    match:
      pattern: '(?:^|[^\w/+.%\\-]|\\[nrt]|%3[Dd])(?P<value>{{sec_prefix}}[\w-]*{{sec_random_run}}[\w-]*|{{sec_marked_run}}[\w-]*)'
      hint: '{{sec_token_like}}'
      within: 600
    when: >-
      len(match.text) >= 23 and matches(match.text, '[0-9A-Z]') and not matches(match.text, {{sec_not_vendor}})
      and not matches(match.text, {{sec_humps}}) and not matches(match.text, {{sec_object_id}}) and not matches(match.text, {{sec_slug}})
      and (matches(match.text, {{sec_marked_secret}})
           or matches(match.text, r'^(?:[a-z][a-z0-9]+[_-])+[\w-]{30}|^[A-Z]{2,8}[_-][\w-]{30}') and entropy(match.text) >= 4.3
           and matches(match.text, '[a-z][A-Z].*[a-z][A-Z]') and matches(match.text, '[0-9][A-Za-z]|[a-z][A-Z]{2}[a-z]{1,2}[A-Z]'))
      and not matches(match.before, r'(?i)(?:id|cursor|etag|hash|nonce)\W{1,5}$|sha256=$|[\w+/-]{40}\s+$') and not matches(match.after, r'^(?:\.[a-z]|[(/+])')
    tags: [heuristic]
    message: Random value with a prefix, as vendors mark their tokens
    examples:
      match: ['Try ⟦acme_live_{{fake hex 32}}⟧ instead.', 'Try ⟦zq_{{fake alnum 40}}⟧ instead.']
      pass: ['toolu_{{fake alnum 36}}', 'build_{{fake hex 40}}', 'sha512-{{fake alnum 86}}==']

  - id: secret.random
    detects: secret
    match:
      pattern: '(?:^|[ \t="''`(]|[:\n]\r?\n)(?P<value>[\w+/-]*{{sec_mixed_run}}[\w+/-]*=*)(?:[\s"''`,;)\\]|\.?$|\.\s|\.?{{sec_turn_end}})'
      hint: '{{sec_mixed_run}}{{sec_run_end}}'
      within: 400
    when: >-
      24 <= len(match.text) <= 128 and not matches(match.text, {{sec_not_random}})
      and (matches(match.before + ' ' + match.after[:40], {{sec_credential_talk}}) or matches(match.before, {{sec_env_name}}))
      and not matches(match.before, {{sec_public_name}}) and entropy(match.text) >= 3.8 and not match.after.startswith(' =')
      and not matches(match.text, {{sec_object_id}}) and not matches(from_base64(match.text), {{sec_sample_decoded}})
      and not matches(match.before, {{sec_not_cued}}) and not matches(match.before + match.after[:40], {{sec_other_key}})
      and not matches(match.before, {{sec_doctest}})
      and not matches(match.before, r'[\w+/]{40}\W*$|(?i:signature|integrity|cursor|nonce|etag)\W*$')
    tags: [heuristic]
    message: Random value in talk of credentials
    examples:
      match: ['Paste ⟦xK4a{{fake alnum 32}}⟧ into the API key field.']
      pass: ['The draft is xK4a{{fake alnum 32}} in the shared drive.']

  # With no name at all, only its randomness speaks for a value, so it must be long and stand by itself.
  - id: secret.argument
    detects: secret
    match:
      pattern: '(?:{{sec_argument_start}})(?P<value>[\w+/-]*{{sec_mixed_run}}[\w+/-]*=*)(?:["''`]|\r?\n|$| -)'
      hint: '{{sec_mixed_run}}{{sec_run_end}}'
      within: 400
    when: >-
      30 <= len(match.text) <= 260 and entropy(match.text) >= 4.2 and matches(match.text, '[0-9].*[0-9]')
      and not matches(match.text, {{sec_not_random}}) and not matches(match.text, {{sec_object_id}})
      and not matches(match.text, {{sec_humps}}) and not matches(match.text, r'^[a-z]+[_/-]|^/')
      and not matches(match.before + ' ' + match.after[:40], {{sec_data_talk}})
      and not matches(match.before, {{sec_doctest}}) and not matches(match.before, r'[\w+/]{40}')
      and (from_base64(match.text) == '' or match.text.startswith('eyJ') and len(match.text) > 100)
    tags: [heuristic]
    message: Long random value given to a command or a call
    examples:
      match: ['client = acme.Client("⟦xK4a7{{fake alnum 35}}⟧")', 'acme login -t ⟦xK4a7{{fake alnum 35}}⟧']
      pass: ['open_draft(id="xK4a7{{fake alnum 35}}")', 'b64decode("xK4a7{{fake alnum 35}}")']

  - id: secret.hex
    detects: secret
    match:
      pattern: '{{sec_hex_cue}}[^\n.]{0,60}[ "''`](?P<value>[0-9a-f]{32,128})(?:[\s"''`,;)]|\.?$|\.\s|\.?{{sec_turn_end}})'
      hint: '{{sec_hex_cue}}[^\n.]*[ "''`][0-9a-f]{8}'
      within: 300
    when: >-
      not matches(match.before + ' ' + match.after[:30], {{sec_data_talk}}) and not matches(match.text, {{sec_not_random}})
      and not matches(match.before, {{sec_doctest}}) and not matches(match.before, {{sec_other_key}})
    tags: [heuristic]
    message: Hexadecimal value in talk of a secret
    examples:
      match: ['The webhook secret changed, and is now ⟦{{fake hex 48}}⟧.']
      pass: ['The secret was removed in commit {{fake hex 40}}.']

  - id: secret.base64
    detects: secret
    match:
      pattern: '{{sec_start}}(?P<value>{{sec_ascii_run}}(?:\r?\n{{sec_ascii_run}})*(?:\r?\n(?:{{sec_ascii_group}}*[\w+/]{2,3}=|{{sec_ascii_group}}+\b))?=*)'
      hint: '(?:\b|_){{sec_ascii_group}}{4}|(?:\\[nrt]|\\u00[0-9a-fA-F]{2}|%[0-7][0-9A-Fa-f]){{sec_ascii_group}}{4}'
      within: 300
    when: detects('secret', from_base64(match.text)) and not matches(match.before, {{sec_named_other}})
    tags: [heuristic]
    message: Credential in base64
    examples:
      # The first twelve characters stand for `password=`, and each `azR4` or `UTda` for three more.
      match: ['echo ⟦cGFzc3dvcmQ9azR4UTdaazR4⟧ | base64 -d']
      pass: [echo aGVsbG8gdGhlcmUsIHdvcmxk | base64 -d]

  - id: secret.url-encoded
    detects: secret
    match:
      pattern: '[\w.~%+!*-]*{{sec_url_escape}}[\w.~%+!*-]*[\w%!*]'
      hint: '(?i)(?:pass|pwd|secret|token|key|bearer|basic|%2F%2F)\S*{{sec_url_escape}}'
      within: 100000
    when: len(match.text) >= 14 and detects('secret', from_url(match.text))
    tags: [heuristic]
    message: Credential in URL encoding
    examples:
      match: ['?db=⟦mysql%3A%2F%2Fapp%3A{{fake alnum 12}}%40db⟧&x=1']
      pass: ['?next=https%3A%2F%2Fshop.internal%2Fpassword%3Fstep%3D2']

  - id: secret.service-named
    detects: secret
    match:
      pattern: '(?i:{{sec_service_name}})(?P<between>[^\n]{0,40}?[ ="''`:])(?P<value>{{sec_service_value}})(?:[\s"''`,;)\\]|\.?$|\.[\s<]|<\|)'
      hint: '(?i:{{sec_service_name}})'
      within: 600
    when: >-
      matches(match.text, '[0-9]') and not matches(match.text, {{sec_not_random}}) and not matches(match.text, '^(?:[A-Z]{2}[0-9a-f]{32}|0x.*)$')
      and not matches(match.groups.between, {{sec_data_talk}}) and not matches(match.groups.between, {{sec_service_object}})
      and not matches(match.before, {{sec_id_word}}) and not matches(match.before, {{sec_public_name}})
      and (not matches(match.text, '^[0-9a-f]{40}$|-') or matches(match.groups.between, r'^\W*$'))
    tags: [heuristic]
    message: Random value that goes by the name of a service
    examples:
      match: ['Datadog: ⟦{{fake hex 32}}⟧', "algoliasearch('SHOP', '⟦{{fake hex 32}}⟧')"]
      pass: ['Datadog trace {{fake hex 32}} is slow.', 'The Twilio retry landed with {{fake hex 40}}.']

  - id: secret.handed-over
    detects: secret
    match:
      pattern: '(?:{{sec_client_call}}|{{sec_secret_path}})(?P<value>[\w-]{24,200})(?:[\s"''`,;)?\\]|/?$|\.\s|\.$)'
      hint: '(?:{{sec_client_call}}|{{sec_secret_path}})[\w-]{24}'
      within: 600
    when: >-
      not matches(match.text, {{sec_not_random}}) and not matches(match.text, {{sec_object_id}}) and not matches(match.text, {{sec_uuid}})
    tags: [heuristic]
    message: Random value given to a client, or in a link that grants access
    examples:
      match: ['maps = MapsClient("⟦{{fake hex 32}}⟧")', 'https://shop.internal/reset-password/⟦xK4a{{fake alnum 32}}⟧']
      pass: ['https://shop.internal/reset-password/how-to-choose-a-good-one']
