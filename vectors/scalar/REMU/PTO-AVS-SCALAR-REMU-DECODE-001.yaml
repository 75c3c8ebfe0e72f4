id: PTO-AVS-SCALAR-REMU-DECODE-001
summary: The fixed bits and the fields of REMU
instruction: REMU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0x6de9, a5: 0x23ed67ec55e837c7}
    run: remu a5, sp, ->u
    expect: {u: [0x2820]}
  - name: pattern 2
    given: {a3: -91, a5: 0x4264, ra: 0xb3e270519b9e8d89}
    run: remu ra, a5, ->a3
    expect: {a3: 0x1b0d}
  - name: pattern 3
    given: {ra: 0x52da, s0: -91, t: [0x52b8f38f677e1092]}
    run: remu t#1, ra, ->s0
    expect: {s0: 0x382a}
  - name: pattern 4
    given: {s5: -91, x0: 0x44d8, t: [24, 25, 26, 0xa22c2a2d5f2734e6]}
    run: remu t#4, x0, ->s5
    expect: {s5: 0x1716}
  - name: pattern 5
    given: {a3: 0xb0165536ee7b0bab, a7: -91, t: [24, 0x7e39]}
    run: remu a3, t#2, ->a7
    expect: {a7: 0x70b7}
  - name: pattern 6
    given: {x0: 0xd270a9d1472d9be0, x2: -91, u: [28, 29, 0x5664]}
    run: remu x0, u#3, ->x2
    expect: {x2: 0x5020}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x891eede1ad8f7326, a1: 0x40dd, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00315253
  - name: bit 4
    run: 0x00315247
  - name: bit 5
    run: 0x00315277
  - name: bit 25
    run: 0x02315257
  - name: bit 26
    run: 0x04315257
  - name: bit 27
    run: 0x08315257
  - name: bit 28
    run: 0x10315257
  - name: bit 29
    run: 0x20315257
  - name: bit 30
    run: 0x40315257
  - name: bit 31
    run: 0x80315257
