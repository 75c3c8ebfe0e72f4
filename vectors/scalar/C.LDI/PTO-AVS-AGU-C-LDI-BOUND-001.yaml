id: PTO-AVS-AGU-C-LDI-BOUND-001
summary: C.LDI at the limits of its offset and of memory
instruction: C.LDI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x638, memory: {0x638: 2d73dbf50e364f2e}}
    run: c.ldi [a0, 0], ->t
    expect: {t: [0x2e4f360ef5db732d]}
  - name: by -1
    given: {a0: 0x700, memory: {0x6f8: 778d44001805f927}}
    run: c.ldi [a0, -1], ->t
    expect: {t: [0x27f9051800448d77]}
  - name: by the largest
    given: {a0: 0x960, memory: {0x9d8: 0d4863a8359214}}
    run: c.ldi [a0, 15], ->t
    expect: {t: [0x149235a863480d]}
  - name: by the smallest
    given: {a0: 0x7c8, memory: {0x748: 7705b8a6234df013}}
    run: c.ldi [a0, -16], ->t
    expect: {t: [0x13f04d23a6b80577]}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfb0, ring: 1, memory: {0xff8: e51fbe346d84e821}}
    run: c.ldi [a0, 9], ->t
    expect: {t: [0x21e8846d34be1fe5]}
  - name: the end of an application's memory
    given: {a0: 0xc60, ring: 2, memory: {0xbf8: bbab116bf84bc7a3}}
    run: c.ldi [a0, -13], ->t
    expect: {t: [0xa3c74bf86b11abbb]}
