id: PTO-AVS-AGU-HL-LHI-PR-EXEC-001
summary: "HL.LHI.PR: elements, lanes"
instruction: HL.LHI.PR
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x4be, memory: {0x4d0: d13100809b16}}
    run: hl.lhi.pr [a0, 10], ->a1, a2
    expect: {a1: 0xffffffffffff8000, a2: 0x4d2}
  - name: the largest
    given: {a0: 0x7ec, memory: {0x7e2: 4850ff7f3d73}}
    run: hl.lhi.pr [a0, -4], ->a1, a2
    expect: {a1: 0x7fff, a2: 0x7e4}
  - name: mixed bytes
    given: {a0: 0x948, memory: {0x93a: bdee41f631c4}}
    run: hl.lhi.pr [a0, -6], ->a1, a2
    expect: {a1: 0xfffffffffffff641, a2: 0x93c}
  - name: their complement
    given: {a0: 0x576, memory: {0x582: 1b40be096997}}
    run: hl.lhi.pr [a0, 7], ->a1, a2
    expect: {a1: 0x9be, a2: 0x584}
  - name: zero, from address 0
    given: {a0: 6}
    run: hl.lhi.pr [a0, -3], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x61c, a2: 0x638, a5: 0x660, ra: 0x680, s2: 0x696, s5: 0x68c, s8: 0x6d0, memory: {0x600: 13e9, 0x622: 5d40, 0x644: 3fe4, 0x666: 9d84, 0x688: d37f, 0x6aa: 61fe, 0x6cc: d395}}
    run: |
      hl.lhi.pr [sp, -14], ->a0, a1
      hl.lhi.pr [a2, -11], ->a3, a4
      hl.lhi.pr [a5, -14], ->a6, a7
      hl.lhi.pr [ra, -13], ->s0, s1
      hl.lhi.pr [s2, -7], ->s3, s4
      hl.lhi.pr [s5, 15], ->s6, s7
      hl.lhi.pr [s8, -2], ->x0, x1
    expect: {a0: 0xffffffffffffe913, a1: 0x600, a3: 0x405d, a4: 0x622, a6: 0xffffffffffffe43f, a7: 0x644, s0: 0xffffffffffff849d, s1: 0x666, s3: 0x7fd3, s4: 0x688, s6: 0xfffffffffffffe61, s7: 0x6aa, x0: 0xffffffffffff95d3, x1: 0x6cc}
  - name: at byte 14
    given: {sp: 0x6e6, memory: {0x6ee: b56a}}
    run: hl.lhi.pr [sp, 4], ->a0, a1
    expect: {a0: 0x6ab5, a1: 0x6ee}
