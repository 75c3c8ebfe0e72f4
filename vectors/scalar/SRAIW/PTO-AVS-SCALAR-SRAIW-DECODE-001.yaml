id: PTO-AVS-SCALAR-SRAIW-DECODE-001
summary: The fixed bits and the fields of SRAIW
instruction: SRAIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: -91, s7: 0xecc4642480994150}
    run: sraiw s7, 17, ->s3
    expect: {s3: 0xffffffffffffc04c}
  - name: pattern 2
    given: {a6: -91, u: [28, 0x9163058566a0c47b]}
    run: sraiw u#2, 7, ->a6
    expect: {a6: 0xcd4188}
  - name: pattern 3
    given: {a7: -91, s3: 0xd489176c108aa91e}
    run: sraiw s3, 28, ->a7
    expect: {a7: 1}
  - name: pattern 4
    given: {a7: 0x2ae7c22f8deddb42, s7: -91}
    run: sraiw a7, 27, ->s7
    expect: {s7: -15}
  - name: pattern 5
    given: {x1: 0xc57e794ec07c0aab, x3: -91}
    run: sraiw x1, 8, ->x3
    expect: {x3: 0xffffffffffc07c0a}
  - name: pattern 6
    given: {a0: 0xedcbb28496eb3598, x1: -91}
    run: sraiw a0, 6, ->x1
    expect: {x1: 0xfffffffffe5bacd6}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf206977da9698843, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x015161b7
  - name: bit 2
    run: 0x015161b1
  - name: bit 3
    run: 0x015161bd
  - name: bit 25
    run: 0x035161b5
  - name: bit 26
    run: 0x055161b5
  - name: bit 27
    run: 0x095161b5
  - name: bit 28
    run: 0x115161b5
  - name: bit 29
    run: 0x215161b5
  - name: bit 30
    run: 0x415161b5
  - name: bit 31
    run: 0x815161b5
