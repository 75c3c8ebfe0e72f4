id: PTO-AVS-SCALAR-FMIN-DECODE-001
summary: The fixed bits and the fields of FMIN
instruction: FMIN
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, t: [24, 25, 0x4237d59c, 0x40451cf6]}
    run: fmin.fs t#4, t#3, ->a6
    expect: {a6: 0x40451cf6}
  - name: pattern 2
    given: {a3: 0x4012b6aab59bb0c3, ra: -91, s1: 0x40069f8c1dfc9a73}
    run: fmin.fd a3, s1, ->ra
    expect: {ra: 0x40069f8c1dfc9a73}
  - name: pattern 3
    given: {a3: -91, s8: 0x419c21ba, x1: 0x40044221}
    run: fmin.fs s8, x1, ->a3
    expect: {a3: 0x40044221}
  - name: pattern 4
    given: {s1: 0x40df7df1, s6: -91, s8: 0x3f50aa84}
    run: fmin.fs s1, s8, ->s6
    expect: {s6: 0x3f50aa84}
  - name: pattern 5
    given: {s3: 0x4047bd45037b12bc, s5: 0x4002ce663d5a7d44, x3: -91}
    run: fmin.fd s5, s3, ->x3
    expect: {x3: 0x4002ce663d5a7d44}
  - name: pattern 6
    given: {sp: 0x402ea0ba394990ff, s3: 0x400fce591413da6f}
    run: fmin.fd s3, sp, ->u
    expect: {u: [0x400fce591413da6f]}
  - name: pattern 7
    given: {a1: -91, t: [0xbf119761], u: [28, 29, 0xc2737b45]}
    run: fmin.fs t#1, u#3, ->a1
    expect: {a1: 0xc2737b45}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3ff31f1968aa9194, a1: 0x3ff8267b72ede5c8, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x00317253
  - name: bit 5
    run: 0x0031727b
  - name: bit 6
    run: 0x0031721b
  - name: bit 27
    run: 0x0831725b
  - name: bit 28
    run: 0x1031725b
  - name: bit 29
    run: 0x2031725b
  - name: bit 30
    run: 0x4031725b
  - name: bit 31
    run: 0x8031725b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x3ff31f1968aa9194, a1: 0x3ff8267b72ede5c8, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0431725b
  - name: SrcType 3
    run: 0x0631725b
