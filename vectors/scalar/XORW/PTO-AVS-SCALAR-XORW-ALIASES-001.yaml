id: PTO-AVS-SCALAR-XORW-ALIASES-001
summary: "XORW: routing, own queue, aliasing, nowhere, missing entries"
instruction: XORW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x75701a298c2b8019], u: [28, 29, 30, 0xb9637f036962e5b0]}
    run: xorw t#4, u#4.sw<<9, ->u
    expect: {u: [0x49e0e019, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xf96ae354e8b412e9], u: [28, 29, 30, 0xcea73da95b6cac25]}
    run: xorw u#4, t#4.sw<<12, ->t
    expect: {t: [0x1a423c25, 24, 25, 26]}
  - name: U to U
    given: {u: [0x97c8b08bd4b65336, 0x8cc52a72447100]}
    run: xorw u#1, u#2<<8, ->u
    expect: {u: [0xffffffff90c75336, 0x97c8b08bd4b65336, 0x8cc52a72447100]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x61a126418b9348da]}
    run: "(xorw t#1, t#1<<9, ->t)*2"
    expect: {t: [0xffffffffa8fb48da, 0xffffffffad02fcda, 0x61a126418b9348da]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xbaf09f1831f5afcb]}
    run: xorw t#4, t#4.not<<5, ->t
    expect: {t: [0xfffffffff0bfa94b, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xd010c649a460368a]}
    run: "(xorw u#1, u#1.uw<<16, ->u)*2"
    expect: {u: [0xffffffffa460368a, 0xffffffff92ea368a, 0xd010c649a460368a]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc8be616b26b3e234]}
    run: xorw u#4, u#4<<4, ->u
    expect: {u: [0x4d8dc174, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x1961afc7acf25c7a, x3: 0xd83b08368398d0a5}
    run: xorw x3, a0<<18, ->x3
    expect: {x3: 0xfffffffff270d0a5}
  - name: RegDst is SrcR
    given: {a0: 0x76e81491ce4b33a9, x3: 0x6b5ae71b4a0027f}
    run: xorw a0, x3<<22, ->x3
    expect: {x3: 0x518b33a9}
  - name: one register in every source
    given: {a0: -91, x3: 0xc333dd816b70e56c}
    run: xorw x3, x3.uw<<24, ->a0
    expect: {a0: 0x770e56c}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x589aacff52b3d687}
    run: xorw zero, a0.uw<<1, ->a1
    expect: {a1: 0xffffffffa567ad0e}
  - name: SrcR is zero
    given: {a0: 0xc993fba320fbfe80}
    run: xorw a0, zero.uw<<31, ->a1
    expect: {a1: 0x20fbfe80}
  - name: RegDst is zero
    given: {a0: 0xcef0a285a512704c, a1: 0xc12601c70c17355c}
    run: xorw a0, a1<<10, ->zero
  - name: discard codes
    given: {a0: 0x150d9ca8cb07e4a, a1: 0xfefd4947833a2405, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      xorw a0, a1.not<<18, ->discard25
      xorw a0, a1.not<<18, ->discard26
      xorw a0, a1.not<<18, ->discard27
      xorw a0, a1.not<<18, ->discard28
      xorw a0, a1.not<<18, ->discard29
      xorw a0, a1.not<<18, ->discard24
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x1049e2f4c8914299, a1: 0xa8b16e0944794b5f, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: xorw t#1, u#2.uw<<19, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: xorw t#2, a1.uw<<19, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: xorw t#3, a1.uw<<19, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: xorw t#4, a1.uw<<19, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: xorw u#1, t#2.uw<<19, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: xorw u#2, a1.uw<<19, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: xorw u#3, a1.uw<<19, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: xorw u#4, a1.uw<<19, ->a2
  - name: SrcR is t#1
    given: {a0: 0x869cccadadbe38d0, a1: 0x8c059b21d1c0931a, u: [28, 29, 30, 31]}
    run: xorw u#1, t#1.not<<15, ->a2
  - name: SrcR is t#2
    given: {a0: 0x869cccadadbe38d0, a1: 0x8c059b21d1c0931a, t: [24]}
    run: xorw a0, t#2.not<<15, ->a2
  - name: SrcR is t#3
    given: {a0: 0x869cccadadbe38d0, a1: 0x8c059b21d1c0931a, t: [24, 25]}
    run: xorw a0, t#3.not<<15, ->a2
  - name: SrcR is t#4
    given: {a0: 0x869cccadadbe38d0, a1: 0x8c059b21d1c0931a, t: [24, 25, 26]}
    run: xorw a0, t#4.not<<15, ->a2
  - name: SrcR is u#1
    given: {a0: 0x869cccadadbe38d0, a1: 0x8c059b21d1c0931a, t: [24, 25, 26, 27]}
    run: xorw t#1, u#1.not<<15, ->a2
  - name: SrcR is u#2
    given: {a0: 0x869cccadadbe38d0, a1: 0x8c059b21d1c0931a, u: [28]}
    run: xorw a0, u#2.not<<15, ->a2
  - name: SrcR is u#3
    given: {a0: 0x869cccadadbe38d0, a1: 0x8c059b21d1c0931a, u: [28, 29]}
    run: xorw a0, u#3.not<<15, ->a2
  - name: SrcR is u#4
    given: {a0: 0x869cccadadbe38d0, a1: 0x8c059b21d1c0931a, u: [28, 29, 30]}
    run: xorw a0, u#4.not<<15, ->a2
