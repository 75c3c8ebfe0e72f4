id: PTO-AVS-SCALAR-MIN-ALIASES-001
summary: "MIN: routing, own queue, aliasing, nowhere, missing entries"
instruction: MIN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xddd1ec30ca8516d8], u: [28, 29, 30, 0x10a5a380dbf44c33]}
    run: min t#4, u#4, ->u
    expect: {u: [0xddd1ec30ca8516d8, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xd7cebe24a12badd], u: [28, 29, 30, 0x5f422e99e9bcee3c]}
    run: min u#4, t#4, ->t
    expect: {t: [0xd7cebe24a12badd, 24, 25, 26]}
  - name: U to U
    given: {u: [0x19ade8e2c44d44a6, 0x30997ec4034cf62c]}
    run: min u#1, u#2, ->u
    expect: {u: [0x19ade8e2c44d44a6, 0x19ade8e2c44d44a6, 0x30997ec4034cf62c]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xe4087bd29aecf198]}
    run: "(min t#1, t#1, ->t)*2"
    expect: {t: [0xe4087bd29aecf198, 0xe4087bd29aecf198, 0xe4087bd29aecf198]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x2d4c1d187709099a]}
    run: min t#4, t#4, ->t
    expect: {t: [0x2d4c1d187709099a, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x855eb37d92c25fe9]}
    run: "(min u#1, u#1, ->u)*2"
    expect: {u: [0x855eb37d92c25fe9, 0x855eb37d92c25fe9, 0x855eb37d92c25fe9]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xbd12ec9a3b626aa]}
    run: min u#4, u#4, ->u
    expect: {u: [0xbd12ec9a3b626aa, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x41c0d45937707fcd, x3: 0x4348e5e000a7c14}
    run: min x3, a0, ->x3
    expect: {}
  - name: RegDst is SrcR
    given: {a0: 0x83e21ff8acb5fae, x3: 0x29e0f2dbf4b8fbbf}
    run: min a0, x3, ->x3
    expect: {x3: 0x83e21ff8acb5fae}
  - name: one register in every source
    given: {a0: -91, x3: 0x756568dc9df998}
    run: min x3, x3, ->a0
    expect: {a0: 0x756568dc9df998}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x44e3952e5b4e8fa1}
    run: min zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x1637ef022c72b3a9}
    run: min a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0xd17b016679f333a8, a1: 0x99f34a1954e65d8e}
    run: min a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x47d739bc59de8068, a1: 0xd396574a8bf2e4b1, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: min a0, a1, ->discard26; min a0, a1, ->discard25; min a0, a1, ->discard24; min a0, a1, ->discard27; min a0, a1, ->discard28; min a0, a1, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x1cb0fb1bfae7e011, a1: 0x7d762a2c2e5e00ad, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: min t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: min t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: min t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: min t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: min u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: min u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: min u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: min u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xfab9fc75827bc174, a1: 0x43d3aea5c8d528c7, u: [28, 29, 30, 31]}
    run: min u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xfab9fc75827bc174, a1: 0x43d3aea5c8d528c7, t: [24]}
    run: min a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xfab9fc75827bc174, a1: 0x43d3aea5c8d528c7, t: [24, 25]}
    run: min a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xfab9fc75827bc174, a1: 0x43d3aea5c8d528c7, t: [24, 25, 26]}
    run: min a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xfab9fc75827bc174, a1: 0x43d3aea5c8d528c7, t: [24, 25, 26, 27]}
    run: min t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xfab9fc75827bc174, a1: 0x43d3aea5c8d528c7, u: [28]}
    run: min a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xfab9fc75827bc174, a1: 0x43d3aea5c8d528c7, u: [28, 29]}
    run: min a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xfab9fc75827bc174, a1: 0x43d3aea5c8d528c7, u: [28, 29, 30]}
    run: min a0, u#4, ->a2
