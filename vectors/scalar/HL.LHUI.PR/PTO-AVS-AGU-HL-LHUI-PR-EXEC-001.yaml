id: PTO-AVS-AGU-HL-LHUI-PR-EXEC-001
summary: "HL.LHUI.PR: elements, lanes"
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
run: hl.lhui.pr [a0, 15], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x86e, memory: {0x88a: 113300806098}}
    expect: {a1: 0x8000, a2: 0x88c}
  - name: the largest
    given: {a0: 0x808, memory: {0x824: 7269ff7f29f4}}
    expect: {a1: 0x7fff, a2: 0x826}
  - name: mixed bytes
    given: {a0: 0x94c, memory: {0x92e: d96d0ee7a593}}
    run: hl.lhui.pr [a0, -14], ->a1, a2
    expect: {a1: 0xe70e, a2: 0x930}
  - name: their complement
    given: {a0: 0x6a4, memory: {0x6c0: e0c7f1185a7a}}
    expect: {a1: 0x18f1, a2: 0x6c2}
  - name: zero, from address 0
    given: {a0: 14}
    run: hl.lhui.pr [a0, -7], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x614, a2: 0x61c, a5: 0x64a, ra: 0x674, s2: 0x696, s5: 0x6a0, s8: 0x6b8, memory: {0x600: 67bd, 0x622: 1772, 0x644: e15c, 0x666: 0b71, 0x688: 41b9, 0x6aa: b705, 0x6cc: 55aa}}
    run: |
      hl.lhui.pr [sp, -10], ->a0, a1
      hl.lhui.pr [a2, 3], ->a3, a4
      hl.lhui.pr [a5, -3], ->a6, a7
      hl.lhui.pr [ra, -7], ->s0, s1
      hl.lhui.pr [s2, -7], ->s3, s4
      hl.lhui.pr [s5, 5], ->s6, s7
      hl.lhui.pr [s8, 10], ->x0, x1
    expect: {a0: 0xbd67, a1: 0x600, a3: 0x7217, a4: 0x622, a6: 0x5ce1, a7: 0x644, s0: 0x710b, s1: 0x666, s3: 0xb941, s4: 0x688, s6: 0x5b7, s7: 0x6aa, x0: 0xaa55, x1: 0x6cc}
  - name: at byte 14
    given: {sp: 0x70c, memory: {0x6ee: 0593}}
    run: hl.lhui.pr [sp, -15], ->a0, a1
    expect: {a0: 0x9305, a1: 0x6ee}
