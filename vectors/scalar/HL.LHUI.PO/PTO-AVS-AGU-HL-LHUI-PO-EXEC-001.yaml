id: PTO-AVS-AGU-HL-LHUI-PO-EXEC-001
summary: "HL.LHUI.PO: elements, lanes"
instruction: HL.LHUI.PO
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x80e, memory: {0x80c: e77d0080bf18}}
    run: hl.lhui.po [a0, 10], ->a1, a2
    expect: {a1: 0x8000, a2: 0x822}
  - name: the largest
    given: {a0: 0x7e4, memory: {0x7e2: dd12ff7f9def}}
    run: hl.lhui.po [a0, -14], ->a1, a2
    expect: {a1: 0x7fff, a2: 0x7c8}
  - name: mixed bytes
    given: {a0: 0x5f4, memory: {0x5f2: 701848d39f71}}
    run: hl.lhui.po [a0, 2], ->a1, a2
    expect: {a1: 0xd348, a2: 0x5f8}
  - name: their complement
    given: {a0: 0x4aa, memory: {0x4a8: 0795b72c4121}}
    run: hl.lhui.po [a0, 4], ->a1, a2
    expect: {a1: 0x2cb7, a2: 0x4b2}
  - name: zero, from address 0
    run: hl.lhui.po [a0, -8], ->a1, a2
    expect: {a1: 0, a2: -16}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a2: 0x622, a5: 0x644, ra: 0x666, s2: 0x688, s5: 0x6aa, s8: 0x6cc, memory: {0x600: ad3f, 0x622: 8dd2, 0x644: 0f6d, 0x666: cffb, 0x688: a721, 0x6aa: c379, 0x6cc: cd87}}
    run: |
      hl.lhui.po [sp, -7], ->a0, a1
      hl.lhui.po [a2, 15], ->a3, a4
      hl.lhui.po [a5, 2], ->a6, a7
      hl.lhui.po [ra, 3], ->s0, s1
      hl.lhui.po [s2, -6], ->s3, s4
      hl.lhui.po [s5, -9], ->s6, s7
      hl.lhui.po [s8, -15], ->x0, x1
    expect: {a0: 0x3fad, a1: 0x5f2, a3: 0xd28d, a4: 0x640, a6: 0x6d0f, a7: 0x648, s0: 0xfbcf, s1: 0x66c, s3: 0x21a7, s4: 0x67c, s6: 0x79c3, s7: 0x698, x0: 0x87cd, x1: 0x6ae}
  - name: at byte 14
    given: {sp: 0x6ee, memory: {0x6ee: 25ed}}
    run: hl.lhui.po [sp, -15], ->a0, a1
    expect: {a0: 0xed25, a1: 0x6d0}
