id: PTO-AVS-AGU-HL-LW-PO-ALIAS-001
summary: "HL.LW.PO: routing, aliasing, nowhere, every code"
instruction: HL.LW.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x910], u: [28, 29, 30, -5], memory: {0x910: dd8b3677}}
    run: hl.lw.po [t#4, u#4], ->u, t
    expect: {t: [0x90b, 24, 25, 26], u: [0x77368bdd, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -1], u: [28, 29, 30, 0x7b8], memory: {0x7b8: 3def083a}}
    run: hl.lw.po [u#4, t#4], ->t, u
    expect: {t: [0x3a08ef3d, 24, 25, 26], u: [0x7b7, 28, 29, 30]}
  - name: U to U
    given: {u: [0x874, -4], memory: {0x874: b39c0763}}
    run: hl.lw.po [u#1, u#2], ->u, u
    expect: {u: [0x870, 0x63079cb3, 0x874, -4]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 2, a1: -91, x3: 0x568, memory: {0x568: c76e0cd5}}
    run: hl.lw.po [x3, a0], ->x3, a1
    expect: {a1: 0x56a, x3: 0xffffffffd50c6ec7}
  - name: RegDst1 is SrcL
    given: {a0: 3, a1: -91, x3: 0x9ac, memory: {0x9ac: 99c67946}}
    run: hl.lw.po [x3, a0], ->a1, x3
    expect: {a1: 0x4679c699, x3: 0x9af}
  - name: RegDst0 is SrcR
    given: {a0: 0x5a4, a1: -91, x3: 15, memory: {0x5a4: 69e2cf87}}
    run: hl.lw.po [a0, x3], ->x3, a1
    expect: {a1: 0x5b3, x3: 0xffffffff87cfe269}
  - name: RegDst1 is SrcR
    given: {a0: 0x91c, a1: -91, x3: 9, memory: {0x91c: 8144c6bb}}
    run: hl.lw.po [a0, x3], ->a1, x3
    expect: {a1: 0xffffffffbbc64481, x3: 0x925}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x948, memory: {0x948: 8b039e6f}}
    run: hl.lw.po [x3, x3], ->a0, a1
    expect: {a0: 0x6f9e038b, a1: 0x1290}
  - name: both results to one register
    given: {a0: 0x4b8, a1: -6, x3: -91, memory: {0x4b8: 074a21ff}}
    run: hl.lw.po [a0, a1], ->x3, x3
    expect: {x3: 0x4b2}
  - name: both results to one queue
    given: {a0: 0x950, a1: -13, memory: {0x950: afb4877d}}
    run: hl.lw.po [a0, a1], ->t, t
    expect: {t: [0x943, 0x7d87b4af]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x75c, a1: -91, a2: -91, memory: {0x75c: 03ac07ed}}
    run: hl.lw.po [a0, zero], ->a1, a2
    expect: {a1: 0xffffffffed07ac03, a2: 0x75c}
  - name: RegDst0 is zero
    given: {a0: 0x760, a1: -2, a2: -91, memory: {0x760: 1798cf42}}
    run: hl.lw.po [a0, a1], ->zero, a2
    expect: {a2: 0x75e}
  - name: RegDst1 is zero
    given: {a0: 0x92c, a1: -14, a2: -91, memory: {0x92c: 073fb822}}
    run: hl.lw.po [a0, a1], ->a2, zero
    expect: {a2: 0x22b83f07}
  - name: discard codes
    given: {a0: 0x69c, a1: -5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x69c: 65e04fab}}
    run: |
      hl.lw.po [a0, a1], ->discard29, discard24
      hl.lw.po [a0, a1], ->discard28, discard26
      hl.lw.po [a0, a1], ->discard25, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0xaa8, a0: 0x8fc, a1: 0x50c, a2: 0x658, a3: 0x8f8, a5: -11, a6: -8, a7: -12, ra: 14, s0: -3, memory: {0x50c: c970def0, 0x658: db34fc08, 0x8f8: 03f7c95b0f366889, 0xaa8: 913ae646}}
    run: |
      hl.lw.po [sp, a5.neg<<10], ->s2, s8
      hl.lw.po [a0, a6<<17], ->s3, x0
      hl.lw.po [a1, a7.sw<<24], ->s4, x1
      hl.lw.po [a2, ra.uw<<31], ->s5, x2
      hl.lw.po [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0x46e63a91, s3: 0xffffffff8968360f, s4: 0xfffffffff0de70c9, s5: 0x8fc34db, s6: 0x5bc9f703, s8: 0x36a8, x0: 0xfffffffffff008fc, x1: 0xfffffffff400050c, x2: 0x700000658, x3: 0x9b8}
  - name: turns 6 to 11
    given: {a4: 0x948, a5: 0xaa8, a6: 0x720, a7: 0x5a0, ra: 0x480, s0: 0x86c, s1: -5, s2: -11, s3: -6, s4: 4, s5: -5, s6: -11, memory: {0x480: 1dbd35d6, 0x5a0: 83c1d93c, 0x720: 71904d6e, 0x86c: e3e653, 0x948: efffb219, 0xaa8: 251136d7}}
    run: |
      hl.lw.po [a4, s1<<13], ->s7, zero
      hl.lw.po [a5, s2.sw<<20], ->s8, sp
      hl.lw.po [a6, s3.uw<<27], ->x0, a0
      hl.lw.po [a7, s4.neg<<2], ->x1, a1
      hl.lw.po [ra, s5<<9], ->x2, a2
      hl.lw.po [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0xffffffffff500aa8, a0: 0x7ffffffd0000720, a1: 0x590, a2: 0xfffffffffffffa80, a3: 0xfffffffffff5086c, s7: 0x19b2ffef, s8: 0xffffffffd7361125, x0: 0x6e4d9071, x1: 0x3cd9c183, x2: 0xffffffffd635bd1d, x3: 0x53e6e3}
  - name: turns 12 to 17
    given: {s1: 0x680, s2: 0xa70, s3: 0xad4, s4: 0x6c4, s5: 0x884, s6: 0x5e4, s7: 15, s8: -7, x0: 2, x1: -7, x2: 9, x3: 11, memory: {0x5e4: c18a939e, 0x680: 4d5aff44, 0x6c4: bdce9a81, 0x884: b1554a48, 0xa70: 4db6ae4f, 0xad4: 4d08cc5c}}
    run: |
      hl.lw.po [s1, s7.uw<<23], ->zero, a4
      hl.lw.po [s2, s8.neg<<30], ->sp, a5
      hl.lw.po [s3, x0<<5], ->a0, a6
      hl.lw.po [s4, x1.sw<<12], ->a1, a7
      hl.lw.po [s5, x2.uw<<19], ->a2, ra
      hl.lw.po [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0x4faeb64d, a0: 0x5ccc084d, a1: 0xffffffff819acebd, a2: 0x484a55b1, a3: 0xffffffff9e938ac1, a4: 0x7800680, a5: 0x1c0000a70, a6: 0xb14, a7: 0xffffffffffff96c4, ra: 0x480884, s0: 0xffffffffd40005e4}
  - name: turns 18 to 23
    given: {sp: -10, a0: -5, a1: 4, a2: -8, a3: 2, s7: 0x5bc, s8: 0xae0, x0: 0x7a0, x1: 0x498, x2: 0x8a8, x3: 0x56c, memory: {0x498: 390f0ca0, 0x56c: 7171a691, 0x5bc: 095f36b5, 0x7a0: 69f6e563, 0x8a8: ed414720, 0xae0: 2f089d03}}
    run: |
      hl.lw.po [s7, zero<<1], ->a4, s1
      hl.lw.po [s8, sp.sw<<8], ->a5, s2
      hl.lw.po [x0, a0.uw<<15], ->a6, s3
      hl.lw.po [x1, a1.neg<<22], ->a7, s4
      hl.lw.po [x2, a2<<29], ->ra, s5
      hl.lw.po [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0xffffffffb5365f09, a5: 0x39d082f, a6: 0x63e5f669, a7: 0xffffffffa00c0f39, ra: 0x204741ed, s0: 0xffffffff91a67171, s1: 0x5bc, s2: 0xe0, s3: 0x7ffffffd87a0, s4: 0xffffffffff000498, s5: 0xffffffff000008a8, s6: 0x58c}
  - name: turns 24 to 25
    given: {t: [0x8a0, 0xa4c], u: [28, 29, -6, -6], memory: {0x8a0: 679e51f6, 0xa4c: fb461528}}
    run: hl.lw.po [t#1, u#3.uw<<11], ->s1, s7; hl.lw.po [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0xfffffffff6519e67, s2: 0x281546fb, s7: 0x7ffffffd8a0, s8: 0x180a4c}
  - name: turns 26 to 27
    given: {t: [7, -14, 0x564, 0x4b4], memory: {0x4b4: 47665cf6, 0x564: 63743a54}}
    run: hl.lw.po [t#3, t#1<<25], ->s3, x0; hl.lw.po [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0x543a7463, s4: 0xfffffffff65c6647, x0: 0xe000564, x1: 0x4a6}
  - name: turns 28 to 29
    given: {t: [24, 25, -14, -7], u: [0x7bc, 0x740], memory: {0x740: 23a95184, 0x7bc: 6f8a6b92}}
    run: hl.lw.po [u#1, t#3.uw<<7], ->s5, x2; hl.lw.po [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0xffffffff926b8a6f, s6: 0xffffffff8451a923, x2: 0x80000000bc, x3: 0x1c740}
  - name: turns 30 to 31
    given: {u: [1, -14, 0x668, 0x8d8], memory: {0x668: c964a4b7, 0x8d8: 75102216}}
    run: hl.lw.po [u#3, u#1<<21], ->s7, zero; hl.lw.po [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0xffffffff200008d8, s7: 0xffffffffb7a464c9, s8: 0x16221075}
