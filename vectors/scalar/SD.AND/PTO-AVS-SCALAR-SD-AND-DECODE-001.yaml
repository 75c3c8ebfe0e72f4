id: PTO-AVS-SCALAR-SD-AND-DECODE-001
summary: The fixed bits and the fields of SD.AND
instruction: SD.AND
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x740, u: [0xe94fc39af69641c8], memory: {0x740: 101cfe62784deb8b}}
    run: sd.and [a7], u#1
    expect: {memory: {0x740: 0000966218414b89}}
  - name: pattern 2
    given: {s7: 0x77fc87ee5454f7d7, u: [28, 29, 30, 0x8c8], memory: {0x8c8: 0219667c88dfecfa}}
    run: sd.and [u#4], s7
    expect: {memory: {0x8c9: 1144548887ec72}}
  - name: pattern 3
    given: {a0: 0xa30, a5: 0xb78a8d6b4edeeb4e, memory: {0xa30: e803e82b7df70c4f}}
    run: sd.and.rlf [a0], a5
    expect: {memory: {0xa30: 4803c80a69850807}}
  - name: pattern 4
    given: {x2: 0x918, u: [28, 0xb8a7d1b96037f24b], memory: {0x918: 413e6357275f09ec}}
    run: sd.and.rl [x2], u#2
    expect: {memory: {0x919: 322340215101a8}}
  - name: pattern 5
    given: {a7: 0x206b4c5e6fa8a47, s1: 0xa10, memory: {0xa10: 07c0f7ccb39c6cd2}}
    run: sd.and.f [s1], a7
    expect: {memory: {0xa11: 80f2c481940402}}
  - name: pattern 6
    given: {a0: 0x33ec574d4bd12961, s6: 0x668, memory: {0x668: 2a45c21f39dcd20a}}
    run: sd.and.rlf [s6], a0
    expect: {memory: {0x668: 2001c00b0954c002}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7e8, a1: 0xb25698ae1fd600bc, memory: {0x7e8: f8d7feae855ed43f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x1a315003
  - name: bit 4
    run: 0x1a31501b
  - name: bit 5
    run: 0x1a31502b
  - name: bit 7
    run: 0x1a31508b
  - name: bit 8
    run: 0x1a31510b
  - name: bit 9
    run: 0x1a31520b
  - name: bit 10
    run: 0x1a31540b
  - name: bit 11
    run: 0x1a31580b
  - name: bit 13
    run: 0x1a31700b
  - name: bit 26
    run: 0x1e31500b
  - name: bit 31
    run: 0x9a31500b
