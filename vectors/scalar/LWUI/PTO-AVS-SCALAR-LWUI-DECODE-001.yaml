id: PTO-AVS-SCALAR-LWUI-DECODE-001
summary: "LWUI: encoding"
instruction: LWUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lwui [s0, 0x4ed], ->a2
    given: {a2: -91, s0: 0xfffffffffffff70c, memory: {0xac0: 955af135}}
    run: lwui [s0, 0x4ed], ->a2
    expect: {a2: 0x35f15a95}
  - name: the fields of lwui [a3, 0x357], ->a6
    given: {a3: 0xfffffffffffff8e4, a6: -91, memory: {0x640: 53db0162}}
    run: lwui [a3, 0x357], ->a6
    expect: {a6: 0x6201db53}
  - name: the fields of lwui [s5, 0x3c8], ->a7
    given: {a7: -91, s5: 0xfffffffffffff594, memory: {0x4b4: efeb7390}}
    run: lwui [s5, 0x3c8], ->a7
    expect: {a7: 0x9073ebef}
  - name: the fields of lwui [u#3, -0x5c5], ->s7
    given: {s7: -91, u: [28, 29, 0x1be4], memory: {0x4d0: b38250c1}}
    run: lwui [u#3, -0x5c5], ->s7
    expect: {s7: 0xc15082b3}
  - name: the fields of lwui [s7, 0x506], ->x3
    given: {s7: 0xfffffffffffff33c, x3: -91, memory: {0x754: 3f98854c}}
    run: lwui [s7, 0x506], ->x3
    expect: {x3: 0x4c85983f}
  - name: the fields of lwui [sp, -0x7d0], ->s4
    given: {sp: 0x2598, s4: -91, memory: {0x658: 617cbe9a}}
    run: lwui [sp, -0x7d0], ->s4
    expect: {s4: 0x9abe7c61}
  - name: the fields of lwui [s1, -0x380], ->s5
    given: {s1: 0x1294, s5: -91, memory: {0x494: f7df5843}}
    run: lwui [s1, -0x380], ->s5
    expect: {s5: 0x4358dff7}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x544, a1: -91, memory: {0x534: 7baa75a3}}
  cases:
  - name: bit 1 inverted
    run: 0xffc1619b
  - name: bit 2 inverted
    run: 0xffc1619d
  - name: bit 12 inverted
    run: 0xffc17199
