id: PTO-AVS-SCALAR-LW-UMIN-DECODE-001
summary: "LW.UMIN: encoding"
instruction: LW.UMIN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lw.umin.aqf [s5], s7, ->u
    given: {s5: 0x488, s7: 0x5b7948b6, memory: {0x488: 9aec4e71}}
    run: lw.umin.aqf [s5], s7, ->u
    expect: {u: [0x714eec9a], memory: {0x488: b648795b}}
  - name: the fields of lw.umin.rl [s3], x1, ->x2
    given: {s3: 0xa5c, x1: 0x41cad6ec, x2: -91, memory: {0xa5c: 1196b36c}}
    run: lw.umin.rl [s3], x1, ->x2
    expect: {x2: 0x6cb39611, memory: {0xa5c: ecd6ca41}}
  - name: the fields of lw.umin.aq [s0], a7, ->s1
    given: {a7: 0x53cf31d5, s0: 0x7d8, s1: -91, memory: {0x7d8: cca73c5d}}
    run: lw.umin.aq [s0], a7, ->s1
    expect: {s1: 0x5d3ca7cc, memory: {0x7d8: d531cf53}}
  - name: the fields of lw.umin.rlf [s1], ra, ->s0
    given: {ra: 0x68525d45, s0: -91, s1: 0x4d0, memory: {0x4d0: 1c2b9f73}}
    run: lw.umin.rlf [s1], ra, ->s0
    expect: {s0: 0x739f2b1c, memory: {0x4d0: 455d5268}}
  - name: the fields of lw.umin.aq [x3], a4, ->s6
    given: {a4: 0x6251da4d, s6: -91, x3: 0x9f4, memory: {0x9f4: ee046d7a}}
    run: lw.umin.aq [x3], a4, ->s6
    expect: {s6: 0x7a6d04ee, memory: {0x9f4: 4dda5162}}
  - name: the fields of lw.umin.rlf [s6], u#2, ->sp
    given: {sp: -91, s6: 0x4f8, u: [28, 0x4f81b354], memory: {0x4f8: d6d10e5c}}
    run: lw.umin.rlf [s6], u#2, ->sp
    expect: {sp: 0x5c0ed1d6, memory: {0x4f8: 54b3814f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x89c, a1: 0x452fb87c, a2: -91, memory: {0x89c: a1018557}}
  cases:
  - name: bit 3 inverted
    run: 0x7a312203
  - name: bit 5 inverted
    run: 0x7a31222b
  - name: bit 6 inverted
    run: 0x7a31224b
  - name: bit 12 inverted
    run: 0x7a31320b
  - name: bit 13 inverted
    run: 0x7a31020b
  - name: bit 14 inverted
    run: 0x7a31620b
  - name: bit 31 inverted
    run: 0xfa31220b
