id: PTO-AVS-SCALAR-HL-ADDIW-SELECTORS-001
summary: "HL.ADDIW: routing, own queue, aliasing, nowhere, every code"
instruction: HL.ADDIW
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8abe8e2542f33ab8], u: [28, 29, 30, 31]}
    run: hl.addiw t#4, 0xba9260, ->u
    expect: {u: [0x43adcd18, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x572637310e1c8689]}
    run: hl.addiw u#4, 0xa681f0, ->t
    expect: {t: [0xec30879, 24, 25, 26]}
  - name: U to U
    given: {u: [0x5a124d10c6365cd7]}
    run: hl.addiw u#1, 0x1ced19, ->u
    expect: {u: [0xffffffffc65349f0, 0x5a124d10c6365cd7]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xc8f570b18b0b9fd]}
    run: "(hl.addiw t#1, 0x992025, ->t)*2"
    expect: {t: [0x19e2fa47, 0x1949da22, 0xc8f570b18b0b9fd]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xe8ec279482f23b28]}
    run: hl.addiw t#4, 0xbbaf6a, ->t
    expect: {t: [0xffffffff83adea92, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xd515e707cdc4426a]}
    run: "(hl.addiw u#1, 0x8980fc, ->u)*2"
    expect: {u: [0xffffffffced74462, 0xffffffffce4dc366, 0xd515e707cdc4426a]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xbcdce3dc43a3de81]}
    run: hl.addiw u#4, 0x716789, ->u
    expect: {u: [0x4415460a, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xecca0030e62c6637}
    run: hl.addiw x3, 0x66a5d2, ->x3
    expect: {x3: 0xffffffffe6930c09}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.addiw zero, 0xd12b91, ->a0
    expect: {a0: 0xd12b91}
  - name: RegDst is zero
    given: {a0: 0x230258d427727b2c}
    run: hl.addiw a0, 0xd83361, ->zero
  - name: discard codes
    given: {a0: 0x7d34341f655cfcc2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.addiw a0, 0x4175ab, ->discard26
      hl.addiw a0, 0x4175ab, ->discard25
      hl.addiw a0, 0x4175ab, ->discard29
      hl.addiw a0, 0x4175ab, ->discard24
      hl.addiw a0, 0x4175ab, ->discard27
      hl.addiw a0, 0x4175ab, ->discard28
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xa47207d5ce665e0c, a0: 0xedc1613b13ad31d2, a1: 0x622959f44fe3f310, a2: 0x8231b04a9e76a5c1, a3: 0xc6e04cda2f89c4e6, a4: 0xecbd69fb238eea48, a5: 0xf170eceb365eed26, a6: 0xf1d1c563dfd6db46, a7: 0x545214f4196ce6d5, ra: 0x177faae0e22c38c5, s0: 0x8598d800335a59c}
    run: |
      hl.addiw sp, 0x2e139c, ->s2
      hl.addiw a0, 0, ->s3
      hl.addiw a1, 1, ->s4
      hl.addiw a2, 0xffffff, ->s5
      hl.addiw a3, 0x7fffff, ->s6
      hl.addiw a4, 0x800000, ->s7
      hl.addiw a5, 0x84d57d, ->s8
      hl.addiw a6, 0x622bc4, ->x0
      hl.addiw a7, 0x768b9f, ->x1
      hl.addiw ra, 0x5caf0d, ->x2
      hl.addiw s0, 0xd41ed7, ->x3
    expect: {s2: 0xffffffffce9471a8, s3: 0x13ad31d2, s4: 0x4fe3f311, s5: 0xffffffff9f76a5c0, s6: 0x3009c4e5, s7: 0x240eea48, s8: 0x36e3c2a3, x0: 0xffffffffe039070a, x1: 0x19e37274, x2: 0xffffffffe288e7d2, x3: 0x409c473}
  - name: turns 11 to 21
    given: {s1: 0x37f984248aa7a2ac, s2: 0x90ad7278b32d0165, s3: 0x5a3876730acaebaf, s4: 0x2262343eca536a1c, s5: 0xc27ed82b00dd340, s6: 0xa48ea0ffc3a81b9b, s7: 0x1b7fdae34aabdd0a, s8: 0x9afd95b7b144c92a, x0: 0x7e12794e27c871ca, x1: 0x1b9c3087cd478c74, x2: 0x9a4a654175bb047a}
    run: |
      hl.addiw s1, 0x3863d1, ->sp
      hl.addiw s2, 0x6c123c, ->a0
      hl.addiw s3, 0x6343b, ->a1
      hl.addiw s4, 0xfd4811, ->a2
      hl.addiw s5, 0x475ba5, ->a3
      hl.addiw s6, 0x14c075, ->a4
      hl.addiw s7, 0x39e130, ->a5
      hl.addiw s8, 0xa0b195, ->a6
      hl.addiw x0, 0x850f1e, ->a7
      hl.addiw x1, 0x3a3f6b, ->ra
      hl.addiw x2, 0x9baf39, ->s0
    expect: {sp: 0xffffffff8ae0067d, a0: 0xffffffffb39913a1, a1: 0xad11fea, a2: 0xffffffffcb50b22d, a3: 0xffffffffb0552ee5, a4: 0xffffffffc3bcdc10, a5: 0x4ae5be3a, a6: 0xffffffffb1e57abf, a7: 0x284d80e8, ra: 0xffffffffcd81cbdf, s0: 0x7656b3b3}
  - name: turns 22 to 31
    given: {sp: 0xa87d78d9ec2f3ee2, x3: 0xabb837851f3f91fa, t: [0x647245e8de65da4b, 0x4b3efd8052fa0372, 0x287d925782060f31, 0x6a04dcc84ae9a97b], u: [0x2f3cd7baf935727f, 0xbc0774e2ae64e912, 0x9d73ff812af60ce0, 0x8fb9abb0c03e14e]}
    run: |
      hl.addiw x3, 0x8e300, ->s1
      hl.addiw sp, 0x378112, ->s2
      hl.addiw t#1, 0xe01e3e, ->s3
      hl.addiw t#2, 0xec7754, ->s4
      hl.addiw t#3, 0x31e1c6, ->s5
      hl.addiw t#4, 0x8daf0a, ->s6
      hl.addiw u#1, 0xcfa691, ->s7
      hl.addiw u#2, 0xd70eec, ->s8
      hl.addiw u#3, 0xc35425, ->x0
      hl.addiw u#4, 0xbfd687, ->x1
    expect: {s1: 0x1f4874fa, s2: 0xffffffffec66bff4, s3: 0xffffffffdf45f889, s4: 0x53e67ac6, s5: 0xffffffff8237f0f7, s6: 0x4b775885, s7: 0xfffffffffa051910, s8: 0xffffffffaf3bf7fe, x0: 0x2bb96105, x1: 0xcc3b7d5}
