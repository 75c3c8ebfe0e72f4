id: PTO-AVS-SCALAR-ANDW-ALIASES-001
summary: "ANDW: routing, own queue, aliasing, nowhere, missing entries"
instruction: ANDW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xfc3956db82d53acf], u: [28, 29, 30, 0x285e97026cdc4569]}
    run: andw t#4, u#4.uw<<21, ->u
    expect: {u: [0xffffffff80000000, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x959546b5cbb706b1], u: [28, 29, 30, 0xb16c24aac111c1f9]}
    run: andw u#4, t#4.uw<<31, ->t
    expect: {t: [0xffffffff80000000, 24, 25, 26]}
  - name: U to U
    given: {u: [0xdcbffcebe8da9cfa, 0xb27fb96cadc0f997]}
    run: andw u#1, u#2<<9, ->u
    expect: {u: [0xffffffff80d20c00, 0xdcbffcebe8da9cfa, 0xb27fb96cadc0f997]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xc1f8c73c70c6485d]}
    run: "(andw t#1, t#1.sw<<26, ->t)*2"
    expect: {t: [0, 0x70000000, 0xc1f8c73c70c6485d]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8e660ba263dafa78]}
    run: andw t#4, t#4<<10, ->t
    expect: {t: [0x63c8e000, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x747fa16f08da23e5]}
    run: "(andw u#1, u#1.uw<<10, ->u)*2"
    expect: {u: [0x8000000, 0x88a0000, 0x747fa16f08da23e5]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xe0de58b1205cbf2]}
    run: andw u#4, u#4<<3, ->u
    expect: {u: [0x10044b90, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xa1972651fd018e5a, x3: 0xf3d087c1dffb61ed}
    run: andw x3, a0.uw<<26, ->x3
    expect: {x3: 0x48000000}
  - name: RegDst is SrcR
    given: {a0: 0x7529bb2bfcd4f206, x3: 0xdb10dcdcdbd5975a}
    run: andw a0, x3.sw<<26, ->x3
    expect: {x3: 0x68000000}
  - name: one register in every source
    given: {a0: -91, x3: 0x1d295773b2aa5796}
    run: andw x3, x3.sw<<13, ->a0
    expect: {a0: 0x2a24000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc5d2800e84079516}
    run: andw zero, a0.sw<<22, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xbdb89965d167e5b}
    run: andw a0, zero.not<<17, ->a1
    expect: {a1: 0x5d160000}
  - name: RegDst is zero
    given: {a0: 0x707ab896a675ea94, a1: 0x9dac4c05aa80cc9}
    run: andw a0, a1.not<<8, ->zero
  - name: discard codes
    given: {a0: 0x97b6874acc925628, a1: 0xa84e2a7add3fc309, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      andw a0, a1.not<<15, ->discard28
      andw a0, a1.not<<15, ->discard24
      andw a0, a1.not<<15, ->discard25
      andw a0, a1.not<<15, ->discard29
      andw a0, a1.not<<15, ->discard26
      andw a0, a1.not<<15, ->discard27
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x9ba3e89c379462ab, a1: 0xace609b9f7684ca9, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: andw t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: andw t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: andw t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: andw t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: andw u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: andw u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: andw u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: andw u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x986babb26cfe8a8c, a1: 0xe19e5f4f98f34af2, u: [28, 29, 30, 31]}
    run: andw u#1, t#1.not<<31, ->a2
  - name: SrcR is t#2
    given: {a0: 0x986babb26cfe8a8c, a1: 0xe19e5f4f98f34af2, t: [24]}
    run: andw a0, t#2.not<<31, ->a2
  - name: SrcR is t#3
    given: {a0: 0x986babb26cfe8a8c, a1: 0xe19e5f4f98f34af2, t: [24, 25]}
    run: andw a0, t#3.not<<31, ->a2
  - name: SrcR is t#4
    given: {a0: 0x986babb26cfe8a8c, a1: 0xe19e5f4f98f34af2, t: [24, 25, 26]}
    run: andw a0, t#4.not<<31, ->a2
  - name: SrcR is u#1
    given: {a0: 0x986babb26cfe8a8c, a1: 0xe19e5f4f98f34af2, t: [24, 25, 26, 27]}
    run: andw t#1, u#1.not<<31, ->a2
  - name: SrcR is u#2
    given: {a0: 0x986babb26cfe8a8c, a1: 0xe19e5f4f98f34af2, u: [28]}
    run: andw a0, u#2.not<<31, ->a2
  - name: SrcR is u#3
    given: {a0: 0x986babb26cfe8a8c, a1: 0xe19e5f4f98f34af2, u: [28, 29]}
    run: andw a0, u#3.not<<31, ->a2
  - name: SrcR is u#4
    given: {a0: 0x986babb26cfe8a8c, a1: 0xe19e5f4f98f34af2, u: [28, 29, 30]}
    run: andw a0, u#4.not<<31, ->a2
