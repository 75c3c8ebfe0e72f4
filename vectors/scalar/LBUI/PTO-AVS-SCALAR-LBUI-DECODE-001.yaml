id: PTO-AVS-SCALAR-LBUI-DECODE-001
summary: "LBUI: encoding"
instruction: LBUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lbui [s5, 0x630], ->discard25
    given: {s5: -192, memory: {0x570: 5f}}
    run: lbui [s5, 0x630], ->discard25
    expect: {}
  - name: the fields of lbui [a5, 165], ->x1
    given: {a5: 0x91a, x1: -91, memory: {0x9bf: f1}}
    run: lbui [a5, 165], ->x1
    expect: {x1: 0xf1}
  - name: the fields of lbui [sp, -0x532], ->s7
    given: {sp: 0xaf8, s7: -91, memory: {0x5c6: 97}}
    run: lbui [sp, -0x532], ->s7
    expect: {s7: 0x97}
  - name: the fields of lbui [x2, -0x6f1], ->a6
    given: {a6: -91, x2: 0xd49, memory: {0x658: 31}}
    run: lbui [x2, -0x6f1], ->a6
    expect: {a6: 49}
  - name: the fields of lbui [t#1, 0x159], ->sp
    given: {sp: -91, t: [0x5c5], memory: {0x71e: 31}}
    run: lbui [t#1, 0x159], ->sp
    expect: {sp: 49}
  - name: the fields of lbui [s2, 0x602], ->s3
    given: {s2: 0x205, s3: -91, memory: {0x807: 29}}
    run: lbui [s2, 0x602], ->s3
    expect: {s3: 41}
  - name: the fields of lbui [ra, -0x210], ->a4
    given: {a4: -91, ra: 0x9e0, memory: {0x7d0: 37}}
    run: lbui [ra, -0x210], ->a4
    expect: {a4: 55}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x923, a1: -91, memory: {0x929: a1}}
  cases:
  - name: bit 1 inverted
    run: 0x0061419b
  - name: bit 2 inverted
    run: 0x0061419d
  - name: bit 6 inverted
    run: 0x006141d9
