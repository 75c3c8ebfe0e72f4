id: PTO-AVS-SCALAR-SC-W-DECODE-001
summary: "SC.W: encoding"
instruction: SC.W
origin: avs fill, with the model's results
given: {x3: 0x480}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sc.w.rlf x1, [t#1], ->s1
    given: {s1: -91, x1: 0x284f42fb02a30ae5, x3: 0x9c0, t: [0x9d0], memory: {0x9d0: 9295363b}}
    run: lr.w [x3], ->zero; sc.w.rlf x1, [t#1], ->s1
    expect: {s1: 0, memory: {0x9d0: e50aa302}}
  - name: the fields of sc.w.aqf t#3, [a3], ->a7
    given: {a3: 0x820, a7: -91, x3: 0x800, t: [24, 25, 0xf18bc8beba07246a], memory: {0x820: 4002ad14}}
    run: lr.w [x3], ->zero; sc.w.aqf t#3, [a3], ->a7
    expect: {a7: 0, memory: {0x820: 6a2407ba}}
  - name: the fields of sc.w.rlf a4, [s3], ->s8
    given: {a4: 0x1d953e8bb161b06b, s3: 0x988, s8: -91, x3: 0x980, memory: {0x988: 2207dced}}
    run: lr.w [x3], ->zero; sc.w.rlf a4, [s3], ->s8
    expect: {s8: 0, memory: {0x988: 6bb061b1}}
  - name: the fields of sc.w.aq a2, [s8], ->x1
    given: {a2: 0x71d1e1672120a50b, s8: 0xaa8, x1: -91, x3: 0xa80, memory: {0xaa8: 0bd55031}}
    run: lr.w [x3], ->zero; sc.w.aq a2, [s8], ->x1
    expect: {x1: 0, memory: {0xaa9: a52021}}
  - name: the fields of sc.w.rl t#2, [x1], ->s7
    given: {s7: -91, x1: 0x50c, x3: 0x500, t: [24, 0x7ab1943a648f248d], memory: {0x50c: 06e6ca6c}}
    run: lr.w [x3], ->zero; sc.w.rl t#2, [x1], ->s7
    expect: {s7: 0, memory: {0x50c: 8d248f64}}
  - name: the fields of sc.w.aq s0, [ra], ->s3
    given: {ra: 0x794, s0: 0x33866381b2bdb729, s3: -91, x3: 0x780, memory: {0x794: 4a4c3ca6}}
    run: lr.w [x3], ->zero; sc.w.aq s0, [ra], ->s3
    expect: {s3: 0, memory: {0x794: 29b7bdb2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xe20390ba324a6c0f, a1: 0x4bc, a2: -91, memory: {0x4bc: f64eac6d}}
  cases:
  - name: bit 3 inverted
    run: lr.w [x3], ->zero; 0x2a311203
  - name: bit 5 inverted
    run: lr.w [x3], ->zero; 0x2a31122b
  - name: bit 6 inverted
    run: lr.w [x3], ->zero; 0x2a31124b
  - name: bit 13 inverted
    run: lr.w [x3], ->zero; 0x2a31320b
  - name: bit 14 inverted
    run: lr.w [x3], ->zero; 0x2a31520b
  - name: bit 30 inverted
    run: lr.w [x3], ->zero; 0x6a31120b
  - name: bit 31 inverted
    run: lr.w [x3], ->zero; 0xaa31120b
