id: PTO-AVS-AGU-HL-SDIP-U-FAULT-001
summary: "HL.SDIP.U: faults, reissue, missing entries"
instruction: HL.SDIP.U
origin: avs fill, with the model's results
given: {a0: 0x953327d090bfb2de, a1: 0xb6041afd6d3b3d43, a2: 0x62e}
run: hl.sdip.u a0, a1, [a2, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x525b039c7ba97235, a1: 0x39763741995150c9, a2: 0xab2, memory: {0xac1: 05db203da071e414 4f3c540aa042ac86}}
    run: hl.sdip.u a0, a1, [a2, 15]
    expect: {fault: DataAlignment, address: 0xac1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x52ddfc1e8297948f, a1: 0xda27bad237c747e1, a2: 0xab8, memory: {0xac2: 41943fd3c3ec2bdb 617b2dcf1b73320d}}
    run: hl.sdip.u a0, a1, [a2, 10]
    expect: {fault: DataAlignment, address: 0xac2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0xa68a7cccd88283c7, a1: 0xb631d56fd9dce3b6, a2: 0xad1, memory: {0xac4: cb91f9179b528585 2dcd9ea8339ac357}}
    run: hl.sdip.u a0, a1, [a2, -13]
    expect: {fault: DataAlignment, address: 0xac4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xc903899195b139ce, a1: 0xf426caf53d02de35, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x516f438ad55db247, a1: 0x65d1080bb0f9e5c8, a2: 0x1003, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xff8: ab08d6c6c4bda13c}}
    run: hl.sdip.u a0, a1, [a2, -11]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x29963a4b36e30de8, a1: 0x9b61ec1ae7dbfb5f, a2: 0xbf5, ring: 2, memory: {0xbf8: cd6bf35f78d111a7 fb7b6a38292a6766}}
    run: hl.sdip.u a0, a1, [a2, 3]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x16e1f149a0d2ca6c, a1: 0x9d827f38f35bbb85, a2: 0x100000ac4}
    run: hl.sdip.u a0, a1, [a2, -4]
    expect: {fault: DataPage, address: 0x100000ac0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x2ac76902399b9131, a1: 0xa67ce873906a0bc1, a2: 0x8000000000000abb}
    run: hl.sdip.u a0, a1, [a2, 5]
    expect: {fault: DataPage, address: 0x8000000000000ac0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xb860b45cf023c982, a1: 0x1867d466dbec4b81, a2: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x224ab09b6b00448c, a1: 0x5960ecf18fa95c1d, a2: 0x10000acb}
    run: hl.sdip.u a0, a1, [a2, -11]
    expect: {fault: DataPage, address: 0x10000ac0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x5b6, a0: 0xbe151d1ab3c740c4, a1: 0x37ca800e7ed45ebf, a2: 0xff6, a3: 0x200, handled_traps: 1, memory: {0x5b8: cd078cac993ad3d5 9d7a6a0ba3ecb7da}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.sdip.u a0, a1, [a2, 2]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.sdip.u a0, a1, [a2, 2]
    expect: {tpc: 0x106, a2: 0x5b6, memory: {0x5b8: c440c7b31a1d15be bf5ed47e0e80ca37}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x638: f56dd2274c74baf0 f90742b91b28f290}}
    run: hl.sdip.u t#1, u#2, [u#3, 10]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x638: f56dd2274c74baf0 f90742b91b28f290}}
    run: hl.sdip.u t#2, a1, [a2, 10]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x638: f56dd2274c74baf0 f90742b91b28f290}}
    run: hl.sdip.u t#3, a1, [a2, 10]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x638: f56dd2274c74baf0 f90742b91b28f290}}
    run: hl.sdip.u t#4, a1, [a2, 10]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x638: f56dd2274c74baf0 f90742b91b28f290}}
    run: hl.sdip.u u#1, t#2, [t#3, 10]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x638: f56dd2274c74baf0 f90742b91b28f290}}
    run: hl.sdip.u u#2, a1, [a2, 10]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x638: f56dd2274c74baf0 f90742b91b28f290}}
    run: hl.sdip.u u#3, a1, [a2, 10]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x638: f56dd2274c74baf0 f90742b91b28f290}}
    run: hl.sdip.u u#4, a1, [a2, 10]
  - name: SrcD1 is t#1
    given: {a0: 0xf9b64130333b6bb2, a1: 0xa69ebf3ece58ae83, a2: 0x6bb, u: [28, 29, 30, 31], memory: {0x6b8: b7fbaa5500c46245 976b102e588e053d}}
    run: hl.sdip.u u#1, t#1, [u#3, -3]
  - name: SrcD1 is t#2
    given: {a0: 0xf9b64130333b6bb2, a1: 0xa69ebf3ece58ae83, a2: 0x6bb, t: [24], memory: {0x6b8: b7fbaa5500c46245 976b102e588e053d}}
    run: hl.sdip.u a0, t#2, [a2, -3]
  - name: SrcD1 is t#3
    given: {a0: 0xf9b64130333b6bb2, a1: 0xa69ebf3ece58ae83, a2: 0x6bb, t: [24, 25], memory: {0x6b8: b7fbaa5500c46245 976b102e588e053d}}
    run: hl.sdip.u a0, t#3, [a2, -3]
  - name: SrcD1 is t#4
    given: {a0: 0xf9b64130333b6bb2, a1: 0xa69ebf3ece58ae83, a2: 0x6bb, t: [24, 25, 26], memory: {0x6b8: b7fbaa5500c46245 976b102e588e053d}}
    run: hl.sdip.u a0, t#4, [a2, -3]
  - name: SrcD1 is u#1
    given: {a0: 0xf9b64130333b6bb2, a1: 0xa69ebf3ece58ae83, a2: 0x6bb, t: [24, 25, 26, 27], memory: {0x6b8: b7fbaa5500c46245 976b102e588e053d}}
    run: hl.sdip.u t#1, u#1, [t#3, -3]
  - name: SrcD1 is u#2
    given: {a0: 0xf9b64130333b6bb2, a1: 0xa69ebf3ece58ae83, a2: 0x6bb, u: [28], memory: {0x6b8: b7fbaa5500c46245 976b102e588e053d}}
    run: hl.sdip.u a0, u#2, [a2, -3]
  - name: SrcD1 is u#3
    given: {a0: 0xf9b64130333b6bb2, a1: 0xa69ebf3ece58ae83, a2: 0x6bb, u: [28, 29], memory: {0x6b8: b7fbaa5500c46245 976b102e588e053d}}
    run: hl.sdip.u a0, u#3, [a2, -3]
  - name: SrcD1 is u#4
    given: {a0: 0xf9b64130333b6bb2, a1: 0xa69ebf3ece58ae83, a2: 0x6bb, u: [28, 29, 30], memory: {0x6b8: b7fbaa5500c46245 976b102e588e053d}}
    run: hl.sdip.u a0, u#4, [a2, -3]
  - name: SrcR is t#1
    given: {a0: 0x6d23b8464a5d654c, a1: 0x991841af7ae013e7, a2: 0x577, u: [28, 29, 30, 31], memory: {0x580: 7351c3b4aad67473 b3bf4d7053b28d43}}
    run: hl.sdip.u u#1, u#2, [t#1, 9]
  - name: SrcR is t#2
    given: {a0: 0x6d23b8464a5d654c, a1: 0x991841af7ae013e7, a2: 0x577, t: [24], memory: {0x580: 7351c3b4aad67473 b3bf4d7053b28d43}}
    run: hl.sdip.u a0, a1, [t#2, 9]
  - name: SrcR is t#3
    given: {a0: 0x6d23b8464a5d654c, a1: 0x991841af7ae013e7, a2: 0x577, t: [24, 25], memory: {0x580: 7351c3b4aad67473 b3bf4d7053b28d43}}
    run: hl.sdip.u a0, a1, [t#3, 9]
  - name: SrcR is t#4
    given: {a0: 0x6d23b8464a5d654c, a1: 0x991841af7ae013e7, a2: 0x577, t: [24, 25, 26], memory: {0x580: 7351c3b4aad67473 b3bf4d7053b28d43}}
    run: hl.sdip.u a0, a1, [t#4, 9]
  - name: SrcR is u#1
    given: {a0: 0x6d23b8464a5d654c, a1: 0x991841af7ae013e7, a2: 0x577, t: [24, 25, 26, 27], memory: {0x580: 7351c3b4aad67473 b3bf4d7053b28d43}}
    run: hl.sdip.u t#1, t#2, [u#1, 9]
  - name: SrcR is u#2
    given: {a0: 0x6d23b8464a5d654c, a1: 0x991841af7ae013e7, a2: 0x577, u: [28], memory: {0x580: 7351c3b4aad67473 b3bf4d7053b28d43}}
    run: hl.sdip.u a0, a1, [u#2, 9]
  - name: SrcR is u#3
    given: {a0: 0x6d23b8464a5d654c, a1: 0x991841af7ae013e7, a2: 0x577, u: [28, 29], memory: {0x580: 7351c3b4aad67473 b3bf4d7053b28d43}}
    run: hl.sdip.u a0, a1, [u#3, 9]
  - name: SrcR is u#4
    given: {a0: 0x6d23b8464a5d654c, a1: 0x991841af7ae013e7, a2: 0x577, u: [28, 29, 30], memory: {0x580: 7351c3b4aad67473 b3bf4d7053b28d43}}
    run: hl.sdip.u a0, a1, [u#4, 9]
