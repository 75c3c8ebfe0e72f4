id: PTO-AVS-SCALAR-LBU-DECODE-001
summary: "LBU: encoding"
instruction: LBU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lbu [x1, a4<<20], ->s4
    given: {a4: -2, s4: -91, x1: 0x2007e2, memory: {0x7e2: 9d}}
    run: lbu [x1, a4<<20], ->s4
    expect: {s4: 0x9d}
  - name: the fields of lbu [a1, a7<<1], ->s3
    given: {a1: 0x641, a7: -1, s3: -91, memory: {0x63f: b7}}
    run: lbu [a1, a7<<1], ->s3
    expect: {s3: 0xb7}
  - name: the fields of lbu [s3, zero.uw<<2], ->s8
    given: {s3: 0x630, s8: -91, memory: {0x630: 45}}
    run: lbu [s3, zero.uw<<2], ->s8
    expect: {s8: 69}
  - name: the fields of lbu [a6, x0.sw<<19], ->s6
    given: {a6: 0xffffffffffd00a8d, s6: -91, x0: 6, memory: {0xa8d: 3f}}
    run: lbu [a6, x0.sw<<19], ->s6
    expect: {s6: 63}
  - name: the fields of lbu [s6, t#3.uw<<25], ->s5
    given: {s5: -91, s6: 0xfffffffff2000569, t: [24, 25, 7], memory: {0x569: 5f}}
    run: lbu [s6, t#3.uw<<25], ->s5
    expect: {s5: 95}
  - name: the fields of lbu [ra, x3.neg<<12], ->a6
    given: {a6: -91, ra: 0xffffffffffffa802, x3: -6, memory: {0x802: e9}}
    run: lbu [ra, x3.neg<<12], ->a6
    expect: {a6: 0xe9}
  - name: the fields of lbu [x0, a7.sw<<14], ->a2
    given: {a2: -91, a7: -10, x0: 0x289c6, memory: {0x9c6: d7}}
    run: lbu [x0, a7.sw<<14], ->a2
    expect: {a2: 0xd7}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x721, a1: 12, a2: -91, memory: {0x72d: bf}}
  cases:
  - name: bit 2 inverted
    run: 0x0031420d
  - name: bit 3 inverted
    run: 0x00314201
  - name: bit 5 inverted
    run: 0x00314229
  - name: bit 6 inverted
    run: 0x00314249
