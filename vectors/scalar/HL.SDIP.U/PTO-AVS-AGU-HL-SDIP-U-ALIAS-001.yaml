id: PTO-AVS-AGU-HL-SDIP-U-ALIAS-001
summary: HL.SDIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.SDIP.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0x965, 25, 26, 0xe0c2243fb08f83f9], u: [28, 0xa3db1e61d23603f0, 30, 31], memory: {0x960: e56f3d4a2db86bb1 1f85011f94ddfe75}}
    run: hl.sdip.u t#4, u#2, [t#1, -5]
    expect: {memory: {0x960: f9838fb03f24c2e0 f00336d2611edba3}}
  - name: full queues, U first
    given: {t: [0x8a8e8144ccb17274, 25, 26, 27], u: [28, 0x1cee6bd187806ef3, 30, 0x5a3], memory: {0x5a8: 95b44962b3737a91 27bd47dd8aa52be8}}
    run: hl.sdip.u u#2, t#1, [u#4, 5]
    expect: {memory: {0x5a8: f36e8087d16bee1c 7472b1cc44818e8a}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x473, memory: {0x478: 75c0f54b74bc74f0 277151f67ccf1b86}}
    run: hl.sdip.u s0, s0, [s0, 5]
    expect: {memory: {0x478: 7304000000000000 7304000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x535ef91b7aebb69e, a1: 0x98f, memory: {0x998: 31cb71de2b7c8d53 e71f5b9e483a59f4}}
    run: hl.sdip.u zero, a0, [a1, 9]
    expect: {memory: {0x998: 0000000000000000 9eb6eb7a1bf95e53}}
  - name: SrcD1 is zero
    given: {a0: 0x9f4e006f73af71c, a1: 0x98c, memory: {0x980: 41ded163251732aa 277d1ba89cae5446}}
    run: hl.sdip.u a0, zero, [a1, -12]
    expect: {memory: {0x980: 1cf73af706e0f409 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xb65d578aef05d9cc, a1: 0x1bf30376bafa35cf, memory: {0x528: d71e285e118c1f44 bfdb694f3e8653a2}}
    run: hl.sdip.u a0, a1, [zero, 0x528]
    expect: {memory: {0x528: ccd905ef8a575db6 cf35faba7603f31b}}
