id: PTO-AVS-SCALAR-MULW-DECODE-001
summary: The fixed bits and the fields of MULW
instruction: MULW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0x594a58cc363b4c0b, s0: -91, x0: 0x4285e21711fce988}
    run: mulw a3, x0, ->s0
    expect: {s0: 0x5d8a68d8}
  - name: pattern 2
    given: {ra: 0x947bcb5f11e08b, s5: -91, x2: 0x8db7adc07a45d2b}
    run: mulw x2, ra, ->s5
    expect: {s5: 0x1c9f3659}
  - name: pattern 3
    given: {a6: 0xbd7c9aad7ae11236, a7: 0x4b0b693c60553e96}
    run: mulw a7, a6, ->u
    expect: {u: [0xffffffffce37bfa4]}
  - name: pattern 4
    given: {s1: -91, x1: 0x349b1f725f8c71c, u: [28, 29, 0xa9d63a0fc93eaf94]}
    run: mulw u#3, x1, ->s1
    expect: {s1: 0x38b74030}
  - name: pattern 5
    given: {a3: -91, s6: 0xad57c6c3c07bc3c1, t: [24, 25, 26, 0x662dfc1c2a545581]}
    run: mulw s6, t#4, ->a3
    expect: {a3: 0xfffffffffbb0b941}
  - name: pattern 6
    given: {a5: 0x7e417bfe7cc853bb, ra: 0x2253592bf6de2dbd, s8: -91}
    run: mulw ra, a5, ->s8
    expect: {s8: 0xffffffffa4c7b00f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xcdd52190f65308a1, a1: 0x1e1eae224c185cbe, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 25
    run: 0x02312247
  - name: bit 26
    run: 0x04312247
  - name: bit 27
    run: 0x08312247
  - name: bit 28
    run: 0x10312247
  - name: bit 29
    run: 0x20312247
  - name: bit 30
    run: 0x40312247
  - name: bit 31
    run: 0x80312247
