id: PTO-AVS-AGU-LBUI-EXEC-001
summary: "LBUI: elements, lanes"
instruction: LBUI
origin: avs fill, with the model's results
given: {a1: -91}
run: lbui [a0, 13], ->a1
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x89f, memory: {0x8aa: 89fd80ab65}}
    expect: {a1: 0x80}
  - name: the largest
    given: {a0: 0x78b, memory: {0x786: 94e57f379f}}
    run: lbui [a0, -3], ->a1
    expect: {a1: 127}
  - name: mixed bytes
    given: {a0: 0x653, memory: {0x64a: f6abd0c977}}
    run: lbui [a0, -7], ->a1
    expect: {a1: 0xd0}
  - name: their complement
    given: {a0: 0x4c8, memory: {0x4d3: de5c2f412a}}
    expect: {a1: 47}
  - name: zero, from address 0
    given: {a0: 11}
    run: lbui [a0, -11], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10
    given: {sp: 0x60e, a1: 0x610, a3: 0x621, a5: 0x62d, a7: 0x63d, s0: 0x64e, s2: 0x675, s4: 0x685, s6: 0x67b, s8: 0x6a0, x1: 0x6b6, memory: {0x600: 89, 0x611: 0d, 0x622: 8f, 0x633: 5d, 0x644: 1b, 0x655: fb, 0x666: 41, 0x677: 13, 0x688: 55, 0x699: 21, 0x6aa: 8d}}
    run: |
      lbui [sp, -14], ->a0
      lbui [a1, 1], ->a2
      lbui [a3, 1], ->a4
      lbui [a5, 6], ->a6
      lbui [a7, 7], ->ra
      lbui [s0, 7], ->s1
      lbui [s2, -15], ->s3
      lbui [s4, -14], ->s5
      lbui [s6, 13], ->s7
      lbui [s8, -7], ->x0
      lbui [x1, -12], ->x2
    expect: {a0: 0x89, a2: 13, a4: 0x8f, a6: 93, ra: 27, s1: 0xfb, s3: 65, s5: 19, s7: 85, x0: 33, x2: 0x8d}
  - name: at byte 11 to 15
    given: {sp: 0x6ca, a1: 0x6cd, a3: 0x6ea, a5: 0x6e2, a7: 0x708, memory: {0x6bb: 11, 0x6cc: 37, 0x6dd: 5b, 0x6ee: fb, 0x6ff: d7}}
    run: lbui [sp, -15], ->a0; lbui [a1, -1], ->a2; lbui [a3, -13], ->a4; lbui [a5, 12], ->a6; lbui [a7, -9], ->ra
    expect: {a0: 17, a2: 55, a4: 91, a6: 0xfb, ra: 0xd7}
