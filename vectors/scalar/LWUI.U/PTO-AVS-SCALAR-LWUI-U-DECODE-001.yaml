id: PTO-AVS-SCALAR-LWUI-U-DECODE-001
summary: "LWUI.U: encoding"
instruction: LWUI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lwui.u [s5, 0x1f7], ->a6
    given: {a6: -91, s5: 0x855, memory: {0xa4c: 1d918553}}
    run: lwui.u [s5, 0x1f7], ->a6
    expect: {a6: 0x5385911d}
  - name: the fields of lwui.u [s0, -0x2d8], ->discard24
    given: {s0: 0xb04, memory: {0x82c: 8b3a9360}}
    run: lwui.u [s0, -0x2d8], ->discard24
    expect: {}
  - name: the fields of lwui.u [x0, 47], ->s5
    given: {s5: -91, x0: 0xa41, memory: {0xa70: a3a6380e}}
    run: lwui.u [x0, 47], ->s5
    expect: {s5: 0xe38a6a3}
  - name: the fields of lwui.u [a4, -0x47e], ->a3
    given: {a3: -91, a4: 0xbc2, memory: {0x744: b1219bec}}
    run: lwui.u [a4, -0x47e], ->a3
    expect: {a3: 0xec9b21b1}
  - name: the fields of lwui.u [a7, 0x214], ->s0
    given: {a7: 0x2d8, s0: -91, memory: {0x4ec: 118d367b}}
    run: lwui.u [a7, 0x214], ->s0
    expect: {s0: 0x7b368d11}
  - name: the fields of lwui.u [t#3, 0x6c0], ->x2
    given: {x2: -91, t: [24, 25, 0xfffffffffffffe20], memory: {0x4e0: 4bf483c8}}
    run: lwui.u [t#3, 0x6c0], ->x2
    expect: {x2: 0xc883f44b}
  - name: the fields of lwui.u [a3, -0x3a7], ->a5
    given: {a3: 0xc43, a5: -91, memory: {0x89c: f3d9cb8c}}
    run: lwui.u [a3, -0x3a7], ->a5
    expect: {a5: 0x8ccbd9f3}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x92e, a1: -91, memory: {0x924: 8fd18f09}}
  cases:
  - name: bit 1 inverted
    run: 0xff6161ab
  - name: bit 2 inverted
    run: 0xff6161ad
  - name: bit 6 inverted
    run: 0xff6161e9
  - name: bit 13 inverted
    run: 0xff6141a9
