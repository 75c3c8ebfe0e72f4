id: PTO-AVS-SCALAR-ANDIW-DECODE-001
summary: The fixed bits and the fields of ANDIW
instruction: ANDIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x1: 0x15a81d19daae9b0c}
    run: andiw x1, -0x6ee, ->t
    expect: {t: [0xffffffffdaae9900]}
  - name: pattern 2
    given: {a4: -91, a6: 0x1db0a913606e0536}
    run: andiw a6, 0x2fa, ->a4
    expect: {a4: 50}
  - name: pattern 3
    given: {a6: -91, a7: 0xa1f437b2eba6d73c}
    run: andiw a7, -0x2fe, ->a6
    expect: {a6: 0xffffffffeba6d500}
  - name: pattern 4
    given: {a2: -91, a4: 0xd8102dd01afc68f8}
    run: andiw a4, -0x17c, ->a2
    expect: {a2: 0x1afc6880}
  - name: pattern 5
    given: {a0: 0x4c47ccabf34b9153, s8: -91}
    run: andiw a0, 0x32d, ->s8
    expect: {s8: 0x101}
  - name: pattern 6
    given: {a7: -91, s7: 0x13c8142dcc95a9f7}
    run: andiw s7, 73, ->a7
    expect: {a7: 65}
  - name: pattern 7
    given: {s5: -91, u: [28, 0xd1b97eec773e7f6]}
    run: andiw u#2, 0x4f5, ->s5
    expect: {s5: 0x4f4}
  - name: pattern 8
    given: {sp: 0x2891d28a2f6e82a1, s7: -91}
    run: andiw sp, -0x72e, ->s7
    expect: {s7: 0x2f6e8080}
  - name: pattern 9
    given: {a7: 0x39f36dae0dcd9528, x0: -91}
    run: andiw a7, 0x55a, ->x0
    expect: {x0: 0x508}
  - name: pattern 10
    given: {a2: -91, a5: 0x8be9524f2887b73d}
    run: andiw a5, 0x325, ->a2
    expect: {a2: 0x325}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc6ad2d865c991cd0, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xfc5121b7
  - name: bit 2
    run: 0xfc5121b1
  - name: bit 3
    run: 0xfc5121bd
  - name: bit 14
    run: 0xfc5161b5
