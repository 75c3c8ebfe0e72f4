id: PTO-AVS-AGU-HL-LWUI-PR-EXEC-001
summary: "HL.LWUI.PR: elements, lanes"
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwui.pr [a0, -4], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x92c, memory: {0x91a: 681f00000080dff3}}
    expect: {a1: 0x80000000, a2: 0x91c}
  - name: the largest
    given: {a0: 0x728, memory: {0x70a: 8964ffffff7f1c8c}}
    run: hl.lwui.pr [a0, -7], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0x70c}
  - name: mixed bytes
    given: {a0: 0x8b4, memory: {0x8c6: 86b1246000ef4fcb}}
    run: hl.lwui.pr [a0, 5], ->a1, a2
    expect: {a1: 0xef006024, a2: 0x8c8}
  - name: their complement
    given: {a0: 0x9c0, memory: {0x9ae: e932db9fff101bcf}}
    expect: {a1: 0x10ff9fdb, a2: 0x9b0}
  - name: zero, from address 0
    given: {a0: 32}
    run: hl.lwui.pr [a0, -8], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5fc, a2: 0x624, a5: 0x66c, ra: 0x6bc, memory: {0x600: 01df8761, 0x644: 2526f0, 0x688: df26b38b, 0x6cc: 47fb223d}}
    run: hl.lwui.pr [sp, 1], ->a0, a1; hl.lwui.pr [a2, 8], ->a3, a4; hl.lwui.pr [a5, 7], ->a6, a7; hl.lwui.pr [ra, 4], ->s0, s1
    expect: {a0: 0x6187df01, a1: 0x600, a3: 0xf02625, a4: 0x644, a6: 0x8bb326df, a7: 0x688, s0: 0x3d22fb47, s1: 0x6cc}
