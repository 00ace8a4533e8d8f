# Credentials that their issuer marks. Vendors lengthen their tokens, so a body has a least length only.
version: 1
kind: detector
define:
  sec_body: '[\w-]{18,}'
  sec_dotted_body: '[\w+/=-]{6,}(?:\.?[\w+/=-]){14,}'
  # What a random body has, and a branch or container name that shares its prefix lacks.
  sec_dense: '[A-Za-z0-9]{18}|[a-z0-9][A-Z]|{{sec_uuid}}'
  sec_not_vendor: '{{sec_words}}|(?i:x{8}|0{12}|example|placeholder|redacted|your[-_]?(?:api|key|token|secret))'

  sec_ai: [
    sk-,                       # OpenAI, Anthropic, OpenRouter, DeepSeek, Moonshot, Langfuse
    gsk_, xai-, pplx-, csk-,   # Groq, xAI, Perplexity, Cerebras
    hf_, api_org_, r8_,        # Hugging Face, Replicate
    nvapi-, fw_, tgp_v1_,      # NVIDIA, Fireworks, Together
    lsv2_, llx-, wandb_v1_,    # LangSmith, LlamaCloud, Weights & Biases
    pcsk_, m0-, jina_,         # Pinecone, Mem0, Jina
    tvly-, e2b_, esecret_,     # Tavily, E2B, Anyscale
  ]
  sec_cloud: [
    AIza, GOCSPX-,                         # Google API key, OAuth client secret
    dop_v1_, doo_v1_, dor_v1_,             # DigitalOcean
    cfk_, cfut_, cfat_,                    # Cloudflare
    HRKU-, nfp_, rnd_, vcp_, vck_,         # Heroku, Netlify, Render, Vercel
    fo1_, tskey-, pul-, ops_eyJ,           # Fly.io, Tailscale, Pulumi, 1Password
    sbp_, sb_secret_, napi_, npg_,         # Supabase, Neon
    pscale_tkn_, pscale_pw_, pscale_oauth_, # PlanetScale
    AVNS_, xau_, dckr_pat_, dckr_oat_,     # Aiven, Xata, Docker Hub
  ]
  sec_code_host: [
    glpat-, gldt-, glrt-, glptt-, glcbt-, gloas-, glsoat-, glagent-, glft-, glimt-, GR1348941, # GitLab
    ATATT3, ATCTT3, ATBB,                  # Atlassian, Bitbucket
    npm_, pypi-AgE, rubygems_, CLOJARS_,   # registries
    AKCp, cmVmdGtu,                        # JFrog
    CCIPAT_, CCIPRJ_, bkua_, sgp_,         # CircleCI, Buildkite, Sourcegraph
    squ_, sqp_, sqa_,                      # SonarQube
  ]
  sec_payment: [
    sk_live_, sk_test_, rk_live_, rk_test_, whsec_, # Stripe, Clerk, Svix
    sq0atp-, sq0csp-, FLWSECK-, FLWSECK_TEST-,      # Square, Flutterwave
    shpat_, shpss_, shpca_, shppa_,                 # Shopify
    pdl_live_apikey_, pdl_sdbx_apikey_, APP_USR-,   # Paddle, Mercado Pago
    access-production-, access-sandbox-,            # Plaid
    duffel_live_, duffel_test_, shippo_live_, shippo_test_, EZAK, EZTK, # Duffel, Shippo, EasyPost
  ]
  sec_service: [
    lin_api_, lin_oauth_, ntn_, secret_, figd_, # Linear, Notion, Figma
    PMAK-, CFPAT-, tfp_, pat-na1-, pat-eu1-,    # Postman, Contentful, Typeform, HubSpot
    xkeysib-, xsmtpsib-, apify_api_, phx_,      # Brevo, Apify, PostHog
    NRAK-, NRII-, NRAA-, glsa_, sntryu_,        # New Relic, Grafana, Sentry
    rdme_, pnu_, pnb_, fio-u-, aio_,            # ReadMe, Prefect, Frame.io, Adafruit
    sm_team_,                                   # smctl
  ]
  # Tokens that hold dots or standard base64.
  sec_dotted: [
    ya29., 1//0, ABSK, bedrock-api-key-,     # Google OAuth, Amazon Bedrock
    hvs., hvb., hvr.,                        # Vault
    dp.pt., dp.st., dp.sa., dp.ct.,          # Doppler
    SG., mlsn., sk.eyJ, sl.u., sl.B,         # SendGrid, MailerSend, Mapbox, Dropbox
    glc_, sntrys_, dt0c01., dt0s16., fm2_,   # Grafana Cloud, Sentry, Dynatrace, Fly.io
    Atzr|, Atza|, v4.local., v2.local.,      # Login with Amazon, PASETO
  ]

  sec_aws_id: '(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}'
  sec_shaped_cloud: 'LTAI[A-Za-z0-9]{12,}|AKID[A-Za-z0-9]{32}|dapi[0-9a-f]{32}(?:-[0-9])?|[A-Za-z0-9]{14}\.atlasv1\.[\w=-]{40,}'
  sec_shaped_azure: '[\w~.-]{3}[0-9]Q~[\w~.-]{30,}[\w~-]|[A-Za-z0-9]{52}JQQJ9[A-Za-z0-9]{19,}=*'
  sec_shaped_chat: '[0-9]{8,12}:AA[\w-]{30,}|EAA[A-Za-z0-9]{60,}|A{19}[A-Za-z0-9%]{50,}|AAAA[\w-]{7}:APA91b[\w-]{50,}'
  sec_shaped_mail: 'SK[0-9a-f]{32}|key-[0-9a-f]{32}|[0-9a-f]{32}-us[0-9]{1,2}|re_[A-Za-z0-9]{8}_[A-Za-z0-9]{20,}'
  sec_shaped_other: 'pat[A-Za-z0-9]{14}\.[0-9a-f]{64}|oy2[a-z0-9]{43}|fc-[0-9a-f]{32}|00D[A-Za-z0-9]{12}![\w.]{40,}\w|A3-[A-Z0-9]{6}(?:-[A-Z0-9]{5,11}){4,5}|K10[0-9a-f]{64}::[a-z]+:\w{16,}'
  sec_shaped_hint: 'LTAI|AKID|dapi[0-9a-f]{8}|\.atlasv1\.|[0-9]Q~|JQQJ9|[0-9]:AA|EAA[A-Za-z0-9]{16}|A{19}|:APA91b'
  sec_shaped_hint_more: '(?:SK|key-|fc-)[0-9a-f]{16}|pat[A-Za-z0-9]{14}\.|[0-9a-f]-us[0-9]|re_[A-Za-z0-9]{8}_[A-Za-z0-9]{12}|oy2|00D[A-Za-z0-9]{12}!|A3-[A-Z0-9]{6}-|K10[0-9a-f]{16}'

  sec_webhook_chat: 'hooks\.slack\.com/(?:services|workflows|triggers)/|discord(?:app)?\.com/api/(?:v[0-9]+/)?webhooks/|\.office\.com/webhook(?:b2)?/'
  sec_webhook_other: 'hooks\.zapier\.com/hooks/catch/|/open-apis/bot/v2/hook/|maker\.ifttt\.com/use/|/with/key/|\.make\.com/|/build_hooks/|/integrations/deploy/|\.infura\.io/v3/|\.alchemy\.com/v2/'

  sec_pem_label: '[A-Z0-9 ]{0,24}(?:PRIVATE KEY(?: BLOCK)?|OpenVPN Static key V1)'
  sec_pem_break: '(?:[\s>"'',+#]|\\+[nr])'
  sec_pem_header: '(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{1,80}{{sec_pem_break}}+'
  sec_pem_line: '(?:[A-Za-z0-9+/=]|\\/)'
  sec_pem_close: '(?:{{sec_pem_break}}+{{sec_pem_line}}+){0,2}(?:{{sec_pem_break}}|\.|…)*-{4,5} ?END {{sec_pem_label}} ?-{4,5}'
  # With no END line the key stops at its last line of base64, and the prose after it is kept.
  sec_pem_cut: '{{sec_newline}}[A-Za-z0-9+/]*[A-Z0-9+/][A-Za-z0-9+/]*[A-Z0-9+/=][A-Za-z0-9+/=]*'
  sec_putty: 'Private-Lines: [0-9]+{{sec_newline}}(?P<value>[A-Za-z0-9+/=]{16,}(?:{{sec_newline}}[A-Za-z0-9+/=]{16,})*(?:{{sec_newline}}[A-Za-z0-9+/=]*{{sec_newline}}?Private-MAC: [0-9a-f]+)?)'
  sec_age_or_wallet: 'AGE-SECRET-KEY-1[A-Z0-9]{50,}|\b(?:[xyz]prv|nsec1)[A-Za-z0-9]{56,}'
  sec_jwk: '"(?:d|p|q|dp|dq|qi|k)\\?": ?\\?"(?P<value2>[\w-]{40,})'

rules:
  - id: secret.github
    detects: secret
    match:
      pattern: 'gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,}'
      hint: 'gh[pousr]_|github_pat_'
      within: 600
    when: not matches(match.text, '(?i)x{8}|0{12}|example')
    tags: [vendor]
    message: GitHub token
    examples:
      match: ['token ⟦ghp_{{fake alnum 36}}⟧.', '⟦github_pat_{{fake alnum 22}}_{{fake alnum 59}}⟧']
      pass: ['ghp_{{fake x 36}}', Classic tokens start with ghp_ and are being retired.]

  - id: secret.supermemory
    detects: secret
    match:
      pattern: '{{sec_start}}(?P<value>sm_{{sec_body}})'
      hint: 'sm_[\w-]{18}'
      within: 600
    when: >-
      not match.text.startswith('sm_project_') and matches(match.text, {{sec_dense}})
      and not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: Supermemory API key
    examples:
      match: ['Local printed ⟦sm_{{fake alnum 22}}_{{fake alnum 64}}⟧ at first start.']
      pass: ['sm_project_{{fake hex 32}}', sm_capture_mode_for_this_session]

  - id: secret.ai-provider
    detects: secret
    match:
      pattern: '{{sec_start}}(?P<value>{{sec_ai}}{{sec_body}})'
      hint: '{{sec_ai}}[\w-]{18}'
      within: 600
    when: matches(match.text, {{sec_dense}}) and not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: API key of a model provider or AI service
    examples:
      match: ['Use ⟦sk-ant-api03-{{fake alnum 93}}AA⟧.', '"first\n⟦hf_{{fake alpha 34}}⟧\n"']
      pass: [sk-learn-pipeline-for-churn-v2, hf_hub_download_with_retries, sk-your-api-key-goes-here]

  - id: secret.cloud
    detects: secret
    match:
      pattern: '{{sec_start}}(?P<value>{{sec_cloud}}[\w-]{12,})'
      hint: '{{sec_cloud}}'
      within: 600
    when: matches(match.text, {{sec_dense}}) and not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: Credential of a cloud or database host
    examples:
      match: ['maps?key%3D⟦AIza{{fake alnum 35}}⟧', '⟦dop_v1_{{fake hex 64}}⟧']
      pass: [napi_create_string_utf8]

  - id: secret.code-host
    detects: secret
    match:
      pattern: '{{sec_start}}(?P<value>{{sec_code_host}}{{sec_body}}(?:=[0-9A-Za-z]{8}|(?:\.[0-9a-z]{2})?\.[0-9a-z]{9}\b)?)'
      hint: '{{sec_code_host}}'
      within: 600
    when: matches(match.text, {{sec_dense}}) and not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: Token of a code host, package registry or build service
    examples:
      match: ['⟦glpat-{{fake alnum 20}}⟧', '⟦npm_{{fake alnum 36}}⟧', '⟦ATATT3{{fake alnum 170}}={{fake hex 8}}⟧']
      pass: [npm_config_fetch_retry_maxtimeout]

  - id: secret.payment
    detects: secret
    match:
      pattern: '{{sec_start}}(?P<value>{{sec_payment}}{{sec_body}}(?:[\w+/]{4,}=*)?)'
      hint: '{{sec_payment}}'
      within: 600
    when: not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: Secret key of a payment or commerce service
    examples:
      match: ['⟦sk_live_{{fake alnum 24}}⟧', '⟦shpat_{{fake hex 32}}⟧']
      pass: ['pk_live_{{fake alnum 24}}', 'sk_test_{{fake x 24}}']

  - id: secret.service
    detects: secret
    match:
      pattern: '{{sec_start}}(?P<value>{{sec_service}}{{sec_body}})'
      hint: '{{sec_service}}[\w-]{18}'
      within: 600
    when: matches(match.text, {{sec_dense}}) and not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: API key of a hosted service
    examples:
      match: ['⟦lin_api_{{fake alnum 40}}⟧', '⟦PMAK-{{fake hex 24}}-{{fake hex 34}}⟧']
      pass: [secret_rotation_interval_in_days]

  - id: secret.dotted
    detects: secret
    match:
      pattern: '{{sec_start}}(?P<value>{{sec_dotted}}(?:\w+\.)?{{sec_dotted_body}})'
      hint: '{{sec_dotted}}'
      within: 600
    when: matches(match.text, {{sec_dense}}) and not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: Access token of a hosted service
    examples:
      match: ['It is ⟦SG.{{fake alnum 22}}.{{fake alnum 43}}⟧.', '⟦dp.st.prd.{{fake alnum 43}}⟧']
      pass: [hvs.client.read_secret_version]

  - id: secret.shaped
    detects: secret
    match:
      # `bot` is how a Telegram token stands in its URL.
      pattern: '(?:{{sec_start}}|/bot)(?P<value>{{sec_shaped_cloud}}|{{sec_shaped_azure}}|{{sec_shaped_chat}}|{{sec_shaped_mail}}|{{sec_shaped_other}})'
      hint: '{{sec_shaped_hint}}|{{sec_shaped_hint_more}}'
      within: 600
    # Within a longer run of base64, such as an image, these short marks occur by chance.
    when: >-
      not matches(match.text, {{sec_not_vendor}}) and not matches(match.text, '[^A]A{8}|A{30}')
      and not matches(match.after, '^[A-Za-z0-9+]') and not matches(match.before, r'[A-Za-z0-9+/]{24}[+/]$|[A-Za-z0-9+/]{60}\s+$')
    tags: [vendor]
    message: Token in a vendor's format (Azure, Databricks, Telegram, Twilio, Mailchimp and others)
    examples:
      match:
        - 'api.telegram.org/bot⟦{{fake digits 10}}:AA{{fake alnum 33}}⟧/getMe'
        - '⟦{{fake alnum 3}}8Q~{{fake alnum 34}}⟧'
        - '⟦{{fake hex 32}}-us14⟧'
      pass: ['{{fake hex 32}}', 'data:image/png;base64,{{fake alnum 40}}/EAA{{fake alnum 80}}']

  - id: secret.shaped-discord
    detects: secret
    match:
      pattern: '{{sec_start}}(?P<value>[MNO][\w-]{22,27}\.[\w-]{6}\.[\w-]{27,})'
      hint: '{{sec_token_like}}'
      within: 300
    when: not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: Discord bot token
    examples:
      match: ['⟦MTA4{{fake alnum 22}}.{{fake alnum 6}}.{{fake alnum 38}}⟧']
      pass: ['M{{fake x 23}}.{{fake x 6}}.{{fake x 27}}']

  - id: secret.aws-key-id
    detects: secret
    match: {pattern: '{{sec_start}}(?P<value>{{sec_aws_id}})\b', hint: '{{sec_aws_id}}', within: 600}
    when: not matches(match.text, 'EXAMPLE|X{8}')
    tags: [vendor]
    message: AWS access key id
    examples:
      match: ['⟦AKIA{{fake upper 16}}⟧']
      pass: ['AKIA{{fake upper 9}}EXAMPLE']

  - id: secret.aws-secret
    detects: secret
    match:
      # The secret has no mark of its own, but travels with its id.
      pattern: '{{sec_aws_id}}[\s\S]{0,60}?(?:[^A-Za-z0-9+/\\]|\\[nt])(?P<value>[A-Za-z0-9+/]{40})(?:[^A-Za-z0-9+/]|$)'
      hint: '{{sec_aws_id}}'
      within: 600
    when: matches(match.text, '[A-Z]') and not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: AWS secret access key
    examples:
      match: ['deploy,AKIA{{fake upper 16}},⟦{{fake base64 40}}⟧']
      pass: ['AKIA{{fake upper 16}} leaked in {{fake hex 40}}']

  - id: secret.slack
    detects: secret
    match: {pattern: '(?:xoxe\.)?(?:xox[a-z]|xapp)-[0-9A-Za-z][\w%-]{18,}', hint: 'xox[a-z]-|xapp-', within: 600}
    when: not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: Slack token
    examples:
      match: ['⟦xoxb-{{fake digits 12}}-{{fake digits 13}}-{{fake alnum 24}}⟧']
      pass: [xoxb-your-bot-token-goes-here]

  - id: secret.webhook
    detects: secret
    match:
      pattern: '(?:{{sec_webhook_chat}}|{{sec_webhook_other}})(?P<value>[\w/@-]{12,})'
      hint: '{{sec_webhook_chat}}|{{sec_webhook_other}}'
      within: 600
    when: not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: Address that works as a credential
    examples:
      match: ['https://hooks.slack.com/services/⟦T{{fake upper 8}}/B{{fake upper 10}}/{{fake alnum 24}}⟧']
      pass: ['https://hooks.slack.com/services/T0000/B0000/{{fake X 24}}']

  - id: secret.jwt
    detects: secret
    match: {pattern: 'eyJ[\w-]{10,}=*\.[\w-]*=*(?:\.[\w-]{10,}=*){1,3}', hint: 'eyJ[\w-]{10}', within: 100000}
    when: not matches(match.before, {{sec_doctest}})
    tags: [vendor]
    message: JSON Web Token
    examples:
      match: ['Got ⟦eyJ{{fake alnum 33}}.eyJ{{fake alnum 60}}.{{fake alnum 43}}⟧.']
      pass: [A JWT starts with eyJhbGciOiJIUzI1NiJ9 and has three parts.]

  - id: secret.private-key
    detects: secret
    match:
      pattern: '-{4,5} ?BEGIN {{sec_pem_label}} ?-{4,5}{{sec_pem_break}}*{{sec_pem_header}}*{{sec_pem_line}}{16,}(?:{{sec_pem_break}}+{{sec_pem_line}}{16,})*(?:{{sec_pem_close}}|{{sec_pem_cut}})?'
      hint: 'PRIVATE KEY|OpenVPN Static key'
      within: 10000
    tags: [vendor]
    message: Private key
    examples:
      match:
        - "Key:\r\n⟦-----BEGIN RSA PRIVATE KEY-----\r\n{{fake base64 64}}\r\n{{fake base64 6}}==\r\n-----END RSA PRIVATE KEY-----⟧\r\nDone."
        - '{"k": "⟦-----BEGIN PRIVATE KEY-----\n{{fake base64 64}}\n{{fake base64 20}}\n-----END PRIVATE KEY-----⟧\n"}'
        - "⟦-----BEGIN OPENSSH PRIVATE KEY-----\n{{fake base64 70}}\n{{fake base64 31}}⟧\nThe output was cut here."
      pass:
        - The file starts with -----BEGIN PRIVATE KEY----- and is PKCS 8.
        - "-----BEGIN PUBLIC KEY-----\n{{fake base64 64}}\n-----END PUBLIC KEY-----"

  - id: secret.private-key-tail
    detects: secret
    match:
      pattern: '{{sec_start}}(?P<value>(?:[A-Za-z0-9+/]{60,76}{{sec_newline}})+(?:[A-Za-z0-9+/=]{1,76}{{sec_newline}}){0,2}-----END {{sec_pem_label}}-----)'
      hint: 'PRIVATE KEY|OpenVPN Static key'
      within: 100000
    tags: [vendor]
    message: The end of a private key
    examples:
      match: ["$ tail -3 id_rsa\n⟦{{fake alnum 64}}\n{{fake base64 22}}==\n-----END RSA PRIVATE KEY-----⟧"]
      pass: ["{{fake base64 64}}\n-----END CERTIFICATE-----"]

  - id: secret.key-file
    detects: secret
    match:
      pattern: '{{sec_putty}}|{{sec_age_or_wallet}}|{{sec_jwk}}'
      hint: 'Private-Lines: |AGE-SECRET-KEY-1|[xyz]prv|nsec1|"(?:d|p|q|dp|dq|qi|k)\\?": ?\\?"[\w-]{16}'
      within: 600
    when: not matches(match.text, {{sec_not_vendor}})
    tags: [vendor]
    message: Private key of PuTTY, age, a wallet or a JWK
    examples:
      match:
        - "Private-Lines: 1\n⟦{{fake base64 48}}\nPrivate-MAC: {{fake hex 64}}⟧"
        - '⟦AGE-SECRET-KEY-1{{fake upper 58}}⟧'
        - '{"kty": "OKP", "x": "{{fake alnum 43}}", "d": "⟦{{fake alnum 43}}⟧"}'
      pass: ["Public-Lines: 1\n{{fake base64 48}}"]
