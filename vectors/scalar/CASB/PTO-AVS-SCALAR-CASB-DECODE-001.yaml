id: PTO-AVS-SCALAR-CASB-DECODE-001
summary: The fixed bits and the fields of CASB
instruction: CASB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x8100287793fea33d, s6: 0x6a7, x0: -91, u: [28, 0x6b6a246db4ea074b], memory: {0x6a7: 4b}}
    run: casb [s6], u#2, a2, ->x0
    expect: {x0: 75, memory: {0x6a7: 3d}}
  - name: pattern 2
    given: {a1: 0xbdd36a9711f02c79, a7: 0xe131ac81607a64ba, u: [28, 0x580], memory: {0x580: 79}}
    run: casb.aqrl [u#2], a1, a7, ->zero
    expect: {memory: {0x580: ba}}
  - name: pattern 3
    given: {a0: 0xbea05b9dde7b7b88, a4: 0x8ee80925ad12499f, a6: 0x586, s0: -91, memory: {0x586: 9f}}
    run: casb [a6], a4, a0, ->s0
    expect: {s0: 0x9f, memory: {0x586: 88}}
  - name: pattern 4
    given: {a1: -91, ra: 0x700d831c2d71ec0b, x2: 0xae8, u: [28, 29, 0x64eb165d8f74eb7e], memory: {0xae8: 7e}}
    run: casb.aq [x2], u#3, ra, ->a1
    expect: {a1: 126, memory: {0xae8: 0b}}
  - name: pattern 5
    given: {a4: 0x8a5, s1: -91, s5: 0xd8c330a8e9853d64, x2: 0xfec4b8645cdac821, memory: {0x8a5: 64}}
    run: casb.rl [a4], s5, x2, ->s1
    expect: {s1: 100, memory: {0x8a5: 21}}
  - name: pattern 6
    given: {a6: 0x4516cf65acf1835a, s0: 0x8a7, s6: -91, x1: 0xa55da7607d2c7bff, memory: {0x8a7: 5a}}
    run: casb.aq [s0], a6, x1, ->s6
    expect: {s6: 90, memory: {0x8a7: ff}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x874, a1: 0x4528516e86c8a876, a2: 0xc479892e880639a, a3: -91, memory: {0x874: 76}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x203102bb
  - name: bit 6
    run: 0x203102db
  - name: bit 14
    run: 0x2031429b
