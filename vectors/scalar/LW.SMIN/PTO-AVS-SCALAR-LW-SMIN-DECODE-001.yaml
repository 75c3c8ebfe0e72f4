id: PTO-AVS-SCALAR-LW-SMIN-DECODE-001
summary: The fixed bits and the fields of LW.SMIN
instruction: LW.SMIN
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0x8c0, s8: 0x55327dc2, x1: -91, memory: {0x8c0: e7ede975}}
    run: lw.smin.aq [a4], s8, ->x1
    expect: {x1: 0x75e9ede7, memory: {0x8c0: c27d3255}}
  - name: pattern 2
    given: {a4: -91, s0: 0x9d8, x2: 0x5eb802ba, memory: {0x9d8: 677d2273}}
    run: lw.smin.f [s0], x2, ->a4
    expect: {a4: 0x73227d67, memory: {0x9d8: ba02b85e}}
  - name: pattern 3
    given: {s7: -91, x1: 0x9f8, t: [24, 0x4d5c8ded], memory: {0x9f8: 3d0d335b}}
    run: lw.smin.rlf [x1], t#2, ->s7
    expect: {s7: 0x5b330d3d, memory: {0x9f8: ed8d5c4d}}
  - name: pattern 4
    given: {a7: -91, s1: 0x4165672a, u: [28, 29, 30, 0x68c], memory: {0x68c: 96d1347c}}
    run: lw.smin.aq [u#4], s1, ->a7
    expect: {a7: 0x7c34d196, memory: {0x68c: 2a676541}}
  - name: pattern 5
    given: {a1: 0x68a72321, a7: -91, t: [0x6b4], memory: {0x6b4: a6245d73}}
    run: lw.smin.rlf [t#1], a1, ->a7
    expect: {a7: 0x735d24a6, memory: {0x6b4: 2123a768}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x958, a1: 0x40589942, a2: -91, memory: {0x958: 4cbdfa63}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x54312203
  - name: bit 5
    run: 0x5431222b
  - name: bit 6
    run: 0x5431224b
  - name: bit 12
    run: 0x5431320b
  - name: bit 13
    run: 0x5431020b
  - name: bit 14
    run: 0x5431620b
  - name: bit 31
    run: 0xd431220b
