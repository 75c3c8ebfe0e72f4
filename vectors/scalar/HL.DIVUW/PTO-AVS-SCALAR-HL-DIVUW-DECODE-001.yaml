id: PTO-AVS-SCALAR-HL-DIVUW-DECODE-001
summary: "HL.DIVUW: encoding"
instruction: HL.DIVUW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.divuw s2, t#2, ->x2, a0
    given: {a0: -91, s2: 0x91fc7aceaa3e575d, x2: -91, t: [24, 0x6331]}
    run: hl.divuw s2, t#2, ->x2, a0
    expect: {a0: 0x1dfd, x2: 0x1b760}
  - name: the fields of hl.divuw s5, u#3, ->s3, a7
    given: {a7: -91, s3: -91, s5: 0x4a50212b8c3eada3, u: [28, 29, 0x5e64]}
    run: hl.divuw s5, u#3, ->s3, a7
    expect: {a7: 0x51b3, s3: 0x17c5c}
  - name: the fields of hl.divuw a4, x3, ->a6, x2
    given: {a4: 0x1bc6937a037db414, a6: -91, x2: -91, x3: 0x6a09}
    run: hl.divuw a4, x3, ->a6, x2
    expect: {a6: 0x86d, x2: 0x463f}
  - name: the fields of hl.divuw ra, a7, ->discard25, s2
    given: {a7: 0x406d, ra: 0xfaf6a9172255e416, s2: -91}
    run: hl.divuw ra, a7, ->discard25, s2
    expect: {s2: 0xcd3}
  - name: the fields of hl.divuw s6, a2, ->s8, u
    given: {a2: 0x57d3, s6: 0xf5b73fba2b0e585f, s8: -91}
    run: hl.divuw s6, a2, ->s8, u
    expect: {s8: 0x7d81, u: [0x100c]}
  - name: the fields of hl.divuw u#4, a0, ->a3, s6
    given: {a0: 0x409f, a3: -91, s6: -91, u: [28, 29, 30, 0x43ffd98b558453f7]}
    run: hl.divuw u#4, a0, ->a3, s6
    expect: {a3: 0x152c7, s6: 0x2a5e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x58a1f41a8acda5dd, a1: 0x58e2, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x00313257281e
  - name: bit 5 inverted
    run: 0x00313257282e
  - name: bit 6 inverted
    run: 0x00313257284e
  - name: bit 7 inverted
    run: 0x00313257288e
  - name: bit 8 inverted
    run: 0x00313257290e
  - name: bit 9 inverted
    run: 0x003132572a0e
  - name: bit 10 inverted
    run: 0x003132572c0e
  - name: bit 16 inverted
    run: 0x00313256280e
  - name: bit 18 inverted
    run: 0x00313253280e
  - name: bit 19 inverted
    run: 0x0031325f280e
  - name: bit 20 inverted
    run: 0x00313247280e
  - name: bit 21 inverted
    run: 0x00313277280e
  - name: bit 41 inverted
    run: 0x02313257280e
  - name: bit 42 inverted
    run: 0x04313257280e
  - name: bit 43 inverted
    run: 0x08313257280e
  - name: bit 44 inverted
    run: 0x10313257280e
  - name: bit 45 inverted
    run: 0x20313257280e
  - name: bit 46 inverted
    run: 0x40313257280e
  - name: bit 47 inverted
    run: 0x80313257280e
