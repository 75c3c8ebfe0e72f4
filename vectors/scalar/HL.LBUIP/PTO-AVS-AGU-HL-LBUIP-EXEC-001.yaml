id: PTO-AVS-AGU-HL-LBUIP-EXEC-001
summary: "HL.LBUIP: elements, lanes"
instruction: HL.LBUIP
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x8bf, memory: {0x8b0: 47ae807fecbe}}
    run: hl.lbuip [a0, -13], ->a1, a2
    expect: {a1: 0x80, a2: 127}
  - name: the largest
    given: {a0: 0xa32, memory: {0xa2c: 2d607f81218a}}
    run: hl.lbuip [a0, -4], ->a1, a2
    expect: {a1: 127, a2: 0x81}
  - name: mixed bytes
    given: {a0: 0x9b4, memory: {0x9a8: 83f5ed1216cc}}
    run: hl.lbuip [a0, -10], ->a1, a2
    expect: {a1: 0xed, a2: 18}
  - name: their complement
    given: {a0: 0x848, memory: {0x841: 6fb812ed78ed}}
    run: hl.lbuip [a0, -5], ->a1, a2
    expect: {a1: 18, a2: 0xed}
  - name: zero, from address 0
    given: {a0: -3}
    run: hl.lbuip [a0, 3], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 6
    given: {sp: 0x604, a2: 0x612, a5: 0x618, ra: 0x62f, s2: 0x640, s5: 0x65a, s8: 0x66c, memory: {0x600: db61, 0x611: 0305, 0x622: 6541, 0x633: 894f, 0x644: 7b25, 0x655: cdbf, 0x666: b7f9}}
    run: |
      hl.lbuip [sp, -4], ->a0, a1
      hl.lbuip [a2, -1], ->a3, a4
      hl.lbuip [a5, 10], ->a6, a7
      hl.lbuip [ra, 4], ->s0, s1
      hl.lbuip [s2, 4], ->s3, s4
      hl.lbuip [s5, -5], ->s6, s7
      hl.lbuip [s8, -6], ->x0, x1
    expect: {a0: 0xdb, a1: 97, a3: 3, a4: 5, a6: 101, a7: 65, s0: 0x89, s1: 79, s3: 123, s4: 37, s6: 0xcd, s7: 0xbf, x0: 0xb7, x1: 0xf9}
  - name: at byte 7 to 14
    given: {sp: 0x680, a2: 0x686, a5: 0x69c, ra: 0x6a8, s2: 0x6c1, s7: 0x6e1, x1: 0x6e4, memory: {0x677: 0167, 0x688: cdc9, 0x699: c55d, 0x6aa: 4393, 0x6bb: 8349, 0x6cc: 5513, 0x6dd: 131b, 0x6ee: f39b}}
    run: |
      hl.lbuip [sp, -9], ->a0, a1
      hl.lbuip [a2, 2], ->a3, a4
      hl.lbuip [a5, -3], ->a6, a7
      hl.lbuip [ra, 2], ->s0, s1
      hl.lbuip [s2, -6], ->s3, s4
      hl.lbuip [s2, 11], ->s5, s6
      hl.lbuip [s7, -4], ->s8, x0
      hl.lbuip [x1, 10], ->x2, x3
    expect: {a0: 1, a1: 103, a3: 0xcd, a4: 0xc9, a6: 0xc5, a7: 93, s0: 67, s1: 0x93, s3: 0x83, s4: 73, s5: 85, s6: 19, s8: 19, x0: 27, x2: 0xf3, x3: 0x9b}
  - name: at byte 15
    given: {sp: 0x6f7, memory: {0x6ff: 053f}}
    run: hl.lbuip [sp, 8], ->a0, a1
    expect: {a0: 5, a1: 63}
