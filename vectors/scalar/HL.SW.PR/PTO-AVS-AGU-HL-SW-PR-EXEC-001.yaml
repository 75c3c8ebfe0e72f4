id: PTO-AVS-AGU-HL-SW-PR-EXEC-001
summary: "HL.SW.PR: elements, lanes"
instruction: HL.SW.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.pr a0, [a1, a2<<2], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x4dd55b1180000000, a1: 0x970, a2: -13, memory: {0x93a: a385ffffff7fad23}}
    expect: {a3: 0x93c, memory: {0x93c: 00000080}}
  - name: the largest
    given: {a0: 0x9c5481037fffffff, a1: 0x990, a2: 4, memory: {0x99e: 7e06000000808694}}
    expect: {a3: 0x9a0, memory: {0x9a0: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x23fe2cf7d2c78a2c, a1: 0x714, a2: -3, memory: {0x706: 6664d375382d60d6}}
    expect: {a3: 0x708, memory: {0x708: 2c8ac7d2}}
  - name: their complement
    given: {a0: 0xeca51af72d3875d3, a1: 0x938, a2: -14, memory: {0x8fe: d9d32c8ac7d2931d}}
    expect: {a3: 0x900, memory: {0x900: d375382d}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x4800bc459c2c3bf3, a0: 0x628, a1: -10, a3: 0x5252a0f7ee331eba, a4: 0x658, a5: -5, a7: 0x58468aa43f81ee45, ra: 0x6ac, s0: -9, s2: 0xabe9490b2acd20e6, s3: 0x6e8, s4: -7, memory: {0x600: 171ebedc, 0x644: bd53c6ab, 0x688: bf8718d1, 0x6cc: 1f029634}}
    run: hl.sw.pr sp, [a0, a1<<2], ->a2; hl.sw.pr a3, [a4, a5<<2], ->a6; hl.sw.pr a7, [ra, s0<<2], ->s1; hl.sw.pr s2, [s3, s4<<2], ->s5
    expect: {a2: 0x600, a6: 0x644, s1: 0x688, s5: 0x6cc, memory: {0x600: f33b2c9c, 0x644: ba1e33ee, 0x688: 45ee813f, 0x6cc: e620cd2a}}
