id: PTO-AVS-AGU-C-LWI-BOUND-001
summary: C.LWI at the limits of its offset and of memory
instruction: C.LWI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x64c, memory: {0x64c: 65c265aa}}
    run: c.lwi [a0, 0], ->t
    expect: {t: [0xffffffffaa65c265]}
  - name: by -1
    given: {a0: 0x6d0, memory: {0x6cc: 81dd40db}}
    run: c.lwi [a0, -1], ->t
    expect: {t: [0xffffffffdb40dd81]}
  - name: by the largest
    given: {a0: 0x4d4, memory: {0x510: 85704403}}
    run: c.lwi [a0, 15], ->t
    expect: {t: [0x3447085]}
  - name: by the smallest
    given: {a0: 0x844, memory: {0x804: 93a63a37}}
    run: c.lwi [a0, -16], ->t
    expect: {t: [0x373aa693]}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1014, ring: 1, memory: {0xffc: a9d1cd4b}}
    run: c.lwi [a0, -6], ->t
    expect: {t: [0x4bcdd1a9]}
  - name: the end of an application's memory
    given: {a0: 0xc30, ring: 2, memory: {0xbfc: e351ca83}}
    run: c.lwi [a0, -13], ->t
    expect: {t: [0xffffffff83ca51e3]}
