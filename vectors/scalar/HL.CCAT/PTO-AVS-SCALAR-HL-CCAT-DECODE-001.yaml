id: PTO-AVS-SCALAR-HL-CCAT-DECODE-001
summary: The fixed bits and the fields of HL.CCAT
instruction: HL.CCAT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: -91, a7: -91, x2: 0x97c5b70165394042, t: [0xf97c517923b7e74f]}
    run: hl.ccat t#1, x2, 81, ->a2, a7
    expect: {a2: 0x7cbe28bc91db, a7: 0}
  - name: pattern 2
    given: {a1: 0x99161278ce68b2d8, a6: -91, s0: 0xc057fbe687b17c31, s5: -91}
    run: hl.ccat a1, s0, 69, ->a6, s5
    expect: {a6: 0x4c8b093c6734596, s5: 0}
  - name: pattern 3
    given: {a3: 0xed06c7bc6dc1d945, a7: 0x697373383d226bf4, s1: -91, s6: -91}
    run: hl.ccat a7, a3, 106, ->s6, s1
    expect: {s1: 0, s6: 0x1a5cdc}
  - name: pattern 4
    given: {a4: -91, s4: -91, x3: 0x8f5f850718622436}
    run: hl.ccat zero, x3, 28, ->s4, a4
    expect: {a4: 0, s4: 0x8f5f85071}
  - name: pattern 5
    given: {s6: -91, s8: -91, t: [0x2d6135117e07db41], u: [28, 0x1640ac74d75675ec]}
    run: hl.ccat u#2, t#1, 2, ->s6, s8
    expect: {s6: 0xb584d445f81f6d0, s8: 0x5902b1d35d59d7b}
  - name: pattern 6
    given: {a4: 0xc34b637f26e4f4d6, s3: -91}
    run: hl.ccat a4, zero, 43, ->s3, discard25
    expect: {s3: 0x6fe4dc9e9ac00000}
  - name: pattern 7
    given: {a4: -91, a6: 0x40192ee5b12aae85, s7: -91, x2: 0x622fd7e96ed971aa}
    run: hl.ccat x2, a6, 52, ->s7, a4
    expect: {a4: 0x622, s7: 0xfd7e96ed971aa401}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x49b686d9776dbb41, a1: 0xbef47c65570c59e2, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x2231125d281e
  - name: bit 5
    run: 0x2231125d282e
  - name: bit 6
    run: 0x2231125d284e
  - name: bit 7
    run: 0x2231125d288e
  - name: bit 8
    run: 0x2231125d290e
  - name: bit 9
    run: 0x2231125d2a0e
  - name: bit 10
    run: 0x2231125d2c0e
  - name: bit 16
    run: 0x2231125c280e
  - name: bit 17
    run: 0x2231125f280e
  - name: bit 21
    run: 0x2231127d280e
  - name: bit 28
    run: 0x2231025d280e
  - name: bit 29
    run: 0x2231325d280e
  - name: bit 30
    run: 0x2231525d280e
