id: PTO-AVS-SCALAR-HL-SUBI-SELECTORS-001
summary: "HL.SUBI: routing, own queue, aliasing, nowhere, every code"
instruction: HL.SUBI
origin: avs fill, with the model's results
expect: {}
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
    run: "(hl.subi t#1, 0x2e686f, ->t)*2"
    expect: {t: [0x1365e36dba7f6b7f, 0x1365e36dbaadd3ee, 0x1365e36dbadc3c5d]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xd3d0242604a1d853]}
    run: hl.subi t#4, 0x9cd05e, ->t
    expect: {t: [0xd3d02426040507f5, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xaeb24586b3f5f3f5]}
    run: "(hl.subi u#1, 0x3994b8, ->u)*2"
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
  - name: discard codes
    given: {a0: 0x749f102d7c9b18b5, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.subi a0, 0x4a7ae, ->discard27
      hl.subi a0, 0x4a7ae, ->discard24
      hl.subi a0, 0x4a7ae, ->discard26
      hl.subi a0, 0x4a7ae, ->discard28
      hl.subi a0, 0x4a7ae, ->discard25
      hl.subi a0, 0x4a7ae, ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xe557574fcc9bf905, a0: 0x8130215005d02f33, a1: 0x31d83e6e40419190, a2: 0x976d7a964e5c5283, a3: 0x1e2d4e987943effe, a4: 0x7f5548d43564e419, a5: 0x691945626cce2611, a6: 0x50dfb6e018f02ccd, a7: 0xbe8d860104a26e68, ra: 0x3cf2247794877480, s0: 0x15b575fdfd2d95d5}
    run: |
      hl.subi sp, 0xfe072d, ->s2
      hl.subi a0, 0, ->s3
      hl.subi a1, 1, ->s4
      hl.subi a2, 0xffffff, ->s5
      hl.subi a3, 0x7fffff, ->s6
      hl.subi a4, 0x800000, ->s7
      hl.subi a5, 0x1ffce, ->s8
      hl.subi a6, 0x4a2ec2, ->x0
      hl.subi a7, 0xeb0e81, ->x1
      hl.subi ra, 0x686fd1, ->x2
      hl.subi s0, 0x245111, ->x3
    expect: {s2: 0xe557574fcb9df1d8, s3: 0x8130215005d02f33, s4: 0x31d83e6e4041918f, s5: 0x976d7a964d5c5284, s6: 0x1e2d4e9878c3efff, s7: 0x7f5548d434e4e419, s8: 0x691945626ccc2643, x0: 0x50dfb6e018a5fe0b, x1: 0xbe8d860103b75fe7, x2: 0x3cf22477941f04af, x3: 0x15b575fdfd0944c4}
  - name: turns 11 to 21
    given: {s1: 0xd12f9f33d9dab268, s2: 0x3529064875add269, s3: 0xf1fd4a785a9f0029, s4: 0x7c4346d968a0f6c1, s5: 0x37ee5ac9e1f18659, s6: 0x75b0247f9cd49330, s7: 0x8cc1982426bea026, s8: 0xfc4758d7ee5645da, x0: 0xe0665670e8d17026, x1: 0xd57e176d4cbd35e2, x2: 0xbd4817fe28e34338}
    run: |
      hl.subi s1, 0x7b0bc6, ->sp
      hl.subi s2, 0x2d0c62, ->a0
      hl.subi s3, 0x6e0515, ->a1
      hl.subi s4, 0x9f3fd0, ->a2
      hl.subi s5, 0x66d5be, ->a3
      hl.subi s6, 0xa0760f, ->a4
      hl.subi s7, 0x5f4b4, ->a5
      hl.subi s8, 0xf708e5, ->a6
      hl.subi x0, 0xc4c40c, ->a7
      hl.subi x1, 0x1337d2, ->ra
      hl.subi x2, 0xc1cd6e, ->s0
    expect: {sp: 0xd12f9f33d95fa6a2, a0: 0x352906487580c607, a1: 0xf1fd4a785a30fb14, a2: 0x7c4346d96801b6f1, a3: 0x37ee5ac9e18ab09b, a4: 0x75b0247f9c341d21, a5: 0x8cc1982426b8ab72, a6: 0xfc4758d7ed5f3cf5, a7: 0xe0665670e80cac1a, ra: 0xd57e176d4ca9fe10, s0: 0xbd4817fe282175ca}
  - name: turns 22 to 31
    given: {sp: 0x34ca6f6927aecf4f, x3: 0x814955cbe0dbb73f, t: [0x4bc9f2468c31516c, 0xbc87aaba18fb62a4, 0x53f3fd7f3f581cc2, 0x8c8040c31421ea0c], u: [0x3fce1c31cc85c632, 0x90f1699e6ed7969d, 0xf46f66f4c5ba7269, 0xa8b2b18176e9d5dc]}
    run: |
      hl.subi x3, 0xb4108e, ->s1
      hl.subi sp, 0x619bd7, ->s2
      hl.subi t#1, 0x3a4ef5, ->s3
      hl.subi t#2, 0x5a6d11, ->s4
      hl.subi t#3, 0xd5a3fd, ->s5
      hl.subi t#4, 0x5843f6, ->s6
      hl.subi u#1, 0xd91c1b, ->s7
      hl.subi u#2, 0x28e924, ->s8
      hl.subi u#3, 0x33c164, ->x0
      hl.subi u#4, 0x8c6791, ->x1
    expect: {s1: 0x814955cbe027a6b1, s2: 0x34ca6f69274d3378, s3: 0x4bc9f2468bf70277, s4: 0xbc87aaba18a0f593, s5: 0x53f3fd7f3e8278c5, s6: 0x8c8040c313c9a616, s7: 0x3fce1c31cbacaa17, s8: 0x90f1699e6eaead79, x0: 0xf46f66f4c586b105, x1: 0xa8b2b181765d6e4b}
