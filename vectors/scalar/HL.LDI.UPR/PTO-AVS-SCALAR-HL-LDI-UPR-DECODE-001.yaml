id: PTO-AVS-SCALAR-HL-LDI-UPR-DECODE-001
summary: "HL.LDI.UPR: encoding"
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ldi.upr [t#4, 0x4a59], ->a4, a6
    given: {a4: -91, a6: -91, t: [24, 25, 26, 0xffffffffffffba87], memory: {0x4e0: b719621e5d31d4cc}}
    run: hl.ldi.upr [t#4, 0x4a59], ->a4, a6
    expect: {a4: 0xccd4315d1e6219b7, a6: 0x4e0}
  - name: the fields of hl.ldi.upr [a0, -0xcac8], ->s1, s7
    given: {a0: 0xd4f8, s1: -91, s7: -91, memory: {0xa30: 23404ea7ca84f9e1}}
    run: hl.ldi.upr [a0, -0xcac8], ->s1, s7
    expect: {s1: 0xe1f984caa74e4023, s7: 0xa30}
  - name: the fields of hl.ldi.upr [x0, 0xd8f0], ->s6, x0
    given: {s6: -91, x0: 0xffffffffffff2ee8, memory: {0x7d8: 89bb10d337ba2c7d}}
    run: hl.ldi.upr [x0, 0xd8f0], ->s6, x0
    expect: {s6: 0x7d2cba37d310bb89, x0: 0x7d8}
  - name: the fields of hl.ldi.upr [s1, 0x472d], ->a7, a3
    given: {a3: -91, a7: -91, s1: 0xffffffffffffc08b, memory: {0x7b8: 61bf18bc71486e}}
    run: hl.ldi.upr [s1, 0x472d], ->a7, a3
    expect: {a3: 0x7b8, a7: 0x6e4871bc18bf61}
  - name: the fields of hl.ldi.upr [s3, -0x637a], ->a0, s0
    given: {a0: -91, s0: -91, s3: 0x684a, memory: {0x4d0: 71549e64325c4f6e}}
    run: hl.ldi.upr [s3, -0x637a], ->a0, s0
    expect: {a0: 0x6e4f5c32649e5471, s0: 0x4d0}
  - name: the fields of hl.ldi.upr [sp, -0x5fbd], ->discard28, s2
    given: {sp: 0x663d, s2: -91, memory: {0x680: e380fa6988c09c68}}
    run: hl.ldi.upr [sp, -0x5fbd], ->discard28, s2
    expect: {s2: 0x680}
  - name: the fields of hl.ldi.upr [s6, 0x2386], ->s8, s7
    given: {s6: 0xffffffffffffe682, s7: -91, s8: -91, memory: {0xa08: 855fe0f223ba2a16}}
    run: hl.ldi.upr [s6, 0x2386], ->s8, s7
    expect: {s7: 0xa08, s8: 0x162aba23f2e05f85}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x783, a1: -91, a2: -91, memory: {0x778: 0192dbb84e214740}}
  cases:
  - name: bit 16 inverted
    run: 0xff5131a827ee
  - name: bit 17 inverted
    run: 0xff5131ab27ee
  - name: bit 18 inverted
    run: 0xff5131ad27ee
  - name: bit 19 inverted
    run: 0xff5131a127ee
  - name: bit 21 inverted
    run: 0xff51318927ee
  - name: bit 30 inverted
    run: 0xff5171a927ee
