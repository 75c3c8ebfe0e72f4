id: PTO-AVS-AGU-SH-FAULT-001
summary: "SH: faults, reissue, missing entries"
instruction: SH
origin: avs fill, with the model's results
given: {a0: 0x3d73f3c36d81c9bb, a1: 0x47a}
run: sh a0, [a1, a2<<1]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x783f10b254754cf4, a1: 0xa5f, a2: -11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa49: f9a3}}
    expect: {fault: DataAlignment, address: 0xa49}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xf5c27a515a3b11c, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xc2f75cc4c50cccc, a1: 0xff8, a2: 4}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x690088f67b3009b2, a1: 0xbfa, a2: 3, ring: 8, memory: {0xc00: 8348}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x941fd370a5238733, a1: 0x100000a3c, a2: 6}
    expect: {fault: DataPage, address: 0x100000a48}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xb1c6a248b77751ee, a1: 0x8000000000000a5e, a2: -11}
    expect: {fault: DataPage, address: 0x8000000000000a48}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x63bd9e5f52300be8, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xe777d92383c7335b, a1: 0x20000000000a3e, a2: 5}
    expect: {fault: DataPage, address: 0x20000000000a48}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa1c, a0: 0xf4d59e8e446143f4, a1: 0xa1d, a2: 14, a3: 0x200, handled_traps: 1, memory: {0xa38: 81c3}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; sh a0, [a1, a2<<1]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; sh a0, [a1, a2<<1]
    expect: {tpc: 0x104, a1: 0xa1c, memory: {0xa38: f443}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -11}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x464: ff89}}
    run: sh t#1, [u#2, u#3<<1]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x464: ff89}}
    run: sh t#2, [a1, a2<<1]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x464: ff89}}
    run: sh t#3, [a1, a2<<1]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x464: ff89}}
    run: sh t#4, [a1, a2<<1]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x464: ff89}}
    run: sh u#1, [t#2, t#3<<1]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x464: ff89}}
    run: sh u#2, [a1, a2<<1]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x464: ff89}}
    run: sh u#3, [a1, a2<<1]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x464: ff89}}
    run: sh u#4, [a1, a2<<1]
  - name: SrcL is t#1
    given: {a0: 0xe98db50d5a83c58, a1: 0x6fe, a2: 12, u: [28, 29, 30, 31], memory: {0x716: d14e}}
    run: sh u#1, [t#1, u#3<<1]
  - name: SrcL is t#2
    given: {a0: 0xe98db50d5a83c58, a1: 0x6fe, a2: 12, t: [24], memory: {0x716: d14e}}
    run: sh a0, [t#2, a2<<1]
  - name: SrcL is t#3
    given: {a0: 0xe98db50d5a83c58, a1: 0x6fe, a2: 12, t: [24, 25], memory: {0x716: d14e}}
    run: sh a0, [t#3, a2<<1]
  - name: SrcL is t#4
    given: {a0: 0xe98db50d5a83c58, a1: 0x6fe, a2: 12, t: [24, 25, 26], memory: {0x716: d14e}}
    run: sh a0, [t#4, a2<<1]
  - name: SrcL is u#1
    given: {a0: 0xe98db50d5a83c58, a1: 0x6fe, a2: 12, t: [24, 25, 26, 27], memory: {0x716: d14e}}
    run: sh t#1, [u#1, t#3<<1]
  - name: SrcL is u#2
    given: {a0: 0xe98db50d5a83c58, a1: 0x6fe, a2: 12, u: [28], memory: {0x716: d14e}}
    run: sh a0, [u#2, a2<<1]
  - name: SrcL is u#3
    given: {a0: 0xe98db50d5a83c58, a1: 0x6fe, a2: 12, u: [28, 29], memory: {0x716: d14e}}
    run: sh a0, [u#3, a2<<1]
  - name: SrcL is u#4
    given: {a0: 0xe98db50d5a83c58, a1: 0x6fe, a2: 12, u: [28, 29, 30], memory: {0x716: d14e}}
    run: sh a0, [u#4, a2<<1]
  - name: SrcR is t#1
    given: {a0: 0xf00d7c4cd3e19527, a1: 0x4dc, a2: -2, u: [28, 29, 30, 31], memory: {0x4d8: 6724}}
    run: sh u#1, [u#2, t#1<<1]
  - name: SrcR is t#2
    given: {a0: 0xf00d7c4cd3e19527, a1: 0x4dc, a2: -2, t: [24], memory: {0x4d8: 6724}}
    run: sh a0, [a1, t#2<<1]
  - name: SrcR is t#3
    given: {a0: 0xf00d7c4cd3e19527, a1: 0x4dc, a2: -2, t: [24, 25], memory: {0x4d8: 6724}}
    run: sh a0, [a1, t#3<<1]
  - name: SrcR is t#4
    given: {a0: 0xf00d7c4cd3e19527, a1: 0x4dc, a2: -2, t: [24, 25, 26], memory: {0x4d8: 6724}}
    run: sh a0, [a1, t#4<<1]
  - name: SrcR is u#1
    given: {a0: 0xf00d7c4cd3e19527, a1: 0x4dc, a2: -2, t: [24, 25, 26, 27], memory: {0x4d8: 6724}}
    run: sh t#1, [t#2, u#1<<1]
  - name: SrcR is u#2
    given: {a0: 0xf00d7c4cd3e19527, a1: 0x4dc, a2: -2, u: [28], memory: {0x4d8: 6724}}
    run: sh a0, [a1, u#2<<1]
  - name: SrcR is u#3
    given: {a0: 0xf00d7c4cd3e19527, a1: 0x4dc, a2: -2, u: [28, 29], memory: {0x4d8: 6724}}
    run: sh a0, [a1, u#3<<1]
  - name: SrcR is u#4
    given: {a0: 0xf00d7c4cd3e19527, a1: 0x4dc, a2: -2, u: [28, 29, 30], memory: {0x4d8: 6724}}
    run: sh a0, [a1, u#4<<1]
