id: PTO-AVS-AGU-HL-LHIP-U-EXEC-001
summary: "HL.LHIP.U: elements, lanes"
instruction: HL.LHIP.U
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x97b, memory: {0x980: f3370080ff7feb39}}
    run: hl.lhip.u [a0, 7], ->a1, a2
    expect: {a1: 0xffffffffffff8000, a2: 0x7fff}
  - name: the largest
    given: {a0: 0x840, memory: {0x84a: 315fff7f01804f23}}
    run: hl.lhip.u [a0, 12], ->a1, a2
    expect: {a1: 0x7fff, a2: 0xffffffffffff8001}
  - name: mixed bytes
    given: {a0: 0x576, memory: {0x56e: 6fe032c1cd3e3562}}
    run: hl.lhip.u [a0, -6], ->a1, a2
    expect: {a1: 0xffffffffffffc132, a2: 0x3ecd}
  - name: their complement
    given: {a0: 0x748, memory: {0x750: 73d2cd3e32c1dd47}}
    run: hl.lhip.u [a0, 10], ->a1, a2
    expect: {a1: 0x3ecd, a2: 0xffffffffffffc132}
  - name: zero, from address 0
    given: {a0: -11}
    run: hl.lhip.u [a0, 11], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5f2, a2: 0x614, a5: 0x651, ra: 0x662, s2: 0x68d, s5: 0x6b8, s8: 0x6c9, memory: {0x600: e9c7e958, 0x622: 6d700d08, 0x644: a93e8fa0, 0x666: 775dcbdb, 0x688: c54a3b2d, 0x6aa: ad0fa537, 0x6cc: d5e5254e}}
    run: |
      hl.lhip.u [sp, 14], ->a0, a1
      hl.lhip.u [a2, 14], ->a3, a4
      hl.lhip.u [a5, -13], ->a6, a7
      hl.lhip.u [ra, 4], ->s0, s1
      hl.lhip.u [s2, -5], ->s3, s4
      hl.lhip.u [s5, -14], ->s6, s7
      hl.lhip.u [s8, 3], ->x0, x1
    expect: {a0: 0xffffffffffffc7e9, a1: 0x58e9, a3: 0x706d, a4: 0x80d, a6: 0x3ea9, a7: 0xffffffffffffa08f, s0: 0x5d77, s1: 0xffffffffffffdbcb, s3: 0x4ac5, s4: 0x2d3b, s6: 0xfad, s7: 0x37a5, x0: 0xffffffffffffe5d5, x1: 0x4e25}
  - name: at byte 14
    given: {sp: 0x6fa, memory: {0x6ee: 51d3c981}}
    run: hl.lhip.u [sp, -12], ->a0, a1
    expect: {a0: 0xffffffffffffd351, a1: 0xffffffffffff81c9}
