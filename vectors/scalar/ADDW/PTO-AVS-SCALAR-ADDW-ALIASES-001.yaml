id: PTO-AVS-SCALAR-ADDW-ALIASES-001
summary: "ADDW: routing, own queue, aliasing, nowhere, missing entries"
instruction: ADDW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xf6ec73621b72aec9], u: [28, 29, 30, 0x882469797f38aec2]}
    run: addw t#4, u#4.uw<<22, ->u
    expect: {u: [0xffffffffcbf2aec9, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x66dcce93ecf3be43], u: [28, 29, 30, 0xb4a47fab8e5a3ba8]}
    run: addw u#4, t#4.sw<<9, ->t
    expect: {t: [0x75d6c1a8, 24, 25, 26]}
  - name: U to U
    given: {u: [0x57b2cad8e1172863, 0x1a70f9e526dd7963]}
    run: addw u#1, u#2.neg<<18, ->u
    expect: {u: [0xfffffffffb8b2863, 0x57b2cad8e1172863, 0x1a70f9e526dd7963]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x99c4b3e955410fc6]}
    run: "(addw t#1, t#1.sw<<25, ->t)*2"
    expect: {t: [0x6d410fc6, 0xffffffffe1410fc6, 0x99c4b3e955410fc6]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x16448b2a6e563566]}
    run: addw t#4, t#4<<24, ->t
    expect: {t: [0xffffffffd4563566, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x5fc15169d40ba0f1]}
    run: "(addw u#1, u#1<<8, ->u)*2"
    expect: {u: [0xffffffff8c3e82f1, 0xffffffffdfac91f1, 0x5fc15169d40ba0f1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x1739f9f657e723d6]}
    run: addw u#4, u#4<<16, ->u
    expect: {u: [0x7bbd23d6, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x58f88bb7edb3be71, x3: 0x22ffe5be6f9d12c5}
    run: addw x3, a0.neg<<5, ->x3
    expect: {x3: 0xffffffffb92544a5}
  - name: RegDst is SrcR
    given: {a0: 0x8314c6e31b04b19e, x3: 0x44ef813798a278a0}
    run: addw a0, x3.sw<<4, ->x3
    expect: {x3: 0xffffffffa52c3b9e}
  - name: one register in every source
    given: {a0: -91, x3: 0x795f705addaba694}
    run: addw x3, x3.sw<<11, ->a0
    expect: {a0: 0x3ae04694}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xa6199c45def5de4a}
    run: addw zero, a0.uw<<11, ->a1
    expect: {a1: 0xffffffffaef25000}
  - name: SrcR is zero
    given: {a0: 0xe8e99bfaa33219c1}
    run: addw a0, zero.sw<<9, ->a1
    expect: {a1: 0xffffffffa33219c1}
  - name: RegDst is zero
    given: {a0: 0xe647eabfc2b43982, a1: 0x58b5e01c5b0d6d3a}
    run: addw a0, a1.uw<<2, ->zero
  - name: discard codes
    given: {a0: 0x9215ef6181ccc19f, a1: 0x7c8157cc2e5f59c5, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      addw a0, a1.sw<<17, ->discard28
      addw a0, a1.sw<<17, ->discard26
      addw a0, a1.sw<<17, ->discard29
      addw a0, a1.sw<<17, ->discard27
      addw a0, a1.sw<<17, ->discard24
      addw a0, a1.sw<<17, ->discard25
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x9eaf16ec8089476b, a1: 0xc990f7639d03679b, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: addw t#1, u#2<<18, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: addw t#2, a1<<18, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: addw t#3, a1<<18, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: addw t#4, a1<<18, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: addw u#1, t#2<<18, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: addw u#2, a1<<18, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: addw u#3, a1<<18, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: addw u#4, a1<<18, ->a2
  - name: SrcR is t#1
    given: {a0: 0x64ec27159f3c6704, a1: 0xc8f978e3a0c52a62, u: [28, 29, 30, 31]}
    run: addw u#1, t#1.sw<<30, ->a2
  - name: SrcR is t#2
    given: {a0: 0x64ec27159f3c6704, a1: 0xc8f978e3a0c52a62, t: [24]}
    run: addw a0, t#2.sw<<30, ->a2
  - name: SrcR is t#3
    given: {a0: 0x64ec27159f3c6704, a1: 0xc8f978e3a0c52a62, t: [24, 25]}
    run: addw a0, t#3.sw<<30, ->a2
  - name: SrcR is t#4
    given: {a0: 0x64ec27159f3c6704, a1: 0xc8f978e3a0c52a62, t: [24, 25, 26]}
    run: addw a0, t#4.sw<<30, ->a2
  - name: SrcR is u#1
    given: {a0: 0x64ec27159f3c6704, a1: 0xc8f978e3a0c52a62, t: [24, 25, 26, 27]}
    run: addw t#1, u#1.sw<<30, ->a2
  - name: SrcR is u#2
    given: {a0: 0x64ec27159f3c6704, a1: 0xc8f978e3a0c52a62, u: [28]}
    run: addw a0, u#2.sw<<30, ->a2
  - name: SrcR is u#3
    given: {a0: 0x64ec27159f3c6704, a1: 0xc8f978e3a0c52a62, u: [28, 29]}
    run: addw a0, u#3.sw<<30, ->a2
  - name: SrcR is u#4
    given: {a0: 0x64ec27159f3c6704, a1: 0xc8f978e3a0c52a62, u: [28, 29, 30]}
    run: addw a0, u#4.sw<<30, ->a2
