id: PTO-AVS-SCALAR-SLL-MASKED-001
summary: "SLL: masked counts, no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SLL
origin: avs fill, with the model's results
run: sll sp, a0, ->a1; sll sp, a2, ->a3; sll sp, a4, ->a5; sll sp, a6, ->a7; sll sp, ra, ->s0; sll sp, s1, ->s2
expect: {fault: IllegalInstruction}
cases:
- rule: The count is taken modulo the width
  given: {a0: 64, a2: 65, a4: 0x80, a6: -1, ra: 0x100000003, s1: -59}
  cases:
  - name: negative, by the width to by every unused bit and 5
    given: {sp: 0x807e043bec4cc891}
    expect: {a1: 0x807e043bec4cc891, a3: 0xfc0877d8999122, a5: 0x807e043bec4cc891, a7: 0x8000000000000000, s0: 0x3f021df62664488, s2: 0xfc0877d89991220}
  - name: positive, by the width to by every unused bit and 5
    given: {sp: 0x7f81fbc413b3376e}
    expect: {a1: 0x7f81fbc413b3376e, a3: 0xff03f78827666edc, a5: 0x7f81fbc413b3376e, s0: 0xfc0fde209d99bb70, s2: 0xf03f78827666edc0}
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a2: -91}
  run: sll a0, a1, ->a2
  cases:
  - name: negative, by 0
    given: {a0: 0x830fe2195b9270c1}
    expect: {a2: 0x830fe2195b9270c1}
  - name: positive, by 0
    given: {a0: 0x7cf01de6a46d8f3e}
    expect: {a2: 0x7cf01de6a46d8f3e}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xe5c3a040beff1573], u: [28, 29, 30, 0x6a0ba4cd14468df1]}
    run: sll t#4, u#4, ->u
    expect: {u: [0x2ae6000000000000, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x62790a213f8a5834], u: [28, 29, 30, 0x8d2c91882c6050b2]}
    run: sll u#4, t#4, ->t
    expect: {t: [0xb20000000000000, 24, 25, 26]}
  - name: U to U
    given: {u: [0x1f6443d07b48db1e, 0x269048bf53338ce5]}
    run: sll u#1, u#2, ->u
    expect: {u: [0x691b63c000000000, 0x1f6443d07b48db1e, 0x269048bf53338ce5]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x56fda5acfb5f6fb0]}
    run: "(sll t#1, t#1, ->t)*2"
    expect: {t: [0x6fb0000000000000, 0x6fb0000000000000, 0x56fda5acfb5f6fb0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7e093c3a060830c6]}
    run: sll t#4, t#4, ->t
    expect: {t: [0x824f0e81820c3180, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6e490b673535a1d]}
    run: "(sll u#1, u#1, ->u)*2"
    expect: {u: [0xce6a6b43a0000000, 0xce6a6b43a0000000, 0x6e490b673535a1d]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x763bbf0c85042941]}
    run: sll u#4, u#4, ->u
    expect: {u: [0xec777e190a085282, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xaaf46b5b6b2da98b, x3: 0xaa183b790ca9da19}
    run: sll x3, a0, ->x3
    expect: {x3: 0xc1dbc8654ed0c800}
  - name: RegDst is SrcR
    given: {a0: 0x9f80c1c4713631fc, x3: 0xcb3d152f64bdc937}
    run: sll a0, x3, ->x3
    expect: {x3: 0xfe00000000000000}
  - name: one register in every source
    given: {a0: -91, x3: 0x42af6852eddbd399}
    run: sll x3, x3, ->a0
    expect: {a0: 0xa5dbb7a732000000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7b29352985abbd93}
    run: sll zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xd304e4b3fb0e0928}
    run: sll a0, zero, ->a1
    expect: {a1: 0xd304e4b3fb0e0928}
  - name: RegDst is zero
    given: {a0: 0xef0f6a5968c851a9, a1: 0xc4736559866a5d5b}
    run: sll a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x66bae70653197e7d, a1: 0xd6e8a75294bf1ce3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: sll a0, a1, ->discard27; sll a0, a1, ->discard26; sll a0, a1, ->discard28; sll a0, a1, ->discard25; sll a0, a1, ->discard29; sll a0, a1, ->discard24
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xcf38feeaa759b0ef, a1: 0x6a5b0f1bfa345f4b, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: sll t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: sll t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: sll t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: sll t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: sll u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: sll u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: sll u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: sll u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xbbbebd9e3815b3cf, a1: 0xae9ee298c9ae0c72, u: [28, 29, 30, 31]}
    run: sll u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xbbbebd9e3815b3cf, a1: 0xae9ee298c9ae0c72, t: [24]}
    run: sll a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xbbbebd9e3815b3cf, a1: 0xae9ee298c9ae0c72, t: [24, 25]}
    run: sll a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xbbbebd9e3815b3cf, a1: 0xae9ee298c9ae0c72, t: [24, 25, 26]}
    run: sll a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xbbbebd9e3815b3cf, a1: 0xae9ee298c9ae0c72, t: [24, 25, 26, 27]}
    run: sll t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xbbbebd9e3815b3cf, a1: 0xae9ee298c9ae0c72, u: [28]}
    run: sll a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xbbbebd9e3815b3cf, a1: 0xae9ee298c9ae0c72, u: [28, 29]}
    run: sll a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xbbbebd9e3815b3cf, a1: 0xae9ee298c9ae0c72, u: [28, 29, 30]}
    run: sll a0, u#4, ->a2
