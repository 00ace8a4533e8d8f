# Values that give themselves away, anywhere in a passage about getting in. The weaker the cue, the odder the value must be.
version: 1
kind: detector
define:
  # As people type it, too.
  sec_spoken_password: '(?i)pa?s{1,3} ?(?:word|wrod|owrd|wrd)s?|pass ?(?:phrase|code)|requirepass|magic word|SecureString|(?:vault|rcon|the|my|root|admin) pass|pass ->'
  sec_spoken_entry: '(?i)(?:log|sign)(?:s|ged|ed)? ?(?:in|on)|unlocks?|access denied|key content|(?:en|de)crypt(?:ed)?|authenticates?|protected|sudo|wi-?fi|hotspot|credentials|creds|user ?name|secret|keepass|veracrypt'
  sec_spoken_access: '{{sec_spoken_password}}|{{sec_spoken_entry}}'
  sec_password_talk: '(?:\b|\\n)(?:{{sec_spoken_password}})\b|[a-z]Password\b|{{sec_abroad_noun}}'
  sec_access_talk: '{{sec_password_talk}}|(?:\b|\\n)(?:{{sec_spoken_entry}})\b'
  sec_loose_char: '[\w!@#$%^&*+=?-]'
  sec_loose_symbol: '[!@#$%^&*+=?]'
  sec_loose_sign: '{{sec_scramble}}|[a-z]{3}[0-9]{2}|[A-Za-z0-9]{{sec_loose_symbol}}+[A-Za-z0-9]'
  sec_loose_value: '{{sec_loose_char}}*{{sec_loose_sign}}{{sec_loose_char}}*|(?:[A-Z][a-z]{2,}){3,4}'
  # What a generator makes, and a name or an id does not.
  sec_generated: '(?:{{sec_scramble}}|{{sec_case_noise}}|[A-Za-z0-9]{{sec_loose_symbol}}+[A-Za-z0-9]).*(?:{{sec_scramble}}|{{sec_case_noise}}|[a-z][A-Z]{2}|[A-Za-z0-9][!@#$%^&*+?]+[A-Za-z0-9])|[a-z][A-Z]{2,}[0-9]+[a-z]|[a-z][A-Z]{2,}[a-z]{1,2}[A-Z]'
  # What a person makes to satisfy a policy: words, a number and a symbol.
  sec_ornate: '^[A-Z][a-z]{2,}(?:[0-9]{2,4}[!@#$%^&*+=_-]|[!@$%^&*+=?][A-Z][a-z]{2,}[0-9]{2,4}|#[A-Z][a-z]{2,}[0-9]{2,4})$'
  # The same with less to it, which a user's or a host's name may share.
  sec_homely: '^[a-z]{8,}[0-9]{3,4}$|^[A-Z][a-z]{2,}(?:[0-9]{2,4}\?|[_-][A-Z][a-z]{2,}[0-9]{3,4})$'
  # A place, an owner or an article comes before the name of a thing, and not before a password.
  sec_naming: '{{sec_elsewhere}}|(?i:\s(?:the|an|only|since|as|called|named|servidor|server|onder)|[s,] a) $'
  # A keyboard shortcut or a machine image.
  sec_designation: '^(?:(?:Cmd|Ctrl|Alt)\+.*|[a-z]{1,6}-[0-9a-f]{17})$'
  # A name from a program, or a setting together with its name.
  sec_spelt_name: '{{sec_login_word}}|{{sec_program_word}}|(?i:{{sec_system_word}})|[a-z]{2}{{sec_hump}}{3}|^[a-z]{3,}[A-Z][a-z]{6}|[0-9][a-z]{8}|^(?:[a-z_-]{3,}|[A-Z_]{4,})=.|=(?:True|False|None)'
  sec_not_in_passage: '{{sec_minified}}|{{sec_stand_in}}|{{sec_term}}|{{sec_designation}}|{{sec_object_id}}|{{sec_spelt_name}}|^[0-9a-f-]+$|^-'
  # Words that hand over whatever follows them.
  sec_handing_over: '(?i)(?:\b(?:type|enter|typing|just use|give it|nimm|inserisci|turned out to be|(?:right|new|correct|real|actual) one is|is still|should (?:be|read)|lautet(?: jetzt)?)|\b(?:password|passphrase)(?: [a-z]+)?(?:,? it.?s|, being| being| is\s[>\s]*| —| ->| \()) ?[\\"''`]*$'

rules:
  - id: secret.in-passage
    detects: secret
    match:
      pattern: '(?:^|[\s"''`(\[>]|\\n|[^\x00-\x7f])(?P<value>{{sec_loose_value}})(?:[.,;:]?(?:\s|$|\\n)|\\?["''`]|[)\]]|</|[^\x00-\x7f])'
      hint: '(?:^|[\s">]|\\n){{sec_spoken_access}}(?:[\s.,;:?!"<-]|$)|[a-z]Password  |{{sec_abroad_hint}}'
      within: 200
    # Longer values are keys, public ones too, and secret.random judges those.
    when: >-
      9 <= len(match.text) <= 32 and matches(match.text, '[a-z].*[a-z]') and not matches(match.text, {{sec_not_in_passage}})
      and (matches(match.before + ' ' + match.after, {{sec_access_talk}})
           and (matches(match.text, {{sec_ornate}})
                or matches(match.text, {{sec_generated}}) and matches(match.text, '[A-Z].*[A-Z]') and not matches(match.text, {{sec_not_random}})
                or matches(match.before, {{sec_handing_over}})
                and matches(match.text, {{sec_is_chosen}}) and not matches(match.text, {{sec_not_chosen}}))
           or matches(match.before + ' ' + match.after, {{sec_password_talk}}) and not matches(match.before, {{sec_naming}})
           and (matches(match.text, {{sec_scramble}}) and matches(match.text, '[A-Z]') and not matches(match.text, {{sec_not_random}})
                or matches(match.text, {{sec_homely}}) and not matches(match.text, {{sec_not_chosen}})))
      and not matches(match.before, {{sec_id_word}}) and not matches(match.before, {{sec_other_label}})
      and not matches(match.before[-40:], {{sec_data_talk}}) and not matches(match.before[-60:], {{sec_other_key}})
      and not matches(match.before, {{sec_doctest}}) and not matches(from_base64(match.text), {{sec_sample_decoded}})
    tags: [heuristic]
    message: What looks like a password, in a passage about getting in
    examples:
      match:
        - 'I reset the NAS password. It took three tries. Anyway, it is ⟦xK4a{{fake alnum 6}}q7Zb⟧ now.'
        - 'Keep ⟦B{{fake aou 4}}l{{fake digits 3}}!⟧ somewhere safe, as you need it to unlock the disk.'
        - 'If sudo asks, type ⟦B{{fake aou 4}}L{{fake aou 4}}M{{fake aou 4}}⟧ and carry on.'
      pass:
        - I reset the NAS password. The model is DiskStation923.
        - "The login works again.\nPublicKey = xK4a{{fake alnum 35}}q7Zb="
        - The login failed. The request id is xK4a{{fake alnum 6}}q7Zb.
