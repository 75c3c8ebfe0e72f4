id: PTO-AVS-SCALAR-OR-DECODE-001
summary: The fixed bits and the fields of OR
instruction: OR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: 0x2649f17909408794, s4: 0xc2f2c2b3dfc9adba, s7: -91}
    run: or s0, s4.sw<<9, ->s7
    expect: {s7: 0xffffffff9b5bf794}
  - name: pattern 2
    given: {a2: 0x2e93cdee92be228e, a5: -91, u: [0x9d91716ec598cf50]}
    run: or u#1, a2.not<<17, ->a5
    expect: {a5: 0xfdb3fbeffffacf50}
  - name: pattern 3
    given: {sp: 0xf6e814b6c6040a28, x0: -91, x1: 0x53e8868d5493b8f0}
    run: or sp, x1.not<<18, ->x0
    expect: {x0: 0xf7eabdb7de3c0a28}
  - name: pattern 4
    given: {s5: -91, s7: 0x99151c4a8f733e78, x2: 0x1daff2670d1eab8}
    run: or x2, s7.uw<<22, ->s5
    expect: {s5: 0x1fbffeffed1eab8}
  - name: pattern 5
    given: {a6: -91, s3: 0x758f74327f3b7362}
    run: or s3, zero<<12, ->a6
    expect: {a6: 0x758f74327f3b7362}
  - name: pattern 6
    given: {sp: 0x71bfe2878c73d513, ra: 0xeee52549ec60d717, s0: -91}
    run: or sp, ra.uw<<10, ->s0
    expect: {s0: 0x71bfe3b78f7fdd13}
  - name: pattern 7
    given: {s2: -91, s5: 0x56070f744e162133, t: [24, 0x9e81a40cdadc3637]}
    run: or s5, t#2.sw<<5, ->s2
    expect: {s2: 0xffffffff5f96e7f3}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xee63559fdea4df92, a1: 0xed370f5f01371143, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x3c313201
  - name: bit 3
    run: 0x3c31320d
  - name: bit 6
    run: 0x3c313245
  - name: bit 14
    run: 0x3c317205
