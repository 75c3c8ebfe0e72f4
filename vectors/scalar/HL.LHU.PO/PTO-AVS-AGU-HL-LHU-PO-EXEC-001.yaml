id: PTO-AVS-AGU-HL-LHU-PO-EXEC-001
summary: "HL.LHU.PO: elements, lanes"
instruction: HL.LHU.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lhu.po [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x73a, a1: -1, memory: {0x738: caf30080c71f}}
    expect: {a2: 0x8000, a3: 0x739}
  - name: the largest
    given: {a0: 0x906, a1: 5, memory: {0x904: a8d3ff7fb185}}
    expect: {a2: 0x7fff, a3: 0x90b}
  - name: mixed bytes
    given: {a0: 0x840, a1: -8, memory: {0x83e: 2d1a88ef05ed}}
    expect: {a2: 0xef88, a3: 0x838}
  - name: their complement
    given: {a0: 0x736, a1: 9, memory: {0x734: 9c077710bebc}}
    expect: {a2: 0x1077, a3: 0x73f}
  - name: zero, from address 0
    given: {a1: -7}
    expect: {a2: 0, a3: -7}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: -2, a3: 0x622, a4: -4, a7: 0x644, ra: 7, s2: 0x666, s3: 11, s6: 0x688, s7: -10, memory: {0x600: a576, 0x622: 9bbd, 0x644: abea, 0x666: efa6, 0x688: 8367}}
    run: hl.lhu.po [sp, a0], ->a1, a2; hl.lhu.po [a3, a4], ->a5, a6; hl.lhu.po [a7, ra], ->s0, s1; hl.lhu.po [s2, s3], ->s4, s5; hl.lhu.po [s6, s7], ->s8, x0
    expect: {a1: 0x76a5, a2: 0x5fe, a5: 0xbd9b, a6: 0x61e, s0: 0xeaab, s1: 0x64b, s4: 0xa6ef, s5: 0x671, s8: 0x6783, x0: 0x67e}
  - name: at byte 10 to 14
    given: {sp: 0x6aa, a0: 14, a3: 0x6cc, a4: 10, a7: 0x6ee, ra: -9, memory: {0x6aa: 0d16, 0x6cc: 07bc, 0x6ee: 93d1}}
    run: hl.lhu.po [sp, a0], ->a1, a2; hl.lhu.po [a3, a4], ->a5, a6; hl.lhu.po [a7, ra], ->s0, s1
    expect: {a1: 0x160d, a2: 0x6b8, a5: 0xbc07, a6: 0x6d6, s0: 0xd193, s1: 0x6e5}
