id: PTO-AVS-SCALAR-HL-CCATW-OVERLAP-001
summary: "HL.CCATW: routing, own queue, aliasing, nowhere"
instruction: HL.CCATW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8b42ee997ec97247], u: [28, 29, 30, 0x85d385064a142b2]}
    run: hl.ccatw t#4, u#4, 5, ->u, t
    expect: {t: [0x3f64b92, 24, 25, 26], u: [0x3b250a15, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x67926aefd62f6663], u: [28, 29, 30, 0x5ba2eed831abd9e0]}
    run: hl.ccatw u#4, t#4, 23, ->t, u
    expect: {t: [0x57b3c1ac, 24, 25, 26], u: [99, 28, 29, 30]}
  - name: U to U
    given: {u: [0x1a994ea0789962d0, 0xc13855307a8f3293]}
    run: hl.ccatw u#1, u#2, 19, ->u, u
    expect: {u: [0xf13, 0x2c5a0f51, 0x1a994ea0789962d0, 0xc13855307a8f3293]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9df9b6d924e0f749]}
    run: "(hl.ccatw t#1, t#1, 16, ->t, t)*2"
    expect: {t: [0, 0x24e00000, 0x24e0, 0xfffffffff74924e0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7ada5f8662982550]}
    run: hl.ccatw t#4, t#4, 21, ->t, t
    expect: {t: [0x314, 0xffffffffc12a8314, 24, 25]}
  - name: all from u#1
    given: {u: [0x9f96e446aad6ca36]}
    run: "(hl.ccatw u#1, u#1, 21, ->u, u)*2"
    expect: {u: [0, 0x2ab000, 0x556, 0xffffffffb651b556]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xeaf88a1fd3f8c0e3]}
    run: hl.ccatw u#4, u#4, 6, ->u, u
    expect: {u: [0x34fe303, 0xffffffff8f4fe303, 28, 29]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xbc0904a22f089237, x3: 0xc5773b219578185f}
    run: hl.ccatw x3, a0, 6, ->x3, a1
    expect: {a1: 0x255e061, x3: 0x7cbc2248}
  - name: RegDst1 is SrcL
    given: {a0: 0x2a3c4225fb7cb572, x3: 0xd20bdd3d00cea6a4}
    run: hl.ccatw x3, a0, 3, ->a1, x3
    expect: {a1: 0xffffffff9f6f96ae, x3: 0x19d4d4}
  - name: RegDst0 is SrcR
    given: {a0: 0x754df84c9961bc17, x3: 0xba0dc4e495396fc3}
    run: hl.ccatw a0, x3, 1, ->x3, a1
    expect: {a1: 0x4cb0de0b, x3: 0xffffffffca9cb7e1}
  - name: RegDst1 is SrcR
    given: {a0: 0x8da9fa2a965911c3, x3: 0xd809a0f75257a1de}
    run: hl.ccatw a0, x3, 13, ->a1, x3
    expect: {a1: 0xffffffff8e1a92bd, x3: 0x4b2c8}
  - name: one register in every source
    given: {a0: -91, x3: 0xb7ad71e3c68bd45f}
    run: hl.ccatw x3, x3, 3, ->a0, a1
    expect: {a0: 0xfffffffff8d17a8b, a1: 0x18d17a8b}
  - name: both results to one register
    given: {a0: 0x4fe51ea8e276e49c, a1: 0x247c4719c840b5a1, x3: -91}
    run: hl.ccatw a0, a1, 11, ->x3, x3
    expect: {x3: 0x1c4edc}
  - name: both results to one queue
    given: {a0: 0xe803b6851f5b3a43, a1: 0xcda2f9e75fc214be}
    run: hl.ccatw a0, a1, 2, ->t, t
    expect: {t: [0x7d6ce90, 0xffffffffd7f0852f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x3c8e15210f4a4520, a2: -91}
    run: hl.ccatw zero, a0, 12, ->a1, a2
    expect: {a1: 0xf4a4, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xa3eab8c017228281, a2: -91}
    run: hl.ccatw a0, zero, 23, ->a1, a2
    expect: {a1: 0x45050200, a2: 46}
  - name: RegDst0 is zero
    given: {a0: 0xbce62995eec8d969, a1: 0x5a7e800d51c62487, a2: -91}
    run: hl.ccatw a0, a1, 12, ->zero, a2
    expect: {a2: 0xeec8d}
  - name: RegDst1 is zero
    given: {a0: 0x60fd51615e0bb504, a1: 0x69899b707ff31afb, a2: -91}
    run: hl.ccatw a0, a1, 4, ->a2, zero
    expect: {a2: 0x47ff31af}
  - name: discard codes
    given: {a0: 0x5586b804a71ba936, a1: 0xb3a7619f6a6868ea, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.ccatw a0, a1, 10, ->discard28, discard26
      hl.ccatw a0, a1, 10, ->discard25, discard28
      hl.ccatw a0, a1, 10, ->discard29, discard25
      hl.ccatw a0, a1, 10, ->discard27, discard29
      hl.ccatw a0, a1, 10, ->discard24, discard27
      hl.ccatw a0, a1, 10, ->discard26, discard24
    expect: {}
