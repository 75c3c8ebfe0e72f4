id: PTO-AVS-SCALAR-SRLW-DECODE-001
summary: "SRLW: encoding"
instruction: SRLW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of srlw ra, s8, ->u
    given: {ra: 0xb4ffc03a18946137, s8: 0x12a3a89d3e46caef}
    run: srlw ra, s8, ->u
    expect: {u: [0x3128]}
  - name: the fields of srlw s4, a2, ->s6
    given: {a2: 0x196534b7a2c2a36, s4: 0x8b76354f544333d4, s6: -91}
    run: srlw s4, a2, ->s6
    expect: {s6: 0x151}
  - name: the fields of srlw t#2, t#1, ->s0
    given: {s0: -91, t: [0x3f661e72f034f17, 0x234a7f30bda0e2a2]}
    run: srlw t#2, t#1, ->s0
    expect: {s0: 0x17b}
  - name: the fields of srlw a4, t#2, ->a3
    given: {a3: -91, a4: 0xc9ece9c8cd0564c6, t: [24, 0x32ce8191b885ca2b]}
    run: srlw a4, t#2, ->a3
    expect: {a3: 0x19a0ac}
  - name: the fields of srlw s6, a5, ->s7
    given: {a5: 0x74f37a4c17d6aaf2, s6: 0x55c36381f65a17d5, s7: -91}
    run: srlw s6, a5, ->s7
    expect: {s7: 0x3d96}
  - name: the fields of srlw x0, s3, ->s1
    given: {s1: -91, s3: 0x736d77e12dc1073b, x0: 0x2f3114765d60409a}
    run: srlw x0, s3, ->s1
    expect: {s1: 11}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5794cd7b7a458a47, a1: 0xfd28ae62ae366567, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x00315227
  - name: bit 3 inverted
    run: 0x0031522d
  - name: bit 6 inverted
    run: 0x00315265
  - name: bit 25 inverted
    run: 0x02315225
  - name: bit 26 inverted
    run: 0x04315225
  - name: bit 27 inverted
    run: 0x08315225
  - name: bit 28 inverted
    run: 0x10315225
  - name: bit 29 inverted
    run: 0x20315225
  - name: bit 30 inverted
    run: 0x40315225
  - name: bit 31 inverted
    run: 0x80315225
