id: PTO-AVS-AGU-HL-LWI-PR-BOUND-001
summary: HL.LWI.PR at the limits of its offset and of memory
instruction: HL.LWI.PR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x788, memory: {0x788: 43bf29bf}}
    run: hl.lwi.pr [a0, 0], ->a1, a2
    expect: {a1: 0xffffffffbf29bf43, a2: 0x788}
  - name: by -1
    given: {a0: 0x6d8, memory: {0x6d4: b720d995}}
    run: hl.lwi.pr [a0, -1], ->a1, a2
    expect: {a1: 0xffffffff95d920b7, a2: 0x6d4}
  - name: by the largest
    given: {a0: 0xfffffffffffc0544, memory: {0x540: d978881d}}
    run: hl.lwi.pr [a0, 0xffff], ->a1, a2
    expect: {a1: 0x1d8878d9, a2: 0x540}
  - name: by the smallest
    given: {a0: 0x40790, memory: {0x790: abe9384b}}
    run: hl.lwi.pr [a0, -0x10000], ->a1, a2
    expect: {a1: 0x4b38e9ab, a2: 0x790}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff4, ring: 1, memory: {0xffc: 777fe190}}
    run: hl.lwi.pr [a0, 2], ->a1, a2
    expect: {a1: 0xffffffff90e17f77, a2: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xc38, ring: 2, memory: {0xbfc: 336e4541}}
    run: hl.lwi.pr [a0, -15], ->a1, a2
    expect: {a1: 0x41456e33, a2: 0xbfc}
