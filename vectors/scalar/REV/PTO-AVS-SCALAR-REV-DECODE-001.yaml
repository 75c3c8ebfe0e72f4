id: PTO-AVS-SCALAR-REV-DECODE-001
summary: The fixed bits and the fields of REV
instruction: REV
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: -91, s3: 0xa08710a93f95980f}
    run: rev s3, 21, 58, ->a4
    expect: {a4: 0}
  - name: pattern 2
    given: {s7: -91, u: [28, 0x33b40ec6c950be6f]}
    run: rev u#2, 22, 1, ->s7
    expect: {s7: 0}
  - name: pattern 3
    given: {s1: -91, t: [24, 25, 26, 0xfd05b28f6bd4cdda]}
    run: rev t#4, 11, 3, ->s1
    expect: {s1: 0}
  - name: pattern 4
    given: {a0: 0x480c6a9d2eea47b5, a7: -91}
    run: rev a0, 48, 37, ->a7
    expect: {a7: 0}
  - name: pattern 5
    given: {s5: 0xbc207315c7f3fde7, s8: -91}
    run: rev s5, 41, 27, ->s8
    expect: {s8: 0}
  - name: pattern 6
    given: {a2: 0xa41740db65d95d1f, a6: -91}
    run: rev a2, 34, 48, ->a6
    expect: {a6: 0x36d005e94757}
  - name: pattern 7
    given: {sp: 0x9206c99d51148874, x1: -91}
    run: rev sp, 12, 22, ->x1
    expect: {x1: 0}
  - name: pattern 8
    given: {a5: -91, x3: 0xefb9727d36a471f3}
    run: rev x3, 52, 8, ->a5
    expect: {a5: 0xfb}
  - name: pattern 9
    given: {s3: 0xa030ff382e27fcca}
    run: rev s3, 19, 64, ->s3
    expect: {s3: 0xc405e71f065499ff}
  - name: pattern 10
    given: {a7: 0x32b367db22001ad7}
    run: rev a7, 26, 48, ->t
    expect: {t: [0xc8f6d9acccb5]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x187f10bfe5fb4ae4, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xa17171e5
  - name: bit 2
    run: 0xa17171e3
  - name: bit 4
    run: 0xa17171f7
  - name: bit 6
    run: 0xa17171a7
