id: PTO-AVS-SCALAR-LR-W-DECODE-001
summary: "LR.W: encoding"
instruction: LR.W
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lr.w.f [x0], ->u, unused=28
    given: {x0: 0x6b4, memory: {0x6b4: c3dfd4cd}}
    run: lr.w.f [x0], ->u, unused=28
    expect: {u: [0xffffffffcdd4dfc3]}
  - name: the fields of lr.w.rl [s1], ->s4, unused=2
    given: {s1: 0x62c, s4: -91, memory: {0x62c: a24684}}
    run: lr.w.rl [s1], ->s4, unused=2
    expect: {s4: 0x8446a2}
  - name: the fields of lr.w.aqrlf [s6], ->a6, unused=17
    given: {a6: -91, s6: 0x62c, memory: {0x62c: 575f3d5d}}
    run: lr.w.aqrlf [s6], ->a6, unused=17
    expect: {a6: 0x5d3d5f57}
  - name: the fields of lr.w.aq [t#4], ->s7, unused=6
    given: {s7: -91, t: [24, 25, 26, 0x7dc], memory: {0x7dc: d0b399cc}}
    run: lr.w.aq [t#4], ->s7, unused=6
    expect: {s7: 0xffffffffcc99b3d0}
  - name: the fields of lr.w.aqrl [a4], ->s6, unused=27
    given: {a4: 0x6dc, s6: -91, memory: {0x6dc: c475492b}}
    run: lr.w.aqrl [a4], ->s6, unused=27
    expect: {s6: 0x2b4975c4}
  - name: the fields of lr.w.f [s0], ->a3, unused=13
    given: {a3: -91, s0: 0x9e8, memory: {0x9e8: 2ea18b84}}
    run: lr.w.f [s0], ->a3, unused=13
    expect: {a3: 0xffffffff848ba12e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7c8, a1: -91, memory: {0x7c8: ae772b38}}
  cases:
  - name: bit 3 inverted
    run: 0x21310183
  - name: bit 5 inverted
    run: 0x213101ab
  - name: bit 6 inverted
    run: 0x213101cb
  - name: bit 30 inverted
    run: 0x6131018b
  - name: bit 31 inverted
    run: 0xa131018b
