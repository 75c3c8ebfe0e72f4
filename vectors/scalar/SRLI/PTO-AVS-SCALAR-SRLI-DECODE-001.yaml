id: PTO-AVS-SCALAR-SRLI-DECODE-001
summary: The fixed bits and the fields of SRLI
instruction: SRLI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: -91, s6: 0x3114548ba803c047}
    run: srli s6, 15, ->s0
    expect: {s0: 0x6228a9175007}
  - name: pattern 2
    given: {sp: -91, s0: 0x779a6a33f3db353}
    run: srli s0, 51, ->sp
    expect: {sp: 0xef}
  - name: pattern 3
    given: {u: [28, 29, 0xf8ac79372bef2c7e]}
    run: srli u#3, 2, ->discard28
    expect: {}
  - name: pattern 4
    given: {s1: 0x223ec353adf56472, s4: -91}
    run: srli s1, 36, ->s4
    expect: {s4: 0x223ec35}
  - name: pattern 5
    given: {sp: 0x7712147df1540789, x2: -91}
    run: srli sp, 24, ->x2
    expect: {x2: 0x7712147df1}
  - name: pattern 6
    given: {s5: -91, x2: 0xab97356250cc2c1d}
    run: srli x2, 61, ->s5
    expect: {s5: 5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7eb494319a8b0096, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x0121519d
  - name: bit 26
    run: 0x05215195
  - name: bit 27
    run: 0x09215195
  - name: bit 28
    run: 0x11215195
  - name: bit 29
    run: 0x21215195
  - name: bit 30
    run: 0x41215195
  - name: bit 31
    run: 0x81215195
