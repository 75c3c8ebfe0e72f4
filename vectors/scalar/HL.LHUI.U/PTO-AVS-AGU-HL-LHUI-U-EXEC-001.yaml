id: PTO-AVS-AGU-HL-LHUI-U-EXEC-001
summary: "HL.LHUI.U: elements, lanes"
instruction: HL.LHUI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhui.u [a0, 9], ->a1
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0xabb, memory: {0xac2: 9ea300806923}}
    expect: {a1: 0x8000}
  - name: the largest
    given: {a0: 0x6f2, memory: {0x6fc: 6260ff7f3d9e}}
    run: hl.lhui.u [a0, 12], ->a1
    expect: {a1: 0x7fff}
  - name: mixed bytes
    given: {a0: 0x867, memory: {0x86e: 6b9ecbc5ddab}}
    expect: {a1: 0xc5cb}
  - name: their complement
    given: {a0: 0x8a5, memory: {0x8a6: 5896343a384a}}
    run: hl.lhui.u [a0, 3], ->a1
    expect: {a1: 0x3a34}
  - name: zero, from address 0
    given: {a0: -1}
    run: hl.lhui.u [a0, 1], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0x60d, a1: 0x630, a3: 0x650, a5: 0x662, a7: 0x691, s0: 0x6b1, s2: 0x6d5, s4: 0x6ec, memory: {0x600: 8d53, 0x622: 8f62, 0x644: 7b86, 0x666: c529, 0x688: 0f75, 0x6aa: f3ca, 0x6cc: c30f, 0x6ee: cfc7}}
    run: |
      hl.lhui.u [sp, -13], ->a0
      hl.lhui.u [a1, -14], ->a2
      hl.lhui.u [a3, -12], ->a4
      hl.lhui.u [a5, 4], ->a6
      hl.lhui.u [a7, -9], ->ra
      hl.lhui.u [s0, -7], ->s1
      hl.lhui.u [s2, -9], ->s3
      hl.lhui.u [s4, 2], ->s5
    expect: {a0: 0x538d, a2: 0x628f, a4: 0x867b, a6: 0x29c5, ra: 0x750f, s1: 0xcaf3, s3: 0xfc3, s5: 0xc7cf}
