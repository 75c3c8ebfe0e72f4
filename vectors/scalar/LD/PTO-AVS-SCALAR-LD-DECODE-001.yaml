id: PTO-AVS-SCALAR-LD-DECODE-001
summary: The fixed bits and the fields of LD
instruction: LD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 12, a5: 0x5f8, s3: -91, memory: {0x6b8: e528fc2a1ab18903}}
    run: ld [a5, a0<<4], ->s3
    expect: {s3: 0x389b11a2afc28e5}
  - name: pattern 2
    given: {a0: 0xc0000000800008d0, a6: -2, s5: -91, memory: {0x8d0: 05e43d685a099df7}}
    run: ld [a0, a6.uw<<30], ->s5
    expect: {s5: 0xf79d095a683de405}
  - name: pattern 3
    given: {a7: 3, s1: -91, t: [24, 0xfffffffffffa06a0], memory: {0x6a0: 3fad8d9b221ca13f}}
    run: ld [t#2, a7.sw<<17], ->s1
    expect: {s1: 0x3fa11c229b8dad3f}
  - name: pattern 4
    given: {a2: 0xfffffffffff00440, a5: -1, a7: -91, memory: {0x440: d96829019a37b409}}
    run: ld [a2, a5.neg<<20], ->a7
    expect: {a7: 0x9b4379a012968d9}
  - name: pattern 5
    given: {a7: 0x740, s8: -91, x0: -14, memory: {0x6d0: 731c7daa23c7276d}}
    run: ld [a7, x0<<3], ->s8
    expect: {s8: 0x6d27c723aa7d1c73}
  - name: pattern 6
    given: {a0: -91, x2: -14, t: [0xffffffffffffd1f8], memory: {0x9f8: c535389d9ea68773}}
    run: ld [t#1, x2.neg<<10], ->a0
    expect: {a0: 0x7387a69e9d3835c5}
  - name: pattern 7
    given: {x1: -91, x2: 0x2370, t: [24, -13], memory: {0x970: 4516c12c335acc7a}}
    run: ld [x2, t#2<<9], ->x1
    expect: {x1: 0x7acc5a332cc11645}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x939, a1: -9, a2: -91, memory: {0x930: c72c3a976a748458}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x0031320b
  - name: bit 2
    run: 0x0031320d
  - name: bit 3
    run: 0x00313201
  - name: bit 6
    run: 0x00313249
