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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 2, x3: 0x568, memory: {0x568: c76e0cd5}}
    run: hl.lw.po [x3, a0], ->x3, a1
    expect: {a1: 0x56a, x3: 0xffffffffd50c6ec7}
  - name: RegDst1 is SrcL
    given: {a0: 3, x3: 0x9ac, memory: {0x9ac: 99c67946}}
    run: hl.lw.po [x3, a0], ->a1, x3
    expect: {a1: 0x4679c699, x3: 0x9af}
  - name: RegDst0 is SrcR
    given: {a0: 0x5a4, x3: 15, memory: {0x5a4: 69e2cf87}}
    run: hl.lw.po [a0, x3], ->x3, a1
    expect: {a1: 0x5b3, x3: 0xffffffff87cfe269}
  - name: RegDst1 is SrcR
    given: {a0: 0x91c, x3: 9, memory: {0x91c: 8144c6bb}}
    run: hl.lw.po [a0, x3], ->a1, x3
    expect: {a1: 0xffffffffbbc64481, x3: 0x925}
  - name: one register in every source
    given: {a0: -91, x3: 0x948, memory: {0x948: 8b039e6f}}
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
    given: {a0: 0x9a0, a1: -91, a2: -91, memory: {0x9a0: fb779232}}
    run: hl.lw.po [a0, zero], ->a1, a2
    expect: {a1: 0x329277fb, a2: 0x9a0}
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
      hl.lw.po [a0, a1], ->discard26, discard29
      hl.lw.po [a0, a1], ->discard28, discard26
      hl.lw.po [a0, a1], ->discard27, discard28
      hl.lw.po [a0, a1], ->discard25, discard27
      hl.lw.po [a0, a1], ->discard24, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x62c, a0: 0x8fc, a1: 0x50c, a2: 0x658, a3: 0x8f8, a5: -11, a6: -8, a7: -12, ra: 14, s0: -3, memory: {0x50c: c970def0, 0x62c: 913ae646, 0x658: db34fc08, 0x8f8: 03f7c95b0f366889}}
    run: |
      hl.lw.po [sp, a5.uw<<3], ->s2, s8
      hl.lw.po [a0, a6.neg<<10], ->s3, x0
      hl.lw.po [a1, a7<<17], ->s4, x1
      hl.lw.po [a2, ra.sw<<24], ->s5, x2
      hl.lw.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x46e63a91, s3: 0xffffffff8968360f, s4: 0xfffffffff0de70c9, s5: 0x8fc34db, s6: 0x5bc9f703, s8: 0x8000005d4, x0: 0x28fc, x1: 0xffffffffffe8050c, x2: 0xe000658, x3: 0x7ffffffe800008f8}
  - name: turns 5 to 9
    given: {a4: 0x948, a5: 0xaa8, a6: 0x720, a7: 0x5a0, ra: 0x480, s1: -5, s2: -11, s3: -6, s4: 4, s5: -5, memory: {0x480: 1dbd35d6, 0x5a0: 83c1d93c, 0x720: 71904d6e, 0x948: efffb219, 0xaa8: 251136d7}}
    run: |
      hl.lw.po [a4, s1.neg<<6], ->s7, sp
      hl.lw.po [a5, s2<<13], ->s8, a0
      hl.lw.po [a6, s3.sw<<20], ->x0, a1
      hl.lw.po [a7, s4.uw<<27], ->x1, a2
      hl.lw.po [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0xa88, a0: 0xfffffffffffeaaa8, a1: 0xffffffffffa00720, a2: 0x200005a0, a3: 0x494, s7: 0x19b2ffef, s8: 0xffffffffd7361125, x0: 0x6e4d9071, x1: 0x3cd9c183, x2: 0xffffffffd635bd1d}
  - name: turns 10 to 14
    given: {s0: 0x86c, s1: 0x680, s2: 0xa70, s3: 0xad4, s4: 0x6c4, s6: -11, s7: 15, s8: -7, x0: 2, x1: -7, memory: {0x680: 4d5aff44, 0x6c4: bdce9a81, 0x86c: e3e653, 0xa70: 4db6ae4f, 0xad4: 4d08cc5c}}
    run: |
      hl.lw.po [s0, s6<<9], ->x3, a4
      hl.lw.po [s1, s7.sw<<16], ->sp, a5
      hl.lw.po [s2, s8.uw<<23], ->a0, a6
      hl.lw.po [s3, x0.neg<<30], ->a1, a7
      hl.lw.po [s4, x1<<5], ->a2, ra
    expect: {sp: 0x44ff5a4d, a0: 0x4faeb64d, a1: 0x5ccc084d, a2: 0xffffffff819acebd, a4: 0xfffffffffffff26c, a5: 0xf0680, a6: 0x7ffffffc800a70, a7: 0xffffffff80000ad4, ra: 0x5e4, x3: 0x53e6e3}
  - name: turns 15 to 19
    given: {sp: -2, a0: -10, a1: -5, s5: 0x884, s6: 0x5e4, s7: 0x5bc, s8: 0xae0, x0: 0x7a0, x2: 9, x3: 11, memory: {0x5bc: 095f36b5, 0x5e4: c18a939e, 0x7a0: 69f6e563, 0x884: b1554a48, 0xae0: 2f089d03}}
    run: |
      hl.lw.po [s5, x2.sw<<12], ->a3, s0
      hl.lw.po [s6, x3.uw<<19], ->a4, s1
      hl.lw.po [s7, sp.neg<<26], ->a5, s2
      hl.lw.po [s8, a0<<1], ->a6, s3
      hl.lw.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x484a55b1, a4: 0xffffffff9e938ac1, a5: 0xffffffffb5365f09, a6: 0x39d082f, a7: 0x63e5f669, s0: 0x9884, s1: 0x5805e4, s2: 0x80005bc, s3: 0xacc, s4: 0x2a0}
  - name: turns 20 to 24
    given: {sp: 0x8a0, a2: 4, a3: -8, a4: 2, a5: -6, x1: 0x498, x2: 0x8a8, x3: 0x56c, t: [0xa4c], u: [28, 29, -6], memory: {0x498: 390f0ca0, 0x56c: 7171a691, 0x8a0: 679e51f600000000 ed414720, 0xa4c: fb461528}}
    run: |
      hl.lw.po [x1, a2.uw<<15], ->ra, s5
      hl.lw.po [x2, a3.neg<<22], ->s0, s6
      hl.lw.po [x3, a4<<29], ->s1, s7
      hl.lw.po [sp, a5.sw<<4], ->s2, s8
      hl.lw.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xffffffffa00c0f39, s0: 0x204741ed, s1: 0xffffffff91a67171, s2: 0xfffffffff6519e67, s3: 0x281546fb, s5: 0x20498, s6: 0x20008a8, s7: 0x4000056c, s8: 0x840, x0: 0x7ffffffda4c}
  - name: turns 25 to 26
    given: {t: [-14, 0x564, 0x4b4], u: [28, 29, 30, 7], memory: {0x4b4: 47665cf6, 0x564: 63743a54}}
    run: hl.lw.po [t#2, u#4.neg<<18], ->s4, x1; hl.lw.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x543a7463, s5: 0xfffffffff65c6647, x1: 0xffffffffffe40564, x2: 0xffffffffe40004b4}
  - name: turns 27 to 28
    given: {t: [24, -14, -7, 0x7bc], u: [0x740], memory: {0x740: 23a95184, 0x7bc: 6f8a6b92}}
    run: hl.lw.po [t#4, t#2.sw], ->s6, x3; hl.lw.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x80000003c0, s6: 0xffffffff926b8a6f, s7: 0xffffffff8451a923, x3: 0x7ae}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 1], u: [-14, 0x668, 0x8d8], memory: {0x668: c964a4b7, 0x8d8: 75102216}}
    run: hl.lw.po [u#2, t#4.neg<<14], ->s8, a0; hl.lw.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xffffffffffffc668, a1: 0xfffffffffe4008d8, s8: 0xffffffffb7a464c9, x0: 0x16221075}
  - name: turns 31
    given: {u: [28, -10, 30, 0x63c], memory: {0x63c: 07d2c4cf}}
    run: hl.lw.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffff6000063c, x1: 0xffffffffcfc4d207}
