id: PTO-AVS-SCALAR-FCVTP-DECODE-001
summary: The fixed bits and the fields of FCVTP
instruction: FCVTP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {x1: 0x4047bbd3504a768b}
    run: fcvtp.fd2u4 x1, ->u
    expect:
    - {u: [0x0 ignoring 0xf], flags: invalid}
    - {u: [0x0 ignoring 0xf], flags: overflow inexact}
  - name: pattern 2
    given: {a1: 0xc0de2c9d, s5: -91}
    run: fcvtp.fs2ub a1, ->s5
    expect:
    - {s5: 0x0 ignoring 0xff, flags: invalid}
    - {s5: 0x0 ignoring 0xff, flags: overflow inexact}
  - name: pattern 3
    given: {a1: -91, s6: 0xc2393810}
    run: fcvtp.fs2uh s6, ->a1
    expect:
    - {a1: 0x0 ignoring 0xffff, flags: invalid}
    - {a1: 0x0 ignoring 0xffff, flags: overflow inexact}
  - name: pattern 4
    given: {s2: -91, t: [24, 25, 0xc20359d2]}
    run: fcvtp.fs2u1 t#3, ->s2
    expect:
    - {s2: 0x0 ignoring 0x1, flags: invalid}
    - {s2: 0x0 ignoring 0x1, flags: overflow inexact}
  - name: pattern 5
    given: {a6: -91, s1: 0x412c071c}
    run: fcvtp.fs2u4 s1, ->a6
    expect: {a6: 11, flags: inexact}
  - name: pattern 6
    given: {s3: 0xc03e904e208a20bd, x3: -91}
    run: fcvtp.fd2uw s3, ->x3
    expect:
    - {x3: 0x0 ignoring 0xffffffff, flags: invalid}
    - {x3: 0x0 ignoring 0xffffffff, flags: overflow inexact}
  - name: pattern 7
    given: {s1: -91, s2: 0x3ff9a4a286839bfb}
    run: fcvtp.fd2s2 s2, ->s1
    expect:
    - {s1: 0xfffffffffffffffe ignoring 0x1, flags: invalid}
    - {s1: 0x0 ignoring 0x1, flags: invalid}
    - {s1: 0xfffffffffffffffe ignoring 0x1, flags: overflow inexact}
    - {s1: 0x0 ignoring 0x1, flags: overflow inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbfeb8825a9637498, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x180141e9
  - name: bit 3
    run: 0x180141e3
  - name: bit 4
    run: 0x180141fb
  - name: bit 6
    run: 0x180141ab
  - name: bit 20
    run: 0x181141eb
  - name: bit 21
    run: 0x182141eb
  - name: bit 22
    run: 0x184141eb
  - name: bit 23
    run: 0x188141eb
  - name: bit 24
    run: 0x190141eb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbfeb8825a9637498, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x1c0141eb
  - name: SrcType 3
    run: 0x1e0141eb
  - name: DstType 15
    run: 0x780141eb
  - name: DstType 16
    run: 0x800141eb
  - name: DstType 17
    run: 0x880141eb
  - name: DstType 18
    run: 0x900141eb
  - name: DstType 19
    run: 0x980141eb
  - name: DstType 20
    run: 0xa00141eb
  - name: DstType 21
    run: 0xa80141eb
  - name: DstType 22
    run: 0xb00141eb
  - name: DstType 23
    run: 0xb80141eb
  - name: DstType 24
    run: 0xc00141eb
  - name: DstType 25
    run: 0xc80141eb
  - name: DstType 26
    run: 0xd00141eb
  - name: DstType 27
    run: 0xd80141eb
  - name: DstType 28
    run: 0xe00141eb
  - name: DstType 29
    run: 0xe80141eb
  - name: DstType 30
    run: 0xf00141eb
  - name: DstType 31
    run: 0xf80141eb
