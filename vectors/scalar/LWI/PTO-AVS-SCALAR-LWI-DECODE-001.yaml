id: PTO-AVS-SCALAR-LWI-DECODE-001
summary: "LWI: encoding"
instruction: LWI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lwi [a2, 0x32c], ->x2
    given: {a2: 0xfffffffffffffa8c, x2: -91, memory: {0x73c: 5b11e192}}
    run: lwi [a2, 0x32c], ->x2
    expect: {x2: 0xffffffff92e1115b}
  - name: the fields of lwi [a7, -0x1b8], ->a6
    given: {a6: -91, a7: 0xe68, memory: {0x788: 51e70295}}
    run: lwi [a7, -0x1b8], ->a6
    expect: {a6: 0xffffffff9502e751}
  - name: the fields of lwi [x1, -0x74d], ->ra
    given: {ra: -91, x1: 0x2414, memory: {0x6e0: 6f3d25be}}
    run: lwi [x1, -0x74d], ->ra
    expect: {ra: 0xffffffffbe253d6f}
  - name: the fields of lwi [ra, -0x57d], ->a3
    given: {a3: -91, ra: 0x1ab4, memory: {0x4c0: 8bda33df}}
    run: lwi [ra, -0x57d], ->a3
    expect: {a3: 0xffffffffdf33da8b}
  - name: the fields of lwi [s8, 86], ->x2
    given: {s8: 0x510, x2: -91, memory: {0x668: bfd3a657}}
    run: lwi [s8, 86], ->x2
    expect: {x2: 0x57a6d3bf}
  - name: the fields of lwi [a4, 0x519], ->s6
    given: {a4: 0xfffffffffffff5f8, s6: -91, memory: {0xa5c: 2d6d46b4}}
    run: lwi [a4, 0x519], ->s6
    expect: {s6: 0xffffffffb4466d2d}
  - name: the fields of lwi [t#1, 0x5e4], ->a7
    given: {a7: -91, t: [0xfffffffffffff29c], memory: {0xa2c: f917bd6e}}
    run: lwi [t#1, 0x5e4], ->a7
    expect: {a7: 0x6ebd17f9}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: bit 2 inverted
    breaks: word-decodes
    given: {a0: 0x874, a1: -91, memory: {0x850: 7f8523d8}}
    run: 0xff71219d
    expect: {fault: IllegalInstruction}
