id: PTO-AVS-SCALAR-LBI-DECODE-001
summary: "LBI: encoding"
instruction: LBI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lbi [u#3, 0x385], ->sp
    given: {sp: -91, u: [28, 29, 0x369], memory: {0x6ee: 1b}}
    run: lbi [u#3, 0x385], ->sp
    expect: {sp: 27}
  - name: the fields of lbi [a0, -0x692], ->x0
    given: {a0: 0xb2b, x0: -91, memory: {0x499: f5}}
    run: lbi [a0, -0x692], ->x0
    expect: {x0: -11}
  - name: the fields of lbi [a2, 0x71b], ->a6
    given: {a2: 0x26a, a6: -91, memory: {0x985: 97}}
    run: lbi [a2, 0x71b], ->a6
    expect: {a6: -105}
  - name: the fields of lbi [sp, 81], ->a5
    given: {sp: 0x3f2, a5: -91, memory: {0x443: 13}}
    run: lbi [sp, 81], ->a5
    expect: {a5: 19}
  - name: the fields of lbi [x0, -0x31c], ->s0
    given: {s0: -91, x0: 0xdf5, memory: {0xad9: 29}}
    run: lbi [x0, -0x31c], ->s0
    expect: {s0: 41}
  - name: the fields of lbi [t#2, 0x638], ->s5
    given: {s5: -91, t: [24, 0x116], memory: {0x74e: 19}}
    run: lbi [t#2, 0x638], ->s5
    expect: {s5: 25}
  - name: the fields of lbi [s0, -0x77e], ->u
    given: {s0: 0xbcd, memory: {0x44f: 6b}}
    run: lbi [s0, -0x77e], ->u
    expect: {u: [107]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: bit 2 inverted
    breaks: word-decodes
    given: {a0: 0xa59, a1: -91, memory: {0xa64: eb}}
    run: 0x00b1019d
    expect: {fault: IllegalInstruction}
