id: PTO-AVS-SCALAR-LD-SMIN-DECODE-001
summary: "LD.SMIN: encoding"
instruction: LD.SMIN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ld.smin.f [a6], s8, ->s0
    given: {a6: 0x638, s0: -91, s8: 0x545a19c3edb39bbf, memory: {0x638: d91b8fd42c078f6d}}
    run: ld.smin.f [a6], s8, ->s0
    expect: {s0: 0x6d8f072cd48f1bd9, memory: {0x638: bf9bb3edc3195a54}}
  - name: the fields of ld.smin [x3], a2, ->discard25
    given: {a2: 0x4de5c18cd474aa95, x3: 0xa20, memory: {0xa20: 6e4d2fe1d489085a}}
    run: ld.smin [x3], a2, ->discard25
    expect: {memory: {0xa20: 95aa74d48cc1e54d}}
  - name: the fields of ld.smin.aqrl [a2], u#4, ->s5
    given: {a2: 0x6a0, s5: -91, u: [28, 29, 30, 0x60e283251db0e272], memory: {0x6a0: 1351af423755306b}}
    run: ld.smin.aqrl [a2], u#4, ->s5
    expect: {s5: 0x6b30553742af5113, memory: {0x6a0: 72e2b01d2583e260}}
  - name: the fields of ld.smin.rlf [x1], t#1, ->a5
    given: {a5: -91, x1: 0x888, t: [0x622f2a18f33018cf], memory: {0x888: a8c42c29c6367977}}
    run: ld.smin.rlf [x1], t#1, ->a5
    expect: {a5: 0x777936c6292cc4a8, memory: {0x888: cf1830f3182a2f62}}
  - name: the fields of ld.smin.aqf [s0], s2, ->a2
    given: {a2: -91, s0: 0x548, s2: 0x53cbc1cb876eb127, memory: {0x548: c46ed659952b7467}}
    run: ld.smin.aqf [s0], s2, ->a2
    expect: {a2: 0x67742b9559d66ec4, memory: {0x548: 27b16e87cbc1cb53}}
  - name: the fields of ld.smin.aqrl [t#3], a0, ->u
    given: {a0: 0x4ad039d41e7733d9, t: [24, 25, 0x910], memory: {0x910: c9a3e3c6f96d5a69}}
    run: ld.smin.aqrl [t#3], a0, ->u
    expect: {u: [0x695a6df9c6e3a3c9], memory: {0x910: d933771ed439d04a}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x710, a1: 0x6aa71c1e1ebc4efa, a2: -91, memory: {0x711: 16536838da8f78}}
  cases:
  - name: bit 3 inverted
    run: 0x56314203
  - name: bit 4 inverted
    run: 0x5631421b
  - name: bit 5 inverted
    run: 0x5631422b
  - name: bit 12 inverted
    run: 0x5631520b
  - name: bit 13 inverted
    run: 0x5631620b
  - name: bit 14 inverted
    run: 0x5631020b
  - name: bit 31 inverted
    run: 0xd631420b
