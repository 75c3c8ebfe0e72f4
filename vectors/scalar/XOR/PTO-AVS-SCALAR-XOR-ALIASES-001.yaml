id: PTO-AVS-SCALAR-XOR-ALIASES-001
summary: "XOR: routing, own queue, aliasing, nowhere, missing entries"
instruction: XOR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x2c521a1fbe86b2f2], u: [28, 29, 30, 0xecec86a09a4ed055]}
    run: xor t#4, u#4<<22, ->u
    expect: {u: [0x847489ababc6b2f2, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xd122b352750c283c], u: [28, 29, 30, 0x14bd8df501e8b849]}
    run: xor u#4, t#4.uw<<22, ->t
    expect: {t: [0x14a0ceff0ee8b849, 24, 25, 26]}
  - name: U to U
    given: {u: [0x2049a6b14dfe8e3c, 0x195348d2be98ca22]}
    run: xor u#1, u#2.not, ->u
    expect: {u: [0xc6e5119c0c99bbe1, 0x2049a6b14dfe8e3c, 0x195348d2be98ca22]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x2155ea97db2bf092]}
    run: "(xor t#1, t#1<<29, ->t)*2"
    expect: {t: [0x6955ea97db2bf092, 0xda3094859b2bf092, 0x2155ea97db2bf092]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xb0e523763439d65b]}
    run: xor t#4, t#4.sw<<26, ->t
    expect: {t: [0xb035c42f5839d65b, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x8502246b9821d055]}
    run: "(xor u#1, u#1<<24, ->u)*2"
    expect: {u: [0x5557246b9821d055, 0xee9a05bbcd21d055, 0x8502246b9821d055]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xf27d9f5f1706aa2]}
    run: xor u#4, u#4.not<<27, ->u
    expect: {u: [0x5f53a55f19706aa2, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x9a404f92a1f0af93, x3: 0xf01154b53f344689}
    run: xor x3, a0<<15, ->x3
    expect: {x3: 0xd7d8044d68fdc689}
  - name: RegDst is SrcR
    given: {a0: 0xaeed4ecf7e0a6c2, x3: 0x22870defd9405c64}
    run: xor a0, x3.not<<10, ->x3
    expect: {x3: 0xe9269476096ecac2}
  - name: one register in every source
    given: {a0: -91, x3: 0xa53a17e4afb4638}
    run: xor x3, x3.not<<13, ->a0
    expect: {a0: 0x818397deddc3a638}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc764be7662b3dcee}
    run: xor zero, a0.not<<28, ->a1
    expect: {a1: 0x99d4c23110000000}
  - name: SrcR is zero
    given: {a0: 0xee24296ded05197b}
    run: xor a0, zero.not<<11, ->a1
    expect: {a1: 0x11dbd69212fae17b}
  - name: RegDst is zero
    given: {a0: 0x324bb870efe4c66a, a1: 0x1b15ce122af1f8fe}
    run: xor a0, a1.uw<<10, ->zero
  - name: discard codes
    given: {a0: 0x669bb73cf3046a39, a1: 0xede2df055aa3e326, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      xor a0, a1<<17, ->discard29
      xor a0, a1<<17, ->discard28
      xor a0, a1<<17, ->discard24
      xor a0, a1<<17, ->discard27
      xor a0, a1<<17, ->discard25
      xor a0, a1<<17, ->discard26
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xb7af4b42961b1a2f, a1: 0xc5d91e60826fb438, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: xor t#1, u#2<<29, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: xor t#2, a1<<29, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: xor t#3, a1<<29, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: xor t#4, a1<<29, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: xor u#1, t#2<<29, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: xor u#2, a1<<29, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: xor u#3, a1<<29, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: xor u#4, a1<<29, ->a2
  - name: SrcR is t#1
    given: {a0: 0xbf293d9eb8f8573f, a1: 0x44436a5570202d4a, u: [28, 29, 30, 31]}
    run: xor u#1, t#1.not<<28, ->a2
  - name: SrcR is t#2
    given: {a0: 0xbf293d9eb8f8573f, a1: 0x44436a5570202d4a, t: [24]}
    run: xor a0, t#2.not<<28, ->a2
  - name: SrcR is t#3
    given: {a0: 0xbf293d9eb8f8573f, a1: 0x44436a5570202d4a, t: [24, 25]}
    run: xor a0, t#3.not<<28, ->a2
  - name: SrcR is t#4
    given: {a0: 0xbf293d9eb8f8573f, a1: 0x44436a5570202d4a, t: [24, 25, 26]}
    run: xor a0, t#4.not<<28, ->a2
  - name: SrcR is u#1
    given: {a0: 0xbf293d9eb8f8573f, a1: 0x44436a5570202d4a, t: [24, 25, 26, 27]}
    run: xor t#1, u#1.not<<28, ->a2
  - name: SrcR is u#2
    given: {a0: 0xbf293d9eb8f8573f, a1: 0x44436a5570202d4a, u: [28]}
    run: xor a0, u#2.not<<28, ->a2
  - name: SrcR is u#3
    given: {a0: 0xbf293d9eb8f8573f, a1: 0x44436a5570202d4a, u: [28, 29]}
    run: xor a0, u#3.not<<28, ->a2
  - name: SrcR is u#4
    given: {a0: 0xbf293d9eb8f8573f, a1: 0x44436a5570202d4a, u: [28, 29, 30]}
    run: xor a0, u#4.not<<28, ->a2
