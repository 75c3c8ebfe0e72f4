id: PTO-AVS-SCALAR-MAX-DECODE-001
summary: The fixed bits and the fields of MAX
instruction: MAX
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0x341f919f0d079cf3, a7: -91, s0: 0xabe74e0de095b969}
    run: max s0, a3, ->a7
    expect: {a7: 0x341f919f0d079cf3}
  - name: pattern 2
    given: {a1: 0xc1a0676f871ed0b9, t: [24, 25, 0xd8b90276617d6dfc]}
    run: max a1, t#3, ->u
    expect: {u: [0xd8b90276617d6dfc]}
  - name: pattern 3
    given: {a1: -91, ra: 0xc4530eeb9462376a, x0: 0x3a082a43d614fae8}
    run: max x0, ra, ->a1
    expect: {a1: 0x3a082a43d614fae8}
  - name: pattern 4
    given: {sp: 0x56bc8fc58464627d, x2: -91, t: [24, 0xf049bff7eecf8d5a]}
    run: max t#2, sp, ->x2
    expect: {x2: 0x56bc8fc58464627d}
  - name: pattern 5
    given: {a2: 0xe8715f13dc6a1801, s1: -91, x3: 0xea0d58d027327442}
    run: max a2, x3, ->s1
    expect: {s1: 0xea0d58d027327442}
  - name: pattern 6
    given: {s6: -91, u: [0xec8b31ca0030510e, 29, 0xda728c24eace3c70]}
    run: max u#3, u#1, ->s6
    expect: {s6: 0xec8b31ca0030510e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9161e7aa300ea0ae, a1: 0x2d4d559a670a521e, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00314259
  - name: bit 3
    run: 0x00314253
  - name: bit 5
    run: 0x0031427b
  - name: bit 6
    run: 0x0031421b
  - name: bit 25
    run: 0x0231425b
  - name: bit 26
    run: 0x0431425b
  - name: bit 28
    run: 0x1031425b
  - name: bit 29
    run: 0x2031425b
  - name: bit 30
    run: 0x4031425b
  - name: bit 31
    run: 0x8031425b
