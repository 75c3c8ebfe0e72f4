id: PTO-AVS-SCALAR-HL-CCATW-DECODE-001
summary: The fixed bits and the fields of HL.CCATW
instruction: HL.CCATW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xf207e29b9e71beb3, s2: 0x64aad945c20a56ff, s4: -91, s5: -91}
    run: hl.ccatw s2, sp, 100, ->s5, s4
    expect: {s4: 0, s5: 0}
  - name: pattern 2
    given: {sp: 0xb00506ddf2d672d6, a0: -91, s1: -91, t: [24, 0x5c0d51409fa06328]}
    run: hl.ccatw sp, t#2, 60, ->s1, a0
    expect: {a0: 0, s1: 15}
  - name: pattern 3
    given: {sp: -91, a4: 0xb8510f435202109d, s5: -91, x0: 0xbb4c6d9b2c524814}
    run: hl.ccatw x0, a4, 30, ->sp, s5
    expect: {sp: 0xffffffffb1492051, s5: 0}
  - name: pattern 4
    given: {s5: 0x8c702567b7fc2e31, s6: -91, x3: -91, t: [0x720267c5c2ae08c5]}
    run: hl.ccatw t#1, s5, 41, ->x3, s6
    expect: {s6: 0, x3: 0x615704}
  - name: pattern 5
    given: {a1: 0x5c949a3aab6542d9, a7: -91, s3: 0xe43766ef5ad820bc, s4: -91}
    run: hl.ccatw a1, s3, 65, ->s4, a7
    expect: {a7: 0, s4: 0}
  - name: pattern 6
    given: {ra: 0x415cb8ab03aeab86, s3: 0xa7ef16a5ef06d1d3}
    run: hl.ccatw s3, ra, 3, ->zero, u
    expect: {u: [0x1de0da3a]}
  - name: pattern 7
    given: {a2: -91, s7: 0xfee17b5e864965c8, x1: 0x3414ae141c60322c}
    run: hl.ccatw s7, x1, 82, ->discard26, a2
    expect: {a2: 0}
  - name: pattern 8
    given: {a2: -91, ra: 0xe3c42526e5d9623c, s3: -91, t: [24, 25, 0xac3c3457aa056320]}
    run: hl.ccatw t#3, ra, 18, ->s3, a2
    expect: {a2: 0x2a81, s3: 0x58c83976}
  - name: pattern 9
    given: {s4: 0xd2a8f954d89525a2, s5: -91, t: [24, 0xb4fd273bf75c24de]}
    run: hl.ccatw t#2, s4, 21, ->s5, t
    expect: {s5: 0xffffffffe126f6c4, t: [0x7ba, 24, 0xb4fd273bf75c24de]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xe8251d2d60654db6, a1: 0x5f4ebb53bf701e03, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x1a31225d281e
  - name: bit 5
    run: 0x1a31225d282e
  - name: bit 6
    run: 0x1a31225d284e
  - name: bit 7
    run: 0x1a31225d288e
  - name: bit 8
    run: 0x1a31225d290e
  - name: bit 9
    run: 0x1a31225d2a0e
  - name: bit 10
    run: 0x1a31225d2c0e
  - name: bit 16
    run: 0x1a31225c280e
  - name: bit 17
    run: 0x1a31225f280e
  - name: bit 20
    run: 0x1a31224d280e
  - name: bit 21
    run: 0x1a31227d280e
  - name: bit 28
    run: 0x1a31325d280e
  - name: bit 29
    run: 0x1a31025d280e
  - name: bit 30
    run: 0x1a31625d280e
