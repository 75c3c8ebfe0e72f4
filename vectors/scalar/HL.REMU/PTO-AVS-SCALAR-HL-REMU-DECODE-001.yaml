id: PTO-AVS-SCALAR-HL-REMU-DECODE-001
summary: The fixed bits and the fields of HL.REMU
instruction: HL.REMU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0x4d1e, a7: -91, s3: 0x1e9aef553cb13568}
    run: hl.remu s3, a3, ->a7, s3
    expect: {a7: 0x102a, s3: 0x659907fa5af1}
  - name: pattern 2
    given: {a5: 0x5420, s1: -91, s6: 0xc0bb299c0f51ae7d, s8: -91}
    run: hl.remu s6, a5, ->s1, s8
    expect: {s1: 0x483d, s8: 0x24a7f8b2caff2}
  - name: pattern 3
    given: {a0: -91, ra: 0xa6a5082316079630, x1: -91, t: [24, 25, 26, 0x4415]}
    run: hl.remu ra, t#4, ->a0, x1
    expect: {a0: 0x13ce, x1: 0x2729cb987075a}
  - name: pattern 4
    given: {s1: -91, s5: 0x3bd4ba45b2a5d7aa, x1: -91, u: [28, 29, 0x47c8]}
    run: hl.remu s5, u#3, ->x1, s1
    expect: {s1: 0xd561704f2a8b, x1: 0xe12}
  - name: pattern 5
    given: {a5: 0x12030e6204ea7282, a6: 0x588a}
    run: hl.remu a5, a6, ->u, discard24
    expect: {u: [0x1672]}
  - name: pattern 6
    given: {a1: -91, s5: 0x7eaf, s8: -91, u: [28, 0xaced1e84c8d40f27]}
    run: hl.remu u#2, s5, ->s8, a1
    expect: {a1: 0x15d7243e04620, s8: 0x5f47}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc5df02099f65854f, a1: 0x5f96, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00315257281e
  - name: bit 5
    run: 0x00315257282e
  - name: bit 6
    run: 0x00315257284e
  - name: bit 7
    run: 0x00315257288e
  - name: bit 8
    run: 0x00315257290e
  - name: bit 9
    run: 0x003152572a0e
  - name: bit 10
    run: 0x003152572c0e
  - name: bit 16
    run: 0x00315256280e
  - name: bit 18
    run: 0x00315253280e
  - name: bit 19
    run: 0x0031525f280e
  - name: bit 20
    run: 0x00315247280e
  - name: bit 21
    run: 0x00315277280e
  - name: bit 41
    run: 0x02315257280e
  - name: bit 42
    run: 0x04315257280e
  - name: bit 43
    run: 0x08315257280e
  - name: bit 44
    run: 0x10315257280e
  - name: bit 45
    run: 0x20315257280e
  - name: bit 46
    run: 0x40315257280e
  - name: bit 47
    run: 0x80315257280e
