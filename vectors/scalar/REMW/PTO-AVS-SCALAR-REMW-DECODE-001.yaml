id: PTO-AVS-SCALAR-REMW-DECODE-001
summary: The fixed bits and the fields of REMW
instruction: REMW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x1: -91, t: [24, 0x693a06486c294263, 0x4e04]}
    run: remw t#2, t#3, ->x1
    expect: {x1: 0x1cb7}
  - name: pattern 2
    given: {ra: -91, s5: 0x197f1fa835ea8da5, u: [28, 0x7ece]}
    run: remw s5, u#2, ->ra
    expect: {ra: 0x2907}
  - name: pattern 3
    given: {a4: 0x4e10, s3: -91, u: [0x3eb9bc62f8a063e8]}
    run: remw u#1, a4, ->s3
    expect: {s3: 0xffffffffffffeac8}
  - name: pattern 4
    given: {s0: 0x8dfa59a8466082ec, s6: 0x78be, s7: -91}
    run: remw s0, s6, ->s7
    expect: {s7: 0x74d8}
  - name: pattern 5
    given: {a5: 0x1d172af18fdaea01, a7: -91, ra: 0x5863}
    run: remw a5, ra, ->a7
    expect: {a7: 0xffffffffffffae0e}
  - name: pattern 6
    given: {a3: 0x47d6, a4: 0x676363571f803b82, x1: -91}
    run: remw a4, a3, ->x1
    expect: {x1: 0x1656}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x918f1490d7d37f69, a1: 0x58b9, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00316253
  - name: bit 5
    run: 0x00316277
  - name: bit 25
    run: 0x02316257
  - name: bit 26
    run: 0x04316257
  - name: bit 27
    run: 0x08316257
  - name: bit 28
    run: 0x10316257
  - name: bit 29
    run: 0x20316257
  - name: bit 30
    run: 0x40316257
  - name: bit 31
    run: 0x80316257
