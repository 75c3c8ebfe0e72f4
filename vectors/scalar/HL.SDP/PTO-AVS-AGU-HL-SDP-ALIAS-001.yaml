id: PTO-AVS-AGU-HL-SDP-ALIAS-001
summary: HL.SDP takes its operands from any register or queue, even one that it writes
instruction: HL.SDP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 0x6f8, 26, 0x755ce32001e8d9f0], u: [-14, 29, 30, 0xebf5ba0e8516c67], memory: {0x688: a11bda01c9fd33b6 33e32b6ecdcbef5a}}
    run: hl.sdp t#4, u#4, [t#2, u#1<<3]
    expect: {memory: {0x688: f0d9e80120e35c75 676c51e8a05bbf0e}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [-9, 25, 26, 0x7f7db89345ae3342], u: [28, 29, 0x6b8, 0x56692ae7f92f02d9], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x670: 772e23347554e958 2142a643fceb3613}}
    run: hl.sdp u#4, t#4, [u#3, t#1<<3]
    expect: {memory: {0x670: d9022ff9e72a6956 4233ae4593b87d7f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x90, memory: {0x510: 9e5a8cca39f1493a 0f7bb5ccd32d5d3e}}
    run: hl.sdp x3, x3, [x3, x3<<3]
    expect: {memory: {0x510: 9000000000000000 9000000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xef033c7f15b4ab39, a1: 0x4b8, a2: -10, memory: {0x468: 8fa729e59ca78089 0d70e5eeafb47d5a}}
    run: hl.sdp zero, a0, [a1, a2<<3]
    expect: {memory: {0x468: 0000000000000000 39abb4157f3c03ef}}
  - name: SrcD1 is zero
    given: {a0: 0x66355ab6b3e69d27, a1: 0xa38, a2: 12, memory: {0xa98: 61c8e90e043547de 4b51d63ed292223d}}
    run: hl.sdp a0, zero, [a1, a2<<3]
    expect: {memory: {0xa98: 279de6b3b65a3566 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xb49ae641f60f1379, a1: 0xc53f900d86d5b028, a2: 0xd9, memory: {0x6c8: 757b5317e1a51d15 2997e40550cb2514}}
    run: hl.sdp a0, a1, [zero, a2<<3]
    expect: {memory: {0x6c8: 79130ff641e69ab4 28b0d5860d903fc5}}
  - name: SrcR is zero
    given: {a0: 0x6b13c4ff2bc01b1e, a1: 0x168ebd340b8ed47, a2: 0x5d0, memory: {0x5d0: 4df8ebebcf5fd663 d93d87e217c5878a}}
    run: hl.sdp a0, a1, [a2, zero<<3]
    expect: {memory: {0x5d0: 1e1bc02bffc4136b 47edb840d3eb6801}}
