id: PTO-AVS-SCALAR-LW-UMAX-DECODE-001
summary: "LW.UMAX: encoding"
instruction: LW.UMAX
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lw.umax.aqrlf [a4], ra, ->s6
    given: {a4: 0x49c, ra: 0x72d94096, s6: -91, memory: {0x49c: 4dd8b747}}
    run: lw.umax.aqrlf [a4], ra, ->s6
    expect: {s6: 0x47b7d84d, memory: {0x49c: 9640d972}}
  - name: the fields of lw.umax.rl [u#2], a4, ->a7
    given: {a4: 0x7b19c7b6, a7: -91, u: [28, 0x934], memory: {0x934: 32dd8760}}
    run: lw.umax.rl [u#2], a4, ->a7
    expect: {a7: 0x6087dd32, memory: {0x934: b6c7197b}}
  - name: the fields of lw.umax [t#2], s0, ->x2
    given: {s0: 0x535722ba, x2: -91, t: [24, 0x60c], memory: {0x60c: fbfef84e}}
    run: lw.umax [t#2], s0, ->x2
    expect: {x2: 0x4ef8fefb, memory: {0x60c: ba225753}}
  - name: the fields of lw.umax.f [ra], x1, ->s8
    given: {ra: 0x51c, s8: -91, x1: 0x7263d9bd, memory: {0x51c: 2fb77251}}
    run: lw.umax.f [ra], x1, ->s8
    expect: {s8: 0x5172b72f, memory: {0x51c: bdd96372}}
  - name: the fields of lw.umax.aq [a5], x1, ->s1
    given: {a5: 0x738, s1: -91, x1: 0x7f16bd2b, memory: {0x738: e167f97c}}
    run: lw.umax.aq [a5], x1, ->s1
    expect: {s1: 0x7cf967e1, memory: {0x738: 2bbd167f}}
  - name: the fields of lw.umax.aqrlf [s5], t#1, ->s3
    given: {s3: -91, s5: 0x594, t: [0x608b2f0b], memory: {0x594: 35084e5c}}
    run: lw.umax.aqrlf [s5], t#1, ->s3
    expect: {s3: 0x5c4e0835, memory: {0x594: 0b2f8b60}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8f0, a1: 0x4c5da516, a2: -91, memory: {0x8f0: a1279642}}
  cases:
  - name: bit 3 inverted
    run: 0x62312203
  - name: bit 5 inverted
    run: 0x6231222b
  - name: bit 6 inverted
    run: 0x6231224b
  - name: bit 12 inverted
    run: 0x6231320b
  - name: bit 13 inverted
    run: 0x6231020b
  - name: bit 14 inverted
    run: 0x6231620b
  - name: bit 31 inverted
    run: 0xe231220b
