id: PTO-AVS-AGU-HL-SWP-ALIAS-001
summary: HL.SWP takes its operands from any register or queue, even one that it writes
instruction: HL.SWP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x4f0, 0x863254af6784ef39], u: [28, -4, 30, 0xd173bb484160c1e9], memory: {0x4e0: 195d64ae1175805b}}
    run: hl.swp t#4, u#4, [t#3, u#2<<2]
    expect: {memory: {0x4e0: 39ef8467e9c16041}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 3, 26, 0x213f345b1b4109a4], u: [0x97c, 29, 30, 0x9372506eb3556b1a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x988: 2f4e9602fdb04d1d}}
    run: hl.swp u#4, t#4, [u#1, t#2<<2]
    expect: {memory: {0x988: 1a6b55b3a409411b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x128, memory: {0x5c8: 530d2287d3c897d6}}
    run: hl.swp x3, x3, [x3, x3<<2]
    expect: {memory: {0x5c8: 2801000028010000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x57fd41504b6d0979, a1: 0x914, a2: -10, memory: {0x8ec: 3bbea5003d35fefe}}
    run: hl.swp zero, a0, [a1, a2<<2]
    expect: {memory: {0x8ec: 0000000079096d4b}}
  - name: SrcD1 is zero
    given: {a0: 0x35d7e4031a95cc0c, a1: 0x618, a2: -5, memory: {0x604: 7d89e01b315e806b}}
    run: hl.swp a0, zero, [a1, a2<<2]
    expect: {memory: {0x604: 0ccc951a00000000}}
  - name: SrcL is zero
    given: {a0: 0x1295251048289f4f, a1: 0xaf4e9053ea16eb0, a2: 0x1d0, memory: {0x740: 673d1bb83bf4262e}}
    run: hl.swp a0, a1, [zero, a2<<2]
    expect: {memory: {0x740: 4f9f2848b06ea13e}}
  - name: SrcR is zero
    given: {a0: 0x2ce0b7d7837c3ca7, a1: 0x7a86693d5f4bf6ac, a2: 0x5c4, memory: {0x5c4: 0742f4fca16b44a7}}
    run: hl.swp a0, a1, [a2, zero<<2]
    expect: {memory: {0x5c4: a73c7c83acf64b5f}}
