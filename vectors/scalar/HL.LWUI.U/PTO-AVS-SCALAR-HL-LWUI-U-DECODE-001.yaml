id: PTO-AVS-SCALAR-HL-LWUI-U-DECODE-001
summary: "HL.LWUI.U: encoding"
instruction: HL.LWUI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwui.u [t#1, 0xbbe12], ->a0
    given: {a0: -91, t: [0xfffffffffff44a8e], memory: {0x8a0: 2fc3fb9f}}
    run: hl.lwui.u [t#1, 0xbbe12], ->a0
    expect: {a0: 0x9ffbc32f}
  - name: the fields of hl.lwui.u [a4, 0x2459b], ->a5
    given: {a4: 0xfffffffffffdc0a1, a5: -91, memory: {0x63c: eb08c099}}
    run: hl.lwui.u [a4, 0x2459b], ->a5
    expect: {a5: 0x99c008eb}
  - name: the fields of hl.lwui.u [x0, -0xed70f], ->s1
    given: {s1: -91, x0: 0xedfcb, memory: {0x8bc: b1ef947e}}
    run: hl.lwui.u [x0, -0xed70f], ->s1
    expect: {s1: 0x7e94efb1}
  - name: the fields of hl.lwui.u [a7, -0x163a34], ->s5
    given: {a7: 0x1644cc, s5: -91, memory: {0xa98: 2fdbdf9b}}
    run: hl.lwui.u [a7, -0x163a34], ->s5
    expect: {s5: 0x9bdfdb2f}
  - name: the fields of hl.lwui.u [a0, 0x6a26d], ->discard25
    given: {a0: 0xfffffffffff96787, memory: {0x9f4: 07ebdbc1}}
    run: hl.lwui.u [a0, 0x6a26d], ->discard25
    expect: {}
  - name: the fields of hl.lwui.u [s2, -0xbe6da], ->sp
    given: {sp: -91, s2: 0xbec62, memory: {0x588: 65e53817}}
    run: hl.lwui.u [s2, -0xbe6da], ->sp
    expect: {sp: 0x1738e565}
  - name: the fields of hl.lwui.u [s8, 0x1c5200], ->u
    given: {s8: 0xffffffffffe3b2c0, memory: {0x4c0: 0df33b07}}
    run: hl.lwui.u [s8, 0x1c5200], ->u
    expect: {u: [0x73bf30d]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa22, a1: -91, memory: {0xa2c: b9fa788b}}
  cases:
  - name: bit 16 inverted
    run: 0x00a161a8000e
  - name: bit 17 inverted
    run: 0x00a161ab000e
  - name: bit 18 inverted
    run: 0x00a161ad000e
  - name: bit 19 inverted
    run: 0x00a161a1000e
  - name: bit 21 inverted
    run: 0x00a16189000e
  - name: bit 22 inverted
    run: 0x00a161e9000e
  - name: bit 28 inverted
    run: 0x00a171a9000e
  - name: bit 29 inverted
    run: 0x00a141a9000e
