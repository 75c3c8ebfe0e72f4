id: PTO-AVS-AGU-HL-SWIP-FAULT-001
summary: "HL.SWIP: faults, reissue, missing entries"
instruction: HL.SWIP
origin: avs fill, with the model's results
given: {a0: 0x9ba87bcaca0a2889, a1: 0x10562c4ae712f9de, a2: 0xac4}
run: hl.swip a0, a1, [a2, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x47db70dc883739bd, a1: 0x69274d87744b58f3, a2: 0xa19, memory: {0x9f9: e5c61ccb7d92e27f}}
    run: hl.swip a0, a1, [a2, -8]
    expect: {fault: DataAlignment, address: 0x9f9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x7f7a274931cdcaab, a1: 0x59496a7e057efe4f, a2: 0x9d6, memory: {0x9fa: 579ca31d9ffab1f2}}
    run: hl.swip a0, a1, [a2, 9]
    expect: {fault: DataAlignment, address: 0x9fa}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xd13b8e577cd97da6, a1: 0x79433997abc1f524, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x2bde38c1c0cf24b7, a1: 0xcecff7ea73341eaa, a2: 0x1000, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffc: 1f2479d0}}
    run: hl.swip a0, a1, [a2, -1]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x901751921e4523c3, a1: 0xcb96b10c68991960, a2: 0xc04, ring: 2, memory: {0xbfc: 0f5315f2ebbba35e}}
    run: hl.swip a0, a1, [a2, -2]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xc5856ab4c4dee30b, a1: 0x162649c6b55e323b, a2: 0x1000009ec}
    run: hl.swip a0, a1, [a2, 3]
    expect: {fault: DataPage, address: 0x1000009f8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8f863ef1c1157ea1, a1: 0xca1b3b9d3c0e24af, a2: 0x8000000000000a20}
    run: hl.swip a0, a1, [a2, -10]
    expect: {fault: DataPage, address: 0x80000000000009f8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xa9bfc26cdb30c638, a1: 0xe819cc3230dbbceb, a2: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xd6b89ad562a69462, a1: 0xfd5f6996ae951702, a2: 0x4000009e4}
    run: hl.swip a0, a1, [a2, 5]
    expect: {fault: DataPage, address: 0x4000009f8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0xad8, a0: 0x96bfa0f45ecc9c5, a1: 0x8c2dc43bc50b717f, a2: 0x100c, a3: 0x200, handled_traps: 1, memory: {0xac8: 893d15bcf3c5a991}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.swip a0, a1, [a2, -4]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.swip a0, a1, [a2, -4]
    expect: {tpc: 0x106, a2: 0xad8, memory: {0xac8: c5c9ec457f710bc5}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa9c: 9f852e40c1dd8671}}
    run: hl.swip t#1, u#2, [u#3, -10]
  - name: SrcD is t#2
    given: {t: [24], memory: {0xa9c: 9f852e40c1dd8671}}
    run: hl.swip t#2, a1, [a2, -10]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0xa9c: 9f852e40c1dd8671}}
    run: hl.swip t#3, a1, [a2, -10]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0xa9c: 9f852e40c1dd8671}}
    run: hl.swip t#4, a1, [a2, -10]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0xa9c: 9f852e40c1dd8671}}
    run: hl.swip u#1, t#2, [t#3, -10]
  - name: SrcD is u#2
    given: {u: [28], memory: {0xa9c: 9f852e40c1dd8671}}
    run: hl.swip u#2, a1, [a2, -10]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0xa9c: 9f852e40c1dd8671}}
    run: hl.swip u#3, a1, [a2, -10]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0xa9c: 9f852e40c1dd8671}}
    run: hl.swip u#4, a1, [a2, -10]
  - name: SrcD1 is t#1
    given: {a0: 0xe177bcf9afeedf70, a1: 0xceb236e95016f68d, a2: 0x5d4, u: [28, 29, 30, 31], memory: {0x5d8: 1b794c9135fcf362}}
    run: hl.swip u#1, t#1, [u#3, 1]
  - name: SrcD1 is t#2
    given: {a0: 0xe177bcf9afeedf70, a1: 0xceb236e95016f68d, a2: 0x5d4, t: [24], memory: {0x5d8: 1b794c9135fcf362}}
    run: hl.swip a0, t#2, [a2, 1]
  - name: SrcD1 is t#3
    given: {a0: 0xe177bcf9afeedf70, a1: 0xceb236e95016f68d, a2: 0x5d4, t: [24, 25], memory: {0x5d8: 1b794c9135fcf362}}
    run: hl.swip a0, t#3, [a2, 1]
  - name: SrcD1 is t#4
    given: {a0: 0xe177bcf9afeedf70, a1: 0xceb236e95016f68d, a2: 0x5d4, t: [24, 25, 26], memory: {0x5d8: 1b794c9135fcf362}}
    run: hl.swip a0, t#4, [a2, 1]
  - name: SrcD1 is u#1
    given: {a0: 0xe177bcf9afeedf70, a1: 0xceb236e95016f68d, a2: 0x5d4, t: [24, 25, 26, 27], memory: {0x5d8: 1b794c9135fcf362}}
    run: hl.swip t#1, u#1, [t#3, 1]
  - name: SrcD1 is u#2
    given: {a0: 0xe177bcf9afeedf70, a1: 0xceb236e95016f68d, a2: 0x5d4, u: [28], memory: {0x5d8: 1b794c9135fcf362}}
    run: hl.swip a0, u#2, [a2, 1]
  - name: SrcD1 is u#3
    given: {a0: 0xe177bcf9afeedf70, a1: 0xceb236e95016f68d, a2: 0x5d4, u: [28, 29], memory: {0x5d8: 1b794c9135fcf362}}
    run: hl.swip a0, u#3, [a2, 1]
  - name: SrcD1 is u#4
    given: {a0: 0xe177bcf9afeedf70, a1: 0xceb236e95016f68d, a2: 0x5d4, u: [28, 29, 30], memory: {0x5d8: 1b794c9135fcf362}}
    run: hl.swip a0, u#4, [a2, 1]
  - name: SrcR is t#1
    given: {a0: 0xebbf4d2265ca29b7, a1: 0xc383caccf2cdda35, a2: 0x864, u: [28, 29, 30, 31], memory: {0x830: f9a330bd31f7a9c8}}
    run: hl.swip u#1, u#2, [t#1, -13]
  - name: SrcR is t#2
    given: {a0: 0xebbf4d2265ca29b7, a1: 0xc383caccf2cdda35, a2: 0x864, t: [24], memory: {0x830: f9a330bd31f7a9c8}}
    run: hl.swip a0, a1, [t#2, -13]
  - name: SrcR is t#3
    given: {a0: 0xebbf4d2265ca29b7, a1: 0xc383caccf2cdda35, a2: 0x864, t: [24, 25], memory: {0x830: f9a330bd31f7a9c8}}
    run: hl.swip a0, a1, [t#3, -13]
  - name: SrcR is t#4
    given: {a0: 0xebbf4d2265ca29b7, a1: 0xc383caccf2cdda35, a2: 0x864, t: [24, 25, 26], memory: {0x830: f9a330bd31f7a9c8}}
    run: hl.swip a0, a1, [t#4, -13]
  - name: SrcR is u#1
    given: {a0: 0xebbf4d2265ca29b7, a1: 0xc383caccf2cdda35, a2: 0x864, t: [24, 25, 26, 27], memory: {0x830: f9a330bd31f7a9c8}}
    run: hl.swip t#1, t#2, [u#1, -13]
  - name: SrcR is u#2
    given: {a0: 0xebbf4d2265ca29b7, a1: 0xc383caccf2cdda35, a2: 0x864, u: [28], memory: {0x830: f9a330bd31f7a9c8}}
    run: hl.swip a0, a1, [u#2, -13]
  - name: SrcR is u#3
    given: {a0: 0xebbf4d2265ca29b7, a1: 0xc383caccf2cdda35, a2: 0x864, u: [28, 29], memory: {0x830: f9a330bd31f7a9c8}}
    run: hl.swip a0, a1, [u#3, -13]
  - name: SrcR is u#4
    given: {a0: 0xebbf4d2265ca29b7, a1: 0xc383caccf2cdda35, a2: 0x864, u: [28, 29, 30], memory: {0x830: f9a330bd31f7a9c8}}
    run: hl.swip a0, a1, [u#4, -13]
