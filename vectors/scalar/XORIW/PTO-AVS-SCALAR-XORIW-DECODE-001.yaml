id: PTO-AVS-SCALAR-XORIW-DECODE-001
summary: "XORIW: encoding"
instruction: XORIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of xoriw ra, 0x6e4, ->a1
    given: {a1: -91, ra: 0xece3aeca05f5d5}
    run: xoriw ra, 0x6e4, ->a1
    expect: {a1: 0xffffffffca05f331}
  - name: the fields of xoriw t#4, 0x202, ->x1
    given: {x1: -91, t: [24, 25, 26, 0x39e723d649cc590c]}
    run: xoriw t#4, 0x202, ->x1
    expect: {x1: 0x49cc5b0e}
  - name: the fields of xoriw a3, -0x742, ->ra
    given: {a3: 0xceaf1a36e2be778c, ra: -91}
    run: xoriw a3, -0x742, ->ra
    expect: {ra: 0x1d418f32}
  - name: the fields of xoriw s2, -0x68f, ->x0
    given: {s2: 0xdd9455ddef0dcef7, x0: -91}
    run: xoriw s2, -0x68f, ->x0
    expect: {x0: 0x10f23786}
  - name: the fields of xoriw zero, -53, ->s1
    given: {s1: -91}
    run: xoriw zero, -53, ->s1
    expect: {s1: -53}
  - name: the fields of xoriw s5, 0x41d, ->s6
    given: {s5: 0x6fe8dae3e8e7dcfb, s6: -91}
    run: xoriw s5, 0x41d, ->s6
    expect: {s6: 0xffffffffe8e7d8e6}
  - name: the fields of xoriw x2, 0x100, ->ra
    given: {ra: -91, x2: 0x1954f671135d564c}
    run: xoriw x2, 0x100, ->ra
    expect: {ra: 0x135d574c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb54080140b9307cc, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0xdf3141b7
  - name: bit 2 inverted
    run: 0xdf3141b1
  - name: bit 3 inverted
    run: 0xdf3141bd
  - name: bit 12 inverted
    run: 0xdf3151b5
  - name: bit 13 inverted
    run: 0xdf3161b5
