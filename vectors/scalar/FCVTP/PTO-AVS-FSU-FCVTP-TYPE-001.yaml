id: PTO-AVS-FSU-FCVTP-TYPE-001
summary: "FCVTP: upper halves, destinations"
instruction: FCVTP
origin: avs fill, with the model's results
run: fcvtp.fd2uw a0, ->t
expect: {t: [3], flags: inexact}
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32 to sw, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to sw: noise 1, and 4 more"
    given: {a0: 0xffffffffc06adacb, a1: 0x7ff00001c1689c5f, a2: 0x1c2685dcf, a3: 0x8000000041e61f11, a4: 0xffffffffc06adacb}
    run: &run1 fcvtp.fs2sw a0, ->t; fcvtp.fs2sw a1, ->t; fcvtp.fs2sw a2, ->t; fcvtp.fs2sw a3, ->t; fcvtp.fs2sw a4, ->u
    expect: {t: [29, -58, -14, -3], u: [-3], flags: inexact}
  - name: "FP32 to sw: noise 6, and 2 more"
    given: {a0: 0x7ff0000100000000, a1: 0x180000000, a2: 0x800000003f800000}
    run: fcvtp.fs2sw a0, ->t; fcvtp.fs2sw a1, ->t; fcvtp.fs2sw a2, ->t
    expect: {t: [1, 0, 0]}
- rule: DstType gives the result's range, width and extension (FP64 to ud)
  tags: [numeric-profile]
  run: fcvtp.fd2ud a0, ->t
  cases:
  - name: "FP64 to ud: zero and under half"
    given: {a0: 0x3fdfffffffffffff}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to ud: zero and half"
    given: {a0: 0x3fe0000000000000}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to ud: zero and over half"
    given: {a0: 0x3fe0000000000001}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to ud: even GRS 001"
    given: {a0: 0x4000000000000001}
  - name: "FP64 to ud: even GRS 010"
    given: {a0: 0x4002000000000000}
  - name: "FP64 to ud: even GRS 011"
    given: {a0: 0x4003ffffffffffff}
  - name: "FP64 to ud: even GRS 100"
    given: {a0: 0x4004000000000000}
  - name: "FP64 to ud: even GRS 101"
    given: {a0: 0x4004000000000001}
  - name: "FP64 to ud: even GRS 110"
    given: {a0: 0x4006000000000000}
  - name: "FP64 to ud: even GRS 111"
    given: {a0: 0x4007ffffffffffff}
  - name: "FP64 to ud: a step past the greatest"
    given: {a0: 0x43f0000000000000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP64 to ud: out of range"
    given: {a0: 0x43f0000000000001}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP64 to ud: minus a step past the greatest"
    given: {a0: 0xbff0000000000000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP64 to ud: minus out of range"
    given: {a0: 0xc004000000000000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP64 to ud, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to ud: even GRS 000, and 1 more"
    given: {a0: 0x4000000000000000, a1: 0x3ff0000000000000}
    run: fcvtp.fd2ud a0, ->t; fcvtp.fd2ud a1, ->t
    expect: {t: [1, 2]}
  - name: "FP64 to ud: odd GRS 001, and 7 more"
    given: {a0: 0x3ff0000000000001, a1: 0x3ff4000000000000, a2: 0x3ff7ffffffffffff, a3: 0x3ff8000000000000, a4: 0x3ff8000000000001, a5: 0x3ffc000000000000, a6: 0x3fffffffffffffff, a7: 0xbfdfffffffffffff}
    run: |
      fcvtp.fd2ud a0, ->t
      fcvtp.fd2ud a1, ->t
      fcvtp.fd2ud a2, ->t
      fcvtp.fd2ud a3, ->t
      fcvtp.fd2ud a4, ->u
      fcvtp.fd2ud a5, ->u
      fcvtp.fd2ud a6, ->u
      fcvtp.fd2ud a7, ->u
    expect: {t: [2, 2, 2, 2], u: [0, 2, 2, 2], flags: inexact}
  - name: "FP64 to ud: minus zero and half, and 4 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001, a2: 0xbfdfffffffffffff, a3: 0xbfe0000000000000, a4: 0xbfe0000000000001}
    run: fcvtp.fd2ud a0, ->t; fcvtp.fd2ud a1, ->t; fcvtp.fd2ud a2, ->t; fcvtp.fd2ud a3, ->t; fcvtp.fd2ud a4, ->u
    expect: {t: [0, 0, 0, 0], u: [0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to uw)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to uw: zero and under half"
    given: {a0: 0x3fdfffffffffffff}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to uw: zero and half"
    given: {a0: 0x3fe0000000000000}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to uw: zero and over half"
    given: {a0: 0x3fe0000000000001}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to uw: even GRS 001"
    given: {a0: 0x4000000000000001}
  - name: "FP64 to uw: even GRS 010"
    given: {a0: 0x4002000000000000}
  - name: "FP64 to uw: even GRS 011"
    given: {a0: 0x4003ffffffffffff}
  - name: "FP64 to uw: even GRS 100"
    given: {a0: 0x4004000000000000}
  - name: "FP64 to uw: even GRS 101"
    given: {a0: 0x4004000000000001}
  - name: "FP64 to uw: even GRS 110"
    given: {a0: 0x4006000000000000}
  - name: "FP64 to uw: even GRS 111"
    given: {a0: 0x4007ffffffffffff}
  - name: "FP64 to uw: the greatest and under half"
    given: {a0: 0x41efffffffefffff}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP64 to uw: the greatest and half"
    given: {a0: 0x41effffffff00000}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP64 to uw: the greatest and over half"
    given: {a0: 0x41effffffff00001}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP64 to uw: a step past the greatest"
    given: {a0: 0x41f0000000000000}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP64 to uw: out of range"
    given: {a0: 0x41f0000000180000}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP64 to uw: minus a step past the greatest"
    given: {a0: 0xbff0000000000000}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP64 to uw: minus out of range"
    given: {a0: 0xc004000000000000}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP64 to uw, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to uw: even GRS 000, and 2 more"
    given: {a0: 0x4000000000000000, a1: 0x3ff0000000000000, a2: 0x41efffffffe00000}
    run: fcvtp.fd2uw a0, ->t; fcvtp.fd2uw a1, ->t; fcvtp.fd2uw a2, ->t
    expect: {t: [0xffffffff, 1, 2]}
  - name: "FP64 to uw: odd GRS 001, and 7 more"
    given: {a0: 0x3ff0000000000001, a1: 0x3ff4000000000000, a2: 0x3ff7ffffffffffff, a3: 0x3ff8000000000000, a4: 0x3ff8000000000001, a5: 0x3ffc000000000000, a6: 0x3fffffffffffffff, a7: 0xbfdfffffffffffff}
    run: |
      fcvtp.fd2uw a0, ->t
      fcvtp.fd2uw a1, ->t
      fcvtp.fd2uw a2, ->t
      fcvtp.fd2uw a3, ->t
      fcvtp.fd2uw a4, ->u
      fcvtp.fd2uw a5, ->u
      fcvtp.fd2uw a6, ->u
      fcvtp.fd2uw a7, ->u
    expect: {t: [2, 2, 2, 2], u: [0, 2, 2, 2], flags: inexact}
  - name: "FP64 to uw: minus zero and half, and 4 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001, a2: 0xbfdfffffffffffff, a3: 0xbfe0000000000000, a4: 0xbfe0000000000001}
    run: fcvtp.fd2uw a0, ->t; fcvtp.fd2uw a1, ->t; fcvtp.fd2uw a2, ->t; fcvtp.fd2uw a3, ->t; fcvtp.fd2uw a4, ->u
    expect: {t: [0, 0, 0, 0], u: [0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to uh)
  tags: [numeric-profile]
  run: fcvtp.fd2uh a0, ->t
  expect:
  - {t: [0x0 ignoring 0xffff], flags: invalid}
  - {t: [0x0 ignoring 0xffff], flags: overflow inexact}
  cases:
  - name: "FP64 to uh: -1.5"
    given: {a0: 0xbff8000000000000}
  - name: "FP64 to uh: inf"
    given: {a0: 0x7ff0000000000000}
    expect: {t: [0x0 ignoring 0xffff], flags: invalid}
  - name: "FP64 to uh: -inf"
    given: {a0: 0xfff0000000000000}
    expect: {t: [0x0 ignoring 0xffff], flags: invalid}
  - name: "FP64 to uh: -nan"
    given: {a0: 0xfff8000000000001}
    expect: {t: [0x0 ignoring 0xffff], flags: invalid}
  - name: "FP64 to uh: snan"
    given: {a0: 0x7ff0000000000001}
    expect: {t: [0x0 ignoring 0xffff], flags: invalid}
  - name: "FP64 to uh: the greatest and under half"
    given: {a0: 0x40efffefffffffff}
  - name: "FP64 to uh: the greatest and half"
    given: {a0: 0x40effff000000000}
  - name: "FP64 to uh: the greatest and over half"
    given: {a0: 0x40effff000000001}
  - name: "FP64 to uh: a step past the greatest"
    given: {a0: 0x40f0000000000000}
  - name: "FP64 to uh: out of range"
    given: {a0: 0x40f0001800000000}
  - name: "FP64 to uh: minus a step past the greatest"
    given: {a0: 0xbff0000000000000}
  - name: "FP64 to uh: minus out of range"
    given: {a0: 0xc004000000000000}
- rule: DstType gives the result's range, width and extension (FP64 to uh, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2uh a0, ->t
    fcvtp.fd2uh a1, ->t
    fcvtp.fd2uh a2, ->t
    fcvtp.fd2uh a3, ->t
    fcvtp.fd2uh a4, ->u
    fcvtp.fd2uh a5, ->u
    fcvtp.fd2uh a6, ->u
    fcvtp.fd2uh a7, ->u
  cases:
  - name: "FP64 to uh: 0, and 4 more"
    given: {a1: 0x8000000000000000, a2: 0x4000000000000000, a3: 0x3ff0000000000000, a4: 0x40efffe000000000}
    run: fcvtp.fd2uh a0, ->t; fcvtp.fd2uh a1, ->t; fcvtp.fd2uh a2, ->t; fcvtp.fd2uh a3, ->t; fcvtp.fd2uh a4, ->u
    expect: {t: [1, 2, 0, 0], u: [0xffff]}
  - name: "FP64 to uh: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3ff8000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fe0000000000000, a5: 0x3fe0000000000001, a6: 0x4000000000000001, a7: 0x4004000000000000}
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP64 to uh: even GRS 101, and 7 more"
    given: {a0: 0x4004000000000001, a1: 0x3ff7ffffffffffff, a2: 0x3ff8000000000000, a3: 0x3ff8000000000001, a4: 0xbfdfffffffffffff, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbfdfffffffffffff}
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP64 to uh: minus the greatest and half, and 1 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001}
    run: fcvtp.fd2uh a0, ->t; fcvtp.fd2uh a1, ->t
    expect: {t: [0, 0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to ub)
  tags: [numeric-profile]
  run: fcvtp.fd2ub a0, ->t
  expect:
  - {t: [0x0 ignoring 0xff], flags: invalid}
  - {t: [0x0 ignoring 0xff], flags: overflow inexact}
  cases:
  - name: "FP64 to ub: -1.5"
    given: {a0: 0xbff8000000000000}
  - name: "FP64 to ub: inf"
    given: {a0: 0x7ff0000000000000}
    expect: {t: [0x0 ignoring 0xff], flags: invalid}
  - name: "FP64 to ub: -inf"
    given: {a0: 0xfff0000000000000}
    expect: {t: [0x0 ignoring 0xff], flags: invalid}
  - name: "FP64 to ub: -nan"
    given: {a0: 0xfff8000000000001}
    expect: {t: [0x0 ignoring 0xff], flags: invalid}
  - name: "FP64 to ub: snan"
    given: {a0: 0x7ff0000000000001}
    expect: {t: [0x0 ignoring 0xff], flags: invalid}
  - name: "FP64 to ub: the greatest and under half"
    given: {a0: 0x406fefffffffffff}
  - name: "FP64 to ub: the greatest and half"
    given: {a0: 0x406ff00000000000}
  - name: "FP64 to ub: the greatest and over half"
    given: {a0: 0x406ff00000000001}
  - name: "FP64 to ub: a step past the greatest"
    given: {a0: 0x4070000000000000}
  - name: "FP64 to ub: out of range"
    given: {a0: 0x4070180000000000}
  - name: "FP64 to ub: minus a step past the greatest"
    given: {a0: 0xbff0000000000000}
  - name: "FP64 to ub: minus out of range"
    given: {a0: 0xc004000000000000}
- rule: DstType gives the result's range, width and extension (FP64 to ub, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2ub a0, ->t
    fcvtp.fd2ub a1, ->t
    fcvtp.fd2ub a2, ->t
    fcvtp.fd2ub a3, ->t
    fcvtp.fd2ub a4, ->u
    fcvtp.fd2ub a5, ->u
    fcvtp.fd2ub a6, ->u
    fcvtp.fd2ub a7, ->u
  cases:
  - name: "FP64 to ub: 0, and 4 more"
    given: {a1: 0x8000000000000000, a2: 0x4000000000000000, a3: 0x3ff0000000000000, a4: 0x406fe00000000000}
    run: fcvtp.fd2ub a0, ->t; fcvtp.fd2ub a1, ->t; fcvtp.fd2ub a2, ->t; fcvtp.fd2ub a3, ->t; fcvtp.fd2ub a4, ->u
    expect: {t: [1, 2, 0, 0], u: [0xff]}
  - name: "FP64 to ub: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3ff8000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fe0000000000000, a5: 0x3fe0000000000001, a6: 0x4000000000000001, a7: 0x4004000000000000}
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP64 to ub: even GRS 101, and 7 more"
    given: {a0: 0x4004000000000001, a1: 0x3ff7ffffffffffff, a2: 0x3ff8000000000000, a3: 0x3ff8000000000001, a4: 0xbfdfffffffffffff, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbfdfffffffffffff}
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP64 to ub: minus the greatest and half, and 1 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001}
    run: fcvtp.fd2ub a0, ->t; fcvtp.fd2ub a1, ->t
    expect: {t: [0, 0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to u4)
  tags: [numeric-profile]
  run: fcvtp.fd2u4 a0, ->t
  expect:
  - {t: [0x0 ignoring 0xf], flags: invalid}
  - {t: [0x0 ignoring 0xf], flags: overflow inexact}
  cases:
  - name: "FP64 to u4: -1.5"
    given: {a0: 0xbff8000000000000}
  - name: "FP64 to u4: inf"
    given: {a0: 0x7ff0000000000000}
    expect: {t: [0x0 ignoring 0xf], flags: invalid}
  - name: "FP64 to u4: -inf"
    given: {a0: 0xfff0000000000000}
    expect: {t: [0x0 ignoring 0xf], flags: invalid}
  - name: "FP64 to u4: -nan"
    given: {a0: 0xfff8000000000001}
    expect: {t: [0x0 ignoring 0xf], flags: invalid}
  - name: "FP64 to u4: snan"
    given: {a0: 0x7ff0000000000001}
    expect: {t: [0x0 ignoring 0xf], flags: invalid}
  - name: "FP64 to u4: the greatest and under half"
    given: {a0: 0x402effffffffffff}
  - name: "FP64 to u4: the greatest and half"
    given: {a0: 0x402f000000000000}
  - name: "FP64 to u4: the greatest and over half"
    given: {a0: 0x402f000000000001}
  - name: "FP64 to u4: a step past the greatest"
    given: {a0: 0x4030000000000000}
  - name: "FP64 to u4: out of range"
    given: {a0: 0x4031800000000000}
  - name: "FP64 to u4: minus a step past the greatest"
    given: {a0: 0xbff0000000000000}
  - name: "FP64 to u4: minus out of range"
    given: {a0: 0xc004000000000000}
- rule: DstType gives the result's range, width and extension (FP64 to u4, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2u4 a0, ->t
    fcvtp.fd2u4 a1, ->t
    fcvtp.fd2u4 a2, ->t
    fcvtp.fd2u4 a3, ->t
    fcvtp.fd2u4 a4, ->u
    fcvtp.fd2u4 a5, ->u
    fcvtp.fd2u4 a6, ->u
    fcvtp.fd2u4 a7, ->u
  cases:
  - name: "FP64 to u4: 0, and 4 more"
    given: {a1: 0x8000000000000000, a2: 0x4000000000000000, a3: 0x3ff0000000000000, a4: 0x402e000000000000}
    run: fcvtp.fd2u4 a0, ->t; fcvtp.fd2u4 a1, ->t; fcvtp.fd2u4 a2, ->t; fcvtp.fd2u4 a3, ->t; fcvtp.fd2u4 a4, ->u
    expect: {t: [1, 2, 0, 0], u: [15]}
  - name: "FP64 to u4: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3ff8000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fe0000000000000, a5: 0x3fe0000000000001, a6: 0x4000000000000001, a7: 0x4004000000000000}
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP64 to u4: even GRS 101, and 7 more"
    given: {a0: 0x4004000000000001, a1: 0x3ff7ffffffffffff, a2: 0x3ff8000000000000, a3: 0x3ff8000000000001, a4: 0xbfdfffffffffffff, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbfdfffffffffffff}
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP64 to u4: minus the greatest and half, and 1 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001}
    run: fcvtp.fd2u4 a0, ->t; fcvtp.fd2u4 a1, ->t
    expect: {t: [0, 0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to u2)
  tags: [numeric-profile]
  run: fcvtp.fd2u2 a0, ->t
  expect:
  - {t: [0x0 ignoring 0x3], flags: invalid}
  - {t: [0x0 ignoring 0x3], flags: overflow inexact}
  cases:
  - name: "FP64 to u2: -1.5"
    given: {a0: 0xbff8000000000000}
  - name: "FP64 to u2: inf"
    given: {a0: 0x7ff0000000000000}
    expect: {t: [0x0 ignoring 0x3], flags: invalid}
  - name: "FP64 to u2: -inf"
    given: {a0: 0xfff0000000000000}
    expect: {t: [0x0 ignoring 0x3], flags: invalid}
  - name: "FP64 to u2: -nan"
    given: {a0: 0xfff8000000000001}
    expect: {t: [0x0 ignoring 0x3], flags: invalid}
  - name: "FP64 to u2: snan"
    given: {a0: 0x7ff0000000000001}
    expect: {t: [0x0 ignoring 0x3], flags: invalid}
  - name: "FP64 to u2: the greatest and under half"
    given: {a0: 0x400bffffffffffff}
  - name: "FP64 to u2: the greatest and half"
    given: {a0: 0x400c000000000000}
  - name: "FP64 to u2: the greatest and over half"
    given: {a0: 0x400c000000000001}
  - name: "FP64 to u2: a step past the greatest"
    given: {a0: 0x4010000000000000}
  - name: "FP64 to u2: out of range"
    given: {a0: 0x4016000000000000}
  - name: "FP64 to u2: minus a step past the greatest"
    given: {a0: 0xbff0000000000000}
  - name: "FP64 to u2: minus out of range"
    given: {a0: 0xc004000000000000}
- rule: DstType gives the result's range, width and extension (FP64 to u2, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2u2 a0, ->t
    fcvtp.fd2u2 a1, ->t
    fcvtp.fd2u2 a2, ->t
    fcvtp.fd2u2 a3, ->t
    fcvtp.fd2u2 a4, ->u
    fcvtp.fd2u2 a5, ->u
    fcvtp.fd2u2 a6, ->u
    fcvtp.fd2u2 a7, ->u
  cases:
  - name: "FP64 to u2: 0, and 4 more"
    given: {a1: 0x8000000000000000, a2: 0x4000000000000000, a3: 0x3ff0000000000000, a4: 0x4008000000000000}
    run: fcvtp.fd2u2 a0, ->t; fcvtp.fd2u2 a1, ->t; fcvtp.fd2u2 a2, ->t; fcvtp.fd2u2 a3, ->t; fcvtp.fd2u2 a4, ->u
    expect: {t: [1, 2, 0, 0], u: [3]}
  - name: "FP64 to u2: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3ff8000000000000, a3: 0x3fdfffffffffffff, a4: 0x3fe0000000000000, a5: 0x3fe0000000000001, a6: 0x4000000000000001, a7: 0x4004000000000000}
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP64 to u2: even GRS 101, and 7 more"
    given: {a0: 0x4004000000000001, a1: 0x3ff7ffffffffffff, a2: 0x3ff8000000000000, a3: 0x3ff8000000000001, a4: 0xbfdfffffffffffff, a5: 0xbfe0000000000000, a6: 0xbfe0000000000001, a7: 0xbfdfffffffffffff}
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP64 to u2: minus the greatest and half, and 1 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001}
    run: fcvtp.fd2u2 a0, ->t; fcvtp.fd2u2 a1, ->t
    expect: {t: [0, 0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to u1)
  tags: [numeric-profile]
  given: {a0: 0x3ff8000000000000}
  run: fcvtp.fd2u1 a0, ->t
  expect:
  - {t: [0x0 ignoring 0x1], flags: invalid}
  - {t: [0x0 ignoring 0x1], flags: overflow inexact}
  cases:
  - name: "FP64 to u1: 1.5"
  - name: "FP64 to u1: -1.5"
    given: {a0: 0xbff8000000000000}
  - name: "FP64 to u1: inf"
    given: {a0: 0x7ff0000000000000}
    expect: {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP64 to u1: -inf"
    given: {a0: 0xfff0000000000000}
    expect: {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP64 to u1: -nan"
    given: {a0: 0xfff8000000000001}
    expect: {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP64 to u1: snan"
    given: {a0: 0x7ff0000000000001}
    expect: {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP64 to u1: the greatest and under half"
    given: {a0: 0x3ff7ffffffffffff}
  - name: "FP64 to u1: the greatest and half"
  - name: "FP64 to u1: the greatest and over half"
    given: {a0: 0x3ff8000000000001}
  - name: "FP64 to u1: a step past the greatest"
    given: {a0: 0x4000000000000000}
  - name: "FP64 to u1: out of range"
    given: {a0: 0x400c000000000000}
  - name: "FP64 to u1: minus a step past the greatest"
    given: {a0: 0xbff0000000000000}
  - name: "FP64 to u1: minus out of range"
    given: {a0: 0xc004000000000000}
- rule: DstType gives the result's range, width and extension (FP64 to u1, several at once)
  tags: [numeric-profile]
  run: fcvtp.fd2u1 a0, ->t; fcvtp.fd2u1 a1, ->t; fcvtp.fd2u1 a2, ->t
  cases:
  - name: "FP64 to u1: 0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff0000000000000}
    expect: {t: [1, 0, 0]}
  - name: "FP64 to u1: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3fdfffffffffffff, a3: 0x3fe0000000000000, a4: 0x3fe0000000000001, a5: 0xbfdfffffffffffff, a6: 0xbfe0000000000000, a7: 0xbfe0000000000001}
    run: |
      fcvtp.fd2u1 a0, ->t
      fcvtp.fd2u1 a1, ->t
      fcvtp.fd2u1 a2, ->t
      fcvtp.fd2u1 a3, ->t
      fcvtp.fd2u1 a4, ->u
      fcvtp.fd2u1 a5, ->u
      fcvtp.fd2u1 a6, ->u
      fcvtp.fd2u1 a7, ->u
    expect: {t: [1, 1, 0, 1], u: [0, 0, 0, 1], flags: inexact}
  - name: "FP64 to u1: minus the greatest and under half, and 2 more"
    given: {a0: 0xbfdfffffffffffff, a1: 0xbfe0000000000000, a2: 0xbfe0000000000001}
    expect: {t: [0, 0, 0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to bool, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to bool: 0, and 1 more"
    given: {a1: 0x3ff0000000000000}
    run: fcvtp.fd2bool a0, ->t; fcvtp.fd2bool a1, ->t
    expect: {t: [1, 0]}
- rule: DstType gives the result's range, width and extension (FP64 to sd)
  tags: [numeric-profile]
  run: fcvtp.fd2sd a0, ->t
  cases:
  - name: "FP64 to sd: zero and under half"
    given: {a0: 0x3fdfffffffffffff}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to sd: zero and half"
    given: {a0: 0x3fe0000000000000}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to sd: zero and over half"
    given: {a0: 0x3fe0000000000001}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to sd: even GRS 001"
    given: {a0: 0x4000000000000001}
  - name: "FP64 to sd: even GRS 010"
    given: {a0: 0x4002000000000000}
  - name: "FP64 to sd: even GRS 011"
    given: {a0: 0x4003ffffffffffff}
  - name: "FP64 to sd: even GRS 100"
    given: {a0: 0x4004000000000000}
  - name: "FP64 to sd: even GRS 101"
    given: {a0: 0x4004000000000001}
  - name: "FP64 to sd: even GRS 110"
    given: {a0: 0x4006000000000000}
  - name: "FP64 to sd: even GRS 111"
    given: {a0: 0x4007ffffffffffff}
  - name: "FP64 to sd: a step past the greatest"
    given: {a0: 0x43e0000000000000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP64 to sd: out of range"
    given: {a0: 0x43e0000000000001}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP64 to sd: minus out of range"
    given: {a0: 0xc3e0000000000001}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP64 to sd, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2sd a0, ->t
    fcvtp.fd2sd a1, ->t
    fcvtp.fd2sd a2, ->t
    fcvtp.fd2sd a3, ->t
    fcvtp.fd2sd a4, ->u
    fcvtp.fd2sd a5, ->u
    fcvtp.fd2sd a6, ->u
    fcvtp.fd2sd a7, ->u
  cases:
  - name: "FP64 to sd: even GRS 000, and 4 more"
    given: {a0: 0x4000000000000000, a1: 0x3ff0000000000000, a2: 0xc000000000000000, a3: 0xbff0000000000000, a4: 0xc3e0000000000000}
    run: fcvtp.fd2sd a0, ->t; fcvtp.fd2sd a1, ->t; fcvtp.fd2sd a2, ->t; fcvtp.fd2sd a3, ->t; fcvtp.fd2sd a4, ->u
    expect: {t: [-1, -2, 1, 2], u: [0x8000000000000000]}
  - name: "FP64 to sd: odd GRS 001, and 7 more"
    given: {a0: 0x3ff0000000000001, a1: 0x3ff4000000000000, a2: 0x3ff7ffffffffffff, a3: 0x3ff8000000000000, a4: 0x3ff8000000000001, a5: 0x3ffc000000000000, a6: 0x3fffffffffffffff, a7: 0xbfdfffffffffffff}
    expect: {t: [2, 2, 2, 2], u: [0, 2, 2, 2], flags: inexact}
  - name: "FP64 to sd: minus zero and half, and 7 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001, a2: 0xc000000000000001, a3: 0xc002000000000000, a4: 0xc003ffffffffffff, a5: 0xc004000000000000, a6: 0xc004000000000001, a7: 0xc006000000000000}
    expect: {t: [-2, -2, 0, 0], u: [-2, -2, -2, -2], flags: inexact}
  - name: "FP64 to sd: minus even GRS 111, and 7 more"
    given: {a0: 0xc007ffffffffffff, a1: 0xbff0000000000001, a2: 0xbff4000000000000, a3: 0xbff7ffffffffffff, a4: 0xbff8000000000000, a5: 0xbff8000000000001, a6: 0xbffc000000000000, a7: 0xbfffffffffffffff}
    expect: {t: [-1, -1, -1, -2], u: [-1, -1, -1, -1], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to sw)
  tags: [numeric-profile]
  run: fcvtp.fd2sw a0, ->t
  cases:
  - name: "FP64 to sw: zero and under half"
    given: {a0: 0x3fdfffffffffffff}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to sw: zero and half"
    given: {a0: 0x3fe0000000000000}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to sw: zero and over half"
    given: {a0: 0x3fe0000000000001}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to sw: even GRS 001"
    given: {a0: 0x4000000000000001}
  - name: "FP64 to sw: even GRS 010"
    given: {a0: 0x4002000000000000}
  - name: "FP64 to sw: even GRS 011"
    given: {a0: 0x4003ffffffffffff}
  - name: "FP64 to sw: even GRS 100"
    given: {a0: 0x4004000000000000}
  - name: "FP64 to sw: even GRS 101"
    given: {a0: 0x4004000000000001}
  - name: "FP64 to sw: even GRS 110"
    given: {a0: 0x4006000000000000}
  - name: "FP64 to sw: even GRS 111"
    given: {a0: 0x4007ffffffffffff}
  - name: "FP64 to sw: the greatest and under half"
    given: {a0: 0x41dfffffffdfffff}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP64 to sw: the greatest and half"
    given: {a0: 0x41dfffffffe00000}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP64 to sw: the greatest and over half"
    given: {a0: 0x41dfffffffe00001}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP64 to sw: a step past the greatest"
    given: {a0: 0x41e0000000000000}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP64 to sw: out of range"
    given: {a0: 0x41e0000000300000}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP64 to sw: minus a step past the greatest"
    given: {a0: 0xc1e0000000200000}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP64 to sw: minus out of range"
    given: {a0: 0xc1e0000000500000}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP64 to sw, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2sw a0, ->t
    fcvtp.fd2sw a1, ->t
    fcvtp.fd2sw a2, ->t
    fcvtp.fd2sw a3, ->t
    fcvtp.fd2sw a4, ->u
    fcvtp.fd2sw a5, ->u
    fcvtp.fd2sw a6, ->u
    fcvtp.fd2sw a7, ->u
  cases:
  - name: "FP64 to sw: even GRS 000, and 5 more"
    given: {a0: 0x4000000000000000, a1: 0x3ff0000000000000, a2: 0x41dfffffffc00000, a3: 0xc000000000000000, a4: 0xbff0000000000000, a5: 0xc1e0000000000000}
    run: fcvtp.fd2sw a0, ->t; fcvtp.fd2sw a1, ->t; fcvtp.fd2sw a2, ->t; fcvtp.fd2sw a3, ->t; fcvtp.fd2sw a4, ->u; fcvtp.fd2sw a5, ->u
    expect: {t: [-2, 0x7fffffff, 1, 2], u: [0xffffffff80000000, -1]}
  - name: "FP64 to sw: odd GRS 001, and 7 more"
    given: {a0: 0x3ff0000000000001, a1: 0x3ff4000000000000, a2: 0x3ff7ffffffffffff, a3: 0x3ff8000000000000, a4: 0x3ff8000000000001, a5: 0x3ffc000000000000, a6: 0x3fffffffffffffff, a7: 0xbfdfffffffffffff}
    expect: {t: [2, 2, 2, 2], u: [0, 2, 2, 2], flags: inexact}
  - name: "FP64 to sw: minus zero and half, and 7 more"
    given: {a0: 0xbfe0000000000000, a1: 0xbfe0000000000001, a2: 0xc000000000000001, a3: 0xc002000000000000, a4: 0xc003ffffffffffff, a5: 0xc004000000000000, a6: 0xc004000000000001, a7: 0xc006000000000000}
    expect: {t: [-2, -2, 0, 0], u: [-2, -2, -2, -2], flags: inexact}
  - name: "FP64 to sw: minus even GRS 111, and 7 more"
    given: {a0: 0xc007ffffffffffff, a1: 0xbff0000000000001, a2: 0xbff4000000000000, a3: 0xbff7ffffffffffff, a4: 0xbff8000000000000, a5: 0xbff8000000000001, a6: 0xbffc000000000000, a7: 0xbfffffffffffffff}
    expect: {t: [-1, -1, -1, -2], u: [-1, -1, -1, -1], flags: inexact}
  - name: "FP64 to sw: minus the greatest and under half, and 2 more"
    given: {a0: 0xc1e00000000fffff, a1: 0xc1e0000000100000, a2: 0xc1e0000000100001}
    run: fcvtp.fd2sw a0, ->t; fcvtp.fd2sw a1, ->t; fcvtp.fd2sw a2, ->t
    expect: {t: [0xffffffff80000000, 0xffffffff80000000, 0xffffffff80000000], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to sh)
  tags: [numeric-profile]
  run: fcvtp.fd2sh a0, ->t
  expect:
  - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
  - {t: [0x0 ignoring 0x7fff], flags: invalid}
  - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: overflow inexact}
  - {t: [0x0 ignoring 0x7fff], flags: overflow inexact}
  cases:
  - name: "FP64 to sh: inf"
    given: {a0: 0x7ff0000000000000}
    expect:
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
    - {t: [0x0 ignoring 0x7fff], flags: invalid}
  - name: "FP64 to sh: -inf"
    given: {a0: 0xfff0000000000000}
    expect:
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
    - {t: [0x0 ignoring 0x7fff], flags: invalid}
  - name: "FP64 to sh: -nan"
    given: {a0: 0xfff8000000000001}
    expect:
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
    - {t: [0x0 ignoring 0x7fff], flags: invalid}
  - name: "FP64 to sh: snan"
    given: {a0: 0x7ff0000000000001}
    expect:
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
    - {t: [0x0 ignoring 0x7fff], flags: invalid}
  - name: "FP64 to sh: the greatest and under half"
    given: {a0: 0x40dfffdfffffffff}
  - name: "FP64 to sh: the greatest and half"
    given: {a0: 0x40dfffe000000000}
  - name: "FP64 to sh: the greatest and over half"
    given: {a0: 0x40dfffe000000001}
  - name: "FP64 to sh: a step past the greatest"
    given: {a0: 0x40e0000000000000}
  - name: "FP64 to sh: out of range"
    given: {a0: 0x40e0003000000000}
  - name: "FP64 to sh: minus a step past the greatest"
    given: {a0: 0xc0e0002000000000}
  - name: "FP64 to sh: minus out of range"
    given: {a0: 0xc0e0005000000000}
- rule: DstType gives the result's range, width and extension (FP64 to sh, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2sh a0, ->t
    fcvtp.fd2sh a1, ->t
    fcvtp.fd2sh a2, ->t
    fcvtp.fd2sh a3, ->t
    fcvtp.fd2sh a4, ->u
    fcvtp.fd2sh a5, ->u
    fcvtp.fd2sh a6, ->u
    fcvtp.fd2sh a7, ->u
  cases:
  - name: "FP64 to sh: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x4000000000000000, a3: 0x3ff0000000000000, a4: 0x40dfffc000000000, a5: 0xc000000000000000, a6: 0xbff0000000000000, a7: 0xc0e0000000000000}
    expect: {t: [1, 2, 0, 0], u: [0xffffffffffff8000, -1, -2, 0x7fff]}
  - name: "FP64 to sh: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x3fdfffffffffffff, a5: 0x3fe0000000000000, a6: 0x3fe0000000000001, a7: 0x4000000000000001}
    expect: {t: [-1, 2, 0, 1], u: [3, 1, 1, 1], flags: inexact}
  - name: "FP64 to sh: even GRS 100, and 7 more"
    given: {a0: 0x4004000000000000, a1: 0x4004000000000001, a2: 0x3ff7ffffffffffff, a3: 0x3ff8000000000000, a4: 0x3ff8000000000001, a5: 0xbfdfffffffffffff, a6: 0xbfe0000000000000, a7: 0xbfe0000000000001}
    expect: {t: [2, 2, 3, 3], u: [0, 0, 0, 2], flags: inexact}
  - name: "FP64 to sh: minus even GRS 001, and 7 more"
    given: {a0: 0xc000000000000001, a1: 0xc004000000000000, a2: 0xc004000000000001, a3: 0xbff7ffffffffffff, a4: 0xbff8000000000000, a5: 0xbff8000000000001, a6: 0xc0e0000fffffffff, a7: 0xc0e0001000000000}
    expect: {t: [-1, -2, -2, -2], u: [0xffffffffffff8000, 0xffffffffffff8000, -1, -1], flags: inexact}
  - name: "FP64 to sh: minus the greatest and over half"
    given: {a0: 0xc0e0001000000001}
    run: fcvtp.fd2sh a0, ->t
    expect: {t: [0xffffffffffff8000], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to sb)
  tags: [numeric-profile]
  run: fcvtp.fd2sb a0, ->t
  expect:
  - {t: [0xffffffffffffff80 ignoring 0x7f], flags: invalid}
  - {t: [0x0 ignoring 0x7f], flags: invalid}
  - {t: [0xffffffffffffff80 ignoring 0x7f], flags: overflow inexact}
  - {t: [0x0 ignoring 0x7f], flags: overflow inexact}
  cases:
  - name: "FP64 to sb: inf"
    given: {a0: 0x7ff0000000000000}
    expect:
    - {t: [0xffffffffffffff80 ignoring 0x7f], flags: invalid}
    - {t: [0x0 ignoring 0x7f], flags: invalid}
  - name: "FP64 to sb: -inf"
    given: {a0: 0xfff0000000000000}
    expect:
    - {t: [0xffffffffffffff80 ignoring 0x7f], flags: invalid}
    - {t: [0x0 ignoring 0x7f], flags: invalid}
  - name: "FP64 to sb: -nan"
    given: {a0: 0xfff8000000000001}
    expect:
    - {t: [0xffffffffffffff80 ignoring 0x7f], flags: invalid}
    - {t: [0x0 ignoring 0x7f], flags: invalid}
  - name: "FP64 to sb: snan"
    given: {a0: 0x7ff0000000000001}
    expect:
    - {t: [0xffffffffffffff80 ignoring 0x7f], flags: invalid}
    - {t: [0x0 ignoring 0x7f], flags: invalid}
  - name: "FP64 to sb: the greatest and under half"
    given: {a0: 0x405fdfffffffffff}
  - name: "FP64 to sb: the greatest and half"
    given: {a0: 0x405fe00000000000}
  - name: "FP64 to sb: the greatest and over half"
    given: {a0: 0x405fe00000000001}
  - name: "FP64 to sb: a step past the greatest"
    given: {a0: 0x4060000000000000}
  - name: "FP64 to sb: out of range"
    given: {a0: 0x4060300000000000}
  - name: "FP64 to sb: minus a step past the greatest"
    given: {a0: 0xc060200000000000}
  - name: "FP64 to sb: minus out of range"
    given: {a0: 0xc060500000000000}
- rule: DstType gives the result's range, width and extension (FP64 to sb, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2sb a0, ->t
    fcvtp.fd2sb a1, ->t
    fcvtp.fd2sb a2, ->t
    fcvtp.fd2sb a3, ->t
    fcvtp.fd2sb a4, ->u
    fcvtp.fd2sb a5, ->u
    fcvtp.fd2sb a6, ->u
    fcvtp.fd2sb a7, ->u
  cases:
  - name: "FP64 to sb: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x4000000000000000, a3: 0x3ff0000000000000, a4: 0x405fc00000000000, a5: 0xc000000000000000, a6: 0xbff0000000000000, a7: 0xc060000000000000}
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2, 127]}
  - name: "FP64 to sb: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x3fdfffffffffffff, a5: 0x3fe0000000000000, a6: 0x3fe0000000000001, a7: 0x4000000000000001}
    expect: {t: [-1, 2, 0, 1], u: [3, 1, 1, 1], flags: inexact}
  - name: "FP64 to sb: even GRS 100, and 7 more"
    given: {a0: 0x4004000000000000, a1: 0x4004000000000001, a2: 0x3ff7ffffffffffff, a3: 0x3ff8000000000000, a4: 0x3ff8000000000001, a5: 0xbfdfffffffffffff, a6: 0xbfe0000000000000, a7: 0xbfe0000000000001}
    expect: {t: [2, 2, 3, 3], u: [0, 0, 0, 2], flags: inexact}
  - name: "FP64 to sb: minus even GRS 001, and 7 more"
    given: {a0: 0xc000000000000001, a1: 0xc004000000000000, a2: 0xc004000000000001, a3: 0xbff7ffffffffffff, a4: 0xbff8000000000000, a5: 0xbff8000000000001, a6: 0xc0600fffffffffff, a7: 0xc060100000000000}
    expect: {t: [-1, -2, -2, -2], u: [-128, -128, -1, -1], flags: inexact}
  - name: "FP64 to sb: minus the greatest and over half"
    given: {a0: 0xc060100000000001}
    run: fcvtp.fd2sb a0, ->t
    expect: {t: [-128], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to s4)
  tags: [numeric-profile]
  run: fcvtp.fd2s4 a0, ->t
  expect:
  - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
  - {t: [0x0 ignoring 0x7], flags: invalid}
  - {t: [0xfffffffffffffff8 ignoring 0x7], flags: overflow inexact}
  - {t: [0x0 ignoring 0x7], flags: overflow inexact}
  cases:
  - name: "FP64 to s4: inf"
    given: {a0: 0x7ff0000000000000}
    expect:
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
    - {t: [0x0 ignoring 0x7], flags: invalid}
  - name: "FP64 to s4: -inf"
    given: {a0: 0xfff0000000000000}
    expect:
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
    - {t: [0x0 ignoring 0x7], flags: invalid}
  - name: "FP64 to s4: -nan"
    given: {a0: 0xfff8000000000001}
    expect:
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
    - {t: [0x0 ignoring 0x7], flags: invalid}
  - name: "FP64 to s4: snan"
    given: {a0: 0x7ff0000000000001}
    expect:
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
    - {t: [0x0 ignoring 0x7], flags: invalid}
  - name: "FP64 to s4: the greatest and under half"
    given: {a0: 0x401dffffffffffff}
  - name: "FP64 to s4: the greatest and half"
    given: {a0: 0x401e000000000000}
  - name: "FP64 to s4: the greatest and over half"
    given: {a0: 0x401e000000000001}
  - name: "FP64 to s4: a step past the greatest"
    given: {a0: 0x4020000000000000}
  - name: "FP64 to s4: out of range"
    given: {a0: 0x4023000000000000}
  - name: "FP64 to s4: minus a step past the greatest"
    given: {a0: 0xc022000000000000}
  - name: "FP64 to s4: minus out of range"
    given: {a0: 0xc025000000000000}
- rule: DstType gives the result's range, width and extension (FP64 to s4, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fd2s4 a0, ->t
    fcvtp.fd2s4 a1, ->t
    fcvtp.fd2s4 a2, ->t
    fcvtp.fd2s4 a3, ->t
    fcvtp.fd2s4 a4, ->u
    fcvtp.fd2s4 a5, ->u
    fcvtp.fd2s4 a6, ->u
    fcvtp.fd2s4 a7, ->u
  cases:
  - name: "FP64 to s4: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x4000000000000000, a3: 0x3ff0000000000000, a4: 0x401c000000000000, a5: 0xc000000000000000, a6: 0xbff0000000000000, a7: 0xc020000000000000}
    expect: {t: [1, 2, 0, 0], u: [-8, -1, -2, 7]}
  - name: "FP64 to s4: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x3fdfffffffffffff, a5: 0x3fe0000000000000, a6: 0x3fe0000000000001, a7: 0x4000000000000001}
    expect: {t: [-1, 2, 0, 1], u: [3, 1, 1, 1], flags: inexact}
  - name: "FP64 to s4: even GRS 100, and 7 more"
    given: {a0: 0x4004000000000000, a1: 0x4004000000000001, a2: 0x3ff7ffffffffffff, a3: 0x3ff8000000000000, a4: 0x3ff8000000000001, a5: 0xbfdfffffffffffff, a6: 0xbfe0000000000000, a7: 0xbfe0000000000001}
    expect: {t: [2, 2, 3, 3], u: [0, 0, 0, 2], flags: inexact}
  - name: "FP64 to s4: minus even GRS 001, and 7 more"
    given: {a0: 0xc000000000000001, a1: 0xc004000000000000, a2: 0xc004000000000001, a3: 0xbff7ffffffffffff, a4: 0xbff8000000000000, a5: 0xbff8000000000001, a6: 0xc020ffffffffffff, a7: 0xc021000000000000}
    expect: {t: [-1, -2, -2, -2], u: [-8, -8, -1, -1], flags: inexact}
  - name: "FP64 to s4: minus the greatest and over half"
    given: {a0: 0xc021000000000001}
    run: fcvtp.fd2s4 a0, ->t
    expect: {t: [-8], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to s2)
  tags: [numeric-profile]
  given: {a0: 0x3ff8000000000000}
  run: fcvtp.fd2s2 a0, ->t
  expect:
  - {t: [0xfffffffffffffffe ignoring 0x1], flags: invalid}
  - {t: [0x0 ignoring 0x1], flags: invalid}
  - {t: [0xfffffffffffffffe ignoring 0x1], flags: overflow inexact}
  - {t: [0x0 ignoring 0x1], flags: overflow inexact}
  cases:
  - name: "FP64 to s2: 1.5"
  - name: "FP64 to s2: inf"
    given: {a0: 0x7ff0000000000000}
    expect:
    - {t: [0xfffffffffffffffe ignoring 0x1], flags: invalid}
    - {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP64 to s2: -inf"
    given: {a0: 0xfff0000000000000}
    expect:
    - {t: [0xfffffffffffffffe ignoring 0x1], flags: invalid}
    - {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP64 to s2: -nan"
    given: {a0: 0xfff8000000000001}
    expect:
    - {t: [0xfffffffffffffffe ignoring 0x1], flags: invalid}
    - {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP64 to s2: snan"
    given: {a0: 0x7ff0000000000001}
    expect:
    - {t: [0xfffffffffffffffe ignoring 0x1], flags: invalid}
    - {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP64 to s2: the greatest and under half"
    given: {a0: 0x3ff7ffffffffffff}
  - name: "FP64 to s2: the greatest and half"
  - name: "FP64 to s2: the greatest and over half"
    given: {a0: 0x3ff8000000000001}
  - name: "FP64 to s2: a step past the greatest"
    given: {a0: 0x4000000000000000}
  - name: "FP64 to s2: out of range"
    given: {a0: 0x400c000000000000}
  - name: "FP64 to s2: minus a step past the greatest"
    given: {a0: 0xc008000000000000}
  - name: "FP64 to s2: minus out of range"
    given: {a0: 0xc012000000000000}
- rule: DstType gives the result's range, width and extension (FP64 to s2, several at once)
  tags: [numeric-profile]
  given: {a2: 0xbff8000000000000}
  cases:
  - name: "FP64 to s2: 0, and 4 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff0000000000000, a3: 0xbff0000000000000, a4: 0xc000000000000000}
    run: fcvtp.fd2s2 a0, ->t; fcvtp.fd2s2 a1, ->t; fcvtp.fd2s2 a2, ->t; fcvtp.fd2s2 a3, ->t; fcvtp.fd2s2 a4, ->u
    expect: {t: [-1, 1, 0, 0], u: [-2]}
  - name: "FP64 to s2: tiny, and 7 more"
    given: {a0: 1, a1: 0x8000000000000001, a3: 0x3fdfffffffffffff, a4: 0x3fe0000000000000, a5: 0x3fe0000000000001, a6: 0xbfdfffffffffffff, a7: 0xbfe0000000000000}
    run: |
      fcvtp.fd2s2 a0, ->t
      fcvtp.fd2s2 a1, ->t
      fcvtp.fd2s2 a2, ->t
      fcvtp.fd2s2 a3, ->t
      fcvtp.fd2s2 a4, ->u
      fcvtp.fd2s2 a5, ->u
      fcvtp.fd2s2 a6, ->u
      fcvtp.fd2s2 a7, ->u
    expect: {t: [1, -1, 0, 1], u: [0, 0, 1, 1], flags: inexact}
  - name: "FP64 to s2: minus zero and over half, and 6 more"
    given: {a0: 0xbfe0000000000001, a1: 0xbff7ffffffffffff, a3: 0xbff8000000000001, a4: 0xc003ffffffffffff, a5: 0xc004000000000000, a6: 0xc004000000000001}
    run: fcvtp.fd2s2 a0, ->t; fcvtp.fd2s2 a1, ->t; fcvtp.fd2s2 a2, ->t; fcvtp.fd2s2 a3, ->t; fcvtp.fd2s2 a4, ->u; fcvtp.fd2s2 a5, ->u; fcvtp.fd2s2 a6, ->u
    expect: {t: [-1, -1, -1, 0], u: [-2, -2, -2], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP64 to s1)
  tags: [numeric-profile]
  given: {a0: 0x3fdfffffffffffff}
  run: fcvtp.fd2s1 a0, ->t
  expect:
  - {t: [-1], flags: invalid}
  - {t: [0], flags: invalid}
  - {t: [-1], flags: overflow inexact}
  - {t: [0], flags: overflow inexact}
  cases:
  - name: "FP64 to s1: tiny"
    given: {a0: 1}
  - name: "FP64 to s1: 1.5"
    given: {a0: 0x3ff8000000000000}
  - name: "FP64 to s1: inf"
    given: {a0: 0x7ff0000000000000}
    expect:
    - {t: [-1], flags: invalid}
    - {t: [0], flags: invalid}
  - name: "FP64 to s1: -inf"
    given: {a0: 0xfff0000000000000}
    expect:
    - {t: [-1], flags: invalid}
    - {t: [0], flags: invalid}
  - name: "FP64 to s1: -nan"
    given: {a0: 0xfff8000000000001}
    expect:
    - {t: [-1], flags: invalid}
    - {t: [0], flags: invalid}
  - name: "FP64 to s1: snan"
    given: {a0: 0x7ff0000000000001}
    expect:
    - {t: [-1], flags: invalid}
    - {t: [0], flags: invalid}
  - name: "FP64 to s1: zero and under half"
  - name: "FP64 to s1: zero and half"
    given: {a0: 0x3fe0000000000000}
  - name: "FP64 to s1: zero and over half"
    given: {a0: 0x3fe0000000000001}
  - name: "FP64 to s1: the greatest and under half"
  - name: "FP64 to s1: the greatest and half"
    given: {a0: 0x3fe0000000000000}
  - name: "FP64 to s1: the greatest and over half"
    given: {a0: 0x3fe0000000000001}
  - name: "FP64 to s1: a step past the greatest"
    given: {a0: 0x3ff0000000000000}
  - name: "FP64 to s1: out of range"
    given: {a0: 0x4004000000000000}
  - name: "FP64 to s1: minus a step past the greatest"
    given: {a0: 0xc000000000000000}
  - name: "FP64 to s1: minus out of range"
    given: {a0: 0xc00c000000000000}
- rule: DstType gives the result's range, width and extension (FP64 to s1, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to s1: 0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0xbff0000000000000}
    run: fcvtp.fd2s1 a0, ->t; fcvtp.fd2s1 a1, ->t; fcvtp.fd2s1 a2, ->t
    expect: {t: [-1, 0, 0]}
  - name: "FP64 to s1: -tiny, and 7 more"
    given: {a0: 0x8000000000000001, a1: 0xbff8000000000000, a2: 0xbfdfffffffffffff, a3: 0xbfe0000000000000, a4: 0xbfe0000000000001, a5: 0xbff7ffffffffffff, a6: 0xbff8000000000000, a7: 0xbff8000000000001}
    run: |
      fcvtp.fd2s1 a0, ->t
      fcvtp.fd2s1 a1, ->t
      fcvtp.fd2s1 a2, ->t
      fcvtp.fd2s1 a3, ->t
      fcvtp.fd2s1 a4, ->u
      fcvtp.fd2s1 a5, ->u
      fcvtp.fd2s1 a6, ->u
      fcvtp.fd2s1 a7, ->u
    expect: {t: [0, 0, -1, 0], u: [-1, -1, -1, 0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to ud)
  tags: [numeric-profile]
  run: fcvtp.fs2ud a0, ->t
  cases:
  - name: "FP32 to ud: zero and under half"
    given: {a0: 0x3effffff}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to ud: zero and half"
    given: {a0: 0x3f000000}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to ud: zero and over half"
    given: {a0: 0x3f000001}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to ud: even GRS 001"
    given: {a0: 0x40000001}
  - name: "FP32 to ud: even GRS 010"
    given: {a0: 0x40100000}
  - name: "FP32 to ud: even GRS 011"
    given: {a0: 0x401fffff}
  - name: "FP32 to ud: even GRS 100"
    given: {a0: 0x40200000}
  - name: "FP32 to ud: even GRS 101"
    given: {a0: 0x40200001}
  - name: "FP32 to ud: even GRS 110"
    given: {a0: 0x40300000}
  - name: "FP32 to ud: even GRS 111"
    given: {a0: 0x403fffff}
  - name: "FP32 to ud: a step past the greatest"
    given: {a0: 0x5f800000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP32 to ud: out of range"
    given: {a0: 0x5f800001}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP32 to ud: minus a step past the greatest"
    given: {a0: 0xbf800000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP32 to ud: minus out of range"
    given: {a0: 0xc0200000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP32 to ud, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to ud: even GRS 000, and 1 more"
    given: {a0: 0x40000000, a1: 0x3f800000}
    run: fcvtp.fs2ud a0, ->t; fcvtp.fs2ud a1, ->t
    expect: {t: [1, 2]}
  - name: "FP32 to ud: odd GRS 001, and 7 more"
    given: {a0: 0x3f800001, a1: 0x3fa00000, a2: 0x3fbfffff, a3: 0x3fc00000, a4: 0x3fc00001, a5: 0x3fe00000, a6: 0x3fffffff, a7: 0xbeffffff}
    run: |
      fcvtp.fs2ud a0, ->t
      fcvtp.fs2ud a1, ->t
      fcvtp.fs2ud a2, ->t
      fcvtp.fs2ud a3, ->t
      fcvtp.fs2ud a4, ->u
      fcvtp.fs2ud a5, ->u
      fcvtp.fs2ud a6, ->u
      fcvtp.fs2ud a7, ->u
    expect: {t: [2, 2, 2, 2], u: [0, 2, 2, 2], flags: inexact}
  - name: "FP32 to ud: minus zero and half, and 4 more"
    given: {a0: 0xbf000000, a1: 0xbf000001, a2: 0xbeffffff, a3: 0xbf000000, a4: 0xbf000001}
    run: fcvtp.fs2ud a0, ->t; fcvtp.fs2ud a1, ->t; fcvtp.fs2ud a2, ->t; fcvtp.fs2ud a3, ->t; fcvtp.fs2ud a4, ->u
    expect: {t: [0, 0, 0, 0], u: [0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to uw)
  tags: [numeric-profile]
  run: fcvtp.fs2uw a0, ->t
  cases:
  - name: "FP32 to uw: zero and under half"
    given: {a0: 0x3effffff}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to uw: zero and half"
    given: {a0: 0x3f000000}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to uw: zero and over half"
    given: {a0: 0x3f000001}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to uw: even GRS 001"
    given: {a0: 0x40000001}
  - name: "FP32 to uw: even GRS 010"
    given: {a0: 0x40100000}
  - name: "FP32 to uw: even GRS 011"
    given: {a0: 0x401fffff}
  - name: "FP32 to uw: even GRS 100"
    given: {a0: 0x40200000}
  - name: "FP32 to uw: even GRS 101"
    given: {a0: 0x40200001}
  - name: "FP32 to uw: even GRS 110"
    given: {a0: 0x40300000}
  - name: "FP32 to uw: even GRS 111"
    given: {a0: 0x403fffff}
  - name: "FP32 to uw: a step past the greatest"
    given: {a0: 0x4f800000}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP32 to uw: out of range"
    given: {a0: 0x4f800001}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP32 to uw: minus a step past the greatest"
    given: {a0: 0xbf800000}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP32 to uw: minus out of range"
    given: {a0: 0xc0200000}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP32 to uw, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to uw: even GRS 000, and 1 more"
    given: {a0: 0x40000000, a1: 0x3f800000}
    run: fcvtp.fs2uw a0, ->t; fcvtp.fs2uw a1, ->t
    expect: {t: [1, 2]}
  - name: "FP32 to uw: odd GRS 001, and 7 more"
    given: {a0: 0x3f800001, a1: 0x3fa00000, a2: 0x3fbfffff, a3: 0x3fc00000, a4: 0x3fc00001, a5: 0x3fe00000, a6: 0x3fffffff, a7: 0xbeffffff}
    run: |
      fcvtp.fs2uw a0, ->t
      fcvtp.fs2uw a1, ->t
      fcvtp.fs2uw a2, ->t
      fcvtp.fs2uw a3, ->t
      fcvtp.fs2uw a4, ->u
      fcvtp.fs2uw a5, ->u
      fcvtp.fs2uw a6, ->u
      fcvtp.fs2uw a7, ->u
    expect: {t: [2, 2, 2, 2], u: [0, 2, 2, 2], flags: inexact}
  - name: "FP32 to uw: minus zero and half, and 4 more"
    given: {a0: 0xbf000000, a1: 0xbf000001, a2: 0xbeffffff, a3: 0xbf000000, a4: 0xbf000001}
    run: fcvtp.fs2uw a0, ->t; fcvtp.fs2uw a1, ->t; fcvtp.fs2uw a2, ->t; fcvtp.fs2uw a3, ->t; fcvtp.fs2uw a4, ->u
    expect: {t: [0, 0, 0, 0], u: [0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to uh)
  tags: [numeric-profile]
  run: fcvtp.fs2uh a0, ->t
  expect:
  - {t: [0x0 ignoring 0xffff], flags: invalid}
  - {t: [0x0 ignoring 0xffff], flags: overflow inexact}
  cases:
  - name: "FP32 to uh: -1.5"
    given: {a0: 0xbfc00000}
  - name: "FP32 to uh: inf"
    given: {a0: 0x7f800000}
    expect: {t: [0x0 ignoring 0xffff], flags: invalid}
  - name: "FP32 to uh: -inf"
    given: {a0: 0xff800000}
    expect: {t: [0x0 ignoring 0xffff], flags: invalid}
  - name: "FP32 to uh: -nan"
    given: {a0: 0xffc00001}
    expect: {t: [0x0 ignoring 0xffff], flags: invalid}
  - name: "FP32 to uh: snan"
    given: {a0: 0x7f800001}
    expect: {t: [0x0 ignoring 0xffff], flags: invalid}
  - name: "FP32 to uh: the greatest and under half"
    given: {a0: 0x477fff7f}
  - name: "FP32 to uh: the greatest and half"
    given: {a0: 0x477fff80}
  - name: "FP32 to uh: the greatest and over half"
    given: {a0: 0x477fff81}
  - name: "FP32 to uh: a step past the greatest"
    given: {a0: 0x47800000}
  - name: "FP32 to uh: out of range"
    given: {a0: 0x478000c0}
  - name: "FP32 to uh: minus a step past the greatest"
    given: {a0: 0xbf800000}
  - name: "FP32 to uh: minus out of range"
    given: {a0: 0xc0200000}
- rule: DstType gives the result's range, width and extension (FP32 to uh, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2uh a0, ->t
    fcvtp.fs2uh a1, ->t
    fcvtp.fs2uh a2, ->t
    fcvtp.fs2uh a3, ->t
    fcvtp.fs2uh a4, ->u
    fcvtp.fs2uh a5, ->u
    fcvtp.fs2uh a6, ->u
    fcvtp.fs2uh a7, ->u
  cases:
  - name: "FP32 to uh: 0, and 4 more"
    given: {a1: 0x80000000, a2: 0x40000000, a3: 0x3f800000, a4: 0x477fff00}
    run: fcvtp.fs2uh a0, ->t; fcvtp.fs2uh a1, ->t; fcvtp.fs2uh a2, ->t; fcvtp.fs2uh a3, ->t; fcvtp.fs2uh a4, ->u
    expect: {t: [1, 2, 0, 0], u: [0xffff]}
  - name: "FP32 to uh: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3fc00000, a3: 0x3effffff, a4: 0x3f000000, a5: 0x3f000001, a6: 0x40000001, a7: 0x40200000}
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP32 to uh: even GRS 101, and 7 more"
    given: {a0: 0x40200001, a1: 0x3fbfffff, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xbeffffff, a5: 0xbf000000, a6: 0xbf000001, a7: 0xbeffffff}
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP32 to uh: minus the greatest and half, and 1 more"
    given: {a0: 0xbf000000, a1: 0xbf000001}
    run: fcvtp.fs2uh a0, ->t; fcvtp.fs2uh a1, ->t
    expect: {t: [0, 0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to ub)
  tags: [numeric-profile]
  run: fcvtp.fs2ub a0, ->t
  expect:
  - {t: [0x0 ignoring 0xff], flags: invalid}
  - {t: [0x0 ignoring 0xff], flags: overflow inexact}
  cases:
  - name: "FP32 to ub: -1.5"
    given: {a0: 0xbfc00000}
  - name: "FP32 to ub: inf"
    given: {a0: 0x7f800000}
    expect: {t: [0x0 ignoring 0xff], flags: invalid}
  - name: "FP32 to ub: -inf"
    given: {a0: 0xff800000}
    expect: {t: [0x0 ignoring 0xff], flags: invalid}
  - name: "FP32 to ub: -nan"
    given: {a0: 0xffc00001}
    expect: {t: [0x0 ignoring 0xff], flags: invalid}
  - name: "FP32 to ub: snan"
    given: {a0: 0x7f800001}
    expect: {t: [0x0 ignoring 0xff], flags: invalid}
  - name: "FP32 to ub: the greatest and under half"
    given: {a0: 0x437f7fff}
  - name: "FP32 to ub: the greatest and half"
    given: {a0: 0x437f8000}
  - name: "FP32 to ub: the greatest and over half"
    given: {a0: 0x437f8001}
  - name: "FP32 to ub: a step past the greatest"
    given: {a0: 0x43800000}
  - name: "FP32 to ub: out of range"
    given: {a0: 0x4380c000}
  - name: "FP32 to ub: minus a step past the greatest"
    given: {a0: 0xbf800000}
  - name: "FP32 to ub: minus out of range"
    given: {a0: 0xc0200000}
- rule: DstType gives the result's range, width and extension (FP32 to ub, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2ub a0, ->t
    fcvtp.fs2ub a1, ->t
    fcvtp.fs2ub a2, ->t
    fcvtp.fs2ub a3, ->t
    fcvtp.fs2ub a4, ->u
    fcvtp.fs2ub a5, ->u
    fcvtp.fs2ub a6, ->u
    fcvtp.fs2ub a7, ->u
  cases:
  - name: "FP32 to ub: 0, and 4 more"
    given: {a1: 0x80000000, a2: 0x40000000, a3: 0x3f800000, a4: 0x437f0000}
    run: fcvtp.fs2ub a0, ->t; fcvtp.fs2ub a1, ->t; fcvtp.fs2ub a2, ->t; fcvtp.fs2ub a3, ->t; fcvtp.fs2ub a4, ->u
    expect: {t: [1, 2, 0, 0], u: [0xff]}
  - name: "FP32 to ub: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3fc00000, a3: 0x3effffff, a4: 0x3f000000, a5: 0x3f000001, a6: 0x40000001, a7: 0x40200000}
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP32 to ub: even GRS 101, and 7 more"
    given: {a0: 0x40200001, a1: 0x3fbfffff, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xbeffffff, a5: 0xbf000000, a6: 0xbf000001, a7: 0xbeffffff}
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP32 to ub: minus the greatest and half, and 1 more"
    given: {a0: 0xbf000000, a1: 0xbf000001}
    run: fcvtp.fs2ub a0, ->t; fcvtp.fs2ub a1, ->t
    expect: {t: [0, 0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to u4)
  tags: [numeric-profile]
  run: fcvtp.fs2u4 a0, ->t
  expect:
  - {t: [0x0 ignoring 0xf], flags: invalid}
  - {t: [0x0 ignoring 0xf], flags: overflow inexact}
  cases:
  - name: "FP32 to u4: -1.5"
    given: {a0: 0xbfc00000}
  - name: "FP32 to u4: inf"
    given: {a0: 0x7f800000}
    expect: {t: [0x0 ignoring 0xf], flags: invalid}
  - name: "FP32 to u4: -inf"
    given: {a0: 0xff800000}
    expect: {t: [0x0 ignoring 0xf], flags: invalid}
  - name: "FP32 to u4: -nan"
    given: {a0: 0xffc00001}
    expect: {t: [0x0 ignoring 0xf], flags: invalid}
  - name: "FP32 to u4: snan"
    given: {a0: 0x7f800001}
    expect: {t: [0x0 ignoring 0xf], flags: invalid}
  - name: "FP32 to u4: the greatest and under half"
    given: {a0: 0x4177ffff}
  - name: "FP32 to u4: the greatest and half"
    given: {a0: 0x41780000}
  - name: "FP32 to u4: the greatest and over half"
    given: {a0: 0x41780001}
  - name: "FP32 to u4: a step past the greatest"
    given: {a0: 0x41800000}
  - name: "FP32 to u4: out of range"
    given: {a0: 0x418c0000}
  - name: "FP32 to u4: minus a step past the greatest"
    given: {a0: 0xbf800000}
  - name: "FP32 to u4: minus out of range"
    given: {a0: 0xc0200000}
- rule: DstType gives the result's range, width and extension (FP32 to u4, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2u4 a0, ->t
    fcvtp.fs2u4 a1, ->t
    fcvtp.fs2u4 a2, ->t
    fcvtp.fs2u4 a3, ->t
    fcvtp.fs2u4 a4, ->u
    fcvtp.fs2u4 a5, ->u
    fcvtp.fs2u4 a6, ->u
    fcvtp.fs2u4 a7, ->u
  cases:
  - name: "FP32 to u4: 0, and 4 more"
    given: {a1: 0x80000000, a2: 0x40000000, a3: 0x3f800000, a4: 0x41700000}
    run: fcvtp.fs2u4 a0, ->t; fcvtp.fs2u4 a1, ->t; fcvtp.fs2u4 a2, ->t; fcvtp.fs2u4 a3, ->t; fcvtp.fs2u4 a4, ->u
    expect: {t: [1, 2, 0, 0], u: [15]}
  - name: "FP32 to u4: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3fc00000, a3: 0x3effffff, a4: 0x3f000000, a5: 0x3f000001, a6: 0x40000001, a7: 0x40200000}
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP32 to u4: even GRS 101, and 7 more"
    given: {a0: 0x40200001, a1: 0x3fbfffff, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xbeffffff, a5: 0xbf000000, a6: 0xbf000001, a7: 0xbeffffff}
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP32 to u4: minus the greatest and half, and 1 more"
    given: {a0: 0xbf000000, a1: 0xbf000001}
    run: fcvtp.fs2u4 a0, ->t; fcvtp.fs2u4 a1, ->t
    expect: {t: [0, 0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to u2)
  tags: [numeric-profile]
  run: fcvtp.fs2u2 a0, ->t
  expect:
  - {t: [0x0 ignoring 0x3], flags: invalid}
  - {t: [0x0 ignoring 0x3], flags: overflow inexact}
  cases:
  - name: "FP32 to u2: -1.5"
    given: {a0: 0xbfc00000}
  - name: "FP32 to u2: inf"
    given: {a0: 0x7f800000}
    expect: {t: [0x0 ignoring 0x3], flags: invalid}
  - name: "FP32 to u2: -inf"
    given: {a0: 0xff800000}
    expect: {t: [0x0 ignoring 0x3], flags: invalid}
  - name: "FP32 to u2: -nan"
    given: {a0: 0xffc00001}
    expect: {t: [0x0 ignoring 0x3], flags: invalid}
  - name: "FP32 to u2: snan"
    given: {a0: 0x7f800001}
    expect: {t: [0x0 ignoring 0x3], flags: invalid}
  - name: "FP32 to u2: the greatest and under half"
    given: {a0: 0x405fffff}
  - name: "FP32 to u2: the greatest and half"
    given: {a0: 0x40600000}
  - name: "FP32 to u2: the greatest and over half"
    given: {a0: 0x40600001}
  - name: "FP32 to u2: a step past the greatest"
    given: {a0: 0x40800000}
  - name: "FP32 to u2: out of range"
    given: {a0: 0x40b00000}
  - name: "FP32 to u2: minus a step past the greatest"
    given: {a0: 0xbf800000}
  - name: "FP32 to u2: minus out of range"
    given: {a0: 0xc0200000}
- rule: DstType gives the result's range, width and extension (FP32 to u2, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2u2 a0, ->t
    fcvtp.fs2u2 a1, ->t
    fcvtp.fs2u2 a2, ->t
    fcvtp.fs2u2 a3, ->t
    fcvtp.fs2u2 a4, ->u
    fcvtp.fs2u2 a5, ->u
    fcvtp.fs2u2 a6, ->u
    fcvtp.fs2u2 a7, ->u
  cases:
  - name: "FP32 to u2: 0, and 4 more"
    given: {a1: 0x80000000, a2: 0x40000000, a3: 0x3f800000, a4: 0x40400000}
    run: fcvtp.fs2u2 a0, ->t; fcvtp.fs2u2 a1, ->t; fcvtp.fs2u2 a2, ->t; fcvtp.fs2u2 a3, ->t; fcvtp.fs2u2 a4, ->u
    expect: {t: [1, 2, 0, 0], u: [3]}
  - name: "FP32 to u2: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3fc00000, a3: 0x3effffff, a4: 0x3f000000, a5: 0x3f000001, a6: 0x40000001, a7: 0x40200000}
    expect: {t: [1, 2, 0, 1], u: [3, 3, 1, 1], flags: inexact}
  - name: "FP32 to u2: even GRS 101, and 7 more"
    given: {a0: 0x40200001, a1: 0x3fbfffff, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xbeffffff, a5: 0xbf000000, a6: 0xbf000001, a7: 0xbeffffff}
    expect: {t: [2, 2, 2, 3], u: [0, 0, 0, 0], flags: inexact}
  - name: "FP32 to u2: minus the greatest and half, and 1 more"
    given: {a0: 0xbf000000, a1: 0xbf000001}
    run: fcvtp.fs2u2 a0, ->t; fcvtp.fs2u2 a1, ->t
    expect: {t: [0, 0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to u1)
  tags: [numeric-profile]
  given: {a0: 0x3fc00000}
  run: fcvtp.fs2u1 a0, ->t
  expect:
  - {t: [0x0 ignoring 0x1], flags: invalid}
  - {t: [0x0 ignoring 0x1], flags: overflow inexact}
  cases:
  - name: "FP32 to u1: 1.5"
  - name: "FP32 to u1: -1.5"
    given: {a0: 0xbfc00000}
  - name: "FP32 to u1: inf"
    given: {a0: 0x7f800000}
    expect: {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP32 to u1: -inf"
    given: {a0: 0xff800000}
    expect: {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP32 to u1: -nan"
    given: {a0: 0xffc00001}
    expect: {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP32 to u1: snan"
    given: {a0: 0x7f800001}
    expect: {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP32 to u1: the greatest and under half"
    given: {a0: 0x3fbfffff}
  - name: "FP32 to u1: the greatest and half"
  - name: "FP32 to u1: the greatest and over half"
    given: {a0: 0x3fc00001}
  - name: "FP32 to u1: a step past the greatest"
    given: {a0: 0x40000000}
  - name: "FP32 to u1: out of range"
    given: {a0: 0x40600000}
  - name: "FP32 to u1: minus a step past the greatest"
    given: {a0: 0xbf800000}
  - name: "FP32 to u1: minus out of range"
    given: {a0: 0xc0200000}
- rule: DstType gives the result's range, width and extension (FP32 to u1, several at once)
  tags: [numeric-profile]
  run: fcvtp.fs2u1 a0, ->t; fcvtp.fs2u1 a1, ->t; fcvtp.fs2u1 a2, ->t
  cases:
  - name: "FP32 to u1: 0, and 2 more"
    given: {a1: 0x80000000, a2: 0x3f800000}
    expect: {t: [1, 0, 0]}
  - name: "FP32 to u1: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3effffff, a3: 0x3f000000, a4: 0x3f000001, a5: 0xbeffffff, a6: 0xbf000000, a7: 0xbf000001}
    run: |
      fcvtp.fs2u1 a0, ->t
      fcvtp.fs2u1 a1, ->t
      fcvtp.fs2u1 a2, ->t
      fcvtp.fs2u1 a3, ->t
      fcvtp.fs2u1 a4, ->u
      fcvtp.fs2u1 a5, ->u
      fcvtp.fs2u1 a6, ->u
      fcvtp.fs2u1 a7, ->u
    expect: {t: [1, 1, 0, 1], u: [0, 0, 0, 1], flags: inexact}
  - name: "FP32 to u1: minus the greatest and under half, and 2 more"
    given: {a0: 0xbeffffff, a1: 0xbf000000, a2: 0xbf000001}
    expect: {t: [0, 0, 0], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to bool, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to bool: 0, and 1 more"
    given: {a1: 0x3f800000}
    run: fcvtp.fs2bool a0, ->t; fcvtp.fs2bool a1, ->t
    expect: {t: [1, 0]}
- rule: DstType gives the result's range, width and extension (FP32 to sd)
  tags: [numeric-profile]
  run: fcvtp.fs2sd a0, ->t
  cases:
  - name: "FP32 to sd: zero and under half"
    given: {a0: 0x3effffff}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to sd: zero and half"
    given: {a0: 0x3f000000}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to sd: zero and over half"
    given: {a0: 0x3f000001}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to sd: even GRS 001"
    given: {a0: 0x40000001}
  - name: "FP32 to sd: even GRS 010"
    given: {a0: 0x40100000}
  - name: "FP32 to sd: even GRS 011"
    given: {a0: 0x401fffff}
  - name: "FP32 to sd: even GRS 100"
    given: {a0: 0x40200000}
  - name: "FP32 to sd: even GRS 101"
    given: {a0: 0x40200001}
  - name: "FP32 to sd: even GRS 110"
    given: {a0: 0x40300000}
  - name: "FP32 to sd: even GRS 111"
    given: {a0: 0x403fffff}
  - name: "FP32 to sd: a step past the greatest"
    given: {a0: 0x5f000000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP32 to sd: out of range"
    given: {a0: 0x5f000001}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP32 to sd: minus out of range"
    given: {a0: 0xdf000001}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP32 to sd, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2sd a0, ->t
    fcvtp.fs2sd a1, ->t
    fcvtp.fs2sd a2, ->t
    fcvtp.fs2sd a3, ->t
    fcvtp.fs2sd a4, ->u
    fcvtp.fs2sd a5, ->u
    fcvtp.fs2sd a6, ->u
    fcvtp.fs2sd a7, ->u
  cases:
  - name: "FP32 to sd: even GRS 000, and 4 more"
    given: {a0: 0x40000000, a1: 0x3f800000, a2: 0xc0000000, a3: 0xbf800000, a4: 0xdf000000}
    run: fcvtp.fs2sd a0, ->t; fcvtp.fs2sd a1, ->t; fcvtp.fs2sd a2, ->t; fcvtp.fs2sd a3, ->t; fcvtp.fs2sd a4, ->u
    expect: {t: [-1, -2, 1, 2], u: [0x8000000000000000]}
  - name: "FP32 to sd: odd GRS 001, and 7 more"
    given: {a0: 0x3f800001, a1: 0x3fa00000, a2: 0x3fbfffff, a3: 0x3fc00000, a4: 0x3fc00001, a5: 0x3fe00000, a6: 0x3fffffff, a7: 0xbeffffff}
    expect: {t: [2, 2, 2, 2], u: [0, 2, 2, 2], flags: inexact}
  - name: "FP32 to sd: minus zero and half, and 7 more"
    given: {a0: 0xbf000000, a1: 0xbf000001, a2: 0xc0000001, a3: 0xc0100000, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xc0200001, a7: 0xc0300000}
    expect: {t: [-2, -2, 0, 0], u: [-2, -2, -2, -2], flags: inexact}
  - name: "FP32 to sd: minus even GRS 111, and 7 more"
    given: {a0: 0xc03fffff, a1: 0xbf800001, a2: 0xbfa00000, a3: 0xbfbfffff, a4: 0xbfc00000, a5: 0xbfc00001, a6: 0xbfe00000, a7: 0xbfffffff}
    expect: {t: [-1, -1, -1, -2], u: [-1, -1, -1, -1], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to sw)
  tags: [numeric-profile]
  run: fcvtp.fs2sw a0, ->t
  cases:
  - name: "FP32 to sw: zero and under half"
    given: {a0: 0x3effffff}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to sw: zero and half"
    given: {a0: 0x3f000000}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to sw: zero and over half"
    given: {a0: 0x3f000001}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to sw: even GRS 001"
    given: {a0: 0x40000001}
  - name: "FP32 to sw: even GRS 010"
    given: {a0: 0x40100000}
  - name: "FP32 to sw: even GRS 011"
    given: {a0: 0x401fffff}
  - name: "FP32 to sw: even GRS 100"
    given: {a0: 0x40200000}
  - name: "FP32 to sw: even GRS 101"
    given: {a0: 0x40200001}
  - name: "FP32 to sw: even GRS 110"
    given: {a0: 0x40300000}
  - name: "FP32 to sw: even GRS 111"
    given: {a0: 0x403fffff}
  - name: "FP32 to sw: a step past the greatest"
    given: {a0: 0x4f000000}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP32 to sw: out of range"
    given: {a0: 0x4f000001}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP32 to sw: minus out of range"
    given: {a0: 0xcf000001}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
- rule: DstType gives the result's range, width and extension (FP32 to sw, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2sw a0, ->t
    fcvtp.fs2sw a1, ->t
    fcvtp.fs2sw a2, ->t
    fcvtp.fs2sw a3, ->t
    fcvtp.fs2sw a4, ->u
    fcvtp.fs2sw a5, ->u
    fcvtp.fs2sw a6, ->u
    fcvtp.fs2sw a7, ->u
  cases:
  - name: "FP32 to sw: even GRS 000, and 4 more"
    given: {a0: 0x40000000, a1: 0x3f800000, a2: 0xc0000000, a3: 0xbf800000, a4: 0xcf000000}
    run: *run1
    expect: {t: [-1, -2, 1, 2], u: [0xffffffff80000000]}
  - name: "FP32 to sw: odd GRS 001, and 7 more"
    given: {a0: 0x3f800001, a1: 0x3fa00000, a2: 0x3fbfffff, a3: 0x3fc00000, a4: 0x3fc00001, a5: 0x3fe00000, a6: 0x3fffffff, a7: 0xbeffffff}
    expect: {t: [2, 2, 2, 2], u: [0, 2, 2, 2], flags: inexact}
  - name: "FP32 to sw: minus zero and half, and 7 more"
    given: {a0: 0xbf000000, a1: 0xbf000001, a2: 0xc0000001, a3: 0xc0100000, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xc0200001, a7: 0xc0300000}
    expect: {t: [-2, -2, 0, 0], u: [-2, -2, -2, -2], flags: inexact}
  - name: "FP32 to sw: minus even GRS 111, and 7 more"
    given: {a0: 0xc03fffff, a1: 0xbf800001, a2: 0xbfa00000, a3: 0xbfbfffff, a4: 0xbfc00000, a5: 0xbfc00001, a6: 0xbfe00000, a7: 0xbfffffff}
    expect: {t: [-1, -1, -1, -2], u: [-1, -1, -1, -1], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to sh)
  tags: [numeric-profile]
  run: fcvtp.fs2sh a0, ->t
  expect:
  - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
  - {t: [0x0 ignoring 0x7fff], flags: invalid}
  - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: overflow inexact}
  - {t: [0x0 ignoring 0x7fff], flags: overflow inexact}
  cases:
  - name: "FP32 to sh: inf"
    given: {a0: 0x7f800000}
    expect:
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
    - {t: [0x0 ignoring 0x7fff], flags: invalid}
  - name: "FP32 to sh: -inf"
    given: {a0: 0xff800000}
    expect:
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
    - {t: [0x0 ignoring 0x7fff], flags: invalid}
  - name: "FP32 to sh: -nan"
    given: {a0: 0xffc00001}
    expect:
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
    - {t: [0x0 ignoring 0x7fff], flags: invalid}
  - name: "FP32 to sh: snan"
    given: {a0: 0x7f800001}
    expect:
    - {t: [0xffffffffffff8000 ignoring 0x7fff], flags: invalid}
    - {t: [0x0 ignoring 0x7fff], flags: invalid}
  - name: "FP32 to sh: the greatest and under half"
    given: {a0: 0x46fffeff}
  - name: "FP32 to sh: the greatest and half"
    given: {a0: 0x46ffff00}
  - name: "FP32 to sh: the greatest and over half"
    given: {a0: 0x46ffff01}
  - name: "FP32 to sh: a step past the greatest"
    given: {a0: 0x47000000}
  - name: "FP32 to sh: out of range"
    given: {a0: 0x47000180}
  - name: "FP32 to sh: minus a step past the greatest"
    given: {a0: 0xc7000100}
  - name: "FP32 to sh: minus out of range"
    given: {a0: 0xc7000280}
- rule: DstType gives the result's range, width and extension (FP32 to sh, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2sh a0, ->t
    fcvtp.fs2sh a1, ->t
    fcvtp.fs2sh a2, ->t
    fcvtp.fs2sh a3, ->t
    fcvtp.fs2sh a4, ->u
    fcvtp.fs2sh a5, ->u
    fcvtp.fs2sh a6, ->u
    fcvtp.fs2sh a7, ->u
  cases:
  - name: "FP32 to sh: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x40000000, a3: 0x3f800000, a4: 0x46fffe00, a5: 0xc0000000, a6: 0xbf800000, a7: 0xc7000000}
    expect: {t: [1, 2, 0, 0], u: [0xffffffffffff8000, -1, -2, 0x7fff]}
  - name: "FP32 to sh: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x3effffff, a5: 0x3f000000, a6: 0x3f000001, a7: 0x40000001}
    expect: {t: [-1, 2, 0, 1], u: [3, 1, 1, 1], flags: inexact}
  - name: "FP32 to sh: even GRS 100, and 7 more"
    given: {a0: 0x40200000, a1: 0x40200001, a2: 0x3fbfffff, a3: 0x3fc00000, a4: 0x3fc00001, a5: 0xbeffffff, a6: 0xbf000000, a7: 0xbf000001}
    expect: {t: [2, 2, 3, 3], u: [0, 0, 0, 2], flags: inexact}
  - name: "FP32 to sh: minus even GRS 001, and 7 more"
    given: {a0: 0xc0000001, a1: 0xc0200000, a2: 0xc0200001, a3: 0xbfbfffff, a4: 0xbfc00000, a5: 0xbfc00001, a6: 0xc700007f, a7: 0xc7000080}
    expect: {t: [-1, -2, -2, -2], u: [0xffffffffffff8000, 0xffffffffffff8000, -1, -1], flags: inexact}
  - name: "FP32 to sh: minus the greatest and over half"
    given: {a0: 0xc7000081}
    run: fcvtp.fs2sh a0, ->t
    expect: {t: [0xffffffffffff8000], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to sb)
  tags: [numeric-profile]
  run: fcvtp.fs2sb a0, ->t
  expect:
  - {t: [0xffffffffffffff80 ignoring 0x7f], flags: invalid}
  - {t: [0x0 ignoring 0x7f], flags: invalid}
  - {t: [0xffffffffffffff80 ignoring 0x7f], flags: overflow inexact}
  - {t: [0x0 ignoring 0x7f], flags: overflow inexact}
  cases:
  - name: "FP32 to sb: inf"
    given: {a0: 0x7f800000}
    expect:
    - {t: [0xffffffffffffff80 ignoring 0x7f], flags: invalid}
    - {t: [0x0 ignoring 0x7f], flags: invalid}
  - name: "FP32 to sb: -inf"
    given: {a0: 0xff800000}
    expect:
    - {t: [0xffffffffffffff80 ignoring 0x7f], flags: invalid}
    - {t: [0x0 ignoring 0x7f], flags: invalid}
  - name: "FP32 to sb: -nan"
    given: {a0: 0xffc00001}
    expect:
    - {t: [0xffffffffffffff80 ignoring 0x7f], flags: invalid}
    - {t: [0x0 ignoring 0x7f], flags: invalid}
  - name: "FP32 to sb: snan"
    given: {a0: 0x7f800001}
    expect:
    - {t: [0xffffffffffffff80 ignoring 0x7f], flags: invalid}
    - {t: [0x0 ignoring 0x7f], flags: invalid}
  - name: "FP32 to sb: the greatest and under half"
    given: {a0: 0x42feffff}
  - name: "FP32 to sb: the greatest and half"
    given: {a0: 0x42ff0000}
  - name: "FP32 to sb: the greatest and over half"
    given: {a0: 0x42ff0001}
  - name: "FP32 to sb: a step past the greatest"
    given: {a0: 0x43000000}
  - name: "FP32 to sb: out of range"
    given: {a0: 0x43018000}
  - name: "FP32 to sb: minus a step past the greatest"
    given: {a0: 0xc3010000}
  - name: "FP32 to sb: minus out of range"
    given: {a0: 0xc3028000}
- rule: DstType gives the result's range, width and extension (FP32 to sb, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2sb a0, ->t
    fcvtp.fs2sb a1, ->t
    fcvtp.fs2sb a2, ->t
    fcvtp.fs2sb a3, ->t
    fcvtp.fs2sb a4, ->u
    fcvtp.fs2sb a5, ->u
    fcvtp.fs2sb a6, ->u
    fcvtp.fs2sb a7, ->u
  cases:
  - name: "FP32 to sb: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x40000000, a3: 0x3f800000, a4: 0x42fe0000, a5: 0xc0000000, a6: 0xbf800000, a7: 0xc3000000}
    expect: {t: [1, 2, 0, 0], u: [-128, -1, -2, 127]}
  - name: "FP32 to sb: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x3effffff, a5: 0x3f000000, a6: 0x3f000001, a7: 0x40000001}
    expect: {t: [-1, 2, 0, 1], u: [3, 1, 1, 1], flags: inexact}
  - name: "FP32 to sb: even GRS 100, and 7 more"
    given: {a0: 0x40200000, a1: 0x40200001, a2: 0x3fbfffff, a3: 0x3fc00000, a4: 0x3fc00001, a5: 0xbeffffff, a6: 0xbf000000, a7: 0xbf000001}
    expect: {t: [2, 2, 3, 3], u: [0, 0, 0, 2], flags: inexact}
  - name: "FP32 to sb: minus even GRS 001, and 7 more"
    given: {a0: 0xc0000001, a1: 0xc0200000, a2: 0xc0200001, a3: 0xbfbfffff, a4: 0xbfc00000, a5: 0xbfc00001, a6: 0xc3007fff, a7: 0xc3008000}
    expect: {t: [-1, -2, -2, -2], u: [-128, -128, -1, -1], flags: inexact}
  - name: "FP32 to sb: minus the greatest and over half"
    given: {a0: 0xc3008001}
    run: fcvtp.fs2sb a0, ->t
    expect: {t: [-128], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to s4)
  tags: [numeric-profile]
  run: fcvtp.fs2s4 a0, ->t
  expect:
  - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
  - {t: [0x0 ignoring 0x7], flags: invalid}
  - {t: [0xfffffffffffffff8 ignoring 0x7], flags: overflow inexact}
  - {t: [0x0 ignoring 0x7], flags: overflow inexact}
  cases:
  - name: "FP32 to s4: inf"
    given: {a0: 0x7f800000}
    expect:
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
    - {t: [0x0 ignoring 0x7], flags: invalid}
  - name: "FP32 to s4: -inf"
    given: {a0: 0xff800000}
    expect:
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
    - {t: [0x0 ignoring 0x7], flags: invalid}
  - name: "FP32 to s4: -nan"
    given: {a0: 0xffc00001}
    expect:
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
    - {t: [0x0 ignoring 0x7], flags: invalid}
  - name: "FP32 to s4: snan"
    given: {a0: 0x7f800001}
    expect:
    - {t: [0xfffffffffffffff8 ignoring 0x7], flags: invalid}
    - {t: [0x0 ignoring 0x7], flags: invalid}
  - name: "FP32 to s4: the greatest and under half"
    given: {a0: 0x40efffff}
  - name: "FP32 to s4: the greatest and half"
    given: {a0: 0x40f00000}
  - name: "FP32 to s4: the greatest and over half"
    given: {a0: 0x40f00001}
  - name: "FP32 to s4: a step past the greatest"
    given: {a0: 0x41000000}
  - name: "FP32 to s4: out of range"
    given: {a0: 0x41180000}
  - name: "FP32 to s4: minus a step past the greatest"
    given: {a0: 0xc1100000}
  - name: "FP32 to s4: minus out of range"
    given: {a0: 0xc1280000}
- rule: DstType gives the result's range, width and extension (FP32 to s4, several at once)
  tags: [numeric-profile]
  run: |
    fcvtp.fs2s4 a0, ->t
    fcvtp.fs2s4 a1, ->t
    fcvtp.fs2s4 a2, ->t
    fcvtp.fs2s4 a3, ->t
    fcvtp.fs2s4 a4, ->u
    fcvtp.fs2s4 a5, ->u
    fcvtp.fs2s4 a6, ->u
    fcvtp.fs2s4 a7, ->u
  cases:
  - name: "FP32 to s4: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x40000000, a3: 0x3f800000, a4: 0x40e00000, a5: 0xc0000000, a6: 0xbf800000, a7: 0xc1000000}
    expect: {t: [1, 2, 0, 0], u: [-8, -1, -2, 7]}
  - name: "FP32 to s4: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x3effffff, a5: 0x3f000000, a6: 0x3f000001, a7: 0x40000001}
    expect: {t: [-1, 2, 0, 1], u: [3, 1, 1, 1], flags: inexact}
  - name: "FP32 to s4: even GRS 100, and 7 more"
    given: {a0: 0x40200000, a1: 0x40200001, a2: 0x3fbfffff, a3: 0x3fc00000, a4: 0x3fc00001, a5: 0xbeffffff, a6: 0xbf000000, a7: 0xbf000001}
    expect: {t: [2, 2, 3, 3], u: [0, 0, 0, 2], flags: inexact}
  - name: "FP32 to s4: minus even GRS 001, and 7 more"
    given: {a0: 0xc0000001, a1: 0xc0200000, a2: 0xc0200001, a3: 0xbfbfffff, a4: 0xbfc00000, a5: 0xbfc00001, a6: 0xc107ffff, a7: 0xc1080000}
    expect: {t: [-1, -2, -2, -2], u: [-8, -8, -1, -1], flags: inexact}
  - name: "FP32 to s4: minus the greatest and over half"
    given: {a0: 0xc1080001}
    run: fcvtp.fs2s4 a0, ->t
    expect: {t: [-8], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to s2)
  tags: [numeric-profile]
  given: {a0: 0x3fc00000}
  run: fcvtp.fs2s2 a0, ->t
  expect:
  - {t: [0xfffffffffffffffe ignoring 0x1], flags: invalid}
  - {t: [0x0 ignoring 0x1], flags: invalid}
  - {t: [0xfffffffffffffffe ignoring 0x1], flags: overflow inexact}
  - {t: [0x0 ignoring 0x1], flags: overflow inexact}
  cases:
  - name: "FP32 to s2: 1.5"
  - name: "FP32 to s2: inf"
    given: {a0: 0x7f800000}
    expect:
    - {t: [0xfffffffffffffffe ignoring 0x1], flags: invalid}
    - {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP32 to s2: -inf"
    given: {a0: 0xff800000}
    expect:
    - {t: [0xfffffffffffffffe ignoring 0x1], flags: invalid}
    - {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP32 to s2: -nan"
    given: {a0: 0xffc00001}
    expect:
    - {t: [0xfffffffffffffffe ignoring 0x1], flags: invalid}
    - {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP32 to s2: snan"
    given: {a0: 0x7f800001}
    expect:
    - {t: [0xfffffffffffffffe ignoring 0x1], flags: invalid}
    - {t: [0x0 ignoring 0x1], flags: invalid}
  - name: "FP32 to s2: the greatest and under half"
    given: {a0: 0x3fbfffff}
  - name: "FP32 to s2: the greatest and half"
  - name: "FP32 to s2: the greatest and over half"
    given: {a0: 0x3fc00001}
  - name: "FP32 to s2: a step past the greatest"
    given: {a0: 0x40000000}
  - name: "FP32 to s2: out of range"
    given: {a0: 0x40600000}
  - name: "FP32 to s2: minus a step past the greatest"
    given: {a0: 0xc0400000}
  - name: "FP32 to s2: minus out of range"
    given: {a0: 0xc0900000}
- rule: DstType gives the result's range, width and extension (FP32 to s2, several at once)
  tags: [numeric-profile]
  given: {a2: 0xbfc00000}
  cases:
  - name: "FP32 to s2: 0, and 4 more"
    given: {a1: 0x80000000, a2: 0x3f800000, a3: 0xbf800000, a4: 0xc0000000}
    run: fcvtp.fs2s2 a0, ->t; fcvtp.fs2s2 a1, ->t; fcvtp.fs2s2 a2, ->t; fcvtp.fs2s2 a3, ->t; fcvtp.fs2s2 a4, ->u
    expect: {t: [-1, 1, 0, 0], u: [-2]}
  - name: "FP32 to s2: tiny, and 7 more"
    given: {a0: 1, a1: 0x80000001, a3: 0x3effffff, a4: 0x3f000000, a5: 0x3f000001, a6: 0xbeffffff, a7: 0xbf000000}
    run: |
      fcvtp.fs2s2 a0, ->t
      fcvtp.fs2s2 a1, ->t
      fcvtp.fs2s2 a2, ->t
      fcvtp.fs2s2 a3, ->t
      fcvtp.fs2s2 a4, ->u
      fcvtp.fs2s2 a5, ->u
      fcvtp.fs2s2 a6, ->u
      fcvtp.fs2s2 a7, ->u
    expect: {t: [1, -1, 0, 1], u: [0, 0, 1, 1], flags: inexact}
  - name: "FP32 to s2: minus zero and over half, and 6 more"
    given: {a0: 0xbf000001, a1: 0xbfbfffff, a3: 0xbfc00001, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xc0200001}
    run: fcvtp.fs2s2 a0, ->t; fcvtp.fs2s2 a1, ->t; fcvtp.fs2s2 a2, ->t; fcvtp.fs2s2 a3, ->t; fcvtp.fs2s2 a4, ->u; fcvtp.fs2s2 a5, ->u; fcvtp.fs2s2 a6, ->u
    expect: {t: [-1, -1, -1, 0], u: [-2, -2, -2], flags: inexact}
- rule: DstType gives the result's range, width and extension (FP32 to s1)
  tags: [numeric-profile]
  given: {a0: 0x3effffff}
  run: fcvtp.fs2s1 a0, ->t
  expect:
  - {t: [-1], flags: invalid}
  - {t: [0], flags: invalid}
  - {t: [-1], flags: overflow inexact}
  - {t: [0], flags: overflow inexact}
  cases:
  - name: "FP32 to s1: tiny"
    given: {a0: 1}
  - name: "FP32 to s1: 1.5"
    given: {a0: 0x3fc00000}
  - name: "FP32 to s1: inf"
    given: {a0: 0x7f800000}
    expect:
    - {t: [-1], flags: invalid}
    - {t: [0], flags: invalid}
  - name: "FP32 to s1: -inf"
    given: {a0: 0xff800000}
    expect:
    - {t: [-1], flags: invalid}
    - {t: [0], flags: invalid}
  - name: "FP32 to s1: -nan"
    given: {a0: 0xffc00001}
    expect:
    - {t: [-1], flags: invalid}
    - {t: [0], flags: invalid}
  - name: "FP32 to s1: snan"
    given: {a0: 0x7f800001}
    expect:
    - {t: [-1], flags: invalid}
    - {t: [0], flags: invalid}
  - name: "FP32 to s1: zero and under half"
  - name: "FP32 to s1: zero and half"
    given: {a0: 0x3f000000}
  - name: "FP32 to s1: zero and over half"
    given: {a0: 0x3f000001}
  - name: "FP32 to s1: the greatest and under half"
  - name: "FP32 to s1: the greatest and half"
    given: {a0: 0x3f000000}
  - name: "FP32 to s1: the greatest and over half"
    given: {a0: 0x3f000001}
  - name: "FP32 to s1: a step past the greatest"
    given: {a0: 0x3f800000}
  - name: "FP32 to s1: out of range"
    given: {a0: 0x40200000}
  - name: "FP32 to s1: minus a step past the greatest"
    given: {a0: 0xc0000000}
  - name: "FP32 to s1: minus out of range"
    given: {a0: 0xc0600000}
- rule: DstType gives the result's range, width and extension (FP32 to s1, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to s1: 0, and 2 more"
    given: {a1: 0x80000000, a2: 0xbf800000}
    run: fcvtp.fs2s1 a0, ->t; fcvtp.fs2s1 a1, ->t; fcvtp.fs2s1 a2, ->t
    expect: {t: [-1, 0, 0]}
  - name: "FP32 to s1: -tiny, and 7 more"
    given: {a0: 0x80000001, a1: 0xbfc00000, a2: 0xbeffffff, a3: 0xbf000000, a4: 0xbf000001, a5: 0xbfbfffff, a6: 0xbfc00000, a7: 0xbfc00001}
    run: |
      fcvtp.fs2s1 a0, ->t
      fcvtp.fs2s1 a1, ->t
      fcvtp.fs2s1 a2, ->t
      fcvtp.fs2s1 a3, ->t
      fcvtp.fs2s1 a4, ->u
      fcvtp.fs2s1 a5, ->u
      fcvtp.fs2s1 a6, ->u
      fcvtp.fs2s1 a7, ->u
    expect: {t: [0, 0, -1, 0], u: [-1, -1, -1, 0], flags: inexact}
