id: PTO-AVS-AGU-LBI-EXEC-001
summary: "LBI: elements, lanes"
instruction: LBI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x859, memory: {0x84d: 997480b50b}}
    run: lbi [a0, -10], ->a1
    expect: {a1: -128}
  - name: the largest
    given: {a0: 0x5bb, memory: {0x5b6: 8f987f4b8b}}
    run: lbi [a0, -3], ->a1
    expect: {a1: 127}
  - name: mixed bytes
    given: {a0: 0x690, memory: {0x687: 01d7eb6a50}}
    run: lbi [a0, -7], ->a1
    expect: {a1: -21}
  - name: their complement
    given: {a0: 0x7a4, memory: {0x79a: 9a7c14fc74}}
    run: lbi [a0, -8], ->a1
    expect: {a1: 20}
  - name: zero, from address 0
    given: {a0: 12}
    run: lbi [a0, -12], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10
    given: {sp: 0x603, a1: 0x608, a3: 0x617, a5: 0x639, a7: 0x645, s0: 0x662, s2: 0x674, s4: 0x67a, s6: 0x691, s8: 0x69d, x1: 0x6af, memory: {0x600: 95, 0x611: cb, 0x622: c3, 0x633: a1, 0x644: c1, 0x655: 83, 0x666: bb, 0x677: 01, 0x688: a3, 0x699: 45, 0x6aa: 25}}
    run: |
      lbi [sp, -3], ->a0
      lbi [a1, 9], ->a2
      lbi [a3, 11], ->a4
      lbi [a5, -6], ->a6
      lbi [a7, -1], ->ra
      lbi [s0, -13], ->s1
      lbi [s2, -14], ->s3
      lbi [s4, -3], ->s5
      lbi [s6, -9], ->s7
      lbi [s8, -4], ->x0
      lbi [x1, -5], ->x2
    expect: {a0: -107, a2: -53, a4: -61, a6: -95, ra: -63, s1: -125, s3: -69, s5: 1, s7: -93, x0: 69, x2: 37}
  - name: at byte 11 to 15
    given: {sp: 0x6bc, a1: 0x6cf, a3: 0x6eb, a5: 0x6e2, a7: 0x6f8, memory: {0x6bb: b3, 0x6cc: 97, 0x6dd: 0b, 0x6ee: e7, 0x6ff: a5}}
    run: lbi [sp, -1], ->a0; lbi [a1, -3], ->a2; lbi [a3, -14], ->a4; lbi [a5, 12], ->a6; lbi [a7, 7], ->ra
    expect: {a0: -77, a2: -105, a4: 11, a6: -25, ra: -91}
