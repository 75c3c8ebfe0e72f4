id: PTO-AVS-AGU-HL-LHUI-UPR-EXEC-001
summary: "HL.LHUI.UPR: elements, lanes"
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x940, memory: {0x94a: adc900803280}}
    run: hl.lhui.upr [a0, 12], ->a1, a2
    expect: {a1: 0x8000, a2: 0x94c}
  - name: the largest
    given: {a0: 0x9a7, memory: {0x9b2: 6b1bff7fcc0b}}
    run: hl.lhui.upr [a0, 13], ->a1, a2
    expect: {a1: 0x7fff, a2: 0x9b4}
  - name: mixed bytes
    given: {a0: 0x842, memory: {0x83e: 0984eddd55a6}}
    run: hl.lhui.upr [a0, -2], ->a1, a2
    expect: {a1: 0xdded, a2: 0x840}
  - name: their complement
    given: {a0: 0x623, memory: {0x630: 40211222e3a8}}
    run: hl.lhui.upr [a0, 15], ->a1, a2
    expect: {a1: 0x2212, a2: 0x632}
  - name: zero, from address 0
    given: {a0: -5}
    run: hl.lhui.upr [a0, 5], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5f3, a2: 0x615, a5: 0x643, ra: 0x66f, s2: 0x692, s5: 0x69f, s8: 0x6c7, memory: {0x600: 658e, 0x622: fdb2, 0x644: 0f65, 0x666: 5f16, 0x688: 459b, 0x6aa: a776, 0x6cc: dfb6}}
    run: |
      hl.lhui.upr [sp, 13], ->a0, a1
      hl.lhui.upr [a2, 13], ->a3, a4
      hl.lhui.upr [a5, 1], ->a6, a7
      hl.lhui.upr [ra, -9], ->s0, s1
      hl.lhui.upr [s2, -10], ->s3, s4
      hl.lhui.upr [s5, 11], ->s6, s7
      hl.lhui.upr [s8, 5], ->x0, x1
    expect: {a0: 0x8e65, a1: 0x600, a3: 0xb2fd, a4: 0x622, a6: 0x650f, a7: 0x644, s0: 0x165f, s1: 0x666, s3: 0x9b45, s4: 0x688, s6: 0x76a7, s7: 0x6aa, x0: 0xb6df, x1: 0x6cc}
  - name: at byte 14
    given: {sp: 0x6f6, memory: {0x6ee: 25b7}}
    run: hl.lhui.upr [sp, -8], ->a0, a1
    expect: {a0: 0xb725, a1: 0x6ee}
