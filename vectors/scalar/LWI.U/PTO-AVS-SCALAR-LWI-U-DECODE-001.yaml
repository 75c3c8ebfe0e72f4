id: PTO-AVS-SCALAR-LWI-U-DECODE-001
summary: "LWI.U: encoding"
instruction: LWI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lwi.u [a1, -0x1a7], ->ra
    given: {a1: 0x867, ra: -91, memory: {0x6c0: 3d59ab66}}
    run: lwi.u [a1, -0x1a7], ->ra
    expect: {ra: 0x66ab593d}
  - name: the fields of lwi.u [x2, 131], ->a6
    given: {a6: -91, x2: 0x3cd, memory: {0x450: 99d60da1}}
    run: lwi.u [x2, 131], ->a6
    expect: {a6: 0xffffffffa10dd699}
  - name: the fields of lwi.u [t#2, 0x326], ->a6
    given: {a6: -91, t: [24, 0x1be], memory: {0x4e4: 4df62cbe}}
    run: lwi.u [t#2, 0x326], ->a6
    expect: {a6: 0xffffffffbe2cf64d}
  - name: the fields of lwi.u [s3, 0x2e8], ->a5
    given: {a5: -91, s3: 0x6c4, memory: {0x9ac: e36247be}}
    run: lwi.u [s3, 0x2e8], ->a5
    expect: {a5: 0xffffffffbe4762e3}
  - name: the fields of lwi.u [s5, -0x64c], ->x3
    given: {s5: 0xcfc, x3: -91, memory: {0x6b0: b31cc66f}}
    run: lwi.u [s5, -0x64c], ->x3
    expect: {x3: 0x6fc61cb3}
  - name: the fields of lwi.u [a3, 0x551], ->x0
    given: {a3: 0x3db, x0: -91, memory: {0x92c: 8942dfed}}
    run: lwi.u [a3, 0x551], ->x0
    expect: {x0: 0xffffffffeddf4289}
  - name: the fields of lwi.u [a6, -0x3f2], ->s6
    given: {a6: 0xb7e, s6: -91, memory: {0x78c: d5f34fc0}}
    run: lwi.u [a6, -0x3f2], ->s6
    expect: {s6: 0xffffffffc04ff3d5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x981, a1: -91, memory: {0x980: 4583a1b7}}
  cases:
  - name: bit 1 inverted
    run: 0xfff121ab
  - name: bit 2 inverted
    run: 0xfff121ad
  - name: bit 13 inverted
    run: 0xfff101a9
