id: PTO-AVS-AGU-HL-LHUP-EXEC-001
summary: "HL.LHUP: elements, lanes"
instruction: HL.LHUP
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lhup [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0xa57, a1: -11, memory: {0xa4a: d22a0080ff7fe50b}}
    expect: {a2: 0x8000, a3: 0x7fff}
  - name: the largest
    given: {a0: 0x685, a1: -3, memory: {0x680: 8a19ff7f0180da37}}
    expect: {a2: 0x7fff, a3: 0x8001}
  - name: mixed bytes
    given: {a0: 0x917, a1: 11, memory: {0x920: 39048ad4752b28a0}}
    expect: {a2: 0xd48a, a3: 0x2b75}
  - name: their complement
    given: {a0: 0x93f, a1: -15, memory: {0x92e: b5de752b8ad4638b}}
    expect: {a2: 0x2b75, a3: 0xd48a}
  - name: zero, from address 0
    given: {a0: -10, a1: 10}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x605, a0: -5, a3: 0x616, a4: 12, a7: 0x636, ra: 14, s2: 0x65c, s3: 10, s6: 0x680, s7: 8, memory: {0x600: 656a3bfe, 0x622: bb2a717e, 0x644: 7d26570e, 0x666: 498a1d24, 0x688: 4f9b75f0}}
    run: hl.lhup [sp, a0], ->a1, a2; hl.lhup [a3, a4], ->a5, a6; hl.lhup [a7, ra], ->s0, s1; hl.lhup [s2, s3], ->s4, s5; hl.lhup [s6, s7], ->s8, x0
    expect: {a1: 0x6a65, a2: 0xfe3b, a5: 0x2abb, a6: 0x7e71, s0: 0x267d, s1: 0xe57, s4: 0x8a49, s5: 0x241d, s8: 0x9b4f, x0: 0xf075}
  - name: at byte 10 to 14
    given: {sp: 0x6a3, a0: 7, a3: 0x6d3, a4: -7, a7: 0x6e8, ra: 6, memory: {0x6aa: 09c3e7fa, 0x6cc: ef0c759b, 0x6ee: 61471f48}}
    run: hl.lhup [sp, a0], ->a1, a2; hl.lhup [a3, a4], ->a5, a6; hl.lhup [a7, ra], ->s0, s1
    expect: {a1: 0xc309, a2: 0xfae7, a5: 0xcef, a6: 0x9b75, s0: 0x4761, s1: 0x481f}
