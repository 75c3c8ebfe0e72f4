id: PTO-AVS-SCALAR-ADD-ALIASES-001
summary: "ADD: routing, own queue, aliasing, nowhere, missing entries"
instruction: ADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xed4b4b8d6c14445e], u: [28, 29, 30, 0xf0839d28635b7c71]}
    run: add t#4, u#4.uw<<25, ->u
    expect: {u: [0xee1202864e14445e, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xf414547166c2e8c4], u: [28, 29, 30, 0x9d71e36175c1a3ec]}
    run: add u#4, t#4.uw<<29, ->t
    expect: {t: [0xaa4a4079f5c1a3ec, 24, 25, 26]}
  - name: U to U
    given: {u: [0x44e1daf72cfe0b55, 0x5982e31676a81bb]}
    run: add u#1, u#2.uw<<17, ->u
    expect: {u: [0x44e2a9cc30740b55, 0x44e1daf72cfe0b55, 0x5982e31676a81bb]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x19f5b4f16fc4eec]}
    run: "(add t#1, t#1.uw<<16, ->t)*2"
    expect: {t: [0x19fd833b4d44eec, 0x19f724b65e84eec, 0x19f5b4f16fc4eec]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x496d5cbb15abfd28]}
    run: add t#4, t#4.sw<<9, ->t
    expect: {t: [0x496d5ce66da64d28, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x3832c40b36c3fdaf]}
    run: "(add u#1, u#1.neg<<16, ->u)*2"
    expect: {u: [0xe6e054323b65fdaf, 0x74278d473914fdaf, 0x3832c40b36c3fdaf]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7470fa9c1c8a8492]}
    run: add u#4, u#4.sw<<10, ->u
    expect: {u: [0x7470fb0e469ccc92, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x29b1426f7e6cb8de, x3: 0xe8788ff7bb0a9669}
    run: add x3, a0<<21, ->x3
    expect: {x3: 0x36685d8ed6ca9669}
  - name: RegDst is SrcR
    given: {a0: 0x58064119ce207550, x3: 0xee7d7b2e5301c290}
    run: add a0, x3.sw<<4, ->x3
    expect: {x3: 0x5806411efe3c9e50}
  - name: one register in every source
    given: {a0: -91, x3: 0xabed506f75ab75bd}
    run: add x3, x3.sw<<27, ->a0
    expect: {a0: 0xaf9aac1d5dab75bd}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x86e1cd43d4ff7512}
    run: add zero, a0.neg<<9, ->a1
    expect: {a1: 0x3c6578560115dc00}
  - name: SrcR is zero
    given: {a0: 0xec71f9a1668305d7}
    run: add a0, zero.neg<<20, ->a1
    expect: {a1: 0xec71f9a1668305d7}
  - name: RegDst is zero
    given: {a0: 0x1031a13133ad2aef, a1: 0x5870ccdf9bcedfd}
    run: add a0, a1.sw<<21, ->zero
  - name: discard codes
    given: {a0: 0x53ae331aa9913eda, a1: 0xeef377b2fabff702, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      add a0, a1.sw<<9, ->discard28
      add a0, a1.sw<<9, ->discard27
      add a0, a1.sw<<9, ->discard24
      add a0, a1.sw<<9, ->discard25
      add a0, a1.sw<<9, ->discard29
      add a0, a1.sw<<9, ->discard26
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x727d27354c93300, a1: 0x7a3112002415f3d3, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: add t#1, u#2.uw<<8, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: add t#2, a1.uw<<8, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: add t#3, a1.uw<<8, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: add t#4, a1.uw<<8, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: add u#1, t#2.uw<<8, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: add u#2, a1.uw<<8, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: add u#3, a1.uw<<8, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: add u#4, a1.uw<<8, ->a2
  - name: SrcR is t#1
    given: {a0: 0x363f973bb76170e6, a1: 0x4b77e85e1300ffe1, u: [28, 29, 30, 31]}
    run: add u#1, t#1<<17, ->a2
  - name: SrcR is t#2
    given: {a0: 0x363f973bb76170e6, a1: 0x4b77e85e1300ffe1, t: [24]}
    run: add a0, t#2<<17, ->a2
  - name: SrcR is t#3
    given: {a0: 0x363f973bb76170e6, a1: 0x4b77e85e1300ffe1, t: [24, 25]}
    run: add a0, t#3<<17, ->a2
  - name: SrcR is t#4
    given: {a0: 0x363f973bb76170e6, a1: 0x4b77e85e1300ffe1, t: [24, 25, 26]}
    run: add a0, t#4<<17, ->a2
  - name: SrcR is u#1
    given: {a0: 0x363f973bb76170e6, a1: 0x4b77e85e1300ffe1, t: [24, 25, 26, 27]}
    run: add t#1, u#1<<17, ->a2
  - name: SrcR is u#2
    given: {a0: 0x363f973bb76170e6, a1: 0x4b77e85e1300ffe1, u: [28]}
    run: add a0, u#2<<17, ->a2
  - name: SrcR is u#3
    given: {a0: 0x363f973bb76170e6, a1: 0x4b77e85e1300ffe1, u: [28, 29]}
    run: add a0, u#3<<17, ->a2
  - name: SrcR is u#4
    given: {a0: 0x363f973bb76170e6, a1: 0x4b77e85e1300ffe1, u: [28, 29, 30]}
    run: add a0, u#4<<17, ->a2
