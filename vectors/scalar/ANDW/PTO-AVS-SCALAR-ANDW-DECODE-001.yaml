id: PTO-AVS-SCALAR-ANDW-DECODE-001
summary: "ANDW: encoding"
instruction: ANDW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of andw a3, x1<<29, ->s5
    given: {a3: 0x4b5a0daecad5782e, s5: -91, x1: 0x6db07b2a007be13a}
    run: andw a3, x1<<29, ->s5
    expect: {s5: 0x40000000}
  - name: the fields of andw ra, a4.uw<<2, ->s5
    given: {a4: 0x7ed7f89c321bc8f1, ra: 0x870e384f4589ef24, s5: -91}
    run: andw ra, a4.uw<<2, ->s5
    expect: {s5: 0x40092304}
  - name: the fields of andw s7, t#2.sw<<14, ->s0
    given: {s0: -91, s7: 0xe25bd19186f21543, t: [24, 0x2c60f38f2e5d0b26]}
    run: andw s7, t#2.sw<<14, ->s0
    expect: {s0: 0x2c00000}
  - name: the fields of andw s4, s1.sw<<8, ->a6
    given: {a6: -91, s1: 0xcbdbeb56c39a5a7, s4: 0x85585fbadb58e4c3}
    run: andw s4, s1.sw<<8, ->a6
    expect: {a6: 0x1900a400}
  - name: the fields of andw a7, t#1<<1, ->a5
    given: {a5: -91, a7: 0xfa741755feee5fe7, t: [0x4adae31929d4d7c6]}
    run: andw a7, t#1<<1, ->a5
    expect: {a5: 0x52a80f84}
  - name: the fields of andw x0, a0.sw<<21, ->u
    given: {a0: 0x4004bcba35db9bcf, x0: 0xd203d1a1e79b698a}
    run: andw x0, a0.sw<<21, ->u
    expect: {u: [0x61800000]}
  - name: the fields of andw s5, a1.not<<18, ->a3
    given: {a1: 0xb22df7fc0d657077, a3: -91, s5: 0xefef5025f1cd8b8c}
    run: andw s5, a1.not<<18, ->a3
    expect: {a3: 0x30000000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x504ef6e7c0929369, a1: 0xfb89c1604d9835a2, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x7a312227
  - name: bit 3 inverted
    run: 0x7a31222d
  - name: bit 6 inverted
    run: 0x7a312265
  - name: bit 14 inverted
    run: 0x7a316225
