id: PTO-AVS-SCALAR-DIVW-DECODE-001
summary: The fixed bits and the fields of DIVW
instruction: DIVW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x4bf2, s3: 0x9adddeee79c9a259, x1: -91}
    run: divw s3, a1, ->x1
    expect: {x1: 0x19a87}
  - name: pattern 2
    given: {a4: 0x4782, ra: -91, x3: 0x868dc9f4b93691e0}
    run: divw x3, a4, ->ra
    expect: {ra: 0xffffffffffff0295}
  - name: pattern 3
    given: {sp: 0x65be2f518df25681, s6: -91, u: [28, 29, 30, 0x58cd]}
    run: divw sp, u#4, ->s6
    expect: {s6: 0xfffffffffffeb734}
  - name: pattern 4
    given: {a4: -91, a7: 0x5d81, u: [28, 0x7ae703d062244823]}
    run: divw u#2, a7, ->a4
    expect: {a4: 0x10cb2}
  - name: pattern 5
    given: {a0: 0x4525ad647d21e2d8, t: [0x7c12]}
    run: divw a0, t#1, ->u
    expect: {u: [0x10230]}
  - name: pattern 6
    given: {a7: -91, x0: 0x7b54, t: [0xb43ef7bc9cb8e908]}
    run: divw t#1, x0, ->a7
    expect: {a7: 0xffffffffffff31ed}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1e6cdcddd2540792, a1: 0x5378, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00312253
  - name: bit 5
    run: 0x00312277
  - name: bit 25
    run: 0x02312257
  - name: bit 26
    run: 0x04312257
  - name: bit 27
    run: 0x08312257
  - name: bit 28
    run: 0x10312257
  - name: bit 29
    run: 0x20312257
  - name: bit 30
    run: 0x40312257
  - name: bit 31
    run: 0x80312257
