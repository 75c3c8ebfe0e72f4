id: PTO-AVS-SCALAR-LHI-U-DECODE-001
summary: "LHI.U: encoding"
instruction: LHI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lhi.u [x1, -0x42f], ->a0
    given: {a0: -91, x1: 0xbc1, memory: {0x792: 2599}}
    run: lhi.u [x1, -0x42f], ->a0
    expect: {a0: 0xffffffffffff9925}
  - name: the fields of lhi.u [s5, 0x527], ->s1
    given: {s1: -91, s5: -217, memory: {0x44e: fdf2}}
    run: lhi.u [s5, 0x527], ->s1
    expect: {s1: 0xfffffffffffff2fd}
  - name: the fields of lhi.u [a1, -0x1f8], ->x0
    given: {a1: 0xc0e, x0: -91, memory: {0xa16: 3bca}}
    run: lhi.u [a1, -0x1f8], ->x0
    expect: {x0: 0xffffffffffffca3b}
  - name: the fields of lhi.u [s3, 0x40b], ->s0
    given: {s0: -91, s3: 0x6dd, memory: {0xae8: 95f4}}
    run: lhi.u [s3, 0x40b], ->s0
    expect: {s0: 0xfffffffffffff495}
  - name: the fields of lhi.u [t#3, 0x2b4], ->a7
    given: {a7: -91, t: [24, 25, 0x5e0], memory: {0x894: 61df}}
    run: lhi.u [t#3, 0x2b4], ->a7
    expect: {a7: 0xffffffffffffdf61}
  - name: the fields of lhi.u [s2, 94], ->x0
    given: {s2: 0x4fa, x0: -91, memory: {0x558: 9f9c}}
    run: lhi.u [s2, 94], ->x0
    expect: {x0: 0xffffffffffff9c9f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa1f, a1: -91, memory: {0xa14: 11b4}}
  cases:
  - name: bit 1 inverted
    run: 0xff5111ab
  - name: bit 2 inverted
    run: 0xff5111ad
  - name: bit 12 inverted
    run: 0xff5101a9
