id: PTO-AVS-BRU-CMP-EQ-ALIAS-001
summary: "CMP.EQ: routing, own queue, aliasing, nowhere"
instruction: CMP.EQ
origin: avs fill, with the model's results
expect: {u: [1, 28, 29, 30]}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x54fab3214b95bcd5], u: [28, 29, 30, 0x54fab3214b95bcd5]}
    run: cmp.eq t#4, u#4, ->u
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x3bc5da33503baab6], u: [28, 29, 30, 0x3bc5da33503baab6]}
    run: cmp.eq u#4, t#4.alias3, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xaba8d238ec1d918, 0xaba8d238ec1d919]}
    run: cmp.eq u#1, u#2.alias3, ->u
    expect: {u: [0, 0xaba8d238ec1d918, 0xaba8d238ec1d919]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xd46bd3151d8a0ac7]}
    run: "(cmp.eq t#1, t#1.alias3, ->t)*2"
    expect: {t: [1, 1, 0xd46bd3151d8a0ac7]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6dec5b8462817aa3]}
    run: cmp.eq t#4, t#4.alias3, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x9245f768bc1e78e4]}
    run: "(cmp.eq u#1, u#1, ->u)*2"
    expect: {u: [1, 1, 0x9245f768bc1e78e4]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x41dde39eac429b42]}
    run: cmp.eq u#4, u#4.alias3, ->u
- rule: Sources are read before any result is written, and results are written in order
  expect: {x3: 1}
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xfc253df1dd26c94e, x3: 0xffffffffdd26c94e}
    run: cmp.eq x3, a0.sw, ->x3
  - name: RegDst is SrcR
    given: {a0: 0x729bbedd, x3: 0xd5cf9d43729bbedd}
    run: cmp.eq a0, x3.uw, ->x3
  - name: one register in every source
    given: {a0: -91, x3: 0x2d9ad33fe16ccc3d}
    run: cmp.eq x3, x3.alias3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x26573ad99c67f91d}
    run: cmp.eq zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x968bfeda42a921f}
    run: cmp.eq a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x323ff814fa69a8ef, a1: 0x323ff814fa69a8ef}
    run: cmp.eq a0, a1.alias3, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x62835b60, a1: 0x565d431862835b61, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.eq a0, a1.uw, ->discard25
      cmp.eq a0, a1.uw, ->discard29
      cmp.eq a0, a1.uw, ->discard24
      cmp.eq a0, a1.uw, ->discard27
      cmp.eq a0, a1.uw, ->discard26
      cmp.eq a0, a1.uw, ->discard28
    expect: {}
