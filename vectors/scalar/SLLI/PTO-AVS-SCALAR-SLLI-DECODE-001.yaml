id: PTO-AVS-SCALAR-SLLI-DECODE-001
summary: The fixed bits and the fields of SLLI
instruction: SLLI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0x79b3637e71399be3}
    run: slli sp, 17, ->discard27
    expect: {}
  - name: pattern 2
    given: {s5: -91, x2: 0xb09795cdda09421f}
    run: slli x2, 60, ->s5
    expect: {s5: 0xf000000000000000}
  - name: pattern 3
    given: {s1: -91, u: [28, 0x89c7f7fdce85f2f]}
    run: slli u#2, 10, ->s1
    expect: {s1: 0x71fdff73a17cbc00}
  - name: pattern 4
    given: {a4: 0x60ac9b48e102ec77, s3: -91}
    run: slli a4, 51, ->s3
    expect: {s3: 0x63b8000000000000}
  - name: pattern 5
    given: {a5: -91, a6: 0x3a713eb18969050d}
    run: slli a6, 44, ->a5
    expect: {a5: 0x9050d00000000000}
  - name: pattern 6
    given: {s6: -91, t: [24, 25, 26, 0x9cf781e6a1278f0f]}
    run: slli t#4, 7, ->s6
    expect: {s6: 0x7bc0f35093c78780}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfa49a34008afbaed, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x0191719d
  - name: bit 26
    run: 0x05917195
  - name: bit 27
    run: 0x09917195
  - name: bit 28
    run: 0x11917195
  - name: bit 29
    run: 0x21917195
  - name: bit 30
    run: 0x41917195
  - name: bit 31
    run: 0x81917195
