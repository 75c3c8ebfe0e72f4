id: PTO-AVS-SCALAR-SWAPW-DECODE-001
summary: "SWAPW: encoding"
instruction: SWAPW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of swapw.aq [x0], a4, ->t
    given: {a4: 0xde00515049a86ba8, x0: 0x704, memory: {0x704: 0cbb9efa}}
    run: swapw.aq [x0], a4, ->t
    expect: {t: [0xfffffffffa9ebb0c], memory: {0x704: a86ba849}}
  - name: the fields of swapw.aq [t#3], u#2, ->a0
    given: {a0: -91, t: [24, 25, 0x7c0], u: [28, 0xb4bb0c77b17cdddd], memory: {0x7c0: 7abf6a7d}}
    run: swapw.aq [t#3], u#2, ->a0
    expect: {a0: 0x7d6abf7a, memory: {0x7c0: dddd7cb1}}
  - name: the fields of swapw.rlf [s2], s3, ->a6
    given: {a6: -91, s2: 0x780, s3: 0x95ddfdc12426617, memory: {0x780: 5db30782}}
    run: swapw.rlf [s2], s3, ->a6
    expect: {a6: 0xffffffff8207b35d, memory: {0x780: 17664212}}
  - name: the fields of swapw.rl [s8], t#1, ->s2
    given: {s2: -91, s8: 0x6e0, t: [0x6643d17f6c007a2e], memory: {0x6e0: b72818c6}}
    run: swapw.rl [s8], t#1, ->s2
    expect: {s2: 0xffffffffc61828b7, memory: {0x6e0: 2e7a006c}}
  - name: the fields of swapw.f [a7], s8, ->s8
    given: {a7: 0x844, s8: 0x5f3b6ae83fe817a3, memory: {0x844: 80f90c9d}}
    run: swapw.f [a7], s8, ->s8
    expect: {s8: 0xffffffff9d0cf980, memory: {0x844: a317e83f}}
  - name: the fields of swapw.aqrlf [a4], sp, ->x0
    given: {sp: 0xd7f21f8b2c5321d3, a4: 0x768, x0: -91, memory: {0x768: 8d78d2dd}}
    run: swapw.aqrlf [a4], sp, ->x0
    expect: {x0: 0xffffffffddd2788d, memory: {0x768: d321532c}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x84c, a1: 0x80af10fa97a4c809, a2: -91, memory: {0x84c: 86e5c102}}
  cases:
  - name: bit 3 inverted
    run: 0x22316203
  - name: bit 4 inverted
    run: 0x2231621b
  - name: bit 5 inverted
    run: 0x2231622b
  - name: bit 12 inverted
    run: 0x2231720b
  - name: bit 30 inverted
    run: 0x6231620b
  - name: bit 31 inverted
    run: 0xa231620b
