id: PTO-AVS-SCALAR-C-SUB-DECODE-001
summary: "C.SUB: encoding"
instruction: C.SUB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.sub a6, s0, ->t
    given: {a6: 0x1423467b9ba8b91a, s0: 0x4699ef5e6d435ecc}
    run: c.sub a6, s0, ->t
    expect: {t: [0xcd89571d2e655a4e]}
  - name: the fields of c.sub a4, s1, ->t
    given: {a4: 0x69274eccb15ab533, s1: 0x7108ae8fd8c2735a}
    run: c.sub a4, s1, ->t
    expect: {t: [0xf81ea03cd89841d9]}
  - name: the fields of c.sub s8, sp, ->t
    given: {sp: 0xf84a4189c7e99bf0, s8: 0x690bddb74ec5aaff}
    run: c.sub s8, sp, ->t
    expect: {t: [0x70c19c2d86dc0f0f]}
  - name: the fields of c.sub sp, x2, ->t
    given: {sp: 0xa42cdc8ba2c65bb3, x2: 0x13313521cbd11b5c}
    run: c.sub sp, x2, ->t
    expect: {t: [0x90fba769d6f54057]}
  - name: the fields of c.sub u#1, s5, ->t
    given: {s5: 0xa2d1e47c79f7bd03, u: [0xbceb5c907f87ed73]}
    run: c.sub u#1, s5, ->t
    expect: {t: [0x1a19781405903070]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x80e63d7fe0e011c5, a1: 0x60fca440a9f8bf99}
  cases:
  - name: bit 2 inverted
    run: 0x189c
  - name: bit 3 inverted
    run: 0x1890
