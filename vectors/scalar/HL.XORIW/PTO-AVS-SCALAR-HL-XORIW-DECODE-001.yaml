id: PTO-AVS-SCALAR-HL-XORIW-DECODE-001
summary: "HL.XORIW: encoding"
instruction: HL.XORIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.xoriw a3, -0x1bb5a8, ->s0
    given: {a3: 0x64c8567e665b7e66, s0: -91}
    run: hl.xoriw a3, -0x1bb5a8, ->s0
    expect: {s0: 0xffffffff99bf343e}
  - name: the fields of hl.xoriw s7, 0x5e81c8, ->x2
    given: {s7: 0xee9c09e435466b78, x2: -91}
    run: hl.xoriw s7, 0x5e81c8, ->x2
    expect: {x2: 0x3518eab0}
  - name: the fields of hl.xoriw x0, -0x7e4dfa, ->u
    given: {x0: 0x7f4069302b1b2912}
    run: hl.xoriw x0, -0x7e4dfa, ->u
    expect: {u: [0xffffffffd49a9b14]}
  - name: the fields of hl.xoriw u#2, 0x1121b9, ->sp
    given: {sp: -91, u: [28, 0xc2b0c79b11b5336a]}
    run: hl.xoriw u#2, 0x1121b9, ->sp
    expect: {sp: 0x11a412d3}
  - name: the fields of hl.xoriw a1, 0x26ad27, ->a6
    given: {a1: 0x78ba8b629ddf65f6, a6: -91}
    run: hl.xoriw a1, 0x26ad27, ->a6
    expect: {a6: 0xffffffff9df9c8d1}
  - name: the fields of hl.xoriw a6, 0x5b5e32, ->a2
    given: {a2: -91, a6: 0xda8099c46ca4099a}
    run: hl.xoriw a6, 0x5b5e32, ->a2
    expect: {a2: 0x6cff57a8}
  - name: the fields of hl.xoriw ra, -0x57ab3b, ->s6
    given: {ra: 0x8aaea7dfc82eb084, s6: -91}
    run: hl.xoriw ra, -0x57ab3b, ->s6
    expect: {s6: 0x3786e441}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x622b7dc6a3b2c5a7, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x2b3141b42b3e
  - name: bit 17 inverted
    run: 0x2b3141b72b3e
  - name: bit 18 inverted
    run: 0x2b3141b12b3e
  - name: bit 19 inverted
    run: 0x2b3141bd2b3e
  - name: bit 20 inverted
    run: 0x2b3141a52b3e
  - name: bit 28 inverted
    run: 0x2b3151b52b3e
  - name: bit 29 inverted
    run: 0x2b3161b52b3e
