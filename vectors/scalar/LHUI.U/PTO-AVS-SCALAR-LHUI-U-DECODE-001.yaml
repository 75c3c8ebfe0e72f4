id: PTO-AVS-SCALAR-LHUI-U-DECODE-001
summary: "LHUI.U: encoding"
instruction: LHUI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lhui.u [x1, 0x528], ->u
    given: {x1: 0x416, memory: {0x93e: 5152}}
    run: lhui.u [x1, 0x528], ->u
    expect: {u: [0x5251]}
  - name: the fields of lhui.u [a7, -0x690], ->a6
    given: {a6: -91, a7: 0xb80, memory: {0x4f0: 5d3b}}
    run: lhui.u [a7, -0x690], ->a6
    expect: {a6: 0x3b5d}
  - name: the fields of lhui.u [a2, 0x284], ->s0
    given: {a2: 0x462, s0: -91, memory: {0x6e6: 2d04}}
    run: lhui.u [a2, 0x284], ->s0
    expect: {s0: 0x42d}
  - name: the fields of lhui.u [t#3, -0x5fb], ->a4
    given: {a4: -91, t: [24, 25, 0xa49], memory: {0x44e: 9df0}}
    run: lhui.u [t#3, -0x5fb], ->a4
    expect: {a4: 0xf09d}
  - name: the fields of lhui.u [x2, -46], ->s6
    given: {s6: -91, x2: 0x75c, memory: {0x72e: 23e0}}
    run: lhui.u [x2, -46], ->s6
    expect: {s6: 0xe023}
  - name: the fields of lhui.u [a6, 191], ->x0
    given: {a6: 0x48d, x0: -91, memory: {0x54c: 8716}}
    run: lhui.u [a6, 191], ->x0
    expect: {x0: 0x1687}
  - name: the fields of lhui.u [a1, 0x44b], ->sp
    given: {sp: -91, a1: 0x1a7, memory: {0x5f2: 1b4b}}
    run: lhui.u [a1, 0x44b], ->sp
    expect: {sp: 0x4b1b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x94b, a1: -91, memory: {0x958: a10d}}
  cases:
  - name: bit 1 inverted
    run: 0x00d151ab
  - name: bit 2 inverted
    run: 0x00d151ad
  - name: bit 6 inverted
    run: 0x00d151e9
  - name: bit 12 inverted
    run: 0x00d141a9
