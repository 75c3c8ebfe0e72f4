id: PTO-AVS-AGU-HL-SDIP-U-ALIAS-001
summary: HL.SDIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.SDIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 0x465, 26, 0xe0c2243fb08f83f9], u: [28, 29, 30, 0xa3db1e61d23603f0], memory: {0x460: e56f3d4a2db86bb1 1f85011f94ddfe75}}
    run: hl.sdip.u t#4, u#4, [t#2, -5]
    expect: {memory: {0x460: f9838fb03f24c2e0 f00336d2611edba3}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5fa6006aa9143686], u: [0x9d5, 29, 30, 0xe39d91db85709e7d], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x9d8: af494343f36e8087 d16bee1c7472b1cc}}
    run: hl.sdip.u u#4, t#4, [u#1, 3]
    expect: {memory: {0x9d8: 7d9e7085db919de3 863614a96a00a65f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x886, memory: {0x890: 5b939c4f040b97ea 2b3ad4ec891ee88a}}
    run: hl.sdip.u x3, x3, [x3, 10]
    expect: {memory: {0x890: 8608000000000000 8608000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x768141082164c1b, a1: 0x99f, memory: {0x9a8: 9bd2c0509eb6eb7a 1bf95e5330cb71de}}
    run: hl.sdip.u zero, a0, [a1, 9]
    expect: {memory: {0x9a8: 0000000000000000 1b4c168210146807}}
  - name: SrcD1 is zero
    given: {a0: 0x9f4e006f73af71c, a1: 0x98c, memory: {0x980: 41ded163251732aa 277d1ba89cae5446}}
    run: hl.sdip.u a0, zero, [a1, -12]
    expect: {memory: {0x980: 1cf73af706e0f409 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xb65d578aef05d9cc, a1: 0x1bf30376bafa35cf, memory: {0x528: d71e285e118c1f44 bfdb694f3e8653a2}}
    run: hl.sdip.u a0, a1, [zero, 0x528]
    expect: {memory: {0x528: ccd905ef8a575db6 cf35faba7603f31b}}
