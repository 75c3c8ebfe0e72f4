id: PTO-AVS-AGU-HL-LBI-PR-BOUND-001
summary: "HL.LBI.PR: offsets, crossings, last places"
instruction: HL.LBI.PR
origin: avs fill, with the model's results
run: hl.lbi.pr [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xaca, a4: 0x714, a7: 0xffffffffffff072d, s1: 0x1047d, memory: {0x47d: 3b, 0x713: f7, 0x72c: f7, 0xaca: 9d49}}
    run: hl.lbi.pr [sp, 0], ->a0, a1; hl.lbi.pr [sp, 1], ->a2, a3; hl.lbi.pr [a4, -1], ->a5, a6; hl.lbi.pr [a7, 0xffff], ->ra, s0; hl.lbi.pr [s1, -0x10000], ->s2, s3
    expect: {a0: -99, a1: 0xaca, a2: 73, a3: 0xacb, a5: -9, a6: 0x713, ra: -9, s0: 0x72c, s2: 59, s3: 0x47d}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91, a2: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: 31}}
    expect: {a1: 49, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7f: 85}}
    run: hl.lbi.pr [a0, -1], ->a1, a2
    expect: {a1: -123, a2: 0xa7f}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: ad}}
    expect: {a1: -83, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xefff: cf}}
    run: hl.lbi.pr [a0, -1], ->a1, a2
    expect: {a1: -49, a2: 0xefff}
  - name: up past the top
    given: {a0: -1, memory: {0x1: ed}}
    run: hl.lbi.pr [a0, 2], ->a1, a2
    expect: {a1: -19, a2: 1}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91, a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1004, memory: {0xfff: 31}}
    run: hl.lbi.pr [a0, -5], ->a1, a2
    expect: {a1: 49, a2: 0xfff}
  - name: the end of an application's memory
    given: {a0: 0xc05, ring: 10, memory: {0xbff: a9}}
    run: hl.lbi.pr [a0, -6], ->a1, a2
    expect: {a1: -87, a2: 0xbff}
