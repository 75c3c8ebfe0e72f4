id: PTO-AVS-AGU-HL-LBI-PR-BOUND-001
summary: HL.LBI.PR at the limits of its offset and of memory
instruction: HL.LBI.PR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x611, memory: {0x611: d7}}
    run: hl.lbi.pr [a0, 0], ->a1, a2
    expect: {a1: -41, a2: 0x611}
  - name: by -1
    given: {a0: 0x6a8, memory: {0x6a7: 51}}
    run: hl.lbi.pr [a0, -1], ->a1, a2
    expect: {a1: 81, a2: 0x6a7}
  - name: by the largest
    given: {a0: 0xffffffffffff0897, memory: {0x896: 9f}}
    run: hl.lbi.pr [a0, 0xffff], ->a1, a2
    expect: {a1: -97, a2: 0x896}
  - name: by the smallest
    given: {a0: 0x106b8, memory: {0x6b8: 65}}
    run: hl.lbi.pr [a0, -0x10000], ->a1, a2
    expect: {a1: 101, a2: 0x6b8}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, ring: 1, memory: {0xfff: 1f}}
    run: hl.lbi.pr [a0, 7], ->a1, a2
    expect: {a1: 31, a2: 0xfff}
  - name: the end of an application's memory
    given: {a0: 0xbf6, ring: 11, memory: {0xbff: d3}}
    run: hl.lbi.pr [a0, 9], ->a1, a2
    expect: {a1: -45, a2: 0xbff}
