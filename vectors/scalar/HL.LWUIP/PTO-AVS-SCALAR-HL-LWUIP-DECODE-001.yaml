id: PTO-AVS-SCALAR-HL-LWUIP-DECODE-001
summary: "HL.LWUIP: encoding"
instruction: HL.LWUIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwuip [x0, -0xd6b9], ->x3, s5
    given: {s5: -91, x0: 0x3611c, x3: -91, memory: {0x638: 79eedab3f90fe625}}
    run: hl.lwuip [x0, -0xd6b9], ->x3, s5
    expect: {s5: 0x25e60ff9, x3: 0xb3daee79}
  - name: the fields of hl.lwuip [s1, 190], ->a0, u
    given: {a0: -91, s1: 0x478, memory: {0x770: 47f11413258dc2b2}}
    run: hl.lwuip [s1, 190], ->a0, u
    expect: {a0: 0x1314f147, u: [0xb2c28d25]}
  - name: the fields of hl.lwuip [s7, -0x8e70], ->a6, s6
    given: {a6: -91, s6: -91, s7: 0x23eb8, memory: {0x4f8: 512d63385b382d70}}
    run: hl.lwuip [s7, -0x8e70], ->a6, s6
    expect: {a6: 0x38632d51, s6: 0x702d385b}
  - name: the fields of hl.lwuip [s6, 0xca29], ->s7, a3
    given: {a3: -91, s6: 0xfffffffffffcde58, s7: -91, memory: {0x6fc: 05a9000ba7350a57}}
    run: hl.lwuip [s6, 0xca29], ->s7, a3
    expect: {a3: 0x570a35a7, s7: 0xb00a905}
  - name: the fields of hl.lwuip [a7, 0x9d52], ->s1, a5
    given: {a5: -91, a7: 0xfffffffffffd93d4, s1: -91, memory: {0x91c: 9bc1ddf4cf9bc66c}}
    run: hl.lwuip [a7, 0x9d52], ->s1, a5
    expect: {a5: 0x6cc69bcf, s1: 0xf4ddc19b}
  - name: the fields of hl.lwuip [a5, -0xf9a0], ->discard25, ra
    given: {a5: 0x3eef0, ra: -91, memory: {0x870: 81a85cdbc17bc162}}
    run: hl.lwuip [a5, -0xf9a0], ->discard25, ra
    expect: {ra: 0x62c17bc1}
  - name: the fields of hl.lwuip [ra, 0xf68d], ->a3, a6
    given: {a3: -91, a6: -91, ra: 0xfffffffffffc2f68, memory: {0x99c: 753a6d828df3d447}}
    run: hl.lwuip [ra, 0xf68d], ->a3, a6
    expect: {a3: 0x826d3a75, a6: 0x47d4f38d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x498, a1: -91, a2: -91, memory: {0x45c: 4dd2c3c351d9647f}}
  cases:
  - name: bit 16 inverted
    run: 0xff11619827de
  - name: bit 17 inverted
    run: 0xff11619b27de
  - name: bit 19 inverted
    run: 0xff11619127de
  - name: bit 20 inverted
    run: 0xff11618927de
  - name: bit 28 inverted
    run: 0xff11719927de
