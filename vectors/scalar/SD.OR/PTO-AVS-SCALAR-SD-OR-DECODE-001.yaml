id: PTO-AVS-SCALAR-SD-OR-DECODE-001
summary: The fixed bits and the fields of SD.OR
instruction: SD.OR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x508, x3: 0xd82744d499a8a24b, memory: {0x508: a1a28e91e6a5d25c}}
    run: sd.or [a7], x3
    expect: {memory: {0x508: eba2ae99f6e5f7dc}}
  - name: pattern 2
    given: {s2: 0x730, t: [0x8b56a7ced0797361], memory: {0x730: f3eebad38b6f8f42}}
    run: sd.or.f [s2], t#1
    expect: {memory: {0x731: fffbd3cfefdfcb}}
  - name: pattern 3
    given: {s5: 0x7b8, x2: 0xe627358f5a958434, memory: {0x7b8: 49495de03d7b2df6}}
    run: sd.or.rl [s5], x2
    expect: {memory: {0x7b8: 7dcdddfabf7f2f}}
  - name: pattern 4
    given: {a7: 0x8ae7692c3bd8faa6, x3: 0x8c0, memory: {0x8c0: c336410f27f5ed1f}}
    run: sd.or.rl [x3], a7
    expect: {memory: {0x8c0: e7fed93f2ffdef9f}}
  - name: pattern 5
    given: {a1: 0x27b2364d29774944, u: [28, 29, 0x5d0], memory: {0x5d0: e25aa9404699ef11}}
    run: sd.or.f [u#3], a1
    expect: {memory: {0x5d0: e65bff694fbfff37}}
  - name: pattern 6
    given: {a0: 0x530, s1: 0xd697735db81663ca, memory: {0x530: bf9fac53f6e40fae}}
    run: sd.or.rlf [a0], s1
    expect: {memory: {0x530: ffffbefbfff79ffe}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x930, a1: 0x5b26e5c7fb37beb4, memory: {0x930: 9d65414055ef083f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x2a315003
  - name: bit 4
    run: 0x2a31501b
  - name: bit 5
    run: 0x2a31502b
  - name: bit 7
    run: 0x2a31508b
  - name: bit 8
    run: 0x2a31510b
  - name: bit 9
    run: 0x2a31520b
  - name: bit 10
    run: 0x2a31540b
  - name: bit 11
    run: 0x2a31580b
  - name: bit 13
    run: 0x2a31700b
  - name: bit 26
    run: 0x2e31500b
  - name: bit 31
    run: 0xaa31500b
