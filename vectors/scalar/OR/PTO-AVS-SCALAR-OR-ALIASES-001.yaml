id: PTO-AVS-SCALAR-OR-ALIASES-001
summary: "OR: routing, own queue, aliasing, nowhere, missing entries"
instruction: OR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4036fb9ad9602358], u: [28, 29, 30, 0xa0b4a5fb076e1a92]}
    run: or t#4, u#4.uw<<21, ->u
    expect: {u: [0x4036ffdbdb602358, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x145740ad11c1c00e], u: [28, 29, 30, 0x7fa82187e8ce2353]}
    run: or u#4, t#4.not<<24, ->t
    expect: {t: [0x7fee3fbff9ce2353, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb70ad12812d50c46, 0x3fe8791534a082c2]}
    run: or u#1, u#2.not<<14, ->u
    expect: {u: [0xf7baf3ffdfdf4c46, 0xb70ad12812d50c46, 0x3fe8791534a082c2]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xf930db888c1154f1]}
    run: "(or t#1, t#1<<15, ->t)*2"
    expect: {t: [0xfff4dfbcee79d4f1, 0xfdf4df88ae79d4f1, 0xf930db888c1154f1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xf046595ab0d600ae]}
    run: or t#4, t#4.not<<5, ->t
    expect: {t: [0xf776ddfbf5ffeaae, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x68cb79b711b4e889]}
    run: "(or u#1, u#1.sw<<15, ->u)*2"
    expect: {u: [0x68cb7bff75f4e889, 0x68cb79ff75f4e889, 0x68cb79b711b4e889]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xe31fe830fbb5dd1f]}
    run: or u#4, u#4.uw<<8, ->u
    expect: {u: [0xe31fe8fbfffddf1f, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x66a349a9bdd725ea, x3: 0x9a8c3133981ddfe0}
    run: or x3, a0.uw<<31, ->x3
    expect: {x3: 0xdeefb3f7981ddfe0}
  - name: RegDst is SrcR
    given: {a0: 0x16ee60a637f5e398, x3: 0x779b86afb3925e0f}
    run: or a0, x3.sw<<27, ->x3
    expect: {x3: 0xfffef2f67ff5e398}
  - name: one register in every source
    given: {a0: -91, x3: 0xf9b57a8497fefc39}
    run: or x3, x3.not<<18, ->a0
    expect: {a0: 0xfdfdfa849ffefc39}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xa5f17e4df5e71e55}
    run: or zero, a0<<29, ->a1
    expect: {a1: 0xbebce3caa0000000}
  - name: SrcR is zero
    given: {a0: 0x9dd8d88f40f64859}
    run: or a0, zero<<2, ->a1
    expect: {a1: 0x9dd8d88f40f64859}
  - name: RegDst is zero
    given: {a0: 0xf56f152e0e2121f, a1: 0xb7c98020819a2a22}
    run: or a0, a1.uw<<21, ->zero
  - name: discard codes
    given: {a0: 0x474c9f46932c6c84, a1: 0xefaddea95938c10a, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      or a0, a1.sw<<16, ->discard29
      or a0, a1.sw<<16, ->discard27
      or a0, a1.sw<<16, ->discard25
      or a0, a1.sw<<16, ->discard26
      or a0, a1.sw<<16, ->discard28
      or a0, a1.sw<<16, ->discard24
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x90448af5d4deb032, a1: 0xb2b92991f53c388f, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: or t#1, u#2.not<<26, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: or t#2, a1.not<<26, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: or t#3, a1.not<<26, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: or t#4, a1.not<<26, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: or u#1, t#2.not<<26, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: or u#2, a1.not<<26, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: or u#3, a1.not<<26, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: or u#4, a1.not<<26, ->a2
  - name: SrcR is t#1
    given: {a0: 0xfb662d8ab4aece9b, a1: 0x78cfa69740474aa9, u: [28, 29, 30, 31]}
    run: or u#1, t#1.sw<<14, ->a2
  - name: SrcR is t#2
    given: {a0: 0xfb662d8ab4aece9b, a1: 0x78cfa69740474aa9, t: [24]}
    run: or a0, t#2.sw<<14, ->a2
  - name: SrcR is t#3
    given: {a0: 0xfb662d8ab4aece9b, a1: 0x78cfa69740474aa9, t: [24, 25]}
    run: or a0, t#3.sw<<14, ->a2
  - name: SrcR is t#4
    given: {a0: 0xfb662d8ab4aece9b, a1: 0x78cfa69740474aa9, t: [24, 25, 26]}
    run: or a0, t#4.sw<<14, ->a2
  - name: SrcR is u#1
    given: {a0: 0xfb662d8ab4aece9b, a1: 0x78cfa69740474aa9, t: [24, 25, 26, 27]}
    run: or t#1, u#1.sw<<14, ->a2
  - name: SrcR is u#2
    given: {a0: 0xfb662d8ab4aece9b, a1: 0x78cfa69740474aa9, u: [28]}
    run: or a0, u#2.sw<<14, ->a2
  - name: SrcR is u#3
    given: {a0: 0xfb662d8ab4aece9b, a1: 0x78cfa69740474aa9, u: [28, 29]}
    run: or a0, u#3.sw<<14, ->a2
  - name: SrcR is u#4
    given: {a0: 0xfb662d8ab4aece9b, a1: 0x78cfa69740474aa9, u: [28, 29, 30]}
    run: or a0, u#4.sw<<14, ->a2
