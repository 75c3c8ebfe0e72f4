id: PTO-AVS-AGU-C-SWI-BOUND-001
summary: C.SWI at the limits of its offset and of memory
instruction: C.SWI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x78c, t: [0x4bdd8cad6ccaed95], memory: {0x78c: 857fd105}}
    run: c.swi t#1, [a0, 0]
    expect: {memory: {0x78c: 95edca6c}}
  - name: by -1
    given: {a0: 0x894, t: [0xd73778e24016eeb3], memory: {0x890: 2163c18e}}
    run: c.swi t#1, [a0, -1]
    expect: {memory: {0x890: b3ee1640}}
  - name: by the largest
    given: {a0: 0x5e8, t: [0x6b5159efdf26880d], memory: {0x624: 158eb9dd}}
    run: c.swi t#1, [a0, 15]
    expect: {memory: {0x624: 0d8826df}}
  - name: by the smallest
    given: {a0: 0xaf0, t: [0xf25ba64fb95b5f3c], memory: {0xab0: cd65edc9}}
    run: c.swi t#1, [a0, -16]
    expect: {memory: {0xab0: 3c5f5bb9}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1018, t: [0x12ae262760412bed], ring: 1, memory: {0xffc: 5f706689}}
    run: c.swi t#1, [a0, -7]
    expect: {memory: {0xffc: ed2b4160}}
  - name: the end of an application's memory
    given: {a0: 0xbc4, t: [0x4e2c91a65036dbe1], ring: 2, memory: {0xbfc: a1f538ea}}
    run: c.swi t#1, [a0, 14]
    expect: {memory: {0xbfc: e1db3650}}
