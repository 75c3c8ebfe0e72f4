id: PTO-AVS-SCALAR-HL-SUBI-SELECTORS-001
summary: "HL.SUBI: routing, own queue, aliasing, nowhere, every code"
instruction: HL.SUBI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xfea533b7dead5fa6], u: [28, 29, 30, 31]}
    run: hl.subi t#4, 0xef9f6d, ->u
    expect: {u: [0xfea533b7ddbdc039, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x9b3e32868b7c6d5a]}
    run: hl.subi u#4, 0x2a09bd, ->t
    expect: {t: [0x9b3e32868b52639d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x44181abae72f913d]}
    run: hl.subi u#1, 0xa70d4e, ->u
    expect: {u: [0x44181abae68883ef, 0x44181abae72f913d]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x1365e36dbadc3c5d]}
    run: hl.subi t#1, 0x2e686f, ->t; hl.subi t#1, 0x2e686f, ->t
    expect: {t: [0x1365e36dba7f6b7f, 0x1365e36dbaadd3ee, 0x1365e36dbadc3c5d]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xd3d0242604a1d853]}
    run: hl.subi t#4, 0x9cd05e, ->t
    expect: {t: [0xd3d02426040507f5, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xaeb24586b3f5f3f5]}
    run: hl.subi u#1, 0x3994b8, ->u; hl.subi u#1, 0x3994b8, ->u
    expect: {u: [0xaeb24586b382ca85, 0xaeb24586b3bc5f3d, 0xaeb24586b3f5f3f5]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8812b3c09822c96f]}
    run: hl.subi u#4, 0x44c8b3, ->u
    expect: {u: [0x8812b3c097de00bc, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x1894b9f601f8b68a}
    run: hl.subi x3, 0x595723, ->x3
    expect: {x3: 0x1894b9f6019f5f67}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.subi zero, 0xc20e2c, ->a0
    expect: {a0: 0xffffffffff3df1d4}
  - name: RegDst is zero
    given: {a0: 0xeb61320ebbea7600}
    run: hl.subi a0, 0xf557f3, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x749f102d7c9b18b5, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.subi a0, 0x4a7ae, ->discard27
      hl.subi a0, 0x4a7ae, ->discard24
      hl.subi a0, 0x4a7ae, ->discard26
      hl.subi a0, 0x4a7ae, ->discard28
      hl.subi a0, 0x4a7ae, ->discard25
      hl.subi a0, 0x4a7ae, ->discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x8130215005d02f33, a0: 0x31d83e6e40419190, a1: 0x976d7a964e5c5283, a2: 0x1e2d4e987943effe, a3: 0x7f5548d43564e419, a4: 0x691945626cce2611, a5: 0x50dfb6e018f02ccd, a6: 0xbe8d860104a26e68, a7: 0x3cf2247794877480, ra: 0x15b575fdfd2d95d5, s0: 0xd12f9f33d9dab268}
    run: |
      hl.subi zero, 0xfe072d, ->s1
      hl.subi sp, 0, ->s2
      hl.subi a0, 1, ->s3
      hl.subi a1, 0xffffff, ->s4
      hl.subi a2, 0x7fffff, ->s5
      hl.subi a3, 0x800000, ->s6
      hl.subi a4, 0x1ffce, ->s7
      hl.subi a5, 0x4a2ec2, ->s8
      hl.subi a6, 0xeb0e81, ->x0
      hl.subi a7, 0x686fd1, ->x1
      hl.subi ra, 0x245111, ->x2
      hl.subi s0, 0x7b0bc6, ->x3
    expect: {s1: 0xffffffffff01f8d3, s2: 0x8130215005d02f33, s3: 0x31d83e6e4041918f, s4: 0x976d7a964d5c5284, s5: 0x1e2d4e9878c3efff, s6: 0x7f5548d434e4e419, s7: 0x691945626ccc2643, s8: 0x50dfb6e018a5fe0b, x0: 0xbe8d860103b75fe7, x1: 0x3cf22477941f04af, x2: 0x15b575fdfd0944c4, x3: 0xd12f9f33d95fa6a2}
  - name: turns 12 to 23
    given: {s1: 0x3529064875add269, s2: 0xf1fd4a785a9f0029, s3: 0x7c4346d968a0f6c1, s4: 0x37ee5ac9e1f18659, s5: 0x75b0247f9cd49330, s6: 0x8cc1982426bea026, s7: 0xfc4758d7ee5645da, s8: 0xe0665670e8d17026, x0: 0xd57e176d4cbd35e2, x1: 0xbd4817fe28e34338, x2: 0x814955cbe0dbb73f, x3: 0x34ca6f6927aecf4f}
    run: |
      hl.subi s1, 0x2d0c62, ->zero
      hl.subi s2, 0x6e0515, ->sp
      hl.subi s3, 0x9f3fd0, ->a0
      hl.subi s4, 0x66d5be, ->a1
      hl.subi s5, 0xa0760f, ->a2
      hl.subi s6, 0x5f4b4, ->a3
      hl.subi s7, 0xf708e5, ->a4
      hl.subi s8, 0xc4c40c, ->a5
      hl.subi x0, 0x1337d2, ->a6
      hl.subi x1, 0xc1cd6e, ->a7
      hl.subi x2, 0xb4108e, ->ra
      hl.subi x3, 0x619bd7, ->s0
    expect: {sp: 0xf1fd4a785a30fb14, a0: 0x7c4346d96801b6f1, a1: 0x37ee5ac9e18ab09b, a2: 0x75b0247f9c341d21, a3: 0x8cc1982426b8ab72, a4: 0xfc4758d7ed5f3cf5, a5: 0xe0665670e80cac1a, a6: 0xd57e176d4ca9fe10, a7: 0xbd4817fe282175ca, ra: 0x814955cbe027a6b1, s0: 0x34ca6f69274d3378}
  - name: turns 24 to 31
    given: {t: [0x4bc9f2468c31516c, 0xbc87aaba18fb62a4, 0x53f3fd7f3f581cc2, 0x8c8040c31421ea0c], u: [0x3fce1c31cc85c632, 0x90f1699e6ed7969d, 0xf46f66f4c5ba7269, 0xa8b2b18176e9d5dc]}
    run: |
      hl.subi t#1, 0x3a4ef5, ->s1
      hl.subi t#2, 0x5a6d11, ->s2
      hl.subi t#3, 0xd5a3fd, ->s3
      hl.subi t#4, 0x5843f6, ->s4
      hl.subi u#1, 0xd91c1b, ->s5
      hl.subi u#2, 0x28e924, ->s6
      hl.subi u#3, 0x33c164, ->s7
      hl.subi u#4, 0x8c6791, ->s8
    expect: {s1: 0x4bc9f2468bf70277, s2: 0xbc87aaba18a0f593, s3: 0x53f3fd7f3e8278c5, s4: 0x8c8040c313c9a616, s5: 0x3fce1c31cbacaa17, s6: 0x90f1699e6eaead79, s7: 0xf46f66f4c586b105, s8: 0xa8b2b181765d6e4b}
