id: PTO-AVS-AGU-HL-SWI-PR-BOUND-001
summary: HL.SWI.PR at the limits of its offset and of memory
instruction: HL.SWI.PR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x6c3197ed664cfc1b, a1: 0x5e4, memory: {0x5e4: 97dd40f5}}
    run: hl.swi.pr a0, [a1, 0], ->a2
    expect: {a2: 0x5e4, memory: {0x5e4: 1bfc4c66}}
  - name: by -1
    given: {a0: 0x99b9c52a1d4cc7b2, a1: 0x59c, memory: {0x598: 2114f534}}
    run: hl.swi.pr a0, [a1, -1], ->a2
    expect: {a2: 0x598, memory: {0x598: b2c74c1d}}
  - name: by the largest
    given: {a0: 0xc58ed4bbfd22a5a9, a1: 0xfffffffffffc09b8, memory: {0x9b4: 6d695406}}
    run: hl.swi.pr a0, [a1, 0xffff], ->a2
    expect: {a2: 0x9b4, memory: {0x9b4: a9a522fd}}
  - name: by the smallest
    given: {a0: 0x92fb6725a35fee99, a1: 0x406cc, memory: {0x6cc: 911b6b03}}
    run: hl.swi.pr a0, [a1, -0x10000], ->a2
    expect: {a2: 0x6cc, memory: {0x6cc: 99ee5fa3}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x28f8008e1510903c, a1: 0xff8, ring: 1, memory: {0xffc: b5b3a62d}}
    run: hl.swi.pr a0, [a1, 1], ->a2
    expect: {a2: 0xffc, memory: {0xffc: 3c901015}}
  - name: the end of an application's memory
    given: {a0: 0x9d81cfe6947a7e15, a1: 0xc24, ring: 2, memory: {0xbfc: 6558732d}}
    run: hl.swi.pr a0, [a1, -10], ->a2
    expect: {a2: 0xbfc, memory: {0xbfc: 157e7a94}}
