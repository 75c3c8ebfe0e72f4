id: PTO-AVS-AGU-HL-SDP-U-ALIAS-001
summary: HL.SDP.U takes its operands from any register or queue, even one that it writes
instruction: HL.SDP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0xa7e, 0x158a255209615f84], u: [28, -6, 30, 0x6e11d94cfa7e413b], memory: {0xa78: 57098dc12411b041 b5b6586e771a5df4}}
    run: hl.sdp.u t#4, u#4, [t#3, u#2]
    expect: {memory: {0xa78: 845f610952258a15 3b417efa4cd9116e}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, -12, 26, 0xe38833007ba59c82], u: [0x914, 29, 30, 0x3fc015d257279f5c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x908: 3725eba1b3cf46d2 53e6f0cf8eb616fb}}
    run: hl.sdp.u u#4, t#4, [u#1, t#2]
    expect: {memory: {0x908: 5c9f2757d215c03f 829ca57b003388e3}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x290, memory: {0x520: 0a2d42b4407894c3 32c521391bfd9cfb}}
    run: hl.sdp.u x3, x3, [x3, x3]
    expect: {memory: {0x520: 9002000000000000 9002000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x74f760290b02675f, a1: 0x904, a2: -4, memory: {0x900: 554095ed0c877350 41f51da490b7539a}}
    run: hl.sdp.u zero, a0, [a1, a2]
    expect: {memory: {0x900: 0000000000000000 5f67020b2960f774}}
  - name: SrcD1 is zero
    given: {a0: 0x2315da5aed0a594, a1: 0x43f, a2: 9, memory: {0x448: a1a0db4b002223cb 47678b3c2bf5e2b9}}
    run: hl.sdp.u a0, zero, [a1, a2]
    expect: {memory: {0x448: 94a5d0aea55d3102 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xf287ad50c074be99, a1: 0x202767f4cbfcf0fc, a2: 0x718, memory: {0x718: 878a39fad87f53a5 255565bc558ec951}}
    run: hl.sdp.u a0, a1, [zero, a2]
    expect: {memory: {0x718: 99be74c050ad87f2 fcf0fccbf4672720}}
  - name: SrcR is zero
    given: {a0: 0x7e9dba911d6a9358, a1: 0xda38e3401b907c57, a2: 0x5c8, memory: {0x5c8: 032f025c570c63ac 33e51d9d52df6e13}}
    run: hl.sdp.u a0, a1, [a2, zero]
    expect: {memory: {0x5c8: 58936a1d91ba9d7e 577c901b40e338da}}
