id: PTO-AVS-SCALAR-LWUI-DECODE-001
summary: The fixed bits and the fields of LWUI
instruction: LWUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: -91, s1: 0x204, memory: {0x73c: 0d8d671c}}
    run: lwui [s1, 0x14e], ->a0
    expect: {a0: 0x1c678d0d}
  - name: pattern 2
    given: {s2: 0x2500, s7: -91, memory: {0x880: e39f8733}}
    run: lwui [s2, -0x720], ->s7
    expect: {s7: 0x33879fe3}
  - name: pattern 3
    given: {a0: 0x20a4, s1: -91, memory: {0x994: cf47932f}}
    run: lwui [a0, -0x5c4], ->s1
    expect: {s1: 0x2f9347cf}
  - name: pattern 4
    given: {a6: 0x12b0, a7: -91, memory: {0x4fc: a739e5ba}}
    run: lwui [a6, -0x36d], ->a7
    expect: {a7: 0xbae539a7}
  - name: pattern 5
    given: {s5: 0xffffffffffffed7c, x0: -91, memory: {0xae0: d35c4b67}}
    run: lwui [s5, 0x759], ->x0
    expect: {x0: 0x674b5cd3}
  - name: pattern 6
    given: {a7: -91, x3: 0xffffffffffffec7c, memory: {0x8fc: 070aad8d}}
    run: lwui [x3, 0x720], ->a7
    expect: {a7: 0x8dad0a07}
  - name: pattern 7
    given: {s8: 0x6ec, x3: -91, memory: {0x908: 0d07c767}}
    run: lwui [s8, 135], ->x3
    expect: {x3: 0x67c7070d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x778, a1: -91, memory: {0x7a4: 6f3f85be}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00b1619b
  - name: bit 2
    run: 0x00b1619d
  - name: bit 12
    run: 0x00b17199
