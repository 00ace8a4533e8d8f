# Values that a file, a header or a command line names as credentials, whoever issued them.
version: 1
kind: detector
define:
  sec_password_word: [
    contraseña, contrasena, palavra-passe, mot de passe, mot_de_passe, passwort, kennwort, wachtwoord, hasło,
    пароль, şifre, sifre, parola, 密码, 密碼, 口令, パスワード, 비밀번호, 비번, 암호, पासवर्ड, كلمة المرور, كلمة السر, كلمة مرور, كلمة سر,
    رمز عبور, kata sandi, mật khẩu, lösenord, adgangskode, passord, salasana, jelszó, סיסמה, รหัสผ่าน,
    κωδικός πρόσβασης, পাসওয়ার্ড, پاس ورڈ, گذرواژه, கடவுச்சொல், పాస్‌వర్డ్, kata laluan, nenosiri, lozinka, contrasenya,
    slaptažodis, парола, losenord, mat khau, باسورد, باسوورد, پسورد, พาสเวิร์ด, รหัสไวไฟ, 패스워드, code wifi, code wi-fi,
    code d'accès, wlan-schlüssel, netzwerkschlüssel, código de acceso, zugangscode, код доступа,
  ]
  # In any other case these are the seam of a name, as in hasLoaded, imagesLoaded and chosenHandler.
  sec_password_abroad: '{{sec_password_word}}|(?-i:[Hh][ae]slo|[Gg]eslo|[Ss]enha|H[AE]SLO|GESLO|SENHA)'
  sec_password_name: '(?i)pass(?:word|wd|[-_]?phrase|code)|secret|psk|{{sec_password_abroad}}'
  # These also mean other things, so they need more from their value.
  sec_abbreviation: '(?i)pass|pw|mdp|clave|creds?|credentials?'
  sec_key_name: '(?i)(?:api|access|auth|private|master|secret|encryption|signing|app|license)[-_ ]?(?:key|token)'
  sec_short_name: '(?i:pwd|(?:\b|_|\\n|db|ssh|store|key|smtp|admin|user|root){{sec_abbreviation}})|{{sec_key_name}}|[a-z]P(?:ass|w)'
  # Hyperscan is fastest on patterns that start with plain ASCII words, so hints list the others apart.
  sec_name_hint: '(?i:pass(?:word|wd|[-_]?phrase|code)|secret|psk)[\w-]*|(?i:pwd)|{{sec_abbreviation}}|{{sec_key_name}}'
  sec_closing_hint: '[\\"''`\]*\[0-9]*'
  sec_pair_hint: '&quot|&#3|[\s,{\\n"''`]+(?i:(?:(?:parameter)?value|default)[\\"''` ]*[:=]|type +=)|", ?"Type"'
  # A value of plain letters is taken for a variable, so the hint asks for a quote, digit, symbol or odd capital.
  sec_value_sign: '[^\w\s.,()\[\]:]\S{3}|\S{3}[^\w\s.,()\[\]:]|[0-9]|[A-Z][a-z]?[A-Z]|[a-z][A-Z]\b|[A-Z][a-z]\b|["''`][^\n]{5}|(?:[A-Z][a-z]+){3}'
  sec_value_hint: '(?: string)?[ \t]*[:=：?](?:[ &\w]*=| &\w+ )?[ \t*>]*\S*{{sec_value_sign}}'
  sec_between_word: '(?i:string|str|bytes?|value|default|name|key|or|CDATA|SecretStr|from|new|quot;|type)|[bru]["'']'
  sec_between_char: '[\s\\"''`*\[\]:=：>|?,({<!/&@-]|\\n'
  sec_between_hint: '[\s\\"''`*\])]*(?:[:=：>(,|?<&\[]|or |string|(?i:value|default|type)){{sec_filler_hint}}'
  sec_filler_hint: '(?:{{sec_between_char}}|{{sec_between_word}})*'
  sec_token_word: '(?i)token|key|secret|password|credential|auth|bearer|cookie|session|sessid|pepper|(?-i:_SALT)|hmac|jwt|seed|licen[cs]e'
  sec_token_abbreviation: '(?i:pat|sig|sas|otp|totp|tok|cred|priv)|sid|SID'
  sec_token_field: '(?i)(?:amz|goog)-signature|_login|sonar\.login|[?&](?:code|appid)'
  sec_token_name: '{{sec_token_word}}|{{sec_token_field}}|(?:\b|_){{sec_token_abbreviation}}'
  sec_token_name_hint: '(?:{{sec_token_word}}|{{sec_token_field}})[\w-]*|{{sec_token_abbreviation}}s?{{sec_name_tail}}'
  sec_name_tail: '(?:[_-][A-Za-z0-9]{1,16}|[A-Z][a-z]{1,12}|[0-9]{1,2}){0,2}'
  # A tail that makes the name about a credential, not of one.
  sec_about_place: '(?i)file|path|dir|name|id$|ids|arn|ref|ur[li]|env|var|header|param|cmd|command|manager|mgr|store|user|pub|class'
  sec_about_form: '(?i)hash|digest|sha|md5|len|min|max|type|regex|pattern|algo|method|scheme|format|encod|version|prefix|size|char|check'
  sec_about_use: '(?i)field|label|prompt|hint|polic|reset|expir|time|ttl|age$|_at|count|error|msg|message|last|print|icon|text|title|help'
  sec_about_tail: '{{sec_about_place}}|{{sec_about_form}}|{{sec_about_use}}'
  sec_not_named: '{{sec_stand_in}}|{{sec_term}}|{{sec_minified}}'
  sec_other_head: '(?i)(?:pub|public|publishable|site|cache|idempotency|foreign|partition|sort|row|object|s3|host|gpg|pgp|dedupe?|lock|project|issue|page|next|request|change|update|sequence|continuation|pagination|sync|cancel|trace|websocket|verify|verification|hashed|etag)[-_ ]?'
  # The word stands within a resource's name, or ends the name of a type, as in "Cloud::Gateway::ApiKey".
  sec_within_name: '\b(?:arn|urn):[\w:*/.-]*$|::[A-Z]\w+::[A-Z]\w+": "$'
  # An indented prompt is a docstring's; a pasted session starts at the margin.
  sec_doctest: '\n {4,}>>> [^\n]*(?:\n[^\n]*)?$'
  sec_named_other: '(?:{{sec_other_head}}(?i:key|token|password)s?\w{0,8}|\bClient(?:Request)?Token|HashKey)[^A-Za-z0-9]*$|{{sec_within_name}}'
  sec_named_vaguely: '(?:(?:^|[^\w?&-])(?i:keys?)|(?i:session|seed|sid|sig|primary[-_]?key|code))[^A-Za-z0-9]*$'
  sec_licence_name: '^(?:(?:[AL]?GPL|GFDL|BSD|Apache|Artistic|MPL|EPL)[-v][0-9](?:[-.+_]|$)|LicenseRef-|CC-BY-)'
  sec_id_like: '^(?:[0-9a-fA-F]+|{{sec_uuid}}|[0-9A-Z]{26})$|:|^[a-z]{3,}[/_-]'
  sec_type: ': ?&?(?:str|[sS]tring|SecretStr|bytes)|\[[0-9]*\]| string'
  sec_equals: '(?:{{sec_quote}}\]?|\*\*|{{sec_type}})?[ \t]*(?::=|=>|\?=|:-|[:=：])(?:\*\*[ \t]| !!str | &[a-z]\w* )?[ \t]*'
  sec_literal: '[bruNE@]|(?:[A-Z][A-Za-z]+(?:::from|::new|\.from)?|\[\]byte)\('
  # `name: X` then `value: Y`, as in Kubernetes, XML settings, property lists and Terraform.
  sec_pair: '{{sec_quote}}?(?:[\s,{]|\\n|type += string|"Type": ?"\w+")+{{sec_quote}}?(?i:(?:parameter)?value|default){{sec_quote}}? *[:=] ?'
  sec_setting: '(?:PASSWORD|PASSWD|PASSPHRASE|_PASS|_PWD|_SECRET)(?:=|: )'
  sec_password_label: '{{sec_password_name}}(?P<tail>{{sec_name_tail}})|(?P<short>{{sec_short_name}})'
  sec_user_then_password: '(?:user(?:name)?|login): \S+\s+password:\x20'
  # Where punctuation at the end of a line belongs to the value: the line holds nothing else, and the value has a digit.
  sec_whole_line: '(?m)^[ \t]*(?:password|passwd|passphrase)(?: = |: )(?P<value2>[^\s"''`\\(\[{]*[0-9][^\s"''`\\(\[{]*[)\]}:])\r?$'
  sec_element: '(?:</t[dh]>\s*<td|"(?: [A-Za-z]+="[^"<>]*")*>\s*<value|</key>\s*<string|</name>\s*<value|"| [A-Za-z]+="[^"<>]*")?>\s*(?:<!\[CDATA\[)?'
  sec_argument: '{{sec_quote}}\)?(?:,| or| \|\|| \?\?) ?|\(| (?:\|\||\?\?|===?) '
  # After a token's name: an assignment (or a YAML block or list), a name-value pair, an XML element or an argument.
  sec_token_link: '{{sec_equals}}(?:[|>]-?\s+|\[|\r?\n[ \t]+)?|{{sec_pair}}|{{sec_element}}|{{sec_argument}}'
  sec_enclosed: '(?:{{sec_password_name}}|{{sec_short_name}}|keyMaterial)(?:{{sec_element}}(?P<value>[^\s<][^\s<]{3,200}?)\s*(?:\]\]>)?</|{{sec_argument}}{{sec_quoted}})'
  sec_login_call: '(?i:auth|login|credentials?|authenticate|WiFi\.begin)(?: ?= ?)?\(["''][^"''\n]{1,60}["''], ?["''](?P<value2>[^"''\s]{4,200}|[a-z]{4}(?: [a-z]{4}){3})["'']'
  sec_element_hint: '(?:"?| [A-Za-z]+="[^"<>]*")>[^<]*<[/!]|</(?:key|name|t[dh])>|"[^<>\n]*>\s*<value>'
  sec_argument_hint: '(?:[\\"''`)]*(?:,| or| \|\|| \?\?| ===?) ?|\()[\\"''`]+[^\s"''`]*(?:[0-9!@#$%^&*+=~?]|[a-z][A-Z]|[a-z]-[a-z]+-)'
  sec_login_hint: '(?i:auth|login|credentials?|authenticate|WiFi\.begin)[ =]*\(["''][^"''\n]+["''], ?["'']'
  sec_userinfo: '://[^\s:/"''<>]*:(?P<value>[^\s"`]{1,120})@[\w\[$<{(]'
  sec_authorization: '(?i:authorization){{sec_quote}}?\]? ?[:=,] ?{{sec_quote}}?(?:[A-Za-z-]{3,16} )?|(?:[Bb]earer|Basic|SSWS) +'
  sec_token_as_user: '://(?P<value2>[\w-]{20,})(?::|:x-oauth-basic)?@\w'
  sec_go_dsn: '\w:(?P<value3>[^\s:"]{4,80})@(?:tcp|unix)\('
  sec_sample_host: '^@(?:(?:[\w-]+\.)*example\.(?:com|org|net)|(?:my|some)?host(?:name)?)(?:[:/\s"]|$)'
  sec_oracle_dsn: '(?:thin:|sqlplus )\w+/(?P<value4>[^\s"]{4,80})@'

  # --- Command lines and directives, each up to where its password starts
  sec_sql: '(?i:identified (?:with \w+ )?by|(?:with|encrypted|login) password|set password for \S+ =) '
  # "Rows are identified by …" is a sentence, where SQL names a user first.
  sec_identified_in_prose: '(?i)\b(?:is|are|was|were|be|been|being|uniquely|also|not) (?-i:identified by) "?$'
  sec_server_directive: 'requirepass|masterauth|auth_pass|wpa-psk|bindpw|rootpw|snmp-server community'
  sec_user_command: 'net user \S+|net use [^\n]{1,80} /user:\S+|wpa_passphrase \S+|ConvertTo-SecureString(?: -String)?'
  sec_variable_command: '(?:ENV|#define|export|setenv|setx|set -g?x) \w*(?:PASSWORD|PASS|_PWD|SECRET|TOKEN|KEY)'
  sec_config_command: '(?:config|configure|secrets?) set \S*(?i:password|secret|token|key)(?: --body| -b)?'
  sec_netrc: '(?:machine \S+|default)\s+login \S+\s+password'
  sec_router: '(?:enable|username \S+(?: privilege [0-9]+)?) (?:secret|password) [07]'
  sec_directive: '(?:{{sec_server_directive}}|{{sec_user_command}}|{{sec_variable_command}}|{{sec_config_command}}|{{sec_netrc}}|{{sec_router}}) +'
  sec_flag: '(?:\s|^)--?(?:[a-z]+-){0,3}(?:password|passwd|passphrase|pass|pw|pwd|secret|token|api-?key|auth-?key|storepass|keypass|requirepass)[ =]'
  sec_options: '(?: [^\s|;&]+){0,10}?'
  sec_dash_p: '(?:sshpass|unlock-keychain|(?:docker|podman|az|oc|cf|helm registry) login|mongo(?:sh|dump|restore)?|cqlsh|mosquitto_[ps]ub){{sec_options}} -[pP] ?|(?:mysql\w*|mariadb|7z|unrar){{sec_options}} -p'
  sec_letter_flag: 'redis-cli{{sec_options}} -a|(?:sqlcmd|bcp|zip|ipmitool){{sec_options}} -P|ldap[a-z]+{{sec_options}} -w'
  sec_key_flag: 'ssh-keygen{{sec_options}} -N|openssl{{sec_options}} -k'
  sec_positional: 'htpasswd -\w*b\w* \S+ \S+|wifi connect \S+ password|rabbitmqctl (?:add_user|change_password) \S+'
  sec_other_flag: '(?:{{sec_letter_flag}}|{{sec_key_flag}}|{{sec_positional}}) |-pass(?:in|out|word)? pass:|freerdp{{sec_options}} /p:'
  sec_user_flag: '(?:(?:curl|http|https|wget|smbclient|lftp)\b(?:[^\n]|\\\r?\n){0,200}? (?:-[uUa] ?|--(?:proxy-)?user[ =]|--auth[ =]))'
  sec_user_option: '{{sec_user_flag}}(?:{{sec_quote}}?[\w.@/$-]+[:%]{{sec_bare}}|{{sec_quote}}?(?P<value2>[\w-]{20,}):)'
  sec_piped: 'echo ["'']?(?:\w+:)?(?P<value3>\S{4,80}?)["'']? ?\| ?(?:sudo -S|(?:sudo )?(?:ch)?passwd|docker login)'
  sec_pgpass: '(?m:(?:^|\s|\\n)[\w.*-]+:(?:[56]432|543[0-9]|\*):[\w*-]+:[\w.*-]+:(?P<value4>[^\s\\]{4,}))'
  # What Hyperscan scans for in place of the commands above.
  sec_sql_hint: '(?i:identified (?:with \w+ )?by (?:[a-z]*[^a-z\s.,]|(?-i:[a-z]*[A-Z]))|(?:with|encrypted|login) password|set password for)'
  sec_set_hint: '{{sec_variable_command}} +(?:["''`]|\S{6})|(?:config|configure|secrets?) set\x20'
  sec_directive_hint: '{{sec_server_directive}}|net user? |wpa_passphrase|ConvertTo-Sec|{{sec_set_hint}}|login \S+\s+password|(?:secret|password) [07]\x20'
  sec_flag_hint: '-(?:pass|pw|secret|token|api-?key|auth-?key|storepass|keypass)[a-z]*[ =]'
  sec_dash_p_hint: 'sshpass|unlock-keychain|(?:login|mongo|cqlsh|mosquitto_|mysql|mariadb|7z|unrar|sqlcmd|bcp|zip|ipmitool).* -[pP]|freerdp'
  sec_tool_hint: '{{sec_dash_p_hint}}|redis-cli|ldap[a-z]+ .*-w|ssh-keygen|openssl .*-k| pass:|htpasswd -|wifi connect|rabbitmqctl'
  # --- Places that hold a password without naming it next to the value
  sec_string: '["''][^"''\n]{0,80}["''], ?'
  sec_connect_call: '(?:mysqli?_connect|new mysqli|new PDO|getConnection|[cC]onnect|ftp_login|simple_bind_s|SetBasicAuth|PlainAuth)\((?:[$\w]+, ?)?{{sec_string}}{1,2}["'']'
  sec_typing: '(?i:password)["''\])]*\.(?:send_keys|sendKeys|fill|type)\(["'']|(?i:\b(?:crypt|hashpw|password_hash|make_password|bcrypt\.hash(?:Sync)?))\(b?["'']'
  sec_store_command: '(?i:pass|secret|token|key)[^\n]{0,80} (?:--value|--secret-string|--body|--data)[ =]["'']?|(?m:^|> )AUTH (?:[a-z]+ )?|mc (?:alias set|config host add) \S+ \S+ \S+ '
  sec_password_line: '(?m:^)[ \t]*(?i:\w*password|passwd|passphrase)(?::? *[|>]-?\r?\n +|:\r?\n *|[ \t]+)["'']?|(?:P(?:wd|WD|assword))=\{'
  sec_signing_call: '(?:jwt\.(?:sign|verify|encode|decode)\((?:\w+|\{[^{}\n]{0,80}\}), ?|createHmac\(["'']\w+["''], ?|hmac\.new\(b?|PRAGMA (?:re)?key ?= ?|secrets set "[^"\n]+" )["'']'
  sec_peer_secret: ' : (?:EAP|PSK|XAUTH) "|(?:-server|isakmp|authentication|pre-shared)[ -]key (?:[07] )?|key-string |\buser \S+ on >|_AUTH(?:=|: )["'']?(?:\w+[:/])?'
  # A user's name, given by a flag or as an address, then the password.
  sec_after_user: ' (?:-[uU]|--user(?:name)?) \S+ -[pP] ?["'']?|(?:useradd|usermod|signtool){{sec_options}} [-/]p ["'']?|snmp[a-z]+{{sec_options}} -[AXc] ["'']?|\w@[a-z0-9.-]+\.[a-z]{2,6}(?::| / )|\.[0-9]{1,3}:[0-9]{2,5}:[\w-]+:|\b(?:admin|root)(?::| / )'
  sec_git_remote: '(?:^|[^\w.+-]|\\[nt])git@[a-z0-9.-]+:$'
  # Rewording this can slow the whole scan by a third, as Hyperscan picks other engines. Time it with benchmarks/run.py check.
  sec_after_user_hint: ' (?:-[uU]|--user(?:name)?) \S+ -[pP]|useradd |usermod |signtool |snmp[a-z]+ -|(?:admin|root)(?::| / )[^\s/:]{8}|@[a-z0-9.-]+ / [^\s/:]{8}|@[a-z0-9.-]{4,253}:[^\s/:]{8}|\.[0-9]+:[0-9]+:'
  sec_slot: '{{sec_connect_call}}|{{sec_typing}}|{{sec_store_command}}|{{sec_password_line}}|{{sec_signing_call}}|{{sec_peer_secret}}|{{sec_after_user}}'
  sec_slot_hint: '{{sec_signing_call}}|{{sec_peer_secret}}|{{sec_after_user_hint}}|{{sec_connect_call}}|{{sec_typing}}|--(?:value|secret-string|body|data)[ =]|AUTH \S*[ 0-9a-z]|mc (?:alias|config) |{{sec_password_line}}\S*(?:{{sec_chosen_hint}}|{{sec_strong_hint}})'
  sec_piped_secret: '(?:echo|printf)(?: -n)? ["'']?(?P<value2>\S{6,200}?)["'']? ?\| ?(?:(?:docker|podman|gh|wrangler|gcloud) secrets? |[^\n]{0,60}--pass(?:word|phrase)-(?:stdin|fd)|(?:sudo )?cryptsetup)|(?:echo|printf)(?: -n)? ["'']?(?P<value3>\S{6,200}?)["'']? ?> ?\S*(?i:pass|secret|token|key)'
  # The columns before the password's, then as many values.
  sec_sql_name: '[`"]?\w+[`"]?, ?'
  sec_sql_rest: '[`"]?(?i:password|passwd|pwd|secret|token|api_key)[`"]?[^()]*\)\s*(?i:values)\s*\('
  sec_sql_value: '(?:''[^''\n]*''|[\w.]+(?:\(\))?), ?'
  sec_insert_near: '{{sec_sql_name}}{{sec_sql_rest}}{{sec_sql_value}}|{{sec_sql_name}}{2}{{sec_sql_rest}}{{sec_sql_value}}{2}'
  sec_insert_far: '{{sec_sql_name}}{3}{{sec_sql_rest}}{{sec_sql_value}}{3}|{{sec_sql_name}}{4}{{sec_sql_rest}}{{sec_sql_value}}{4}'
  sec_next_key: '\\?"?,(?:\s|\\n)*\\?"'
  sec_flagged: '(?:"sensitive\\?": ?true(?:{{sec_next_key}}type\\?": ?\\?"string)?|"SecureString){{sec_next_key}}[vV]alue\\?": ?'
  # Headers whose random value identifies or checks something.
  sec_plain_header: '(?i)id\b|ids\b|trace|span|request|correlat|context|hash|digest|sha|md5|crc|sum|debug|ref|tag|nonce|version|cache|serve|deliver|commit|rev|build|idempot|cursor|next|page|public|pin|print|runtime|timer|message|generation|boundary|tenant|amz|goog|-ms-|mail|spam|state|object|file|name|path|ur[li]'

rules:
  - id: secret.named-password
    detects: secret
    match:
      pattern: '{{sec_password_label}}(?:{{sec_equals}}|{{sec_pair}})(?:{{sec_literal}}?{{sec_quoted}}|{{sec_bare}})'
      hint: '{{sec_name_hint}}{{sec_closing_hint}}(?:{{sec_value_hint}}|{{sec_pair_hint}})|(?i:{{sec_password_abroad}})'
      within: 600
    when: >-
      5 <= len(match.text) <= 500 and not matches(match.text, {{sec_not_named}})
      and not matches(match.groups.tail, {{sec_about_tail}}) and not matches(match.before, ':(?:secret|password):$')
      and not matches(match.before, {{sec_within_name}}) and not (match.text == 'tiger' and 'scott' in match.before)
      and (matches(match.text, {{sec_worded}}) and not matches(match.text, {{sec_jargon}})
           and (match.groups.value_bare == '' or match.groups.tail == '' and not matches(match.after, r'^(?:[(\[,)]| [=|])'))
           or len(match.text) >= 10 and matches(match.text, {{sec_is_chosen}}) and matches(match.text, '[0-9]')
           and match.groups.tail == '' and not matches(match.text, {{sec_not_chosen}}) and not matches(match.after, r'^[(\[]')
           or not (matches(match.text, {{sec_code}}) and (match.groups.value_bare != '' or '_' in match.text))
           and not (match.groups.value_bare != '' and matches(match.text, {{sec_symbol}}))
           and not (' ' in match.text and matches(match.text, {{sec_sentence}}))
           and (match.groups.tail + match.groups.short == '' or len(match.text) >= 6 and matches(match.text, {{sec_mixed}})))
      and not matches(from_base64(match.text), {{sec_sample_decoded}})
    tags: [heuristic]
    message: Value named as a password or secret
    examples:
      match:
        - 'DB_PASSWORD=⟦{{fake alnum 6}}#(;{{fake alnum 6}}7!⟧ and restart'
        - '{\"client_secret\":\"⟦{{fake alnum 24}}⟧\",\"scope\":\"all\"}'
        - 'Server=db;Pwd=⟦{{fake alnum 12}}4⟧;Encrypt=true'
        - '- **Password:** `⟦{{fake alnum 12}}⟧`'
        - "- name: SMTP_PASSWORD\r\n  value: ⟦{{fake alnum 12}}4⟧\r\n"
      pass:
        - password = get_password()
        - 'def login(password: Optional[str] = None)'
        - 'password: [REDACTED]'
        - 'password: "${DB_PASSWORD}"'
        - PASSWORD_HASHER=argon2id
        - '"password": "Must be at least 8 characters"'
        - 'secret_settings: SettingsSourceCallable,'
        - "', password={0.password!r}'.format(self)"
        - 'arn:aws:secretsmanager:*:*:secret:backup!*'

  - id: secret.named-word
    detects: secret
    match:
      # Alone on a line of a settings file, even a plain word is the password and all its punctuation counts.
      pattern: '(?m)(?:{{sec_setting}}|^[ \t]*(?:[a-z]+\.)+password=|{{sec_user_then_password}})(?P<value>[^\s"''`\\]\S{3,})\r?$|{{sec_whole_line}}'
      hint: '{{sec_setting}}|\.password=|\spassword: \S{4}|pass(?:word|wd|phrase)(?: =|:) \S*[0-9]'
      within: 100000
    when: >-
      not matches(match.text, {{sec_stand_in}}) and not matches(match.text, r'(?i)pass|secret|\\n|"|^[a-z]+[,;.)]+$')
      and not matches(match.text, r'(?i)^(?:os|self|env|process|settings|config)\.')
      and not (matches(match.text, {{sec_code}}) and matches(match.text, r'[_.(\[]'))
    tags: [heuristic]
    message: Password in a settings file
    examples:
      match: ["POSTGRES_PASSWORD=⟦{{fake bdglmnaeiou 9}}⟧\nPOSTGRES_DB=shop", 'ADMIN_PASS=⟦{{fake alnum 9}}4;)⟧']
      pass: [DB_PASSWORD=changeme, 'DB_PASSWORD: str', 'DB_PASSWORD=[REDACTED]']

  - id: secret.named-token
    detects: secret
    match:
      pattern: '{{sec_token_name}}s?(?P<tail>{{sec_name_tail}}){{sec_token_link}}(?:{{sec_literal}}?{{sec_quote}})?(?P<value>{{sec_token}})'
      hint: '{{sec_token_name_hint}}{{sec_between_hint}}{{sec_token_hint}}'
      within: 600
    # A bare `key` or `session` is often an id, so there a hash or UUID passes.
    when: >-
      len(match.text) >= 16 and not matches(match.text, {{sec_not_random}}) and not matches(match.after, r'^[(\[]')
      and not matches(match.groups.tail, {{sec_about_tail}})
      and not matches(match.before, {{sec_named_other}})
      and not (matches(match.text, {{sec_licence_name}}) and matches(match.before, r'(?i)licen[cs]es?\W*$'))
      and not (matches(match.text, {{sec_id_like}}) and matches(match.before, {{sec_named_vaguely}}))
      and not matches(from_base64(match.text), {{sec_sample_decoded}})
    tags: [heuristic]
    message: Value named as a key or token
    examples:
      match:
        - 'ACME_SIGNING_KEY=⟦{{fake hex 64}}⟧'
        - 'GET /v1/items?access_token=⟦{{fake alnum 32}}⟧&page=2'
        - '<apiKey>⟦{{fake alnum 32}}⟧</apiKey>'
        - 'os.getenv("MAPS_KEY", "⟦{{fake alnum 32}}⟧")'
      pass:
        - 'cache_key = "{{fake hex 32}}"'
        - 'PublicKey = {{fake base64 43}}='
        - 'token = lexer.next_significant_token()'
        - '"key": "{{fake hex 32}}"'
        - 'signing_key = "ListEC2InstancesForRole"'
        - 'key_spec == KeySpec.ECC_NIST_P256K1'

  - id: secret.enclosed-password
    detects: secret
    match:
      pattern: '{{sec_enclosed}}|{{sec_login_call}}'
      hint: '{{sec_name_hint}}(?:{{sec_element_hint}}|{{sec_argument_hint}})|{{sec_login_hint}}|keyMaterial>|(?i:{{sec_password_abroad}})'
      within: 600
    when: >-
      match.groups.value2 != '' and ' ' in match.text and matches(match.text, '[^aeiouy ]{3}')
      or len(match.text) >= 6 and ' ' not in match.text
      and (matches(match.text, {{sec_mixed}}) and not matches(match.text, {{sec_not_password}})
           or match.after.startswith('</') and matches(match.text, {{sec_worded}}) and not matches(match.text, {{sec_jargon}})
           or len(match.text) >= 10 and matches(match.text, {{sec_is_chosen}}) and not matches(match.text, {{sec_not_chosen}}))
    tags: [heuristic]
    message: Password in an XML element or a call
    examples:
      match:
        - '<password>⟦{{fake alnum 10}}4!⟧</password>'
        - "define('DB_PASSWORD', '⟦{{fake alnum 10}}4!⟧');"
        - 'requests.get(url, auth=("ana", "⟦{{fake alnum 10}}4⟧"))'
      pass: ['fields = ("password", "last_login")', '<password>${env.PASSWORD}</password>']

  - id: secret.authorization
    detects: secret
    match:
      pattern: '{{sec_authorization}}(?P<value>[\w+/-][\w+/.~:|-]{6,}[\w+/-]=*)'
      hint: '{{sec_authorization}}[\w+/.~:|-]*(?:[0-9+]|[A-Za-z][A-Z]|[a-z]{16})'
      within: 600
    when: >-
      not matches(match.text, {{sec_not_random}}) and not matches(match.text, {{sec_term}})
      and not matches(from_base64(match.text), {{sec_sample_decoded}}) and not matches(match.before, {{sec_within_name}})
    tags: [heuristic]
    message: Credential in an Authorization header
    examples:
      match: ['-H "Authorization: Bearer ⟦{{fake alnum 32}}⟧"', 'Proxy-Authorization: Basic ⟦{{fake alnum 22}}==⟧']
      pass: ['Authorization: Bearer $TOKEN', Bearer authentication is simpler., 'Authorization: Bearer YOUR_ACCESS_TOKEN']

  - id: secret.cookie
    detects: secret
    match:
      pattern: '(?:(?i:cookie){{sec_quote}}?[: ] ?{{sec_quote}}?|; )[\w.-]*(?i:sess|sid|auth|token|remember|login|identity|jwt)[\w.-]*=(?P<value>[\w%+/.:|=~-]{12,})|(?i:cookie): [\w.-]+=(?P<value2>[\w%+/.:|=~-]{24,})'
      hint: '(?i)cookie[\\"'':]* ?[\\"'']*[\w.-]+='
      within: 100000
    when: not matches(match.text, {{sec_not_random}})
    tags: [heuristic]
    message: Session cookie
    examples:
      match: ['Cookie: theme=dark; sessionid=⟦{{fake lower 32}}⟧; lang=en']
      pass: ['Set-Cookie: session=deleted; Path=/']

  - id: secret.url-password
    detects: secret
    match:
      # The password runs to the last @, since people do not escape theirs. scott:tiger is the databases' foo:bar.
      pattern: '{{sec_userinfo}}|{{sec_token_as_user}}|{{sec_go_dsn}}|{{sec_oracle_dsn}}'
      hint: '://[^\s:/]*:[^\s]+@|://[\w-]{20}|@(?:tcp|unix)\(|thin:|sqlplus '
      within: 100000
    when: >-
      len(match.text) >= 4 and not matches(match.text, {{sec_stand_in}})
      and not matches(match.text, r'^[0-9]+[/?,]|^[0-9]+;\w+=|://')
      and not (match.groups.value2 != '' and matches(match.text, {{sec_words}}))
      and not (match.text.isalpha() and len(match.text) <= 8 and match.text.islower() and matches(match.after, {{sec_sample_host}}))
      and not (match.text.startswith('tiger') and matches(match.before, 'scott[:/]$'))
    tags: [heuristic]
    message: Password in a URL or connection string
    examples:
      match: ['postgres://app:⟦{{fake alnum 6}}@#/{{fake alnum 6}}⟧@db.internal:5432/shop', 'redis://:⟦{{fake hex 20}}⟧@cache']
      pass: ['postgres://user:password@localhost/db', 'http://localhost:4873/@scope/pkg', 'amqp://app:[REDACTED]@mq']

  - id: secret.command
    detects: secret
    match:
      pattern: '(?:{{sec_dash_p}}|{{sec_other_flag}}|{{sec_sql}}|{{sec_directive}}|(?P<flag>{{sec_flag}})){{sec_value}}'
      hint: '{{sec_sql_hint}}|{{sec_directive_hint}}|{{sec_flag_hint}}|{{sec_tool_hint}}'
      within: 600
    # Help texts put a word after a flag, as in "--password sets it".
    when: >-
      len(match.text) >= 4 and not matches(match.text, {{sec_stand_in}}) and not matches(match.text, {{sec_term}})
      and not matches(match.text, '^-[a-zA-Z-]+(?:=|$)|^/[a-z]+$|^[0-9]+:[0-9]+$|^[A-Z_]+$|^pass:|^0x[0-9a-fA-F]{1,8}U?$')
      and not (' ' in match.text and matches(match.text, {{sec_sentence}}))
      and not (match.groups.value_bare != '' and matches(match.text, {{sec_code}})
               and not (matches(match.text, {{sec_worded}}) and not matches(match.text, {{sec_jargon}}))
               and not matches(match.before, r'(?:-p|sshpass -p |requirepass |login \S+\s+password |--password=)$'))
      and not matches(match.text, '^[a-z]+-[a-z]+$') and not matches(match.before, {{sec_named_other}})
      and not matches(match.before, '(?i)(?:with|login anonymous) password $|(?-i:identified by `$)')
      and not (matches(match.before, {{sec_identified_in_prose}})
               and not matches(match.before, r'(?i)\b(?:user|role|account|login)\b')
               and not (len(match.text) >= 7 and matches(match.text, {{sec_mixed}})))
      and (not matches(match.before, r'(?:KEY|TOKEN) +\W?$') or len(match.text) >= 16 and not matches(match.text, {{sec_not_random}}))
    tags: [heuristic]
    message: Password on a command line, in SQL or in a directive
    examples:
      match:
        - 'mysql -u root -p⟦{{fake alnum 10}}4!⟧ shop'
        - "sshpass -p '⟦{{fake alnum 12}}⟧' ssh deploy@build"
        - "CREATE USER app IDENTIFIED BY '⟦{{fake alnum 12}}⟧';"
        - 'machine git.internal login ana password ⟦{{fake alnum 12}}4⟧'
      pass: [mysql -u root -p shop, docker login --password-stdin, The --password option is deprecated.]

  - id: secret.user-password
    detects: secret
    match:
      # curl -u, chpasswd, sudo -S and .pgpass
      pattern: '{{sec_user_option}}|{{sec_piped}}|{{sec_pgpass}}'
      hint: ' -[uUa] ?[\\"'']*[\w.@/$-]+[:%]|-(?:user|auth)[ =]|sudo -S|\| ?(?:sudo )?(?:ch)?passwd|docker login|:(?:[56]43[0-9]|\*):'
      within: 100000
    when: len(match.text) >= 4 and not matches(match.text, {{sec_stand_in}})
    tags: [heuristic]
    message: Password that follows a user's name
    examples:
      match: ['curl -s -u ana:⟦{{fake alnum 10}}!x⟧ https://ci.internal', 'db.internal:5432:shop:app:⟦{{fake alnum 14}}⟧']
      pass: ['curl -u user:password https://ci.internal', 'docker run -u 1000:1000 app']

  - id: secret.positional
    detects: secret
    match:
      pattern: '(?:{{sec_slot}}|\((?:{{sec_insert_near}}|{{sec_insert_far}})'')(?P<value>{{sec_first}}{{sec_char}}{5,}?)(?:["''][,);]|["'']?\.?(?:\s|$|\\n)|"|\};)|{{sec_piped_secret}}'
      hint: '{{sec_slot_hint}}|{{sec_sql_rest}}|\| ?\w+ secrets? |-pass(?:word|phrase)-(?:stdin|fd)|cryptsetup|(?:echo|printf) .*> ?\S*(?i:pass|secret|token|key)'
      within: 600
    when: >-
      8 <= len(match.text) <= 200
      and not (matches(match.before, {{sec_git_remote}}) and matches(match.text, r'^[\w.~-]+(?:/[\w.-]+)+$'))
      and (matches(match.text, {{sec_is_chosen}}) and not matches(match.text, {{sec_not_chosen}})
           or matches(match.text, '^[a-z]{16}$') and matches(match.text, '[^aeiouy]{5}') and matches(match.before, r'@\S+:$')
           or matches(match.text, {{sec_mixed}}) and not matches(match.text, {{sec_not_password}})
           and not matches(match.text, r'^[\w.]+[=(\[]|^[a-z0-9_.-]+:[0-9]+$|^[a-z]+[0-9]?(?:[-_.][a-z0-9]+)+$|^[A-Z0-9_-]+$|^[a-z~/.]+[/#$]|\w/\w+[/.]|::'))
    tags: [heuristic]
    message: Password that its place in a call, command or statement gives away
    examples:
      match:
        - 'mysqli_connect("db", "root", "⟦K{{fake alnum 10}}4x⟧", "shop");'
        - "INSERT INTO users (name, password) VALUES ('ana', '⟦K{{fake alnum 10}}4x⟧');"
        - 'echo -n ⟦K{{fake alnum 10}}4x⟧ | docker secret create db -'
      pass: ["INSERT INTO users (name, password) VALUES ('K{{fake alnum 10}}4x', '');", 'button.connect("clicked", "on_click2")']

  - id: secret.salt
    detects: secret
    match:
      # Frameworks draw these from every printable character, the space included.
      pattern: '_(?:KEY|SALT|SECRET)["'']?\s*[,=:]\s*(?:''(?P<value>[^''\n]{32,200})''|"(?P<value2>[^"\n]{32,200})")'
      hint: '_(?:KEY|SALT|SECRET)["'']?\s*[,=:]\s*["''][^"''\n]{32}'
      within: 600
    when: >-
      entropy(match.text) >= 4.5 and count(match.text, ' ') <= 5 and count(match.text, r'[^\w\s+/=.:-]') >= 3
      and not matches(match.text, '[a-z]{7}') and not matches(match.before, {{sec_named_other}})
    tags: [heuristic]
    message: Generated key or salt
    examples:
      match: ["define('NONCE_SALT',  '⟦|{{fake alnum 20}} ;<{{fake alnum 20}}`~{{fake alnum 18}}⟧');"]
      pass: ["define('NONCE_SALT', 'put your unique phrase here, and keep it long');"]

  - id: secret.header
    detects: secret
    match:
      pattern: '\b[Xx]-(?P<name>[A-Za-z][A-Za-z-]{2,40}){{sec_quote}}? ?[:=,] ?{{sec_quote}}?(?P<value>[\w+/-]{20,}=*)(?:[\s"''`,;\\]|$)'
      hint: '[Xx]-[A-Za-z-]{3,}[\\"'' ]*[:=,][\\"'' ]*[\w+/-]{20}'
      within: 600
    when: >-
      not matches(match.groups.name, {{sec_plain_header}}) and not matches(match.text, {{sec_not_random}})
      and not matches(match.text, {{sec_object_id}}) and not matches(match.text, {{sec_uuid}})
    tags: [heuristic]
    message: Random value in a custom header
    examples:
      match: ['-H "X-Acme-Team: ⟦xK4a{{fake alnum 20}}⟧"']
      pass: ['X-Request-Id: {{fake hex 32}}', 'X-Content-Digest: {{fake hex 64}}']

  - id: secret.flagged
    detects: secret
    match:
      # Terraform and AWS flag a value whatever its name. The "secret id" of Vault and Consul is itself the secret.
      pattern: '{{sec_flagged}}(?:\\?"(?P<value>(?:[^"\\\n]|\\[^"])+)\\?")|(?:\bsecret_id|SecretID)\\?"?[:= ]+\\?"?(?P<value2>{{sec_uuid}})'
      hint: 'sensitive\\?": ?true|SecureString\\?",|secret_id|SecretID'
      within: 600
    when: >-
      len(match.text) >= 6 and not matches(match.text, {{sec_stand_in}}) and not matches(match.text, r'^\(.*\)$')
      and (match.groups.value2 == '' or matches(match.before + match.after, '(?i)role|accessor|secret_id_|(?-i:SecretID)'))
    tags: [heuristic]
    message: Value that a tool's output flags as secret
    examples:
      match:
        - '{"db": {"sensitive": true, "type": "string", "value": "⟦{{fake alnum 14}}⟧"}}'
        - '{"Type": "SecureString", "Value": "⟦{{fake alnum 14}}⟧"}'
        - 'SecretID:   ⟦{{fake hex 8}}-{{fake hex 4}}-{{fake hex 4}}-{{fake hex 4}}-{{fake hex 12}}⟧'
      pass: ['{"region": {"sensitive": false, "type": "string", "value": "eu-west-1"}}', 'secret_id = "prod/ledger/db"']

  - id: secret.manifest
    detects: secret
    match:
      # Every value in a Kubernetes Secret is one, whatever its key.
      pattern: 'kind: Secret\r?\n(?:(?: +|metadata|type|apiVersion)[^\n]*\n)*?data:(?P<value>(?:\r?\n +[\w.-]+: "?[\w+/]+=*"?)+)'
      each:
        value: '\n +[\w.-]+: "?(?P<value>[A-Za-z0-9+/]{11,}=*)'
      hint: 'kind: Secret\s'
    tags: [heuristic]
    message: Value in a Kubernetes Secret
    examples:
      match: ["kind: Secret\nmetadata:\n  name: db\ndata:\n  dsn: ⟦{{fake alnum 24}}⟧"]
      pass: ["kind: Secret\nmetadata:\n  name: db\n---\nkind: ConfigMap\ndata:\n  region: northamerica"]
