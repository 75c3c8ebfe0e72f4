id: PTO-AVS-SCALAR-SC-B-DECODE-001
summary: The fixed bits and the fields of SC.B
instruction: SC.B
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x37e5cb4db752d351, s8: -91, x3: 0x6c0, t: [0x6e7], memory: {0x6e7: 28}}
    run: lr.b [x3], ->zero; sc.b.rl a7, [t#1], ->s8
    expect: {s8: 0, memory: {0x6e7: 51}}
  - name: pattern 2
    given: {a0: 0x576, a1: 0xbf223728aaf3ce18, s1: -91, x3: 0x540, memory: {0x576: b4}}
    run: lr.b [x3], ->zero; sc.b.aqrlf a1, [a0], ->s1
    expect: {s1: 0, memory: {0x576: 18}}
  - name: pattern 3
    given: {s6: 0x4d3, x1: 0x4c0, x2: -91, x3: 0x21d265f471656f6f, memory: {0x4d3: e4}}
    run: lr.b [x1], ->zero; sc.b.aq x3, [s6], ->x2
    expect: {x2: 0, memory: {0x4d3: 6f}}
  - name: pattern 4
    given: {a7: -91, x0: 0x5d3, x3: 0x5c0, u: [0xb41001c7cae59610], memory: {0x5d3: c7}}
    run: lr.b [x3], ->zero; sc.b.aqf u#1, [x0], ->a7
    expect: {a7: 0, memory: {0x5d3: 10}}
  - name: pattern 5
    given: {a4: 0x5af1f7238f28d446, s0: -91, s4: 0x617, x3: 0x600, memory: {0x617: f1}}
    run: lr.b [x3], ->zero; sc.b a4, [s4], ->s0
    expect: {s0: 0, memory: {0x617: 46}}
  - name: pattern 6
    given: {s4: 0x84c, x0: -91, x3: 0x840, t: [0x37c2b8e6205c05ea], memory: {0x84c: 9c}}
    run: lr.b [x3], ->zero; sc.b.rlf t#1, [s4], ->x0
    expect: {x0: 0, memory: {0x84c: ea}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbe273ce1d8e9cf01, a1: 0x6f3, a2: -91, x3: 0x6c0, memory: {0x6f3: 2e}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: lr.b [x3], ->zero; 0x0e311203
  - name: bit 5
    run: lr.b [x3], ->zero; 0x0e31122b
  - name: bit 6
    run: lr.b [x3], ->zero; 0x0e31124b
  - name: bit 13
    run: lr.b [x3], ->zero; 0x0e31320b
  - name: bit 14
    run: lr.b [x3], ->zero; 0x0e31520b
  - name: bit 30
    run: lr.b [x3], ->zero; 0x4e31120b
  - name: bit 31
    run: lr.b [x3], ->zero; 0x8e31120b
