id: PTO-AVS-SCALAR-SWAPW-DECODE-001
summary: The fixed bits and the fields of SWAPW
instruction: SWAPW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x59c, s6: -91, x3: 0xae8f186ee8befeb8, memory: {0x59c: 91e827c6}}
    run: swapw.f [a2], x3, ->s6
    expect: {s6: 0xffffffffc627e891, memory: {0x59c: b8febee8}}
  - name: pattern 2
    given: {a5: 0xf9e74baf85bf2896, a7: -91, t: [24, 25, 0x844], memory: {0x844: 13462a29}}
    run: swapw.aqrl [t#3], a5, ->a7
    expect: {a7: 0x292a4613, memory: {0x844: 9628bf85}}
  - name: pattern 3
    given: {s2: -91, s8: 0x950, t: [0xf2d5b7cf7e3614ec], memory: {0x950: cb164b3b}}
    run: swapw.f [s8], t#1, ->s2
    expect: {s2: 0x3b4b16cb, memory: {0x950: ec14367e}}
  - name: pattern 4
    given: {ra: 0x5a0, x2: -91, u: [0xb77571fc8994c673], memory: {0x5a0: 5749b649}}
    run: swapw.rl [ra], u#1, ->x2
    expect: {x2: 0x49b64957, memory: {0x5a0: 73c69489}}
  - name: pattern 5
    given: {ra: 0xf1cbef050a4cb437, s2: 0x7f8, memory: {0x7f8: 31c6fe8d}}
    run: swapw.aq [s2], ra, ->ra
    expect: {ra: 0xffffffff8dfec631, memory: {0x7f8: 37b44c0a}}
  - name: pattern 6
    given: {sp: 0x12ec6f1ae779e901, x1: 0x4bc, x2: -91, memory: {0x4bc: c485f82e}}
    run: swapw.aqrlf [x1], sp, ->x2
    expect: {x2: 0x2ef885c4, memory: {0x4bc: 01e979e7}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x808, a1: 0x87003d420d5490ed, a2: -91, memory: {0x808: a36ed095}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x2c316203
  - name: bit 4
    run: 0x2c31621b
  - name: bit 5
    run: 0x2c31622b
  - name: bit 12
    run: 0x2c31720b
  - name: bit 30
    run: 0x6c31620b
  - name: bit 31
    run: 0xac31620b
