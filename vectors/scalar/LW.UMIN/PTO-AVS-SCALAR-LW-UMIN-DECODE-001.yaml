id: PTO-AVS-SCALAR-LW-UMIN-DECODE-001
summary: The fixed bits and the fields of LW.UMIN
instruction: LW.UMIN
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, x2: 0x6b8, u: [28, 29, 30, 0x71d9dd10], memory: {0x6b8: 5c81b07c}}
    run: lw.umin.rl [x2], u#4, ->a6
    expect: {a6: 0x7cb0815c, memory: {0x6b8: 10ddd971}}
  - name: pattern 2
    given: {s1: 0x5386062c, s3: -91, s6: 0x548, memory: {0x548: 83dfd67c}}
    run: lw.umin.aqf [s6], s1, ->s3
    expect: {s3: 0x7cd6df83, memory: {0x548: 2c068653}}
  - name: pattern 3
    given: {s0: 0x77c, x0: -91, x1: 0x6b00d063, memory: {0x77c: e665447a}}
    run: lw.umin [s0], x1, ->x0
    expect: {x0: 0x7a4465e6, memory: {0x77c: 63d0006b}}
  - name: pattern 4
    given: {a6: 0x9cc, a7: -91, s7: 0x40fbfc4f, memory: {0x9cc: 51457853}}
    run: lw.umin.aqrlf [a6], s7, ->a7
    expect: {a7: 0x53784551, memory: {0x9cc: 4ffcfb40}}
  - name: pattern 5
    given: {x3: -91, u: [28, 29, 0xa18], memory: {0xa18: e2893d7f}}
    run: lw.umin.aqrl [u#3], zero, ->x3
    expect: {x3: 0x7f3d89e2, memory: {0xa18: 00000000}}
  - name: pattern 6
    given: {a3: 0x4a4, s0: 0x65d41797, s8: -91, memory: {0x4a4: 79f58172}}
    run: lw.umin.f [a3], s0, ->s8
    expect: {s8: 0x7281f579, memory: {0x4a4: 9717d465}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa28, a1: 0x4be8d592, a2: -91, memory: {0xa28: edec3573}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x78312203
  - name: bit 5
    run: 0x7831222b
  - name: bit 6
    run: 0x7831224b
  - name: bit 12
    run: 0x7831320b
  - name: bit 13
    run: 0x7831020b
  - name: bit 14
    run: 0x7831620b
  - name: bit 31
    run: 0xf831220b
