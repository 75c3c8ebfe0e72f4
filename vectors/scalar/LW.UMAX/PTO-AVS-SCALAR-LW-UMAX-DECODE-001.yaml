id: PTO-AVS-SCALAR-LW-UMAX-DECODE-001
summary: The fixed bits and the fields of LW.UMAX
instruction: LW.UMAX
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: 0x490, u: [28, 29, 0x59d38b57], memory: {0x490: abf8fc51}}
    run: lw.umax.rl [s1], u#3, ->discard24
    expect: {memory: {0x490: 578bd359}}
  - name: pattern 2
    given: {s1: -91, s8: 0x7d098ba6, t: [0x5ec], memory: {0x5ec: 8a755a79}}
    run: lw.umax.aqf [t#1], s8, ->s1
    expect: {s1: 0x795a758a, memory: {0x5ec: a68b097d}}
  - name: pattern 3
    given: {a0: 0x898, a1: 0x6f0255d5, x3: -91, memory: {0x898: 3687a966}}
    run: lw.umax.rl [a0], a1, ->x3
    expect: {x3: 0x66a98736, memory: {0x898: d555026f}}
  - name: pattern 4
    given: {a7: 0x671d1293, s8: -91, u: [28, 0xadc], memory: {0xadc: ab753a48}}
    run: lw.umax.aq [u#2], a7, ->s8
    expect: {s8: 0x483a75ab, memory: {0xadc: 93121d67}}
  - name: pattern 5
    given: {sp: -91, a1: 0x524, u: [0x590d29b9], memory: {0x524: e6063042}}
    run: lw.umax.aqf [a1], u#1, ->sp
    expect: {sp: 0x423006e6, memory: {0x524: b9290d59}}
  - name: pattern 6
    given: {a2: 0x7f0be16d, s3: -91, x3: 0x4d8, memory: {0x4d8: 98f9a642}}
    run: lw.umax.rlf [x3], a2, ->s3
    expect: {s3: 0x42a6f998, memory: {0x4d8: 6de10b7f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8e8, a1: 0x74721947, a2: -91, memory: {0x8e8: 45559655}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x6e312203
  - name: bit 5
    run: 0x6e31222b
  - name: bit 6
    run: 0x6e31224b
  - name: bit 12
    run: 0x6e31320b
  - name: bit 13
    run: 0x6e31020b
  - name: bit 14
    run: 0x6e31620b
  - name: bit 31
    run: 0xee31220b
