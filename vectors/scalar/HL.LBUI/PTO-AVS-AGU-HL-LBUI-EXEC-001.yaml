id: PTO-AVS-AGU-HL-LBUI-EXEC-001
summary: "HL.LBUI: elements, lanes"
instruction: HL.LBUI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x959, memory: {0x953: 60c8802fc5}}
    run: hl.lbui [a0, -4], ->a1
    expect: {a1: 0x80}
  - name: the largest
    given: {a0: 0x711, memory: {0x705: dd287f25fb}}
    run: hl.lbui [a0, -10], ->a1
    expect: {a1: 127}
  - name: mixed bytes
    given: {a0: 0x8d9, memory: {0x8df: 79b9eeeca7}}
    run: hl.lbui [a0, 8], ->a1
    expect: {a1: 0xee}
  - name: their complement
    given: {a0: 0x5af, memory: {0x5a4: 906e115a2d}}
    run: hl.lbui [a0, -9], ->a1
    expect: {a1: 17}
  - name: zero, from address 0
    given: {a0: 3}
    run: hl.lbui [a0, -3], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10
    given: {sp: 0x5fe, a1: 0x61a, a3: 0x623, a5: 0x634, a7: 0x63a, s0: 0x64c, s2: 0x672, s4: 0x681, s6: 0x692, s8: 0x69a, x1: 0x6b1, memory: {0x600: d7, 0x611: cd, 0x622: ed, 0x633: 27, 0x644: fd, 0x655: 11, 0x666: 51, 0x677: b5, 0x688: b9, 0x699: 67, 0x6aa: fd}}
    run: |
      hl.lbui [sp, 2], ->a0
      hl.lbui [a1, -9], ->a2
      hl.lbui [a3, -1], ->a4
      hl.lbui [a5, -1], ->a6
      hl.lbui [a7, 10], ->ra
      hl.lbui [s0, 9], ->s1
      hl.lbui [s2, -12], ->s3
      hl.lbui [s4, -10], ->s5
      hl.lbui [s6, -10], ->s7
      hl.lbui [s8, -1], ->x0
      hl.lbui [x1, -7], ->x2
    expect: {a0: 0xd7, a2: 0xcd, a4: 0xed, a6: 39, ra: 0xfd, s1: 17, s3: 81, s5: 0xb5, s7: 0xb9, x0: 103, x2: 0xfd}
  - name: at byte 11 to 15
    given: {sp: 0x6c6, a1: 0x6c9, a3: 0x6db, a5: 0x6e6, a7: 0x703, memory: {0x6bb: 61, 0x6cc: 51, 0x6dd: b3, 0x6ee: 53, 0x6ff: 75}}
    run: hl.lbui [sp, -11], ->a0; hl.lbui [a1, 3], ->a2; hl.lbui [a3, 2], ->a4; hl.lbui [a5, 8], ->a6; hl.lbui [a7, -4], ->ra
    expect: {a0: 97, a2: 81, a4: 0xb3, a6: 83, ra: 117}
