id: PTO-AVS-SCALAR-HL-SBIP-DECODE-001
summary: The fixed bits and the fields of HL.SBIP
instruction: HL.SBIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: 0x523d8dc19d310a5d, s3: 0xffffffffffffe237, t: [0x4146d735376ba74c], memory: {0x7cf: bd51}}
    run: hl.sbip t#1, s1, [s3, 0x2598]
    expect: {memory: {0x7cf: 4c5d}}
  - name: pattern 2
    given: {a1: 0x63a4c983598029f1, s5: 0x622b6401ab82d379, t: [24, 0xffffffffffff476e], memory: {0xa84: 1163}}
    run: hl.sbip a1, s5, [t#2, 0xc316]
    expect: {memory: {0xa84: f179}}
  - name: pattern 3
    given: {sp: 0xf456114c5f707cfb, a0: 0x20de2e817b0be796, a4: 0x699d, memory: {0x5fb: 4db9}}
    run: hl.sbip sp, a0, [a4, -0x63a2]
    expect: {memory: {0x5fb: fb96}}
  - name: pattern 4
    given: {a0: 0xa1a7099e6a2f257f, s6: 0xa59b, x1: 0xfe93cdb4b74ea2, memory: {0x784: 6567}}
    run: hl.sbip x1, a0, [s6, -0x9e17]
    expect: {memory: {0x784: a27f}}
  - name: pattern 5
    given: {a4: 0x1730ac6a877212dd, s0: 0xffffffffffffd235, s2: 0x4d3309f72bd46bc1, memory: {0x497: f751}}
    run: hl.sbip a4, s2, [s0, 0x3262]
    expect: {memory: {0x497: ddc1}}
  - name: pattern 6
    given: {a2: 0xaeed, t: [24, 0x3e73e9a3d5484c25], u: [28, 29, 0x918bf0d53ea5c5e4], memory: {0x6f2: ff4f}}
    run: hl.sbip u#3, t#2, [a2, -0xa7fb]
    expect: {memory: {0x6f2: e425}}
  - name: pattern 7
    given: {a6: 0x30e860b17901da81, s5: 0xffffffffffff75a3, x3: 0x8fc4d30f38ab95af, memory: {0x444: 7727}}
    run: hl.sbip a6, x3, [s5, 0x8ea1]
    expect: {memory: {0x444: 81af}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3a97ea56fa90e082, a1: 0xbc20a24c69b393f2, a2: 0x8ef, memory: {0x8f4: 07e1}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x0a41005800de
  - name: bit 17
    run: 0x0a41005b00de
  - name: bit 18
    run: 0x0a41005d00de
  - name: bit 19
    run: 0x0a41005100de
  - name: bit 21
    run: 0x0a41007900de
  - name: bit 30
    run: 0x0a41405900de
