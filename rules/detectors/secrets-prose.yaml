# Credentials as people and agents tell them, in the major languages.
version: 1
kind: detector
define:
  sec_password_stem: [
    парол, hasł, şifre, пасс, zugangsdaten, credenciales, credenciais, credenziali, identifiants, zugang,
    jelszav, κωδικ, סיסמ, salasan, parolă, şifr, lozink, رمز,
  ]
  # These hide in English too (enclave, cmdPath, hasLength, Sandia), so they must start a word or a hump.
  sec_short_stem: '(?-i:{{sec_start}}(?:(?i:(?:mi|tu|la|db|wifi|admin|root)?(?:clave|mdp)|(?:kata)?sandi(?:nya|ku|mu|lah|wifi)?(?:\b|_))|h[ae]sl|H[AE]SL)|Clave|Mdp|MDP|Sandi\b|H[ae]sl)'
  sec_abroad_noun: '(?i){{sec_password_abroad}}|{{sec_password_stem}}|{{sec_short_stem}}'
  sec_password_hint: '(?i)pass(?:word|[- ]?phrase|code|wd)|pwd?|p/w|creds|credentials|login|(?:wi-?fi|wlan|wpa2?|network) key|secret word'
  sec_password_noun: '(?i)(?:\b|(?-i:[A-Z]_)|\\n){{sec_password_hint}}s?\b|{{sec_abroad_noun}}'
  sec_logging_in: '(?i)(?:log|sign)(?:ged|ed|s)?[ -]?(?:in|on)(?:to)?\b|pass(?::| is\b)|unlock'
  sec_abroad_hint: '(?i){{sec_password_abroad}}|{{sec_password_stem}}|clave|mdp|sandi|h[ae]sl'
  sec_key_abroad: [
    clave, llave, chave, clé, jeton, schlüssel, chiave, sleutel, klucz, ключ, токен, секрет, anahtar, 密钥, 秘钥, 金鑰, 令牌,
    キー, トークン, シークレット, 키, 토큰, कुंजी, टोकन, مفتاح, nyckel, nøgle, nøkkel, avain, klíč, kulcs, κλειδί, מפתח, คีย์, โทเค็น, کلید, kunci, khóa, secreto, segredo, segreto,
  ]
  sec_key_noun: '(?i)(?:(?:\b|api_?|access_|secret_|(?-i:[A-Z]_))key|token|secret|credential|\b(?-i:PAT)|bearer|cookie|licen[cs]e|psk|(?:totp|2fa|mfa|otp) seed)s?\b|{{sec_key_abroad}}'
  sec_code_place: '(?i)door|gate|alarm|safe|lock|lockbox|keypad|access|unlock|security|verification|2fa|mfa|entry|garage'
  sec_pin_word: '(?i)pin(?: code| number|-code|code)?\b|otp\b|cv[vc]\b'
  sec_pin_name: '(?i)passcode|password|{{sec_code_place}} (?:code|combination|combo)'
  sec_pin_abroad: '(?i)пин-код|пін-код|暗証番号|验证码|{{sec_password_abroad}}'
  sec_pin_noun: '\bPIN|\b{{sec_pin_word}}|{{sec_pin_name}}|{{sec_pin_abroad}}'
  sec_pin_link: '[^.\n0-9,;]{0,40}?{{sec_link}}|, it[''’]?s | |[\\"'' ]*[:=][\\"'' ]*'
  sec_pin: '[0-9]{3,20}(?:[- ][0-9]{2,4}\b){0,3}|[0-9]{1,2}(?:-[0-9]{1,2}){2,3}'
  sec_link_word: [
    is, was, are, to, be, now, as, still, just, use, try, it's, its, remains, becomes, reads, es, era, será, por, a, é, para, est, en,
    ist, lautet, war, auf, è, in, naar, jest, na, это, теперь, на, це, тепер, artık, adalah, yaitu, menjadi, là, thành, هي, هو, है,
    är, er, je, este, είναι, היא, הוא, คือ, হলো, ialah, sind, sont, son, são, devient,
  ]
  sec_link: '[ ''’](?:(?i:{{sec_link_word}})|s)[:,]? +|[：—–→] *|: +| = | -+>? |(?:是|为|為|成|は|를|을|는|은)[:：、]? *'
  # The rest of the sentence; or the answer, if it is a question or ends in a colon.
  sec_gap_char: '[^.\n\\={}()\[\]<>;&$。]|\.[A-Za-z0-9]| \([\w .-]+\)|[?:？：](?:\s|\\n|```[a-z]*)+|\. (?:It|The new|New)'
  sec_gap: '{{sec_gap_char}}{0,70}?'
  # The same stretch, loosely, for hints.
  sec_gap_hint: '(?:[^\n=;{}()\[\]<>&$.]|\.[A-Za-z0-9]| \([\w .-]+\)|[?:？：`][a-z]*\s+|\. [ITN])*'
  sec_opening: '[^!-~\n\x{c0}-\x{52f}]\(?|(?:[?:？：]|below\.|follows\.)(?:\s|\\n|```[a-z]*)+'
  sec_marks: '(?:\\?["''`]|\*\*)?'
  sec_sign: '[0-9!@#$%^&*+?~]|[a-z][A-Z]'
  sec_link_hint: '[ ''’](?:(?i:{{sec_link_word}})|s)[:,]? +|[?:]\s+| = |-> |[：—–→是为為成は를을는은] *'
  sec_told_hint: '[\\"''`“‘«„「]|\S*(?:{{sec_sign}}|[a-z][-.][a-z]+[-.][a-z])'
  sec_told_bare: '(?:{{sec_first}}{{sec_char}}*?)?{{sec_sign}}{{sec_char}}*?|[a-z]+(?:[-.][a-z]+){2,}'
  sec_key_sign: '[0-9][A-Za-z]|[a-z][A-Z]{2}|[A-Z]{11}'
  sec_key_run: '[\w+/.~-]*{{sec_key_sign}}[\w+/.~:-]{4,}[\w+/-]=*'
  sec_key_hint: '(?i:key|token|secret|credential|bearer|cookie|licen[cs]e|psk|seed)|PAT'
  # The look of a password, as far as a pattern can tell: a digit with a capital or symbol, or scattered digits.
  sec_strong: '[A-Z!@#$%^&*]{{sec_char}}*?[0-9]|[0-9]{{sec_char}}*?[A-Z!@#$%^&*]|[a-z][0-9]+[a-z]+[0-9]|[a-z][!@#$%^&*]+[A-Z]|[A-Z][!@#$%^&*]+[A-Za-z]'
  sec_strong_value: '{{sec_marks}}(?P<value>{{sec_char}}*?{{sec_strong}}{{sec_char}}*?)(?:\*\*)?{{sec_end}}'
  sec_strong_hint: '[A-Z!@#$%^&*]\S*[0-9]|[0-9]\S*[A-Z!@#$%^&*]|[a-z][0-9]+[a-z]+[0-9]|[A-Za-z][!@#$%^&*]+[A-Za-z]|[a-z]{4}[0-9]{2}'
  sec_near_value: '(?:{{sec_gap}}{{sec_opening}}(?:[\w.@-]+[:/])?|[^\x00-\x7f]?){{sec_strong_value}}'
  sec_next_word: '{{sec_password_noun}}(?:\pL{0,2} )?(?P<value2>[a-z]{4,}[0-9]{2,}[a-z]*){{sec_end}}'
  sec_first_value: '{{sec_strong_value}} ?{{sec_then_password}}|{{sec_marks}}(?P<value2>{{sec_chosen}}){{sec_marks}} (?:{{sec_as_password}}|(?i:(?:como|comme|als|jako|som) {{sec_password_abroad}}))'
  sec_then_password: '(?i)(?:is|as|for|was|at|como|comme|als|come|jako) (?:\S+ ){0,4}?{{sec_password_noun}}|{{sec_password_abroad}}'
  sec_then_hint: '(?i)(?:is|as|for|was|at|come) [^\n]*{{sec_password_hint}}'
  sec_as_password: '(?i)(?:as|is|for) (?:the|my|your|our|his|her|their) (?:[\w-]+ ){0,2}pass(?:word|phrase)(?:[.,\n]|$| (?:for|and|on|to|but|now)\b)'
  sec_not_told: '{{sec_not_password}}|^[\[(<>:-]|[a-z]{3}[(\[][a-z0-9''_]*$|^(?:[0-9a-f]{7,12}|[0-9a-f]{40}|[0-9a-f]{64}|{{sec_uuid}})$|^[A-Z0-9]+(?:_[A-Z0-9]+)+$'
  sec_compound: '^{{sec_name}}[0-9]{1,3}(?:bit|(?:[-_.]?[A-Z][a-z]{2,})+)$|[a-z]{3}[_.=][a-z]{3}|=(?:True|False|None)'
  sec_digest_noun: '(?i)commit|sha[0-9]*|md5|hash|digest|checksum|fingerprint|thumbprint|ssh-\w+'
  sec_id_noun: '(?i)ids?|identifier|uuid|request|trace|revision|version|build|job|run|container|ticket|branch|named|called|policy|vault|tresor|user|account|host'
  sec_id_word: '(?i:\b(?:{{sec_digest_noun}}|{{sec_id_noun}})\W{1,3}(?:is\W+|was\W+)?$)|{{sec_within_name}}'
  sec_other_key: '(?:\b|Next|Policy){{sec_other_head}}(?i:(?:signing )?key|token)|(?i:(?:redis|primary) key|ssh-[a-z]|ecdsa-sha2|secret sauce)|(?i:pública|publique|öffentlich|публичн|открыт|公钥|公開)'
  # "The password is …", with nothing between that could be the subject instead.
  sec_stated: '(?i)(?:pass(?:word|phrase|code)|{{sec_password_abroad}})(?:(?: is| was)?(?: changed| set| reset)? to|(?: (?:for|of|on|to|de|del|da|do|du|für|voor)(?: \S+){1,4})?(?: is(?: now| still)?| was| es| é| est| ist| lautet| è|是|は)):? ?[\\"''`“«„「*]*$'
  sec_described: '(?i)^[^\pL]*$|_|\?$|[(=]|^[a-z]+ed$|-(?:to|of|in|the|and|by|for|at|on)-|incorrect|missing|unknown|weak|short'
  sec_key_stated: '(?i)(?:(?:api|access|secret|private|signing|encryption|master|admin|app|auth|license|subscription|my|our|new)[- ]?key|(?-i:[A-Z]\w+)(?: [a-z]+)? key|the key|token|secret|psk|seed|\bPAT|{{sec_key_abroad}})(?:[^.\n]{0,60}(?:{{sec_link}}|:|value|new one|below\.)|\S{0,3} )[\s\\"''`*(]*$'
  sec_not_pin: '(?i): Final = $|length|limit|polic|iteration|timeout|expir|port|version|gpio|error|status|ticket|issue|count|size|rounds|year|(?:pwm|led|adc|output|input|clock|data) pin|\bpin (?:the|it|to) |(?-i:\b[Pp]in $)|\b(?:in|en|na|a) $'
  sec_the_key: '(?:(?:is|as|for) (?:the|your|my|our|an?)|<-+|←) (?:\w+ ){0,3}(?:key|token|secret|access code)(?:[.,;:)\n]|$| (?:for|in|when|to|and|on)\b)'
  # A command that prints or takes a credential and nothing else.
  sec_secret_source: '(?i)(?:cat|echo|printenv) \S*(?:token|secret|api_?key|password|_key)[\w.}"]*|auth (?:token|print-access-token)'
  sec_key_command: '{{sec_secret_source}}{{sec_newline}}|(?:wandb|huggingface-cli) login |(?i:authenticate),? (?:with|using|send|use)\x20'
  sec_stating: '(?i)\b(?:my|our|his|her|their|wi-?fi|admin|root|new|guest|db|database|vpn|router) pass(?:word|phrase|code) is (?:now )?|\bpassword for (?:\S+ ){1,3}is '
  sec_adjective: '(?:ed|ing|ble|al|ive|ory|ary|[ae]nt|ous|ly|less|ful|ic|ate|ect|own|ten|where|thing|side|text|valid|secure|enough|stolen|broken|unique|random|simple|complex|longer|shorter|stronger|obsolete|unclear|overdue|offline|standard)$|^[A-Z][a-z]+(?:[A-Z][a-z]+)?$'
  # Words of access that are often followed by something else than a password.
  sec_network_cue: '(?i)wi-?fi|wlan|ssid|wpa|vpn|keyMaterial'
  sec_account_cue: '(?i)authenticate |auth |ssh (?:in|into|as) |admin[ :/]|root[ :/]|getConnection|username|_auth=| -u\x20'
  sec_cue_hint: '(?i)crypt(?:ed)? |protected |pass |pw |secret |access code|password ?["'']|{{sec_network_cue}}|{{sec_account_cue}}'
  sec_cue: '\b(?:[Ee]n|[Dd]e)?{{sec_cue_hint}}|Password ["'']|_AUTH=| -[uU] '
  sec_cued_char: '[\w!@#$%^&*+-]'
  sec_cued_sign: '[0-9][A-Za-z!@#$%^&*+]|[a-z!@#$%^&*+][0-9]'
  sec_cued_sign_within: '{{sec_cued_char}}{4,}{{sec_cued_sign}}{{sec_cued_char}}{2,}'
  sec_cued_sign_late: '{{sec_cued_char}}{7,}{{sec_cued_sign}}{{sec_cued_char}}*'
  sec_cued_sign_early: '{{sec_cued_char}}*{{sec_cued_sign}}{{sec_cued_char}}{5,}'
  sec_cued_value: '{{sec_cued_sign_within}}|{{sec_cued_sign_late}}|{{sec_cued_sign_early}}'
  sec_made_up: '^[A-Z][a-z]+[_-]?[0-9]*[!@#$*]+[0-9]*[!@#$*]*[a-z]?$'
  sec_letters: '[A-Za-z]*(?:[A-Za-z]{5}{{sec_case_noise}}|{{sec_case_noise}}[A-Za-z]{5})[A-Za-z]*'
  sec_case_noise: '[A-Z][a-z][A-Z]|[a-z][A-Z]{2,}[a-z]{1,2}[A-Z]|[a-z][A-Z]{2}[a-z]'
  sec_made_up_value: '{{sec_joined_words}}|{{sec_dressed_words}}|{{sec_letters}}'
  sec_login_verb: '(?i)(?:log|sign)(?:ged|ed|s)?[ -]?(?:in|on|into) '
  sec_login_with: '(?i){{sec_login_verb}}(?:(?:as|to) (?:\S+ ){1,3})?(?:with|using)'
  sec_locked_with: '(?i)(?:[ed][ne]crypt|protect|unlock|secur)(?:s|ed)? (?:it )?(?:with|using)'
  sec_user_slash: '(?i)(?:creds|credentials|login)(?: (?:is|are)|:) [\w.@-]+ ?/'
  sec_user_pass: '(?i)user(?:name)?:? [\w.@-]+,? (?:and )?pass:?'
  sec_other_cue: '(?:{{sec_locked_with}}|{{sec_user_pass}}|(?i:pass(?:word|phrase)|p/w|\bpw|wi-?fi key)(?: is|:)?) |{{sec_user_slash}} ?'
  sec_direct_cue: '{{sec_login_with}} |{{sec_other_cue}}'
  # After these, joined words are more likely a product or a class.
  sec_loose_cue: '(?i)\b(?:(?:in|on|login|\w+(?:crypt|ed|s)) (?:with|using)|password|passphrase) \W*$'
  sec_other_label: '(?i:(?:ssid|username|network|model|serial)\W{1,4}(?:is )?|(?:\b|_)id\W+|sha256:)$|[a-z]I[dD]\W+$'
  sec_not_cued: '{{sec_id_word}}|{{sec_other_label}}|://\S*$|\w$|[ /]\w+/$| -[uU] $|\bimport $'
  sec_seed_noun: '(?i)(?:seed|recovery|backup|wallet|secret)[-_ ](?:phrase|words)|mnemonic|wallet (?:seed|backup)|(?:ledger|trezor|metamask|12|24|twelve)[- ](?:words?|seed|phrase)|frase de recupera|シードフレーズ|frase semilla|phrase de récupération|助记词|сид-фраза'
  sec_seed_words: '{{sec_seed_noun}}{{sec_gap}}(?:{{sec_link}}|\s|=){{sec_marks}}(?P<value>(?:(?:[0-9]{1,2}[.)] )?[a-z]{3,8},?\s{1,3}){11,23}(?:[0-9]{1,2}[.)] )?[a-z]{3,8})\b'
  sec_phrase_words: '(?i:pass ?phrase)(?: for [\w ]{1,30}?)?(?: is:?|:|=) ?(?P<value2>[a-z]{3,10}(?: [a-z]{3,10}){3,7})(?:[.,\r\n]|$)'
  sec_code_noun: '(?i)(?:recovery|backup|scratch|one-time|2fa|mfa|activation|licen[cs]e|product|setup)(?: codes?|_?codes)|(?:recovery|backup|scratch|one-time|2fa|mfa|activation|licen[cs]e|product|setup) keys?|app(?:-specific)? password|códigos? de (?:recuperación|respaldo|recuperação)|codes? de (?:secours|récupération)|wiederherstellungscodes?|恢复码'
  sec_recovery_code: '[A-Za-z0-9]{4,8}(?:-[A-Za-z0-9]{4,8})+|[0-9]{4} [0-9]{4}|[a-z]{0,9}[0-9][A-Za-z0-9]{5,15}|[a-z]{4}(?: [a-z]{4}){3}\b|[A-Z2-7]{4}(?: [A-Z2-7]{4}){3,7}'
  # Tables: Markdown, CSV, and what database shells print.
  sec_column_name: '(?i)[*`"]*(?:pass(?:word|phrase)|secret|token|api[ _]?key)[*`"]*'
  sec_csv_header: '[,;\t]{{sec_column_name}}(?:[,;\t][\w,;\t"]*)?\r?\n'
  sec_header: '\|[\w *`-]*{{sec_column_name}} *\|(?:[^|]|$)|\| {{sec_column_name}} *\r?\n|{{sec_csv_header}}'
  sec_cell: '[^|,;\t\n]*[|,;\t] *'
  sec_heading: '(?:\w{1,12}[ _])?{{sec_column_name}} *(?:[|,;\t][^\n]*)?\r?'
  sec_rows: '[ `"\r]*(?:[|,;\t][^\n]*)?\n(?:[^\n]*[|,;\t+][^\n]*\n)*? *(?:\| *)?'
  sec_entry: '[^\s|,;"`]*?{{sec_strong}}[^\s|,;"`]*|{{sec_chosen}}'
  sec_column_1: '{{sec_cell}}{0}{{sec_heading}}{{sec_rows}}{{sec_cell}}{0}[`"]?(?P<value1>{{sec_entry}}(?:{{sec_rows}}{{sec_cell}}{0}[`"]?{{sec_entry}})*)'
  sec_column_2: '{{sec_cell}}{1}{{sec_heading}}{{sec_rows}}{{sec_cell}}{1}[`"]?(?P<value2>{{sec_entry}}(?:{{sec_rows}}{{sec_cell}}{1}[`"]?{{sec_entry}})*)'
  sec_column_3: '{{sec_cell}}{2}{{sec_heading}}{{sec_rows}}{{sec_cell}}{2}[`"]?(?P<value3>{{sec_entry}}(?:{{sec_rows}}{{sec_cell}}{2}[`"]?{{sec_entry}})*)'
  sec_column_4: '{{sec_cell}}{3}{{sec_heading}}{{sec_rows}}{{sec_cell}}{3}[`"]?(?P<value4>{{sec_entry}}(?:{{sec_rows}}{{sec_cell}}{3}[`"]?{{sec_entry}})*)'
  sec_column_5: '{{sec_cell}}{4}{{sec_heading}}{{sec_rows}}{{sec_cell}}{4}[`"]?(?P<value5>{{sec_entry}}(?:{{sec_rows}}{{sec_cell}}{4}[`"]?{{sec_entry}})*)'
  sec_column: '{{sec_column_1}}|{{sec_column_2}}|{{sec_column_3}}|{{sec_column_4}}|{{sec_column_5}}'
  sec_first_chosen: '^(?:{{sec_chosen}})(?:[\s|,;`"]|$)'
  # After the noun, words that keep it the subject: "password for …", but not "password manager".
  sec_still_subject: '(?i:for|of|on|to|at|in|is|was|should|will|has|had|got|must|we|i|you|s?he|they|that|now|are|changed|set|reset|updated|rotated|here|again|please)\b'
  sec_asking_noun: '(?i)pass(?:word|[- ]?phrase|code|wd)|\bpwd?|p/w|\bcreds|\bcredentials|(?:wi-?fi|wlan|wpa2?|network) key|security answer|secret (?:word|answer)'
  sec_subject: '(?:{{sec_asking_noun}})(?:(?: {{sec_still_subject}}| \([\w .-]+\)|[?:.]\s){{sec_gap}})?'
  sec_way_in: '(?i:\bpass:|(?:unlocks?|unlocked|opens|open it|decrypt|(?:log|sign|ssh)(?:ged|ed|s)? ?in as \S+) (?:it )?(?:with|using)|in (?:with|using|as) \S+ and) |(?i:\blogin|\bcreds|credentials)[^\n/]{0,40}[: ][\w.@-]+ / |(?i:password)[*`]* *\| *'
  sec_asking_hint: '(?i:pass(?:word|[- ]?phrase|code|wd)|\bpwd?|p/w|creds|credentials|(?:wi-?fi|wlan|wpa2?|network) key|security answer|secret (?:word|answer))\b'
  sec_way_in_hint: '(?i: pass: |(?:unlock(?:s|ed)?|opens|open it|decrypt|in as \S+) (?:it )?(?:with|using) |in (?:with|using|as) \S+ and |login[^\n/]* / )'
  sec_borrowed_noun: '(?i)\b(?:la|ang|mera) password|\bpass(?:word)? wi-?fi'
  sec_chosen_value: '{{sec_marks}}(?P<value>{{sec_chosen}})(?:\*\*)?(?:{{sec_end}}|`)'
  # What leads up to the name of a place or an owner.
  sec_place_word: [
    in, 'on', at, by, via, from, for, of, through, under, inside, into, user, im, bei, von, für, über, benutzer, en, de, del, usuario,
    dans, sur, par, du, pour, do, da, 'no', em, pelo, nel, di, su, per, voor, van, i, på, til, till, för, v, w, z, dla, pro, untuk, của,
    trong, в, от, для, через, из, у, к, від, في,
  ]
  sec_keeping: '(?i)stored|saved|moved|sent|kept|handled|manager|belongs|points|guarda|gestor|gespeichert|stocké|gestionnaire|хран|менеджер'
  sec_elsewhere: '(?i:\s{{sec_place_word}} (?:the )?|{{sec_keeping}}[^:.\n]{0,20}|由|在|通过|使用 ?)[\\"''`*]*$'
  sec_changed_into: '(?i)(?:cambi|chang|modifi)[^.\n]* (?:in|en|par) $'
  sec_kept_there: '^ ?(?:で管理|に保存|で処理|에 저장|에서|中|里|管理)'
  # A line that speaks of a credential, then a line that is only a value, perhaps after a speaker or a label.
  sec_speaker: '(?i:user|human|assistant|ai|me|output|stdout|result|tool|(?:new |old |current )?value)(?:\*\*)?:(?:\*\*)? *|<\|\w+\|>\s*'
  sec_filler: '(?i:sure|ok|okay|yes|yeah|here|here you go|here it is|it''s|it is|its|try|use)[,:]? '
  sec_reply: '[^\n]{0,90}(?:\r?\n){1,2}(?:```\w*\n)?(?:\*\*)?{{sec_speaker}}?{{sec_filler}}{0,2}'
  sec_reply_noun: '(?i:pass(?:word|phrase|code)|api[ _-]?key|(?:access|auth|bot|api|the|your) token|secret|openssl rand|\bpass show)'
  sec_reply_hint: '(?i:pass(?:word|phrase|code)|api[ _-]?key| token|secret|openssl rand|pass show)[^\n]*\n\n?(?:```\w*\n)?(?:[\w*]+:[ *]+(?:[A-Za-z'',:]+ )*)?[^\s(]{8}\S*(?:[\r\n]|$)'
  sec_changed_hint: '(?i:new (?:value|one)|now it''s|changed it to):? \S{8}|\|>\n'
  sec_changed: '(?i:pass(?:word|phrase)|secret|token|api key)[^\n]{0,90}\s(?i:new value|new one|now it''s|changed it to):?\x20'
  sec_not_reply: '^[\w.]+(?:\(|\[|=[^=])|^[-#@<(\[{.]|^[A-Z0-9_.-]{1,19}$|::|[(,:;{]$|^\w+@\w+[:.]|^[a-z0-9]+(?:[-_./][a-z0-9]+)+$|^[0-9a-f]{7,12}$'
  sec_asked_other: '(?i)(?:commit|hash|sha[0-9]*(?:sum)?\b|md5|digest|checksum|\bid\b|user ?name|librar|branch|git )[^\n]*\n+[^\n]*$'
  # A table that a command aligns with spaces, with the credential in its last column.
  sec_aligned_header: '  (?:PASSWORD|Password|SECRET|TOKEN) *\r?\n'
  sec_label_after: '(?:#|//|<-+|←|\() ?(?i:(?:[a-z]+ ){0,2}(?:password|passphrase|(?:api|admin|secret) key))(?:\)|(?m:\r?$)| (?:for|prompt)\b)'

rules:
  - id: secret.told-password
    detects: secret
    match:
      # A noun, a linking word, then the value. Plain words count only straight after "the password is".
      pattern: '{{sec_password_noun}}{{sec_gap}}(?:{{sec_link}}|[?:]\s+)(?:{{sec_quoted}}|(?P<value_bare>{{sec_told_bare}}){{sec_end}})'
      hint: '{{sec_password_hint}}s?\b{{sec_gap_hint}}{{sec_link_hint}}{{sec_told_hint}}|{{sec_abroad_hint}}'
      within: 600
    when: >-
      6 <= len(match.text) <= 200 and not matches(match.text, {{sec_stand_in}})
      and not matches(match.text, {{sec_term}}) and not matches(match.before, {{sec_id_word}})
      and not matches(from_base64(match.text), {{sec_sample_decoded}})
      and (matches(match.text, {{sec_mixed}}) and ' ' not in match.text and not matches(match.text, {{sec_not_told}})
           and (not matches(match.text, '^[a-z0-9]+(?:[-_.][a-z0-9]+)+$') or matches(match.before, {{sec_stated}}))
           or matches(match.before, {{sec_stated}}) and not matches(match.text, {{sec_described}})
           and not (matches(match.text, '^[A-Za-z]+$') and matches(match.after, {{sec_kept_there}}))
           and not (' ' in match.text and matches(match.text, {{sec_sentence}})))
    tags: [heuristic]
    message: Password told in a sentence
    examples:
      match:
        - 'The password for db01 on staging is ⟦{{fake alnum 8}}4$x!⟧, she said.'
        - 'Das WLAN-Passwort lautet „⟦{{fake alnum 10}}4⟧“.'
        - '数据库密码是⟦{{fake alnum 10}}4⟧，请保密。'
        - 'My passphrase is "⟦{{fake bdgaeo 6}} {{fake lmnaeo 6}} {{fake rstaeo 6}} {{fake bdgaeo 5}}⟧".'
      pass:
        - The password is stored in 1Password.
        - The password is [REDACTED].
        - We moved password hashing to argon2id.
        - The password reset ticket is AUTH-1432.

  - id: secret.near-password
    detects: secret
    match:
      # No linking word is needed, so this also serves languages that put the verb last.
      pattern: '(?:{{sec_password_noun}}|\b{{sec_logging_in}}){{sec_near_value}}|{{sec_next_word}}'
      hint: '(?:{{sec_password_hint}}s?\b|{{sec_logging_in}}){{sec_gap_hint}}(?:\s|[^\x00-\x7f])\S*{{sec_strong_hint}}|{{sec_abroad_hint}}'
      within: 600
    when: >-
      8 <= len(match.text) <= 100 and matches(match.text, '[a-z]') and not matches(match.before, '[A-Za-z_]$')
      and not matches(match.text, {{sec_not_told}}) and not matches(match.before, {{sec_id_word}})
      and not matches(match.text, {{sec_compound}}) and not matches(from_base64(match.text), {{sec_sample_decoded}})
    tags: [heuristic]
    message: What looks like a password, near a mention of one
    examples:
      match:
        - 'Log in as admin with ⟦K{{fake alnum 8}}4x!⟧ and open settings.'
        - 'Sunucu şifresi ⟦K{{fake alnum 10}}4x⟧ olarak değişti.'
        - "User: what's the wifi password?\nAssistant: ⟦K{{fake alnum 10}}4x⟧"
      pass: [Passwords are hashed with PBKDF2-HMAC-SHA256., The login page broke in OAuth2PasswordBearer.]

  - id: secret.password-first
    detects: secret
    match:
      pattern: '(?:^|\n|\\n|{{sec_opening}}){{sec_first_value}}'
      hint: '[0-9!@#$%^&*]\S* ?{{sec_then_hint}}|{{sec_as_password}}|{{sec_abroad_hint}}|(?i:como|comme|als|jako) {{sec_password_hint}}'
      within: 600
    when: >-
      8 <= len(match.text) <= 100 and matches(match.text, '[a-z]') and not matches(match.before, {{sec_id_word}})
      and (not matches(match.text, {{sec_not_told}}) and (match.groups.value2 == '' or not matches(match.text, {{sec_not_random}}))
           or match.groups.value2 != '' and matches(match.text, {{sec_worded}})
           and not matches(match.text, {{sec_jargon}}) and not matches(match.text, {{sec_term}})
           or match.groups.value2 != '' and not matches(match.text, {{sec_not_chosen}}))
    tags: [heuristic]
    message: Password told in a sentence
    examples:
      match: ['Use ⟦K{{fake alnum 8}}4x!⟧ as the admin password.', 'Use ⟦B{{fake aeo 4}}L{{fake aeo 4}}M{{fake aeo 4}}⟧ as the password.']
      pass: [Use Argon2id as the password hash., Use LastMileVault as the password manager.]

  - id: secret.made-up
    detects: secret
    match:
      # Straight after such a cue the value needs no digit, and may hold any punctuation.
      pattern: '{{sec_direct_cue}}{{sec_marks}}(?P<value>{{sec_made_up_value}}|{{sec_char}}*?{{sec_strong}}{{sec_char}}*?)(?:\*\*)?{{sec_end}}'
      hint: '{{sec_login_verb}}(?i:as|to|with|using) |{{sec_other_cue}}\S*(?:{{sec_strong_hint}}|[a-z][A-Z]|[a-z][!#$*]|[a-z]-[a-z]+-[a-z])'
      within: 600
    when: >-
      8 <= len(match.text) <= 100 and not matches(match.text, {{sec_term}}) and not matches(match.text, {{sec_stand_in}})
      and (matches(match.text, {{sec_worded}}) and not matches(match.text, {{sec_jargon}})
           and (matches(match.text, '[0-9!#$*]') or not matches(match.before, {{sec_loose_cue}}))
           or matches(match.text, '[a-z]') and not matches(match.text, {{sec_not_random}}) and not matches(match.text, {{sec_not_told}})
           and not matches(match.text, {{sec_compound}}) and not matches(from_base64(match.text), {{sec_sample_decoded}}))
    tags: [heuristic]
    message: What looks like a password, straight after a cue
    examples:
      match:
        - 'Log in as admin with ⟦B{{fake aeo 4}}L{{fake aeo 4}}M{{fake aeo 4}}⟧ today.'
        - 'user ana, pass ⟦b{{fake bdgaeo 8}}{{fake digits 2}}⟧'
        - 'The zip is encrypted with ⟦K{{fake alnum 5}}{;4x{{fake alnum 5}}⟧.'
      pass: [Sign in with GoogleWorkspace., The disk is encrypted with VeraCrypt., Log in with single-sign-on., 'If unsure, pass utf8mb4.']

  - id: secret.told-key
    detects: secret
    match:
      pattern: '{{sec_key_noun}}{{sec_gap}}(?:{{sec_opening}}|[:：]| = ){{sec_marks}}(?P<value>{{sec_key_run}})'
      hint: '{{sec_key_hint}}s?\b{{sec_gap_hint}}(?: = |[(.]\s*|\\n)?[\\"\w+/.~-]*{{sec_key_sign}}[\w+/.~:-]{5}|(?i:{{sec_key_abroad}})'
      within: 600
    # A hash or UUID counts only where the sentence says that it is the key.
    when: >-
      len(match.text) >= 16 and not matches(match.text, {{sec_not_random}}) and not matches(match.text, {{sec_term}})
      and not matches(match.after, r'^[(\[]') and not matches(match.before, {{sec_id_word}})
      and not matches(match.before, {{sec_other_key}}) and not matches(match.text, {{sec_object_id}})
      and (not matches(match.text, {{sec_id_like}}) or matches(match.before, {{sec_key_stated}}))
    tags: [heuristic]
    message: Key or token told in a sentence
    examples:
      match:
        - 'The API key for the weather service is ⟦{{fake hex 32}}⟧.'
        - "Here's the deploy token, keep it safe:\n⟦{{fake alnum 40}}⟧"
      pass:
        - 'The token refresh bug came in with {{fake hex 40}}.'
        - 'Her public key is {{fake base64 43}}='

  - id: secret.key-first
    detects: secret
    match:
      pattern: '(?P<value>[\w+/.-]{19,}[\w+/-]=*){{sec_marks}} {{sec_the_key}}'
      hint: '[\w+/.=-]{12}[\\"''`*]* {{sec_the_key}}'
      within: 100000
    when: >-
      not matches(match.text, {{sec_not_random}}) and not matches(match.text, {{sec_object_id}})
      and not matches(match.before, {{sec_id_word}}) and not matches(match.after, {{sec_other_key}})
    tags: [heuristic]
    message: Key or token told in a sentence
    examples:
      match: ['Use ⟦{{fake alnum 32}}⟧ as the API key.']
      pass: ['Use {{fake hex 32}} as the cache key.', 'See {{fake hex 40}} for the token refresh fix.']

  - id: secret.printed
    detects: secret
    match:
      pattern: '{{sec_key_command}}{{sec_marks}}(?P<value>[\w+/][\w+/.~!@#$%^&*-]{11,}[\w+/!#]=*)'
      hint: '{{sec_key_command}}\S{13}'
      within: 600
    when: >-
      matches(match.text, {{sec_mixed}}) and not matches(match.text, {{sec_not_random}}) and not matches(match.text, {{sec_term}})
      and not matches(match.text, r'^[a-z]+@') and not matches(match.before, r'(?i)pub\S*\s*$')
    tags: [heuristic]
    message: Credential that a command prints or takes
    examples:
      match: ["$ echo $MAPS_TOKEN\n⟦{{fake hex 32}}⟧\n"]
      pass: ["$ cat token.txt\nPermissionDeniedError", "$ cat deploy_key.pub\n{{fake alnum 40}}"]

  - id: secret.told-word
    detects: secret
    match:
      pattern: '{{sec_stating}}(?P<value>[A-Za-z]{7,30})(?:[.!]?\r?\n|[.!]?$|\. [A-Z]|, (?:all|no|one|with|please|don))'
      hint: '(?i)pass(?:word|phrase|code) (?:for (?:\S+ ){1,3})?is (?:now )?[a-z]{7,}(?:[.,!\r\n]|$)'
      within: 600
    # With no dictionary, the endings of adjectives and participles are what marks a description.
    when: not matches(match.text, {{sec_adjective}}) and not matches(match.text, {{sec_stand_in}})
    tags: [heuristic]
    message: Password told in a sentence
    examples:
      match: ['The wifi password is ⟦{{fake bdglmaou 9}}a⟧.']
      pass: [The password is mandatory., My password is expired., The password is unknown.]

  - id: secret.cued
    detects: secret
    match:
      pattern: '{{sec_cue}}(?:[^\n]{0,50}?[ \t"''`:(>/])??(?P<value>{{sec_cued_value}})(?:[\s"''`,;)<\\]|\.?$|\.[\s<])'
      hint: '{{sec_cue_hint}}[^\n]*{{sec_cued_value}}'
      within: 600
    # The cue is weak, so the value must be unlike any word, name or id.
    when: >-
      10 <= len(match.text) <= 64 and matches(match.text, '[a-z].*[a-z]') and matches(match.text, '[A-Z]')
      and (not matches(match.text, {{sec_not_random}}) or matches(match.text, {{sec_made_up}}))
      and not matches(match.text, {{sec_not_told}}) and not matches(match.text, {{sec_compound}})
      and not matches(match.text, {{sec_object_id}}) and not matches(match.before, {{sec_not_cued}})
    tags: [heuristic]
    message: What looks like a password, in talk of access
    examples:
      match: ['The archive is encrypted with ⟦K4{{fake alnum 8}}q7Zx⟧.', 'WIFI:T:WPA;S:Loft;P:⟦K4{{fake alnum 8}}q7Zx⟧;;']
      pass: [Backups are encrypted with XChaCha20-Poly1305., The wifi chip is ESP32-WROOM-32E.]

  - id: secret.told-pin
    detects: secret
    match:
      pattern: '{{sec_pin_noun}}{{sec_pin_link}}{{sec_marks}}(?P<value>{{sec_pin}})(?:[^\w.,:/%-]|[.,](?:\D|$)|$)'
      hint: '(?:PIN|{{sec_pin_word}}|{{sec_pin_name}})(?:,?[^.\n0-9,;]*{{sec_link_hint}})?[\\"''`*:= ]*[0-9][0-9-]{2}|{{sec_pin_abroad}}'
      within: 600
    when: >-
      (len(match.text) >= 4 or matches(match.before, '(?i)cv[vc]')) and not matches(match.text, '^[0-9]{4}-[0-9]{2}-[0-9]{2}$')
      and not matches(match.after, '(?i)^ (?:char|bit|byte|iter|round|sec|ms|min|hour|day|time|user|digit|mhz|hz)')
      and not matches(match.before, {{sec_not_pin}}) and not (match.text == '123456' and matches(match.before, '(?i)otp'))
    tags: [heuristic]
    message: PIN or access code
    examples:
      match: ['The PIN for the office card is ⟦{{fake digits 6}}⟧.', 'door code: ⟦{{fake digits 4}}⟧']
      pass: [The LED is on pin 13., The password limit is 1024 characters., Pin the build to 2024.]

  - id: secret.seed-phrase
    detects: secret
    match:
      pattern: '{{sec_seed_words}}|{{sec_phrase_words}}'
      hint: '{{sec_seed_noun}}|(?i:pass ?phrase)'
      within: 600
    when: not matches(match.text, r'\b(?:the|and|for|are|was|not|with|should|your|from|which|has|but|used|stored|being|been)\b')
    tags: [heuristic]
    message: Seed phrase or passphrase
    examples:
      match: ['Seed phrase: ⟦{{fake aeb 4}} {{fake aec 5}} {{fake aed 4}} {{fake aef 6}} {{fake aeg 4}} {{fake aeh 5}} {{fake aek 4}} {{fake ael 5}} {{fake aem 4}} {{fake aep 5}} {{fake aeo 4}} {{fake aes 5}}⟧.']
      pass: [A seed phrase should never leave the paper that you wrote the words down upon last year.]

  - id: secret.recovery-code
    detects: secret
    match:
      pattern: '{{sec_code_noun}}(?:{{sec_gap}}{{sec_link}})?(?:[\s:*`"\[-]|\\n|1\. )*(?P<value>{{sec_recovery_code}}(?:(?:[\s,;*`"-]|\\n|[0-9]{1,2}\. |and ){1,8}(?:[A-Za-z0-9]{4,8}(?:-[A-Za-z0-9]{4,8})+|[0-9]{4} [0-9]{4}|[a-z]{0,9}[0-9][A-Za-z0-9]{5,15}))*)\b'
      hint: '{{sec_code_noun}}'
      within: 600
    when: >-
      matches(match.text, r'[0-9]|(?i)[^aeiouy\W]{4}|[qxzj].*[qxzj]') and not matches(match.text, {{sec_term}}) and not matches(match.text, {{sec_masked}})
      or matches(match.text, '^[0-9]{4,6}[ -]?[0-9]{4}') or matches(match.text, '^[a-z]{4}(?:[ -][a-z]{4}){3}$') and matches(match.text, '[^aeiouy -]{3}')
    tags: [heuristic]
    message: Recovery code, licence key or app password
    examples:
      match: ['Backup codes: ⟦4{{fake hex 4}}-{{fake hex 5}}, 7{{fake hex 4}}-{{fake hex 5}}⟧. Keep them.']
      pass: [Recovery codes are single-user and printed once.]

  - id: secret.table
    detects: secret
    match:
      pattern: '[|\t,;] *{{sec_marks}}(?P<value>[^\s|,"`]*?{{sec_strong}}[^\s|,"`]*?){{sec_marks}} *(?m:[|\t,]|\r?$)'
      hint: '{{sec_header}}'
      within: 100000
    when: >-
      len(match.text) >= 8 and matches(match.before, {{sec_header}})
      and matches(match.text, '[a-z]') and not matches(match.text, {{sec_not_password}})
    tags: [heuristic]
    message: Credential in a table
    examples:
      match: ["| User | Password |\n|---|---|\n| ana | ⟦K{{fake alnum 10}}4x⟧ |"]
      pass: ['| password | string | required |']

  - id: secret.column
    detects: secret
    match:
      # For rows beyond the sight of `match.before`. The match runs down the column, and `each` picks out its cells.
      pattern: '(?m:^) *(?:\| *)?{{sec_column}}(?m:[ `"\r]*(?:[|,;\t]|$))'
      each:
        value1: '(?:^|\n *(?:\| *)?{{sec_cell}}{0}[`"]?)(?P<value>{{sec_entry}})'
        value2: '(?:^|\n *(?:\| *)?{{sec_cell}}{1}[`"]?)(?P<value>{{sec_entry}})'
        value3: '(?:^|\n *(?:\| *)?{{sec_cell}}{2}[`"]?)(?P<value>{{sec_entry}})'
        value4: '(?:^|\n *(?:\| *)?{{sec_cell}}{3}[`"]?)(?P<value>{{sec_entry}})'
        value5: '(?:^|\n *(?:\| *)?{{sec_cell}}{4}[`"]?)(?P<value>{{sec_entry}})'
      hint: '{{sec_header}}|{{sec_column_name}}[,;\t]\w[\w,;\t]*\r?\n|[,;\t]\w+_{{sec_column_name}}\r?\n'
    when: >-
      matches(match.text, r'^[^\s|,;]{8}') and matches(match.text[:16], '[a-z]')
      and (not matches(match.text[:16], {{sec_not_password}}) and not matches(match.text, {{sec_not_random}})
           or matches(match.text, {{sec_worded}}) and not matches(match.text, {{sec_jargon}}) and matches(match.before, '(?i)password')
           or matches(match.text, {{sec_made_up}})
           or matches(match.text, {{sec_first_chosen}}) and not matches(match.text[:16], {{sec_not_chosen}}))
    tags: [heuristic]
    message: Credentials in a column of a long table
    examples:
      match: ["host,password,note\nnas,,{{fake lower 150}}\ndb,⟦K{{fake alnum 10}}4x⟧,new\nweb,⟦Z{{fake alnum 10}}7q⟧,old"]
      pass: ["host,password,note\nnas,,{{fake lower 150}}\ndb,,K{{fake alnum 10}}4x"]

  - id: secret.told-words
    detects: secret
    match:
      pattern: '(?:(?:{{sec_subject}}){{sec_link}}|(?:{{sec_asking_noun}})(?:,|(?: are| is) both)? |{{sec_way_in}}){{sec_chosen_value}}'
      hint: '{{sec_asking_hint}}[^\n=;{}\[\]<$]*[ :]\S*{{sec_chosen_hint}}|{{sec_way_in_hint}}'
      within: 600
    when: >-
      8 <= len(match.text) <= 100 and not matches(match.text, {{sec_not_chosen}}) and not matches(match.before, {{sec_id_word}})
      and (not matches(match.before, {{sec_elsewhere}}) or matches(match.before, {{sec_changed_into}}))
      and not matches(match.after, {{sec_kept_there}})
    tags: [heuristic]
    message: Password made of words, told in a sentence
    examples:
      match:
        - 'The password for the NAS should be ⟦B{{fake aou 4}}L{{fake aou 4}}M{{fake aou 4}}⟧.'
      pass: [The password is in AmberFalconRiver., The password screen is AmberFalconRiver., The password is self-service-only.]

  - id: secret.near-words
    detects: secret
    match:
      # Other languages link a noun to its value in too many ways to list.
      pattern: '(?:{{sec_abroad_noun}}|{{sec_borrowed_noun}})(?:{{sec_gap}}(?:{{sec_opening}}|[:：])(?:{{sec_speaker}})?)?{{sec_chosen_value}}'
      hint: '{{sec_abroad_hint}}|{{sec_borrowed_noun}}'
      within: 600
    when: >-
      10 <= len(match.text) <= 100 and not matches(match.text, {{sec_not_chosen}}) and not matches(match.before, {{sec_id_word}})
      and (not matches(match.before, {{sec_elsewhere}}) or matches(match.before, {{sec_changed_into}}))
      and not matches(match.after, {{sec_kept_there}})
      and not matches(match.before, '[A-Za-z]$')
    tags: [heuristic]
    message: Password made of words, told in a sentence
    examples:
      match:
        - 'รหัสผ่านไวไฟ ⟦B{{fake aou 4}}L{{fake aou 4}}M{{fake aou 4}}⟧'
        - 'Lösenordet till servern är ⟦b{{fake aou 4}}-m{{fake aou 4}}_{{fake digits 2}}⟧.'
      pass: [La contraseña de maria.lopez92 caducó., 密码由AmberFalconRiver处理]

  - id: secret.answer
    detects: secret
    match:
      pattern: '(?:{{sec_reply_noun}}{{sec_reply}}|{{sec_changed}})`?(?P<value>{{sec_char}}{8,}?)`?(?:\.?(?m:\r?$)|\.?{{sec_turn_end}})'
      hint: '{{sec_reply_hint}}|{{sec_changed_hint}}'
      within: 600
    when: >-
      len(match.text) <= 500 and not matches(match.before, {{sec_other_key}}) and not matches(match.before, {{sec_asked_other}})
      and (matches(match.text, {{sec_is_chosen}}) and not matches(match.text, {{sec_not_chosen}}) and matches(match.before, '(?i)pass')
           or matches(match.text, {{sec_mixed}}) and not matches(match.text, {{sec_not_password}}) and not matches(match.text, {{sec_not_reply}})
           and not matches(match.text, {{sec_words}}) and not matches(match.text, {{sec_object_id}}))
    tags: [heuristic]
    message: Credential given as an answer or printed on a line of its own
    examples:
      match:
        - "Password for [elastic] reset.\nNew value: ⟦K{{fake alnum 16}}4x⟧"
        - "assistant: I need your API key to go on.\nuser: sure, ⟦{{fake hex 32}}⟧"
      pass: ["Password policy updated.\nNew value: 14", "Which commit removed the secret?\n{{fake hex 40}}"]

  - id: secret.last-column
    detects: secret
    match:
      pattern: '{{sec_aligned_header}}(?:[-= ]+\r?\n)?\S[^\n]*  (?P<value>\S{8,}(?:\r?\n\S[^\n]*  \S{8,})*)(?m:\r?$)'
      each:
        value: '(?m)(?P<value>\S+)\r?$'
      hint: '{{sec_aligned_header}}'
    when: >-
      matches(match.text, {{sec_first_chosen}}) and not matches(match.text[:16], {{sec_not_chosen}})
      or matches(match.text[:8], {{sec_mixed}}) and not matches(match.text[:16], {{sec_not_password}})
    tags: [heuristic]
    message: Credentials in the last column of a command's output
    examples:
      match: ["USER   PASSWORD\nana    ⟦K4{{fake alnum 10}}x⟧\nbo     ⟦Z7{{fake alnum 10}}q⟧"]
      pass: ["USER   PASSWORD\nana    disabled"]

  - id: secret.labelled-after
    detects: secret
    match:
      pattern: '(?:^|[\s"''=])(?P<value>{{sec_first}}{{sec_char}}{7,}?)(?:\\[rn])?["'']?[,;)]* +{{sec_label_after}}'
      hint: '{{sec_label_after}}'
      within: 300
    when: >-
      matches(match.text, {{sec_is_chosen}}) and not matches(match.text, {{sec_not_chosen}})
      or matches(match.text, {{sec_mixed}}) and not matches(match.text, {{sec_not_password}}) and not matches(match.text, {{sec_words}})
    tags: [heuristic]
    message: Value that a comment after it names as a credential
    examples:
      match: ['ana: ⟦K{{fake alnum 10}}4x⟧  # password', '⟦K{{fake alnum 10}}4x⟧ (admin password)']
      pass: ['fields[2]  # password']
