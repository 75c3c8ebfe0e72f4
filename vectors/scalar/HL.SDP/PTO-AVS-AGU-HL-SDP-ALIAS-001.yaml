id: PTO-AVS-AGU-HL-SDP-ALIAS-001
summary: HL.SDP takes its operands from any register or queue, even one that it writes
instruction: HL.SDP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0x660, 25, 0xebf5ba0e8516c67, 27], u: [28, -8, 30, 0xb633fdc901da1ba1], memory: {0x620: 33e32b6ecdcbef5a 610045fc12f3268d}}
    run: hl.sdp t#3, u#4, [t#1, u#2<<3]
    expect: {memory: {0x620: 676c51e8a05bbf0e a11bda01c9fd33b6}}
  - name: full queues, U first
    given: {t: [24, 25, 4, 0x222eb03d1336ebfc], u: [0x648, 0x43a6422058e95475, 30, 31], memory: {0x668: 9f5a8cca39f1493a 0f7bb5ccd32d5d3e}}
    run: hl.sdp u#2, t#4, [u#1, t#3<<3]
    expect: {memory: {0x668: 7554e9582042a643 fceb36133db02e22}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x108, memory: {0x948: f09e993689a7f99d 658f9f518eb6c2c6}}
    run: hl.sdp s0, s0, [s0, s0<<3]
    expect: {memory: {0x948: 0801000000000000 0801000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x650d78201d61b02f, a1: 0x498, a2: 10, memory: {0x4e8: b559354e317f7ed2 29e6946609be4920}}
    run: hl.sdp zero, a0, [a1, a2<<3]
    expect: {memory: {0x4e8: 0000000000000000 2fb0611d20780d65}}
  - name: SrcD1 is zero
    given: {a0: 0x3d2292d23ed6514a, a1: 0x7e0, a2: -14, memory: {0x770: 01518b92d2878b2c 6db6fb09351c50a5}}
    run: hl.sdp a0, zero, [a1, a2<<3]
    expect: {memory: {0x770: 4a51d63ed292223d 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xb49ae641f60f1379, a1: 0xc53f900d86d5b028, a2: 0xd9, memory: {0x6c8: 757b5317e1a51d15 2997e40550cb2514}}
    run: hl.sdp a0, a1, [zero, a2<<3]
    expect: {memory: {0x6c8: 79130ff641e69ab4 28b0d5860d903fc5}}
  - name: SrcR is zero
    given: {a0: 0x6b13c4ff2bc01b1e, a1: 0x168ebd340b8ed47, a2: 0x5d0, memory: {0x5d0: 4df8ebebcf5fd663 d93d87e217c5878a}}
    run: hl.sdp a0, a1, [a2, zero<<3]
    expect: {memory: {0x5d0: 1e1bc02bffc4136b 47edb840d3eb6801}}
