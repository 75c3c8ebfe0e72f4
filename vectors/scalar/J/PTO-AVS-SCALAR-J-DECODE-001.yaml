id: PTO-AVS-SCALAR-J-DECODE-001
summary: The fixed bits and the fields of J
instruction: J
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    run: j 0x3d227
    expect: {tpc: 0x7a54e}
  - name: pattern 2
    run: j -0xae8d0
    expect: {tpc: 0xffffffffffea2f60}
  - name: pattern 3
    run: j 0x106b8a
    expect: {tpc: 0x20d814}
  - name: pattern 4
    run: j -0x105e40
    expect: {tpc: 0xffffffffffdf4480}
  - name: pattern 5
    run: j -0x15a32b
    expect: {tpc: 0xffffffffffd4baaa}
  - name: pattern 6
    run: j 0x188c0b
    expect: {tpc: 0x311916}
  - name: pattern 7
    run: j 0x4207c
    expect: {tpc: 0x841f8}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0xa69881b3
  - name: bit 4
    run: 0xa69881a7
  - name: bit 12
    run: 0xa69891b7
  - name: bit 13
    run: 0xa698a1b7
  - name: bit 14
    run: 0xa698c1b7
