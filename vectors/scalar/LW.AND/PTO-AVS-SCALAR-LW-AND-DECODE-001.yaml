id: PTO-AVS-SCALAR-LW-AND-DECODE-001
summary: "LW.AND: encoding"
instruction: LW.AND
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lw.and.rlf [a6], a4, ->discard28
    given: {a4: 0x8f607f369c28b6d9, a6: 0x500, memory: {0x500: 98383c8e}}
    run: lw.and.rlf [a6], a4, ->discard28
    expect: {memory: {0x501: 30288c}}
  - name: the fields of lw.and.rl [x3], a6, ->x2
    given: {a6: 0xf6faa6af368c1777, x2: -91, x3: 0x798, memory: {0x798: bf3dad11}}
    run: lw.and.rl [x3], a6, ->x2
    expect: {x2: 0x11ad3dbf, memory: {0x798: 37158c10}}
  - name: the fields of lw.and.f [s5], u#2, ->s4
    given: {s4: -91, s5: 0x6f4, u: [28, 0xe6d898a6ee8f836a], memory: {0x6f4: b8f1cda3}}
    run: lw.and.f [s5], u#2, ->s4
    expect: {s4: 0xffffffffa3cdf1b8, memory: {0x6f4: 28818da2}}
  - name: the fields of lw.and.aqrl [u#2], s7, ->a7
    given: {a7: -91, s7: 0x9f70b13f33284c2e, u: [28, 0xa94], memory: {0xa94: 7010ca2a}}
    run: lw.and.aqrl [u#2], s7, ->a7
    expect: {a7: 0x2aca1070, memory: {0xa94: 20000822}}
  - name: the fields of lw.and.aqf [s3], s6, ->s7
    given: {s3: 0x494, s6: 0x3d1a1eddd1dd3f26, s7: -91, memory: {0x494: 42dde880}}
    run: lw.and.aqf [s3], s6, ->s7
    expect: {s7: 0xffffffff80e8dd42, memory: {0x494: 021dc8}}
  - name: the fields of lw.and.aq [a1], s4, ->sp
    given: {sp: -91, a1: 0x770, s4: 0x876d9630b750d8d, memory: {0x770: 297b57e8}}
    run: lw.and.aq [a1], s4, ->sp
    expect: {sp: 0xffffffffe8577b29, memory: {0x770: 09095508}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x968, a1: 0xdcc32842d9defe4a, a2: -91, memory: {0x968: 6a896aa9}}
  cases:
  - name: bit 3 inverted
    run: 0x1e312203
  - name: bit 5 inverted
    run: 0x1e31222b
  - name: bit 6 inverted
    run: 0x1e31224b
  - name: bit 12 inverted
    run: 0x1e31320b
  - name: bit 31 inverted
    run: 0x9e31220b
