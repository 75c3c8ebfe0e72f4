id: PTO-AVS-SCALAR-HL-LWUI-DECODE-001
summary: The fixed bits and the fields of HL.LWUI
instruction: HL.LWUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, t: [24, 25, 0xffffffffffca8118], memory: {0x778: ed0120f3}}
    run: hl.lwui [t#3, 0xd6198], ->a6
    expect: {a6: 0xf32001ed}
  - name: pattern 2
    given: {a2: 0xffffffffff8f6148, memory: {0x9d8: ab8e67a7}}
    run: hl.lwui [a2, 0x1c2a24], ->u
    expect: {u: [0xa7678eab]}
  - name: pattern 3
    given: {s0: -91, x2: 0xffffffffffbdad70, memory: {0xab8: b5d1ae8a}}
    run: hl.lwui [x2, 0x109752], ->s0
    expect: {s0: 0x8aaed1b5}
  - name: pattern 4
    given: {a7: 0xfffffffffff7e518, x0: -91, memory: {0x454: 03f86283}}
    run: hl.lwui [a7, 0x207cf], ->x0
    expect: {x0: 0x8362f803}
  - name: pattern 5
    given: {a3: -91, a4: 0x64e4b8, memory: {0x564: 0d3f2c36}}
    run: hl.lwui [a4, -0x1937d5], ->a3
    expect: {a3: 0x362c3f0d}
  - name: pattern 6
    given: {sp: 0x3b31ec, s6: -91, memory: {0x4b0: fdbeaa29}}
    run: hl.lwui [sp, -0xecb4f], ->s6
    expect: {s6: 0x29aabefd}
  - name: pattern 7
    given: {a0: -91, t: [24, 0x50a550], memory: {0x660: 078460eb}}
    run: hl.lwui [t#2, -0x1427bc], ->a0
    expect: {a0: 0xeb608407}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x634, a1: -91, memory: {0x65c: 5bed8216}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00a16198000e
  - name: bit 17
    run: 0x00a1619b000e
  - name: bit 19
    run: 0x00a16191000e
  - name: bit 20
    run: 0x00a16189000e
  - name: bit 28
    run: 0x00a17199000e
