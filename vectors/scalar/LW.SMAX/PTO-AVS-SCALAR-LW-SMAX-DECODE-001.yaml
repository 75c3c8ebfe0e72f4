id: PTO-AVS-SCALAR-LW-SMAX-DECODE-001
summary: "LW.SMAX: encoding"
instruction: LW.SMAX
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lw.smax.rl [s5], u#4, ->s3
    given: {s3: -91, s5: 0x52c, u: [28, 29, 30, 0x5785f345], memory: {0x52c: 5e678c52}}
    run: lw.smax.rl [s5], u#4, ->s3
    expect: {s3: 0x528c675e, memory: {0x52c: 45f38557}}
  - name: the fields of lw.smax.aqrl [s2], a2, ->x3
    given: {a2: 0x62e0afd1, s2: 0x704, x3: -91, memory: {0x704: 60ccb960}}
    run: lw.smax.aqrl [s2], a2, ->x3
    expect: {x3: 0x60b9cc60, memory: {0x704: d1afe062}}
  - name: the fields of lw.smax.aqf [a2], s0, ->x0
    given: {a2: 0x6d0, s0: 0x5b9da6ea, x0: -91, memory: {0x6d0: 08930251}}
    run: lw.smax.aqf [a2], s0, ->x0
    expect: {x0: 0x51029308, memory: {0x6d0: eaa69d5b}}
  - name: the fields of lw.smax.aq [s8], a4, ->a7
    given: {a4: 0x6fbcf88e, a7: -91, s8: 0x844, memory: {0x844: 889b556b}}
    run: lw.smax.aq [s8], a4, ->a7
    expect: {a7: 0x6b559b88, memory: {0x844: 8ef8bc6f}}
  - name: the fields of lw.smax.rlf [s3], t#1, ->a7
    given: {a7: -91, s3: 0x9b0, t: [0x59a8631c], memory: {0x9b0: c6eb9449}}
    run: lw.smax.rlf [s3], t#1, ->a7
    expect: {a7: 0x4994ebc6, memory: {0x9b0: 1c63a859}}
  - name: the fields of lw.smax.f [t#4], s6, ->s7
    given: {s6: 0x5f8a2ce1, s7: -91, t: [24, 25, 26, 0x794], memory: {0x794: 73e80446}}
    run: lw.smax.f [t#4], s6, ->s7
    expect: {s7: 0x4604e873, memory: {0x794: e12c8a5f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x83c, a1: 0x63fae772, a2: -91, memory: {0x83c: ad06555b}}
  cases:
  - name: bit 3 inverted
    run: 0x46312203
  - name: bit 5 inverted
    run: 0x4631222b
  - name: bit 6 inverted
    run: 0x4631224b
  - name: bit 12 inverted
    run: 0x4631320b
  - name: bit 13 inverted
    run: 0x4631020b
  - name: bit 14 inverted
    run: 0x4631620b
  - name: bit 31 inverted
    run: 0xc631220b
