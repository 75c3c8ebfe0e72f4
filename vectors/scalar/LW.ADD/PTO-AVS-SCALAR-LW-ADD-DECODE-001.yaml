id: PTO-AVS-SCALAR-LW-ADD-DECODE-001
summary: The fixed bits and the fields of LW.ADD
instruction: LW.ADD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -91, s8: 0x538, t: [24, 25, 26, 0x15859f1e536cc192], memory: {0x538: c5fc91ac}}
    run: lw.add.f [s8], t#4, ->sp
    expect: {sp: 0xffffffffac91fcc5, memory: {0x538: 57befeff}}
  - name: pattern 2
    given: {a7: 0xf308c42ca1f02fe6, s4: 0x670, x0: -91, memory: {0x670: ed139b47}}
    run: lw.add.rl [s4], a7, ->x0
    expect: {x0: 0x479b13ed, memory: {0x670: d3438be9}}
  - name: pattern 3
    given: {a6: 0x94c, s8: -91, x1: 0x13cc42c53d7e839f, memory: {0x94c: 7ed77272}}
    run: lw.add.aqf [a6], x1, ->s8
    expect: {s8: 0x7272d77e, memory: {0x94c: 1d5bf1af}}
  - name: pattern 4
    given: {s1: -91, s3: 0x7f0, x2: 0x2f57091bda009c93, memory: {0x7f0: b37b9980}}
    run: lw.add.aq [s3], x2, ->s1
    expect: {s1: 0xffffffff80997bb3, memory: {0x7f0: 46189a5a}}
  - name: pattern 5
    given: {a4: 0xf31b85a40abb015c, s6: 0x870, memory: {0x870: 50a9718e}}
    run: lw.add.rl [s6], a4, ->t
    expect: {t: [0xffffffff8e71a950], memory: {0x870: acaa2c99}}
  - name: pattern 6
    given: {a6: 0x2a49c94dee2d91b3, ra: -91, x0: 0x4d4, memory: {0x4d4: 645c59aa}}
    run: lw.add.aqrlf [x0], a6, ->ra
    expect: {ra: 0xffffffffaa595c64, memory: {0x4d4: 17ee8698}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7d0, a1: 0xc180859bace05471, a2: -91, memory: {0x7d0: 1cf88146}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x04312203
  - name: bit 5
    run: 0x0431222b
  - name: bit 12
    run: 0x0431320b
  - name: bit 31
    run: 0x8431220b
