id: PTO-AVS-SCALAR-SUB-ALIASES-001
summary: "SUB: routing, own queue, aliasing, nowhere, missing entries"
instruction: SUB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8a1c86110b2e4bcb], u: [28, 29, 30, 0x9cc3e21458de9269]}
    run: sub t#4, u#4.sw<<13, ->u
    expect: {u: [0x8a1c7af538e12bcb, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xf4b0046b44db13fd], u: [28, 29, 30, 0x6d562a08ad8a13a5]}
    run: sub u#4, t#4.neg<<29, ->t
    expect: {t: [0xd5f18c884d8a13a5, 24, 25, 26]}
  - name: U to U
    given: {u: [0x825b218ff8be9556, 0x4603e34b25ac76d0]}
    run: sub u#1, u#2<<19, ->u
    expect: {u: [0x6801f42c423e9556, 0x825b218ff8be9556, 0x4603e34b25ac76d0]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x30e9e7ce737c981c]}
    run: "(sub t#1, t#1.neg<<18, ->t)*2"
    expect: {t: [0xa7270573345c981c, 0xd023b5c0d3ec981c, 0x30e9e7ce737c981c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xf9e51d4d3e36b475]}
    run: sub t#4, t#4.neg<<16, ->t
    expect: {t: [0x17325b83f2abb475, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x24b7c5ba4f9a140b]}
    run: "(sub u#1, u#1.neg<<4, ->u)*2"
    expect: {u: [0x73763753dcf0a06b, 0x7034215f493b54bb, 0x24b7c5ba4f9a140b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xfeac898b120d56e4]}
    run: sub u#4, u#4.sw<<4, ->u
    expect: {u: [0xfeac8989f137e8a4, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xc31b1c0efefb41ca, x3: 0xdde6d265d00b19de}
    run: sub x3, a0<<8, ->x3
    expect: {x3: 0xc2cac366d4c94fde}
  - name: RegDst is SrcR
    given: {a0: 0xaadd2244e73ac139, x3: 0x6a8a5072950bb632}
    run: sub a0, x3<<11, ->x3
    expect: {x3: 0x58598d9c89893139}
  - name: one register in every source
    given: {a0: -91, x3: 0x235f34ecfce50df2}
    run: sub x3, x3<<23, ->a0
    expect: {a0: 0xace0c26603e50df2}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4c843104fffa5cd8}
    run: sub zero, a0.uw<<3, ->a1
    expect: {a1: 0xfffffff8002d1940}
  - name: SrcR is zero
    given: {a0: 0x6d8a94379cad6f35}
    run: sub a0, zero.sw<<7, ->a1
    expect: {a1: 0x6d8a94379cad6f35}
  - name: RegDst is zero
    given: {a0: 0x9e5a2e3380af0e33, a1: 0xad1bb4b54560700}
    run: sub a0, a1.uw<<3, ->zero
  - name: discard codes
    given: {a0: 0xc59324e2dd944de2, a1: 0x9e7db120c2f4c216, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      sub a0, a1.sw<<20, ->discard24
      sub a0, a1.sw<<20, ->discard26
      sub a0, a1.sw<<20, ->discard29
      sub a0, a1.sw<<20, ->discard27
      sub a0, a1.sw<<20, ->discard25
      sub a0, a1.sw<<20, ->discard28
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xeb9eba91aadb2fa5, a1: 0x43f129837237923d, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: sub t#1, u#2<<18, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: sub t#2, a1<<18, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: sub t#3, a1<<18, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: sub t#4, a1<<18, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: sub u#1, t#2<<18, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: sub u#2, a1<<18, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: sub u#3, a1<<18, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: sub u#4, a1<<18, ->a2
  - name: SrcR is t#1
    given: {a0: 0x8e66499cda1b27, a1: 0xcc9bc574f347110d, u: [28, 29, 30, 31]}
    run: sub u#1, t#1.sw<<26, ->a2
  - name: SrcR is t#2
    given: {a0: 0x8e66499cda1b27, a1: 0xcc9bc574f347110d, t: [24]}
    run: sub a0, t#2.sw<<26, ->a2
  - name: SrcR is t#3
    given: {a0: 0x8e66499cda1b27, a1: 0xcc9bc574f347110d, t: [24, 25]}
    run: sub a0, t#3.sw<<26, ->a2
  - name: SrcR is t#4
    given: {a0: 0x8e66499cda1b27, a1: 0xcc9bc574f347110d, t: [24, 25, 26]}
    run: sub a0, t#4.sw<<26, ->a2
  - name: SrcR is u#1
    given: {a0: 0x8e66499cda1b27, a1: 0xcc9bc574f347110d, t: [24, 25, 26, 27]}
    run: sub t#1, u#1.sw<<26, ->a2
  - name: SrcR is u#2
    given: {a0: 0x8e66499cda1b27, a1: 0xcc9bc574f347110d, u: [28]}
    run: sub a0, u#2.sw<<26, ->a2
  - name: SrcR is u#3
    given: {a0: 0x8e66499cda1b27, a1: 0xcc9bc574f347110d, u: [28, 29]}
    run: sub a0, u#3.sw<<26, ->a2
  - name: SrcR is u#4
    given: {a0: 0x8e66499cda1b27, a1: 0xcc9bc574f347110d, u: [28, 29, 30]}
    run: sub a0, u#4.sw<<26, ->a2
