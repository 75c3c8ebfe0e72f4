id: PTO-AVS-SCALAR-SRLW-DECODE-001
summary: The fixed bits and the fields of SRLW
instruction: SRLW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x2c9dbd1b5cb18cdf, a5: -91, t: [0xd2c069b2b69d0ed9]}
    run: srlw t#1, a0, ->a5
    expect: {a5: 1}
  - name: pattern 2
    given: {a2: 0xa5eccb975e33c538, s6: -91, x3: 0xf650f8923db60919}
    run: srlw a2, x3, ->s6
    expect: {s6: 47}
  - name: pattern 3
    given: {s1: -91, s8: 0x83ba08bc0bfab16, u: [28, 29, 30, 0xba0d04cad5ab68a2]}
    run: srlw u#4, s8, ->s1
    expect: {s1: 0x356}
  - name: pattern 4
    given: {ra: -91, s2: 0x6a4f68cf3d17e33b, s6: 0x5ea5543681a7c540}
    run: srlw s6, s2, ->ra
    expect: {ra: 16}
  - name: pattern 5
    given: {a4: 0xd6cc7c8feed97fc, a6: 0xcb8ac4fceda85db1}
    run: srlw a4, a6, ->u
    expect: {u: [0x7f76]}
  - name: pattern 6
    given: {s0: 0x27c5fba559bec978, s6: -91, u: [0xef20cda16c74361b]}
    run: srlw s0, u#1, ->s6
    expect: {s6: 11}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x65fcbba232f19d3e, a1: 0xe95f6d1a8c614628, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00315227
  - name: bit 3
    run: 0x0031522d
  - name: bit 6
    run: 0x00315265
  - name: bit 25
    run: 0x02315225
  - name: bit 26
    run: 0x04315225
  - name: bit 27
    run: 0x08315225
  - name: bit 28
    run: 0x10315225
  - name: bit 29
    run: 0x20315225
  - name: bit 30
    run: 0x40315225
  - name: bit 31
    run: 0x80315225
