id: PTO-AVS-AGU-HL-SHI-UPO-BOUND-001
summary: HL.SHI.UPO at the limits of its offset and of memory
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x26b5f588475474, a1: 0xa86, memory: {0xa86: a36b}}
    run: hl.shi.upo a0, [a1, 0], ->a2
    expect: {a2: 0xa86, memory: {0xa86: 7454}}
  - name: by -1
    given: {a0: 0xa76aea4176571ca5, a1: 0x92e, memory: {0x92e: 5f}}
    run: hl.shi.upo a0, [a1, -1], ->a2
    expect: {a2: 0x92d, memory: {0x92e: a51c}}
  - name: by the largest
    given: {a0: 0x5ae7ddc4b911f828, a1: 0x706, memory: {0x706: edb2}}
    run: hl.shi.upo a0, [a1, 0xffff], ->a2
    expect: {a2: 0x10705, memory: {0x706: 28f8}}
  - name: by the smallest
    given: {a0: 0xf34112c9a855b5c9, a1: 0x84a, memory: {0x84a: 85fe}}
    run: hl.shi.upo a0, [a1, -0x10000], ->a2
    expect: {a2: 0xffffffffffff084a, memory: {0x84a: c9b5}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x9fe51c40e71430f9, a1: 0xffe, memory: {0xffe: 6f39}}
    run: hl.shi.upo a0, [a1, -6], ->a2
    expect: {a2: 0xff8, memory: {0xffe: f930}}
  - name: the end of an application's memory
    given: {a0: 0xbd67a59425989da5, a1: 0xbfe, ring: 2, memory: {0xbfe: 717a}}
    run: hl.shi.upo a0, [a1, 14], ->a2
    expect: {a2: 0xc0c, memory: {0xbfe: a59d}}
