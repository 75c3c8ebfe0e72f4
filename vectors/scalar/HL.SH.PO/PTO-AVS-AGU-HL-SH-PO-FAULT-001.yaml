id: PTO-AVS-AGU-HL-SH-PO-FAULT-001
summary: "HL.SH.PO: faults, reissue, missing entries"
instruction: HL.SH.PO
origin: avs fill, with the model's results
given: {a0: 0xb4edf1d66f2149e8, a1: 0x5c8, a3: -91}
run: hl.sh.po a0, [a1, a2<<1], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xe7511c03be17db44, a1: 0x631, a2: -5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x631: 990c}}
    run: hl.sh.po a0, [a1, a2<<1], ->t
    expect: {fault: DataAlignment, address: 0x631}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x5d39337c1d20efcc, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x279a2f95465366fc, a1: 0x1000, a2: 5}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x34758d6eed5baae2, a1: 0xc00, a2: -7, ring: 2, memory: {0xc00: bd57}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xf52e10c126955d5e, a1: 0x100000630, a2: -5}
    expect: {fault: DataPage, address: 0x100000630}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x7cc295d63d322b77, a1: 0x8000000000000630, a2: 6}
    expect: {fault: DataPage, address: 0x8000000000000630}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x60fd96345819c735, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xf7eead43952e7cb5, a1: 0x8000000630, a2: -14}
    expect: {fault: DataPage, address: 0x8000000630}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x6e0, a0: 0x662f6c9e8d34e751, a1: 0x6e1, a2: 2, a4: 0x200, handled_traps: 1, memory: {0x6e0: 2f16}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sh.po a0, [a1, a2<<1], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sh.po a0, [a1, a2<<1], ->a3
    expect: {tpc: 0x106, a1: 0x6e0, a3: 0x6e4, memory: {0x6e0: 51e7}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: 9}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x5c8: a547}}
    run: hl.sh.po t#1, [u#2, u#3<<1], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0x5c8: a547}}
    run: hl.sh.po t#2, [a1, a2<<1], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x5c8: a547}}
    run: hl.sh.po t#3, [a1, a2<<1], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x5c8: a547}}
    run: hl.sh.po t#4, [a1, a2<<1], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x5c8: a547}}
    run: hl.sh.po u#1, [t#2, t#3<<1], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0x5c8: a547}}
    run: hl.sh.po u#2, [a1, a2<<1], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x5c8: a547}}
    run: hl.sh.po u#3, [a1, a2<<1], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x5c8: a547}}
    run: hl.sh.po u#4, [a1, a2<<1], ->a3
  - name: SrcL is t#1
    given: {a0: 0x176aa4c84ebb9638, a1: 0x86c, a2: -7, u: [28, 29, 30, 31], memory: {0x86c: 23e8}}
    run: hl.sh.po u#1, [t#1, u#3<<1], ->a3
  - name: SrcL is t#2
    given: {a0: 0x176aa4c84ebb9638, a1: 0x86c, a2: -7, t: [24], memory: {0x86c: 23e8}}
    run: hl.sh.po a0, [t#2, a2<<1], ->a3
  - name: SrcL is t#3
    given: {a0: 0x176aa4c84ebb9638, a1: 0x86c, a2: -7, t: [24, 25], memory: {0x86c: 23e8}}
    run: hl.sh.po a0, [t#3, a2<<1], ->a3
  - name: SrcL is t#4
    given: {a0: 0x176aa4c84ebb9638, a1: 0x86c, a2: -7, t: [24, 25, 26], memory: {0x86c: 23e8}}
    run: hl.sh.po a0, [t#4, a2<<1], ->a3
  - name: SrcL is u#1
    given: {a0: 0x176aa4c84ebb9638, a1: 0x86c, a2: -7, t: [24, 25, 26, 27], memory: {0x86c: 23e8}}
    run: hl.sh.po t#1, [u#1, t#3<<1], ->a3
  - name: SrcL is u#2
    given: {a0: 0x176aa4c84ebb9638, a1: 0x86c, a2: -7, u: [28], memory: {0x86c: 23e8}}
    run: hl.sh.po a0, [u#2, a2<<1], ->a3
  - name: SrcL is u#3
    given: {a0: 0x176aa4c84ebb9638, a1: 0x86c, a2: -7, u: [28, 29], memory: {0x86c: 23e8}}
    run: hl.sh.po a0, [u#3, a2<<1], ->a3
  - name: SrcL is u#4
    given: {a0: 0x176aa4c84ebb9638, a1: 0x86c, a2: -7, u: [28, 29, 30], memory: {0x86c: 23e8}}
    run: hl.sh.po a0, [u#4, a2<<1], ->a3
  - name: SrcR is t#1
    given: {a0: 0x6ffa4e7f4a5e631d, a1: 0x736, a2: 12, u: [28, 29, 30, 31], memory: {0x736: c172}}
    run: hl.sh.po u#1, [u#2, t#1<<1], ->a3
  - name: SrcR is t#2
    given: {a0: 0x6ffa4e7f4a5e631d, a1: 0x736, a2: 12, t: [24], memory: {0x736: c172}}
    run: hl.sh.po a0, [a1, t#2<<1], ->a3
  - name: SrcR is t#3
    given: {a0: 0x6ffa4e7f4a5e631d, a1: 0x736, a2: 12, t: [24, 25], memory: {0x736: c172}}
    run: hl.sh.po a0, [a1, t#3<<1], ->a3
  - name: SrcR is t#4
    given: {a0: 0x6ffa4e7f4a5e631d, a1: 0x736, a2: 12, t: [24, 25, 26], memory: {0x736: c172}}
    run: hl.sh.po a0, [a1, t#4<<1], ->a3
  - name: SrcR is u#1
    given: {a0: 0x6ffa4e7f4a5e631d, a1: 0x736, a2: 12, t: [24, 25, 26, 27], memory: {0x736: c172}}
    run: hl.sh.po t#1, [t#2, u#1<<1], ->a3
  - name: SrcR is u#2
    given: {a0: 0x6ffa4e7f4a5e631d, a1: 0x736, a2: 12, u: [28], memory: {0x736: c172}}
    run: hl.sh.po a0, [a1, u#2<<1], ->a3
  - name: SrcR is u#3
    given: {a0: 0x6ffa4e7f4a5e631d, a1: 0x736, a2: 12, u: [28, 29], memory: {0x736: c172}}
    run: hl.sh.po a0, [a1, u#3<<1], ->a3
  - name: SrcR is u#4
    given: {a0: 0x6ffa4e7f4a5e631d, a1: 0x736, a2: 12, u: [28, 29, 30], memory: {0x736: c172}}
    run: hl.sh.po a0, [a1, u#4<<1], ->a3
