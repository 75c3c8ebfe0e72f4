id: PTO-AVS-AGU-HL-LH-PR-EXEC-001
summary: "HL.LH.PR: elements, lanes"
instruction: HL.LH.PR
origin: avs fill, with the model's results
given: {a0: 4, a3: -91}
run: hl.lh.pr [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x8fb, a1: -13, memory: {0x8ec: 5be4008096d2}}
    expect: {a2: 0xffffffffffff8000, a3: 0x8ee}
  - name: the largest
    given: {a0: 0x69b, a1: 7, memory: {0x6a0: 14c5ff7f715b}}
    expect: {a2: 0x7fff, a3: 0x6a2}
  - name: mixed bytes
    given: {a0: 0x851, a1: -9, memory: {0x846: 772890d41b1e}}
    expect: {a2: 0xffffffffffffd490, a3: 0x848}
  - name: their complement
    given: {a0: 0x732, a1: -2, memory: {0x72e: 8adb6f2b2b08}}
    expect: {a2: 0x2b6f, a3: 0x730}
  - name: zero, from address 0
    given: {a0: -10, a1: 10}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10
    given: {sp: 0x5fc, a3: 0x62c, a4: -10, a7: 0x640, s1: 0x667, s2: -1, s5: 0x687, s6: 1, x0: 0x6b7, x1: -13, memory: {0x600: 1bac, 0x622: d759, 0x644: 839b, 0x666: 493d, 0x688: 7f45, 0x6aa: 2fbd}}
    run: |
      hl.lh.pr [sp, a0], ->a1, a2
      hl.lh.pr [a3, a4], ->a5, a6
      hl.lh.pr [a7, a0], ->ra, s0
      hl.lh.pr [s1, s2], ->s3, s4
      hl.lh.pr [s5, s6], ->s7, s8
      hl.lh.pr [x0, x1], ->x2, x3
    expect: {a1: 0xffffffffffffac1b, a2: 0x600, a5: 0x59d7, a6: 0x622, ra: 0xffffffffffff9b83, s0: 0x644, s3: 0x3d49, s4: 0x666, s7: 0x457f, s8: 0x688, x2: 0xffffffffffffbd2f, x3: 0x6aa}
  - name: at byte 12 to 14
    given: {sp: 0x6c8, a3: 0x6e1, a4: 13, memory: {0x6cc: 533a, 0x6ee: c936}}
    run: hl.lh.pr [sp, a0], ->a1, a2; hl.lh.pr [a3, a4], ->a5, a6
    expect: {a1: 0x3a53, a2: 0x6cc, a5: 0x36c9, a6: 0x6ee}
