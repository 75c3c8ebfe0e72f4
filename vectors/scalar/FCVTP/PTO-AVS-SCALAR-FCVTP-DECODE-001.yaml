id: PTO-AVS-SCALAR-FCVTP-DECODE-001
summary: "FCVTP: encoding"
instruction: FCVTP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fcvtp.fs2bool a1, ->a4
    given: {a1: 0x3f800000, a4: -91}
    run: fcvtp.fs2bool a1, ->a4
    expect: {a4: 1}
  - name: the fields of fcvtp.fd2s4 a4, ->s0
    given: {a4: 0xc008000000000000, s0: -91}
    run: fcvtp.fd2s4 a4, ->s0
    expect: {s0: -3}
  - name: the fields of fcvtp.fd2s2 a7, ->s6
    given: {a7: 0xc000000000000000, s6: -91}
    run: fcvtp.fd2s2 a7, ->s6
    expect: {s6: -2}
  - name: the fields of fcvtp.fd2s2 x0, ->s5
    given: {s5: -91, x0: 0xbff0000000000000}
    run: fcvtp.fd2s2 x0, ->s5
    expect: {s5: -1}
  - name: the fields of fcvtp.fd2uw u#1, ->u
    given: {u: [0x40337a79308161ff]}
    run: fcvtp.fd2uw u#1, ->u
    expect: {u: [20, 0x40337a79308161ff], flags: inexact}
  - name: the fields of fcvtp.fs2ud t#4, ->s2
    given: {s2: -91, t: [24, 25, 26, 0x40a6f6d2]}
    run: fcvtp.fs2ud t#4, ->s2
    expect: {s2: 6, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0xbfb14baf, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x4a0141e9
  - name: bit 3 inverted
    run: 0x4a0141e3
  - name: bit 4 inverted
    run: 0x4a0141fb
  - name: bit 6 inverted
    run: 0x4a0141ab
  - name: bit 20 inverted
    run: 0x4a1141eb
  - name: bit 21 inverted
    run: 0x4a2141eb
  - name: bit 22 inverted
    run: 0x4a4141eb
  - name: bit 23 inverted
    run: 0x4a8141eb
  - name: bit 24 inverted
    run: 0x4b0141eb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0xbfb14baf, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x4c0141eb
  - name: SrcType of 3
    run: 0x4e0141eb
  - name: DstType of 15
    run: 0x7a0141eb
  - name: DstType of 16
    run: 0x820141eb
  - name: DstType of 17
    run: 0x8a0141eb
  - name: DstType of 18
    run: 0x920141eb
  - name: DstType of 19
    run: 0x9a0141eb
  - name: DstType of 20
    run: 0xa20141eb
  - name: DstType of 21
    run: 0xaa0141eb
  - name: DstType of 22
    run: 0xb20141eb
  - name: DstType of 23
    run: 0xba0141eb
  - name: DstType of 24
    run: 0xc20141eb
  - name: DstType of 25
    run: 0xca0141eb
  - name: DstType of 26
    run: 0xd20141eb
  - name: DstType of 27
    run: 0xda0141eb
  - name: DstType of 28
    run: 0xe20141eb
  - name: DstType of 29
    run: 0xea0141eb
  - name: DstType of 30
    run: 0xf20141eb
  - name: DstType of 31
    run: 0xfa0141eb
