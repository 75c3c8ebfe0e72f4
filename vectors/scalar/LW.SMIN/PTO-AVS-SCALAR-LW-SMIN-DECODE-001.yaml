id: PTO-AVS-SCALAR-LW-SMIN-DECODE-001
summary: "LW.SMIN: encoding"
instruction: LW.SMIN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lw.smin.aqf [t#3], a7, ->s6
    given: {a7: 0x5391c61b, s6: -91, t: [24, 25, 0xad0], memory: {0xad0: 4192815d}}
    run: lw.smin.aqf [t#3], a7, ->s6
    expect: {s6: 0x5d819241, memory: {0xad0: 1bc69153}}
  - name: the fields of lw.smin [x1], a5, ->s0
    given: {a5: 0x526f41c1, s0: -91, x1: 0x5d8, memory: {0x5d8: 0fa9817d}}
    run: lw.smin [x1], a5, ->s0
    expect: {s0: 0x7d81a90f, memory: {0x5d8: c1416f52}}
  - name: the fields of lw.smin.rlf [a6], u#3, ->s1
    given: {a6: 0xa50, s1: -91, u: [28, 29, 0x70ead7f5], memory: {0xa50: 0bf0b377}}
    run: lw.smin.rlf [a6], u#3, ->s1
    expect: {s1: 0x77b3f00b, memory: {0xa50: f5d7ea70}}
  - name: the fields of lw.smin.aqrlf [sp], a1, ->x2
    given: {sp: 0x60c, a1: 0x4c15ffb3, x2: -91, memory: {0x60c: a1633a7c}}
    run: lw.smin.aqrlf [sp], a1, ->x2
    expect: {x2: 0x7c3a63a1, memory: {0x60c: b3ff154c}}
  - name: the fields of lw.smin [a5], u#1, ->x1
    given: {a5: 0x5ac, x1: -91, u: [0x4e82bb08], memory: {0x5ac: 0f81c962}}
    run: lw.smin [a5], u#1, ->x1
    expect: {x1: 0x62c9810f, memory: {0x5ac: 08bb824e}}
  - name: the fields of lw.smin.aqrl [u#3], s5, ->ra
    given: {ra: -91, s5: 0x4e1f1220, u: [28, 29, 0x95c], memory: {0x95c: 9552635b}}
    run: lw.smin.aqrl [u#3], s5, ->ra
    expect: {ra: 0x5b635295, memory: {0x95c: 20121f4e}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9d4, a1: 0x5bb12337, a2: -91, memory: {0x9d4: 8205716a}}
  cases:
  - name: bit 3 inverted
    run: 0x50312203
  - name: bit 5 inverted
    run: 0x5031222b
  - name: bit 6 inverted
    run: 0x5031224b
  - name: bit 12 inverted
    run: 0x5031320b
  - name: bit 13 inverted
    run: 0x5031020b
  - name: bit 14 inverted
    run: 0x5031620b
  - name: bit 31 inverted
    run: 0xd031220b
