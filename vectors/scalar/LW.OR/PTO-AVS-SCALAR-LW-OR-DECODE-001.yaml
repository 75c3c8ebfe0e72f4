id: PTO-AVS-SCALAR-LW-OR-DECODE-001
summary: "LW.OR: encoding"
instruction: LW.OR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lw.or [s2], u#1, ->a3
    given: {a3: -91, s2: 0x6bc, u: [0x5b9b58d3f653530e], memory: {0x6bc: 0da43715}}
    run: lw.or [s2], u#1, ->a3
    expect: {a3: 0x1537a40d, memory: {0x6bc: 0ff777f7}}
  - name: the fields of lw.or.rl [s8], s2, ->ra
    given: {ra: -91, s2: 0x38763b02cc9a5078, s8: 0x8c0, memory: {0x8c0: 4d0a439b}}
    run: lw.or.rl [s8], s2, ->ra
    expect: {ra: 0xffffffff9b430a4d, memory: {0x8c0: 7d5adbdf}}
  - name: the fields of lw.or.aqrl [a2], x3, ->x2
    given: {a2: 0x9f4, x2: -91, x3: 0x19c231ff8215f883, memory: {0x9f4: de98cc0f}}
    run: lw.or.aqrl [a2], x3, ->x2
    expect: {x2: 0xfcc98de, memory: {0x9f4: dff8dd8f}}
  - name: the fields of lw.or.aqf [s4], a0, ->ra
    given: {a0: 0x6750092fc020d601, ra: -91, s4: 0x580, memory: {0x580: 4813c4fe}}
    run: lw.or.aqf [s4], a0, ->ra
    expect: {ra: 0xfffffffffec41348, memory: {0x580: 49d7e4}}
  - name: the fields of lw.or.rlf [t#1], t#3, ->discard25
    given: {t: [0xa60, 25, 0x23361e1b013efa2c], memory: {0xa60: 4a4c6d3a}}
    run: lw.or.rlf [t#1], t#3, ->discard25
    expect: {memory: {0xa60: 6efe7f3b}}
  - name: the fields of lw.or.aqf [s7], sp, ->x1
    given: {sp: 0xbc872cdf4de1519, s7: 0x6ec, x1: -91, memory: {0x6ec: 2f1edac3}}
    run: lw.or.aqf [s7], sp, ->x1
    expect: {x1: 0xffffffffc3da1e2f, memory: {0x6ec: 3f1fdef7}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6a4, a1: 0xc10eb3e558eb1a03, a2: -91, memory: {0x6a4: 5d37288f}}
  cases:
  - name: bit 3 inverted
    run: 0x20312203
  - name: bit 5 inverted
    run: 0x2031222b
  - name: bit 6 inverted
    run: 0x2031224b
  - name: bit 12 inverted
    run: 0x2031320b
  - name: bit 31 inverted
    run: 0xa031220b
