id: PTO-AVS-SCALAR-SLLW-DECODE-001
summary: "SLLW: encoding"
instruction: SLLW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sllw a7, a1, ->a5
    given: {a1: 0x6eeeea9ac44d826e, a5: -91, a7: 0xe7bcbabbfaceac4f}
    run: sllw a7, a1, ->a5
    expect: {a5: 0xffffffffab13c000}
  - name: the fields of sllw s8, t#2, ->discard28
    given: {s8: 0x16566979c8576a32, t: [24, 0x31d9e3c92ee2ad51]}
    run: sllw s8, t#2, ->discard28
    expect: {}
  - name: the fields of sllw t#4, a4, ->a7
    given: {a4: 0x8ecec148ce478141, a7: -91, t: [24, 25, 26, 0xd44f6305d2edb614]}
    run: sllw t#4, a4, ->a7
    expect: {a7: 0xffffffffa5db6c28}
  - name: the fields of sllw a4, s1, ->x3
    given: {a4: 0x766dde5b52b13d0e, s1: 0xbedc7dcd9b9416f5, x3: -91}
    run: sllw a4, s1, ->x3
    expect: {x3: 0xffffffffa1c00000}
  - name: the fields of sllw s1, t#1, ->ra
    given: {ra: -91, s1: 0x3b6d00ab32c27256, t: [0x139202d7205fb6c2]}
    run: sllw s1, t#1, ->ra
    expect: {ra: 0xffffffffcb09c958}
  - name: the fields of sllw x0, x3, ->s5
    given: {s5: -91, x0: 0x7124ebc052020841, x3: 0x23fe72a491144b95}
    run: sllw x0, x3, ->s5
    expect: {s5: 0x8200000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x483f5e10319ac545, a1: 0x896e0294193bf1da, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x00317227
  - name: bit 3 inverted
    run: 0x0031722d
  - name: bit 6 inverted
    run: 0x00317265
  - name: bit 25 inverted
    run: 0x02317225
  - name: bit 26 inverted
    run: 0x04317225
  - name: bit 27 inverted
    run: 0x08317225
  - name: bit 28 inverted
    run: 0x10317225
  - name: bit 29 inverted
    run: 0x20317225
  - name: bit 30 inverted
    run: 0x40317225
  - name: bit 31 inverted
    run: 0x80317225
