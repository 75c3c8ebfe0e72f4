id: PTO-AVS-SCALAR-SW-OR-DECODE-001
summary: The fixed bits and the fields of SW.OR
instruction: SW.OR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: 0xa2c, u: [0x8bfa9a76c10f2b04], memory: {0xa2c: c9f26793}}
    run: sw.or.rl [s6], u#1
    expect: {memory: {0xa2c: cdfb6fd3}}
  - name: pattern 2
    given: {s3: 0x7d0, s6: 0x7496de7490c07b5e, memory: {0x7d0: 5cdb1caf}}
    run: sw.or [s3], s6
    expect: {memory: {0x7d0: 5efbdcbf}}
  - name: pattern 3
    given: {a0: 0x65487253303eed69, t: [24, 25, 0x490], memory: {0x490: 8667facc}}
    run: sw.or.rlf [t#3], a0
    expect: {memory: {0x490: efeffefc}}
  - name: pattern 4
    given: {a5: 0xab0, ra: 0x6951ac764c255be2, memory: {0xab0: c175d440}}
    run: sw.or.rl [a5], ra
    expect: {memory: {0xab0: e37ff54c}}
  - name: pattern 5
    given: {s6: 0x4fc, x1: 0xa9cd7a26c55de32b, memory: {0x4fc: 3ca2efce}}
    run: sw.or.f [s6], x1
    expect: {memory: {0x4fc: 3fe3ffcf}}
  - name: pattern 6
    given: {s1: 0x65c, s4: 0x4c2a351fbe6eae92, memory: {0x65c: fa9cd64a}}
    run: sw.or.f [s1], s4
    expect: {memory: {0x65d: befefe}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x54c, a1: 0xd2b1ffa29c0a50a3, memory: {0x54c: da5098c3}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x22313003
  - name: bit 5
    run: 0x2231302b
  - name: bit 6
    run: 0x2231304b
  - name: bit 7
    run: 0x2231308b
  - name: bit 8
    run: 0x2231310b
  - name: bit 9
    run: 0x2231320b
  - name: bit 10
    run: 0x2231340b
  - name: bit 11
    run: 0x2231380b
  - name: bit 14
    run: 0x2231700b
  - name: bit 26
    run: 0x2631300b
  - name: bit 31
    run: 0xa231300b
