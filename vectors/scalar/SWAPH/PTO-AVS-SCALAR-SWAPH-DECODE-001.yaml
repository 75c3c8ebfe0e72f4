id: PTO-AVS-SCALAR-SWAPH-DECODE-001
summary: "SWAPH: encoding"
instruction: SWAPH
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of swaph [x2], x3, ->ra
    given: {ra: -91, x2: 0xa18, x3: 0x1f659bf7adfab16c, memory: {0xa18: 5fe1}}
    run: swaph [x2], x3, ->ra
    expect: {ra: 0xe15f, memory: {0xa18: 6cb1}}
  - name: the fields of swaph.aqf [t#2], u#1, ->a1
    given: {a1: -91, t: [24, 0x4d2], u: [0xeaf16285dad3ec99], memory: {0x4d2: 4efd}}
    run: swaph.aqf [t#2], u#1, ->a1
    expect: {a1: 0xfd4e, memory: {0x4d2: 99ec}}
  - name: the fields of swaph.rlf [a1], a3, ->s2
    given: {a1: 0xa62, a3: 0x9d13924b0ac04ca9, s2: -91, memory: {0xa62: 6746}}
    run: swaph.rlf [a1], a3, ->s2
    expect: {s2: 0x4667, memory: {0xa62: a94c}}
  - name: the fields of swaph.aqrl [x0], s0, ->s6
    given: {s0: 0xf9f4bcf569fa2080, s6: -91, x0: 0x98a, memory: {0x98a: b2b1}}
    run: swaph.aqrl [x0], s0, ->s6
    expect: {s6: 0xb1b2, memory: {0x98a: 8020}}
  - name: the fields of swaph.rlf [s1], a6, ->u
    given: {a6: 0x9677efd0bfc374d5, s1: 0x5e4, memory: {0x5e4: 6f}}
    run: swaph.rlf [s1], a6, ->u
    expect: {u: [111], memory: {0x5e4: d574}}
  - name: the fields of swaph.aq [s0], s7, ->x0
    given: {s0: 0x68c, s7: 0xa6ba8ff321dd0278, x0: -91, memory: {0x68c: 2fec}}
    run: swaph.aq [s0], s7, ->x0
    expect: {x0: 0xec2f, memory: {0x68c: 7802}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa28, a1: 0x59d6519c0f08067f, a2: -91, memory: {0xa28: 41be}}
  cases:
  - name: bit 3 inverted
    run: 0x12316203
  - name: bit 4 inverted
    run: 0x1231621b
  - name: bit 5 inverted
    run: 0x1231622b
  - name: bit 12 inverted
    run: 0x1231720b
  - name: bit 30 inverted
    run: 0x5231620b
  - name: bit 31 inverted
    run: 0x9231620b
