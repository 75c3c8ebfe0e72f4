id: PTO-AVS-SCALAR-LD-OR-DECODE-001
summary: "LD.OR: encoding"
instruction: LD.OR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ld.or.f [s0], s6, ->a3
    given: {a3: -91, s0: 0x7c8, s6: 0x88fd43ea18f62c36, memory: {0x7c8: 1a884bece2a8c1d9}}
    run: ld.or.f [s0], s6, ->a3
    expect: {a3: 0xd9c1a8e2ec4b881a, memory: {0x7c8: 3eacfffceaebfd}}
  - name: the fields of ld.or.rl [u#2], a5, ->s5
    given: {a5: 0x9d74364413c44231, s5: -91, u: [28, 0x638], memory: {0x638: 93c7467081f74108}}
    run: ld.or.rl [u#2], a5, ->s5
    expect: {s5: 0x841f7817046c793, memory: {0x638: b3c7c673c5f7759d}}
  - name: the fields of ld.or.rlf [s1], ra, ->s4
    given: {ra: 0x7916ae329d2cc3a6, s1: 0x4b8, s4: -91, memory: {0x4b8: 293a5d974546fdfe}}
    run: ld.or.rlf [s1], ra, ->s4
    expect: {s4: 0xfefd4645975d3a29, memory: {0x4b8: affb7d9f77eeffff}}
  - name: the fields of ld.or.aqf [sp], u#3, ->s7
    given: {sp: 0x850, s7: -91, u: [28, 29, 0x8077533b7ccae0e8], memory: {0x850: dd473871d6b0d224}}
    run: ld.or.aqf [sp], u#3, ->s7
    expect: {s7: 0x24d2b0d6713847dd, memory: {0x850: fde7fa7dfff3f7a4}}
  - name: the fields of ld.or.aqrl [s7], x1, ->s3
    given: {s3: -91, s7: 0x630, x1: 0x137a04b40b30f650, memory: {0x630: 97ee40dac84baeed}}
    run: ld.or.aqrl [s7], x1, ->s3
    expect: {s3: 0xedae4bc8da40ee97, memory: {0x630: d7fe70dbfc4ffeff}}
  - name: the fields of ld.or.aq [x2], a6, ->discard25
    given: {a6: 0x40309e495e361bd9, x2: 0x910, memory: {0x910: 66adbc66719718e3}}
    run: ld.or.aq [x2], a6, ->discard25
    expect: {memory: {0x910: ffbfbe7e799f38}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x998, a1: 0xf1a943f35af323ad, a2: -91, memory: {0x998: 860c376b12eb7344}}
  cases:
  - name: bit 3 inverted
    run: 0x2c314203
  - name: bit 4 inverted
    run: 0x2c31421b
  - name: bit 5 inverted
    run: 0x2c31422b
  - name: bit 12 inverted
    run: 0x2c31520b
  - name: bit 31 inverted
    run: 0xac31420b
